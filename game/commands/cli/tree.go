package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/commands/dryrun"
	"offguard/game/commands/treefile"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
)

// treeFlags are the flags of the tree command.
type treeFlags struct {
	script, trace, export, output string
	run                           dryrun.Options
}

func treeCommand() *cobra.Command {
	var flags treeFlags
	cmd := &cobra.Command{
		Use:   "tree FILE",
		Short: "Dry-run a tree file with scripted leaves, or export it",
		Long: `Dry-run a tree file at 60 Hz with scripted leaves, and print the trace.

A script is JSON such as {"Seen": "FFS", "Chase": "R"}. Letter i is that leaf's
result on tick i: Success, Failure or Running. The last letter repeats. A leaf
whose kind the file does not give is an action if it has an R, else an instant.`,
		Example: "  offguard tree chase.xml --script chase.json --ticks 5\n  offguard tree chase.xml --export dot --output chase.dot",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("tree takes one tree file, as in\n%s", cmd.Example)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return flags.runOn(cmd, args[0]) },
	}
	set := cmd.Flags()
	set.StringVar(&flags.script, "script", "", "the JSON `FILE` of leaves' results")
	set.Int64Var(&flags.run.Ticks, "ticks", 0, "run `N` ticks (default: as many as the longest line of the script)")
	set.StringVar(&flags.trace, "trace", "", "also write the events to `FILE`, as JSON Lines")
	set.Uint64Var(&flags.run.Seed, "seed", 1, "the `SEED` of RandomChoice")
	set.IntVar(&flags.run.Budget, "budget", bt.DefaultBudget, "let one tick visit at most `N` nodes")
	set.StringVar(&flags.export, "export", "", "print the tree in a `FORMAT`, xml or dot, and do not run it")
	set.StringVarP(&flags.output, "output", "o", "", "write the export to `FILE`, in UTF-8, in place of printing it")
	cmd.MarkFlagsMutuallyExclusive("export", "trace")
	return cmd
}

func (f treeFlags) runOn(cmd *cobra.Command, file string) error {
	switch {
	case f.run.Ticks < 0:
		return fmt.Errorf("--ticks is %d; it cannot be negative", f.run.Ticks)
	case f.run.Budget < 1:
		return fmt.Errorf("--budget is %d; use 1 or more", f.run.Budget)
	case f.output != "" && f.export == "":
		return errors.New("--output needs --export xml or --export dot; a dry run writes a file with --trace")
	}
	if err := spareInputs(f.trace, file, f.script); err != nil {
		return err
	}
	shipped, err := guard.OpenTrees("")
	if err != nil {
		return err
	}
	document, err := treefile.Open(file, shipped.FS())
	if err != nil {
		return err
	}
	if f.export != "" {
		return f.exportTo(cmd.OutOrStdout(), document)
	}
	return f.rehearse(cmd, document)
}

// exportTo prints an export, or writes its file. A tree that is there may have been edited, so only a graph is replaced.
func (f treeFlags) exportTo(out io.Writer, document *btxml.Document) error {
	if f.output == "" {
		return treeHost().Export(out, document, f.export)
	}
	var text bytes.Buffer
	if err := treeHost().Export(&text, document, f.export); err != nil {
		return err
	}
	file, err := store.OpenFile(f.output, func(old []byte) error {
		if bytes.Equal(old, text.Bytes()) || f.export == "dot" && bytes.HasPrefix(old, []byte("digraph ")) {
			return nil
		}
		return errors.New("it holds something else; delete it, or name another file")
	}, false)
	if err != nil {
		return err
	}
	return file.Write(text.Bytes())
}

func treeHost() treefile.Host[*guard.Guard] {
	return treefile.Host[*guard.Guard]{Leaves: guard.Leaves(), Options: guard.TreeOptions()}
}

func (f treeFlags) rehearse(cmd *cobra.Command, document *btxml.Document) error {
	script, err := f.readScript()
	if err != nil {
		return err
	}
	rehearsal, err := dryrun.New(document, script)
	if err != nil {
		return err
	}
	for _, warning := range rehearsal.Warnings {
		cmd.PrintErrln("warning:", warning)
	}
	if ids := treeHost().Miscast(document, rehearsal.Nodes()); len(ids) > 0 {
		cmd.PrintErrf("warning: these leaves have another kind here than in the game: %s; to declare their kinds, run the output of --export xml\n",
			strings.Join(ids, ", "))
	}
	if !cmd.Flags().Changed("ticks") {
		f.run.Ticks = script.Ticks()
	}
	if f.trace == "" {
		return rehearsal.Run(cmd.OutOrStdout(), f.run)
	}
	file, err := os.Create(f.trace)
	if err != nil {
		return err
	}
	f.run.Trace = file
	return errors.Join(rehearsal.Run(cmd.OutOrStdout(), f.run), file.Close())
}

// readScript gives an empty script if none is named, which is enough for a tree of built-in nodes.
func (f treeFlags) readScript() (*dryrun.Script, error) {
	if f.script == "" {
		return dryrun.ParseScript("--script", []byte("{}"))
	}
	file, err := os.Open(f.script)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, dryrun.MaxScriptSize+1))
	if err != nil {
		return nil, err
	}
	return dryrun.ParseScript(f.script, data)
}

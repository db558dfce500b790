package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"offguard/game/simulation/guard"
	"offguard/levels/kinds"
)

func kindsCommand() *cobra.Command {
	var treesDir string
	var listWords bool
	cmd := &cobra.Command{
		Use:   "kinds [NAME]",
		Short: "List the kinds of guard, or print the file of one",
		Long: `List the kinds of guard, name first. With a NAME, print that kind's file;
a name that ends in .xml or .scxml prints a tree or a machine.`,
		Example: "  offguard kinds --trees mine\n  offguard kinds archer > mine/sniper.toml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			trees, err := guard.OpenTrees(treesDir)
			switch out := cmd.OutOrStdout(); {
			case err != nil:
				return err
			case listWords:
				return printWords(out)
			case len(names) == 0:
				warn(cmd, "", trees.Misnamed())
				return listKinds(out, trees)
			default:
				return printMindFile(out, trees, names[0])
			}
		},
	}
	cmd.Flags().StringVar(&treesDir, "trees", "", "a `DIR` with kinds, trees and machines of your own")
	cmd.Flags().BoolVar(&listWords, "words", false, "list the words of expressions, and the places, instead")
	return cmd
}

func listKinds(out io.Writer, trees *guard.Trees) (mistakes error) {
	for _, name := range trees.KindNames() {
		kind, err := trees.Kind(name)
		if err == nil {
			line := fmt.Sprintf("%-12s %2d health  %-14s  %s", name, kind.Health, kind.Brain(), kind.Whole.Value("about"))
			_, err = fmt.Fprintln(out, strings.TrimSpace(line))
		}
		mistakes = errors.Join(mistakes, err)
	}
	return mistakes
}

func printMindFile(out io.Writer, trees *guard.Trees, name string) error {
	text, found := trees.Texts()[kinds.WithExtension(name, kinds.Extension)]
	if !found && kinds.IsMindFile(name) {
		return fmt.Errorf("there is no file called %.60q%s", name, trees.Hint(name))
	} else if !found {
		kind, err := trees.Kind(name)
		if err != nil {
			return err
		}
		text = trees.Texts()[kind.File]
	}
	_, err := io.WriteString(out, strings.TrimSuffix(text, "\n")+"\n")
	return err
}

func printWords(out io.Writer) error {
	var text strings.Builder
	for _, word := range guard.Words() {
		fmt.Fprintf(&text, "%-24s %s\n", word.Name, word.Help)
	}
	fmt.Fprintf(&text, "%-24s A note of his own, which scripts can set\n\nPlaces:\n", guard.NotePrefix+"ANYTHING")
	for _, place := range guard.Landmarks() {
		fmt.Fprintf(&text, "%-24s %s\n", place.Name, place.Help)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

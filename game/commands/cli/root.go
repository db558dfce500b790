// Package cli is the offguard command line. Only play and replay --watch need a display.
package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// Run carries out a command line and returns its exit code.
func Run(args []string, stdout, stderr io.Writer, open Window) int {
	root := playCommand(open)
	root.Use, root.Args, root.Example = "offguard", nil, `  offguard                            open the game
  offguard play my-keep.tmx           play a map made in Tiled
  offguard sim --player bot --trace run.jsonl`
	root.Long = "Offguard is a stealth game whose guards show how they think: press F1 while you play."
	root.Version = version()
	root.SilenceUsage, root.SilenceErrors = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(playCommand(open), simCommand(), solveCommand(), replayCommand(open), levelsCommand(), kindsCommand(), lessonsCommand(), treeCommand(), checkCommand(), shareCommand(), testCommand(), compareCommand(), whyCommand())
	root.SetHelpCommand(helpCommand())
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// A double click in Windows Explorer should open the game, not a warning.
	cobra.MousetrapHelpText = ""
	if err := root.Execute(); err != nil {
		message := strings.NewReplacer("\n\nDid you mean this?\n\t", "; did you mean ", "\n\t", " or ").Replace(err.Error())
		_, _ = fmt.Fprintln(stderr, "offguard:", printable(strings.TrimSpace(message)))
		return 1
	}
	return 0
}

// printable keeps text that came from a file from giving orders to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// helpCommand replaces Cobra's, which exits zero for an unknown command.
func helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Describe a command",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, _, err := cmd.Root().Find(args)
			if err != nil {
				return err
			}
			topic.InitDefaultHelpFlag()
			return topic.Help()
		},
	}
}

package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"offguard/levels"
	"offguard/levels/heist"
)

func addSizeTo(cmd *cobra.Command, size *heist.Size) {
	cmd.Flags().TextVar(size, "size", heist.Medium, "the `size` of the level heist: small, medium or large")
}

// addHeistTo lets a command that plays nothing choose a heist.
func addHeistTo(cmd *cobra.Command, h *heist.Heist) {
	cmd.Flags().Uint64Var(&h.Seed, "seed", 1, "seed of the level heist")
	addSizeTo(cmd, &h.Size)
}

// chooseHeist returns the name of a heist if level is the one that stands for any, and otherwise level.
func chooseHeist(cmd *cobra.Command, level string, h heist.Heist) (string, error) {
	if cmd.Flags().Changed("size") && h.Or(level) == level {
		return "", fmt.Errorf("--size is only for the level %s, and %s has its own", heist.Name, level)
	}
	return h.Or(level), nil
}

func levelsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "levels",
		Short: "List the shipped levels",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, name := range levels.Names() {
				level, err := levels.Open(name)
				if err != nil {
					return err
				}
				if _, err := fmt.Fprintf(cmd.OutOrStdout(), "%-12s %dx%d tiles, %d guards\n", name, level.Width, level.Height, len(level.Guards)); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

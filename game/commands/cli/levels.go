package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"offguard/levels"
)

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

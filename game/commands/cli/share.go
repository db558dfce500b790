package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/heist"
)

// PageVariable names the environment variable that has the address of the game's page, for links.
const PageVariable = "OFFGUARD_PAGE"

func shareCommand() *cobra.Command {
	var page, treesDir string
	var asMap bool
	var chosen heist.Heist
	cmd := &cobra.Command{
		Use:   "share LEVEL",
		Short: "Print a link that holds a map with its kinds, trees and machines",
		Long:  "Print a link that holds a map with its kinds, trees and machines. Any command takes a link in place of a level.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, err := chooseHeist(cmd, args[0], chosen)
			if err != nil {
				return err
			}
			level, err := openToShare(name, treesDir)
			if err != nil {
				return err
			}
			if asMap {
				_, err = cmd.OutOrStdout().Write(level.TMX())
				return err
			}
			link, err := level.Link(cmp.Or(page, os.Getenv(PageVariable), levels.NoPage))
			if errors.Is(err, levels.ErrLongLink) {
				return fmt.Errorf("%w; --map prints it as one file", err)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), link)
			return err
		},
	}
	cmd.Flags().StringVar(&page, "page", "", "`address` of the game's page, which the link opens (default: $"+PageVariable+")")
	cmd.Flags().StringVar(&treesDir, "trees", "", "`folder` of kinds, trees and machines; those that the map needs go with it")
	cmd.Flags().BoolVar(&asMap, "map", false, "print one Tiled map in place of the link")
	addHeistTo(cmd, &chosen)
	return cmd
}

// openToShare refuses a level that would not play.
func openToShare(name, treesDir string) (*levels.Level, error) {
	level, err := levels.Open(name)
	if err != nil {
		return nil, err
	}
	trees, err := guard.OpenTrees(treesDir)
	if err != nil {
		return nil, err
	}
	run, err := sim.New(level, sim.Options{Trees: trees})
	if err != nil {
		return nil, err
	}
	return session.Share(run.World.Level(), run.Trees())
}

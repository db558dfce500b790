package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

// runFlags are the flags that play and sim share.
type runFlags struct {
	seed      uint64
	player    string
	treesDir  string
	tracePath string
	guards    int
	chaos     bool

	difficulty world.Difficulty
	size       heist.Size
}

var runFlagNames = []string{"seed", "player", "trees", "trace", "guards", "chaos", "difficulty", "size"}

func atMostOneLevel(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%s takes one level, but was given %q", cmd.Name(), args)
	}
	return nil
}

// addTo declares the flags. person names the player who is not the computer.
func (f *runFlags) addTo(cmd *cobra.Command, person string) {
	flags := cmd.Flags()
	flags.Uint64Var(&f.seed, "seed", 1, "seed of the guards' and the player's choices, and of the level heist")
	addSizeTo(cmd, &f.size)
	flags.StringVar(&f.player, "player", person, "who plays: "+person+", "+strings.Join(thief.Names, ", "))
	flags.IntVar(&f.guards, "guards", 0, "fill the level to this many guards (default: its own)")
	flags.BoolVar(&f.chaos, "chaos", false, "inject seeded faults: late results, stuck cancels, rebuilt guards and more")
	flags.TextVar(&f.difficulty, "difficulty", world.Normal, "the `level` of difficulty: easy, normal or hard")
	f.addFilesTo(cmd)
}

func (f *runFlags) addFilesTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.treesDir, "trees", "", "`folder` whose kinds, trees and machines replace the shipped ones of the same name")
	cmd.Flags().StringVar(&f.tracePath, "trace", "", "write every event to this `file`, as JSON Lines")
}

func (f *runFlags) load(cmd *cobra.Command, args []string, person string) (*levels.Level, sim.Options, error) {
	if f.player != person && !slices.Contains(thief.Names, f.player) {
		return nil, sim.Options{}, fmt.Errorf("--player is %q; use %s or one of %s", f.player, person, strings.Join(thief.Names, ", "))
	}
	name := levels.First
	if len(args) > 0 {
		name = args[0]
	}
	name, err := chooseHeist(cmd, name, heist.Heist{Seed: f.seed, Size: f.size})
	if err != nil {
		return nil, sim.Options{}, err
	}
	if err := spareInputs(f.tracePath, name); err != nil {
		return nil, sim.Options{}, err
	}
	open := levels.Open
	if cmd.Flags().Changed("guards") {
		open = func(name string) (*levels.Level, error) { return sim.OpenWith(name, f.guards, f.seed) }
	}
	level, err := open(name)
	if err != nil {
		return nil, sim.Options{}, err
	}
	trees, err := guard.OpenTrees(f.treesDir)
	return level, sim.Options{Seed: f.seed, Trees: trees, Chaos: f.chaos, Difficulty: f.difficulty, Trace: f.tracePath != ""}, err
}

// withTrace runs body with a function that appends events to the trace file, if one was asked for.
func (f *runFlags) withTrace(body func(write func([]trace.Event) error) error) error {
	if f.tracePath == "" {
		return body(func([]trace.Event) error { return nil })
	}
	file, err := os.Create(f.tracePath)
	if err != nil {
		return fmt.Errorf("--trace: %w", err)
	}
	// One write for each tick, so that the file ends on a whole line however the program does.
	var lines bytes.Buffer
	err = body(func(events []trace.Event) error {
		if err := trace.WriteJSONLines(&lines, events); err != nil {
			return err
		}
		_, err := lines.WriteTo(file)
		return err
	})
	return errors.Join(err, file.Close())
}

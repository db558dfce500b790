package cli

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/heist"
)

// readSave returns a save file or, in its error, offers the last good one.
func readSave(path string) ([]byte, error) {
	file, err := store.ReadFile(path, save.Judge)
	if err == nil || file == nil {
		return file, err
	}
	previous, _ := save.Describe(file) // the judge has passed it
	return nil, fmt.Errorf("%w; the last good save, of tick %d, is %s", err, previous.Tick, path+store.PreviousSuffix)
}

func (f *simFlags) resumed(cmd *cobra.Command, args []string, tracing bool) (*save.Save, *sim.Sim, error) {
	if err := spareInputs(f.tracePath, f.resume); err != nil {
		return nil, nil, err
	}
	file, err := readSave(f.resume)
	if err != nil {
		return nil, nil, err
	}
	saved, err := save.Open(file)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", f.resume, err)
	}
	if option := f.conflict(cmd, args, saved); option != "" {
		return nil, nil, fmt.Errorf("%s differs from what %s stores, and a run resumes with its own options; leave it out", option, f.resume)
	}
	run, err := saved.Run(tracing)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", f.resume, err)
	}
	return saved, run, nil
}

// isCalled reports whether a level's argument stands for a level of this name, by its file's name or by the map's own.
func isCalled(argument, name string) bool {
	if strings.EqualFold(strings.TrimSuffix(filepath.Base(argument), filepath.Ext(argument)), name) {
		return true
	}
	level, err := levels.Open(argument)
	return err == nil && level.Name == name
}

// conflict names an option that was given, and is not the save's own.
func (f *simFlags) conflict(cmd *cobra.Command, args []string, saved *save.Save) string {
	level, options, given := saved.Setup.Level, saved.Setup.Options, cmd.Flags().Changed
	h, isHeist := heist.Parse(level.Name)
	switch {
	case given("size") && (!isHeist || f.size != h.Size):
		return "--size"
	case len(args) > 0 && !isCalled(h.Or(args[0]), level.Name):
		return "the level " + args[0]
	case given("seed") && f.seed != options.Seed:
		return "--seed"
	case given("chaos") && f.chaos != options.Chaos:
		return "--chaos"
	case given("difficulty") && f.difficulty != options.Difficulty:
		return "--difficulty"
	case given("guards") && f.guards != len(level.Guards):
		return "--guards"
	case given("player") && f.player != cmp.Or(saved.Name(), "idle"):
		return "--player"
	case given("trees"):
		if trees, err := guard.OpenTrees(f.treesDir); err != nil || !maps.Equal(trees.For(level).Files(), options.Trees.Files()) {
			return "--trees"
		}
	}
	return ""
}

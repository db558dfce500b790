package save

import (
	"fmt"
	"maps"
	"sync"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// Setup is what a run began with. It depends on no file, and never changes.
type Setup struct {
	Level   *levels.Level
	Options sim.Options
	// Custom reports whether there is chaos, or other guards or trees than the level's and the game's own.
	Custom func() bool

	filled func() bool
	packed packer
}

type storedSetup struct {
	Name       string
	Map        string          // as Tiled saves it
	Guards     *[]levels.Guard `json:",omitempty"` // in place of the map's, if the level was filled
	Trees      map[string]string
	Seed       uint64
	Chaos      bool
	Difficulty world.Difficulty
	Tireless   bool `json:",omitempty"`
}

// Begin returns a run at tick 0 and its setup, which keeps its own copy of the trees.
func Begin(level *levels.Level, options sim.Options) (*Setup, *sim.Sim, error) {
	run, err := sim.New(level, options) // finds which files in the trees' folder are needed
	if err != nil {
		return nil, nil, err
	}
	if options.Trees, err = run.Trees().With(nil); err != nil {
		return nil, nil, err
	}
	level = run.World.Level() // without the files that the trees have taken from it
	if options.Trees != run.Trees() {
		run, err = sim.New(level, options)
	}
	return newSetup(level, options), run, err
}

func newSetup(level *levels.Level, options sim.Options) *Setup {
	trees, filled := options.Trees.Files(), sync.OnceValue(func() bool { return sim.IsFilled(level) })
	s := &Setup{Level: level, Options: options, filled: filled}
	s.Custom = sync.OnceValue(func() bool { return options.Chaos || filled() || !maps.Equal(trees, guard.ShippedTrees()) })
	s.packed = sync.OnceValues(func() ([]byte, error) {
		stored := storedSetup{level.Name, string(level.TMX()), nil, trees, options.Seed, options.Chaos, options.Difficulty, options.Tireless}
		if filled() {
			guards := append([]levels.Guard{}, level.Guards...)
			stored.Guards = &guards
		}
		return pack(stored, nil)
	})
	return s
}

func (stored *storedSetup) open() (*Setup, error) {
	level, err := levels.Parse(stored.Name, []byte(stored.Map))
	if err != nil {
		return nil, fmt.Errorf("its level: %w", err)
	}
	if stored.Guards != nil {
		if len(*stored.Guards) > sim.MaxGuards {
			return nil, fmt.Errorf("%w: it has more than %d guards", ErrTooLarge, sim.MaxGuards)
		}
		if err := inRange(stored.Guards); err != nil {
			return nil, err
		}
		level.Guards = *stored.Guards
	}
	trees, err := guard.TreesOf(stored.Trees)
	if err != nil {
		return nil, fmt.Errorf("its trees: %w", err)
	}
	return newSetup(level, sim.Options{Seed: stored.Seed, Trees: trees, Chaos: stored.Chaos, Difficulty: stored.Difficulty, Tireless: stored.Tireless}), nil
}

// withTrees returns the setup with some tree files replaced.
func (s *Setup) withTrees(files map[string]string) (*Setup, error) {
	options := s.Options
	trees, err := options.Trees.With(files)
	if err != nil {
		return nil, err
	}
	options.Trees = trees
	return newSetup(s.Level, options), nil
}

// Run returns the run as it was at a snapshot or, given none, at tick 0.
func (s *Setup) Run(snapshot []byte, trace bool) (*sim.Sim, error) {
	options := s.Options
	if options.Trace = trace; len(snapshot) == 0 {
		return sim.New(s.Level, options)
	}
	run, err := sim.Load(s.Level, options, snapshot)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	return run, nil
}

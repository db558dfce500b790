// Package compare plays one level with two sets of guards' files, on the same seeds, and says which differences are more than noise.
package compare

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// MaxSeeds is the most that one comparison plays.
const MaxSeeds = 10_000

// Sides names the two, as every array of two here has them.
var Sides = [2]string{"A", "B"}

// Plan is what to compare.
type Plan struct {
	// Level returns the level for a seed. Any goroutine may call it.
	Level func(seed uint64) (*levels.Level, error)
	// Folders hold each side's own files. "" is the shipped ones.
	Folders [2]string

	Player     string
	First      uint64 // of the seeds
	Seeds      int
	Ticks      int64 // the most in one run
	Difficulty world.Difficulty
	Chaos      bool

	Maps bool // gather where the guards looked
	// Progress, if set, is told how many of all the runs have ended. Its calls do not overlap.
	Progress func(done, all int)
}

// Comparison is how the two sides did.
type Comparison struct {
	Plan
	// Map is the first seed's level. Only the runs on it count towards Looks.
	Map     *levels.Level
	Runs    [2][]Run // by seed
	Looks   [2]Looks
	Figures []Figure
	Parted  int      // the seeds on which the two runs were not alike
	Parting *Parting // on the first of those, or nil

	sharesMap bool // every seed has the same level
}

// Differs reports whether any figure's difference is more than noise.
func (c *Comparison) Differs() bool {
	for _, f := range c.Figures {
		if f.Differs {
			return true
		}
	}
	return false
}

// Name says whose files a side has.
func (p *Plan) Name(side int) string { return cmp.Or(p.Folders[side], "the shipped files") }

func (p *Plan) options(trees *guard.Trees, seed uint64) sim.Options {
	return sim.Options{Seed: seed, Trees: trees, Difficulty: p.Difficulty, Chaos: p.Chaos, Workers: 1}
}

// Compare plays both sides on every core. The result does not depend on how many there are.
// An error in a side's files, or in one of its runs, ends it.
func Compare(plan Plan) (c *Comparison, err error) {
	c = &Comparison{Plan: plan, Runs: [2][]Run{make([]Run, plan.Seeds), make([]Run, plan.Seeds)}}
	if c.Map, err = plan.Level(plan.First); err != nil {
		return nil, err
	}
	last, err := plan.Level(plan.First + uint64(plan.Seeds-1))
	if c.sharesMap = last == c.Map || plan.Seeds == 1; err != nil {
		return nil, err
	}
	if err := c.playAll(); err != nil {
		return nil, err
	}
	c.Figures = measure(c.Runs)
	for i := range plan.Seeds {
		if c.Runs[0][i].Trail == c.Runs[1][i].Trail {
			continue
		}
		// Bodies can move differently, as at another speed, without any decision doing so.
		const mostTries = 3
		if c.Parted++; c.Parting == nil && c.Parted <= mostTries {
			if c.Parting, err = c.part(plan.First + uint64(i)); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

func (p *Plan) openTrees() (trees [2]*guard.Trees, err error) {
	for side, folder := range p.Folders {
		if trees[side], err = guard.OpenTrees(folder); err != nil {
			return trees, fmt.Errorf("side %s: %w", Sides[side], err)
		}
	}
	return trees, nil
}

// playAll hands out the runs in order, so that the error is always that of the earliest to have one.
func (c *Comparison) playAll() error {
	var (
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
		mu      sync.Mutex
		done    int
	)
	errs := make([]error, 2*c.Seeds)
	for range min(runtime.GOMAXPROCS(0), len(errs)) {
		trees, err := c.openTrees() // they are not for concurrent use
		if err != nil {
			failed.Store(true)
			workers.Wait()
			return err
		}
		workers.Go(func() {
			for !failed.Load() {
				job := int(next.Add(1) - 1)
				if job >= len(errs) {
					return
				}
				side, i := job%2, job/2
				run, looks, err := c.play(trees[side], c.First+uint64(i))
				if c.Runs[side][i] = run; err != nil {
					errs[job] = fmt.Errorf("side %s (%s), seed %d: %w", Sides[side], c.Name(side), c.First+uint64(i), err)
					failed.Store(true)
				}
				mu.Lock()
				c.Looks[side].add(looks)
				if done++; c.Progress != nil {
					c.Progress(done, len(errs))
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

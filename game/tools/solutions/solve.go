package solutions

import (
	"errors"
	"fmt"
	"slices"

	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

const (
	seed        = 1
	beat        = world.Second / 2 // how finely the waits are chosen
	patience    = 75 * world.Second
	maxAttempts = 1500
)

// moment is a point in the search. Runs that reach the same one are taken to fare alike, so only the first goes on.
type moment struct {
	step, alert   int
	beat, stirred int64
}

// solver searches depth first for how long to wait before each step.
type solver struct {
	*Route
	options  sim.Options
	tried    map[moment]bool
	furthest int   // the last step that has failed
	obstacle error // why it first failed
}

// Solve returns a session in which the thief has followed the route and won unseen, with seed 1
// on normal difficulty. The error names the step that he could not get past.
func (r *Route) Solve() (*session.Session, error) {
	trees, err := guard.OpenTrees("")
	if err != nil {
		return nil, err
	}
	s := solver{Route: r, options: sim.Options{Seed: seed, Trees: trees}, tried: map[moment]bool{}, furthest: -1}
	run, err := sim.New(r.level, s.options)
	if err != nil {
		return nil, err
	}
	inputs, won := s.from(run, 0, 0)
	if !won {
		return nil, fmt.Errorf("%s: no timing works; at first, %w", r.steps[s.furthest].source, s.obstacle)
	}
	return r.play(inputs)
}

// from finds the inputs for one step and all that follow. stirred is the tick of the last step that disturbed the guards.
func (s *solver) from(run *sim.Sim, index int, stirred int64) (inputs []world.Input, won bool) {
	waiting, w := attempt{Sim: run}, run.World
	for len(waiting.inputs) < patience && len(s.tried) < maxAttempts {
		now := moment{index, run.Alert(), w.Tick / beat, stirred}
		if s.tried[now] {
			break
		}
		s.tried[now] = true
		if rest, won := s.try(run, index, stirred); won {
			return slices.Concat(waiting.inputs, rest), true
		}
		if waiting.crouchUntil(func() bool { return w.Tick/beat > now.beat }) != nil {
			break
		}
	}
	return nil, false
}

// try takes a step at once in a copy of the run, and goes on from there.
func (s *solver) try(run *sim.Sim, index int, stirred int64) (inputs []world.Input, won bool) {
	a, err := s.fork(run)
	if err == nil {
		err = s.steps[index].play(a)
	}
	if err == nil && index == len(s.steps)-1 && a.World.ThiefAbout() {
		err = errors.New("the route ends before the mission is won")
	}
	switch {
	case err != nil:
		if index > s.furthest {
			s.furthest, s.obstacle = index, err
		}
		return nil, false
	case !a.World.ThiefAbout():
		return a.inputs, true // nobody has noticed him, so he cannot have lost
	case s.steps[index].stirs:
		stirred = a.World.Tick
	}
	rest, won := s.from(a.Sim, index+1, stirred)
	return append(a.inputs, rest...), won
}

func (s *solver) fork(run *sim.Sim) (*attempt, error) {
	snapshot, err := run.Snapshot()
	if err != nil {
		return nil, err
	}
	copied, err := sim.Load(s.level, s.options, snapshot)
	return &attempt{Sim: copied}, err
}

// play gives the inputs to a new session, as a player would.
func (r *Route) play(inputs []world.Input) (*session.Session, error) {
	s, err := session.New(r.level, sim.Options{Seed: seed}, false)
	if err != nil {
		return nil, err
	}
	for _, input := range inputs {
		if err := s.Step(input); err != nil {
			return nil, err
		}
	}
	if w := s.Sim.World; w.Thief.Outcome != world.Won || !w.Rating().Unseen {
		return nil, fmt.Errorf("%s: the inputs do not win unseen in a new session", r.level.Name)
	}
	return s, nil
}

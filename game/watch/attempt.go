package watch

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"offguard/game/keeping/save"
	"offguard/game/scenario"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// Answer is the player's work on a puzzle. It is kept as JSON.
type Answer struct {
	Trees map[string]string `json:",omitempty"` // the texts of those that were changed
	Map   string            `json:",omitempty"` // as Tiled saves it, if it was changed
	Hints int               `json:",omitempty"` // how many have been asked for
}

// Night is how one seed went.
type Night uint8

// The results.
const (
	Unchecked Night = iota
	Caught
	Lost
)

// Attempt is an answer, and as much as is known of whether it works.
type Attempt struct {
	*Puzzle
	Answer Answer
	Spent  int
	Nights []Night // by seed, less one

	given    *levels.Level
	set      *scenario.Set
	checking *scenario.Run // the first night that is unchecked, once it has begun
}

// Try refuses an answer that breaks the puzzle's rules.
func (p *Puzzle) Try(answer Answer) (*Attempt, error) {
	for file := range answer.Trees {
		if !slices.Contains(p.Trees(), file) {
			return nil, fmt.Errorf("on this watch you can change only %s", strings.Join(p.Trees(), " and "))
		}
	}
	set, err := p.scenario.Set("", answer.Trees)
	if err != nil {
		return nil, err
	}
	a := &Attempt{Puzzle: p, Answer: answer, Nights: make([]Night, p.scenario.Seeds), given: set.Level, set: set}
	if answer.Map != "" {
		if set.Level, err = levels.Parse(a.given.Name, []byte(answer.Map)); err != nil {
			return nil, err
		}
	}
	switch a.Spent, err = cost(a.given, set.Level); {
	case p.Budget == 0 && (err != nil || a.Spent > 0):
		return nil, errors.New("there are no coins for this watch, so only his mind can be changed")
	case err != nil:
		return nil, err
	case a.Spent > p.Budget:
		return nil, fmt.Errorf("that would cost %d coins in all, and you have %d; undo something first", a.Spent, p.Budget)
	}
	a.checking, err = set.Start(1)
	return a, err
}

// Trees names the files that the player may change.
func (p *Puzzle) Trees() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.scenario.Minds)), func(file string) bool { return path.Ext(file) != ".xml" })
}

// Revised returns the attempt that an edit from the overlay or the editor leads to.
func (a *Attempt) Revised(m sim.Meddle) (*Attempt, error) {
	answer := a.Answer
	switch {
	case m.Kind == sim.ReplaceTree:
		answer.Trees = map[string]string{}
		maps.Copy(answer.Trees, a.Answer.Trees)
		answer.Trees[m.Name] = m.Value
	case m.Kind == sim.EditLevel && m.Edit != nil:
		level, _, err := a.set.Level.Edited(*m.Edit)
		if err != nil {
			return nil, err
		}
		answer.Map = string(level.TMX())
	default:
		return nil, errors.New("a captain cannot step in during the night; change the guards' orders instead")
	}
	return a.Try(answer)
}

// Check plays at most so many ticks of the nights that are unchecked, and reports whether any are left.
func (a *Attempt) Check(ticks int) (more bool) {
	for ; ticks > 0 && a.checking != nil; ticks-- {
		over, failure := a.checking.Tick()
		if !over {
			continue
		}
		night := slices.Index(a.Nights, Unchecked)
		if a.Nights[night], a.checking = Lost, nil; failure == nil {
			a.Nights[night] = Caught
		}
		if night+1 < len(a.Nights) {
			a.checking, _ = a.set.Start(uint64(night + 2)) // only the seed differs from the first, which started
		}
	}
	return a.checking != nil
}

// Untouched reports whether the guards have the orders that they were given.
func (a *Attempt) Untouched() bool { return len(a.Answer.Trees) == 0 && a.Spent == 0 }

// Count returns the number of nights that went one way.
func (a *Attempt) Count(result Night) int {
	return len(slices.DeleteFunc(slices.Clone(a.Nights), func(n Night) bool { return n != result }))
}

// Solved reports whether the thief has been caught on every night.
func (a *Attempt) Solved() bool { return a.Count(Caught) == len(a.Nights) }

// Replay plays one night, from 0. If it ends with the thief neither caught nor away, trouble says why.
func (a *Attempt) Replay(night int) (replay *save.Replay, trouble string, err error) {
	run, err := a.set.Record(uint64(night + 1))
	if err != nil {
		return nil, "", err
	}
	if run.Failure != nil && run.Outcome == world.Playing {
		trouble = run.Failure.Problem
	}
	return run.Replay, trouble, nil
}

package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

// Set is a scenario's level and minds, ready for any seed. It is not for concurrent use.
type Set struct {
	Scenario *Scenario
	Level    *levels.Level
	Trees    *guard.Trees
	// Coverage, if set, is told what the runs reach.
	Coverage *agenttest.Coverage
}

// Set builds the scenario with one of its Kinds, or "". minds replace its own files and the shipped ones.
func (s *Scenario) Set(kind string, minds map[string]string) (*Set, error) {
	return s.set(kind, minds, compiled{})
}

// compiled has the files that scenarios have needed with some minds, by those of their own. Compiling takes longer than most runs.
type compiled map[string]*guard.Trees

func (s *Scenario) set(kind string, minds map[string]string, cache compiled) (set *Set, err error) {
	set = &Set{Scenario: s, Level: s.level}
	if s.drawing != nil {
		if set.Level, err = s.drawing.level(s.Name(), kind); err != nil {
			return nil, err
		}
	}
	key := fmt.Sprintf("%q %q", s.beside, s.Minds)
	if set.Trees = cache[key]; set.Trees != nil {
		return set, nil
	}
	texts := guard.ShippedTrees()
	maps.Copy(texts, s.beside)
	maps.Copy(texts, s.Minds)
	maps.Copy(texts, minds)
	if set.Trees, err = guard.TreesOf(texts); err == nil {
		cache[key] = set.Trees
	}
	return set, s.blame(err)
}

// blame names the scenario, and if it can the line, before a mistake in its level or its minds.
func (s *Scenario) blame(err error) error {
	switch {
	case err == nil:
		return nil
	case s.drawing != nil:
		return s.drawing.blame(err)
	default:
		return fmt.Errorf("%s: %w", s.File, err)
	}
}

// Run is a scenario being played on one seed.
type Run struct {
	*agenttest.Play[*guard.Guard, guard.Order]
	Sim *sim.Sim

	input     func() (world.Input, []sim.Meddle) // for the next tick
	checker   *sim.Checker
	recording *save.Replay // nil unless it is wanted
}

// Start checks the scenario's steps and expectations, and returns a run before its first tick.
func (set *Set) Start(seed uint64) (*Run, error) { return set.start(seed, false) }

func (set *Set) start(seed uint64, record bool) (*Run, error) {
	s, r := set.Scenario, &Run{}
	if err := r.open(set, seed, record); err != nil {
		return nil, s.blame(err)
	}
	r.checker = sim.NewChecker(r.Sim)
	atlas := newAtlas(r.Sim, s.places)
	scripted := &puppet{w: r.Sim.World, atlas: atlas}
	verbs := scripted.verbs()
	if s.player != "" {
		player, _ := thief.New(s.player, seed, false) // it has been checked
		r.input = func() (world.Input, []sim.Meddle) { return player.Input(r.Sim), nil }
	}
	if s.moves != nil {
		next, replayed := follow(s.moves), r.input
		r.input = func() (_ world.Input, meddles []sim.Meddle) {
			if replayed != nil {
				_, meddles = replayed()
			}
			return next(), meddles
		}
	}
	if r.input == nil {
		r.input = func() (world.Input, []sim.Meddle) { return scripted.take(), nil }
	} else {
		for verb := range verbs {
			verbs[verb] = func([]string) (agenttest.Step, error) {
				return nil, errors.New("the thief cannot be given steps, since he has a player, a replay or a section of moves")
			}
		}
	}
	for verb := range settings {
		verbs[verb] = nil
	}
	verbs["invisible"], verbs["invulnerable"], verbs["tune"] = toggle(sim.Invisible), toggle(sim.Invulnerable), r.tune
	var err error
	r.Play, err = agenttest.Stage[*guard.Guard, guard.Order]{
		Agents: r.Sim.Agents(), Step: r.step, Names: newNames(r.Sim, atlas), Verbs: verbs,
		Inputs: []agent.InputKind{sim.Hurt, sim.Stun}, Words: words.Trace, Coverage: set.Coverage,
	}.Start(s.File, s.script)
	return r, err
}

// open makes the simulation, and a recording if one is wanted.
func (r *Run) open(set *Set, seed uint64, record bool) (err error) {
	s := set.Scenario
	options := sim.Options{Seed: seed, Trees: set.Trees, Trace: true, Chaos: s.chaos, Difficulty: s.difficulty, Workers: 1}
	var setup *save.Setup
	switch {
	case s.replay != nil:
		var playback *save.Playback
		if playback, r.Sim, err = save.Play(s.replay, set.Trees, true); err == nil {
			mends := overrule(r.Sim.Trees(), set.Trees)
			setup, r.input = playback.Setup, func() (world.Input, []sim.Meddle) {
				input, meddles := s.replay.InputFor(r.Sim.World.Tick + 1)
				meddles, mends = append(mends, meddles...), nil
				return input, meddles
			}
		}
	case record:
		setup, r.Sim, err = save.Begin(set.Level, options)
	default:
		r.Sim, err = sim.New(set.Level, options)
	}
	if err != nil || !record {
		return err
	}
	state, err := r.Sim.Snapshot()
	r.recording = save.NewReplay(setup, r.Sim.World.Tick, state)
	return err
}

// overrule puts the wanted files in place of those that were edited in a run before its state was stored.
func overrule(edited, wanted *guard.Trees) (meddles []sim.Meddle) {
	have, want := edited.Files(), wanted.Files()
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if have[name] != want[name] {
			meddles = append(meddles, sim.Meddle{Kind: sim.ReplaceTree, Name: name, Value: want[name]})
		}
	}
	return meddles
}

func (r *Run) tune(words []string) (agenttest.Step, error) {
	if len(words) < 2 {
		return nil, errors.New(`write it as "tune NAME NUMBER", with a name from the overlay's Tune tab`)
	}
	name, value := strings.Join(words[:len(words)-1], " "), words[len(words)-1]
	return sends(agent.Input{Kind: sim.Tune, Name: name, Value: value}), r.Sim.Vet(sim.Meddle{Kind: sim.Tune, Name: name, Value: value})
}

func (r *Run) step(inputs ...agent.Input) error {
	input, meddles := r.input()
	for _, in := range inputs {
		m := sim.Meddle{Kind: in.Kind, Name: in.Name, Value: in.Value}
		if a := r.Sim.Agents().Find(in.Agent); a != nil {
			m.Guard = a.Self().BodyID
		}
		meddles = append(meddles, m)
	}
	if r.recording != nil {
		r.recording.Begin(input, meddles)
	}
	err := r.Sim.Step(input, meddles...)
	if r.recording != nil {
		r.recording.End(r.Sim)
	}
	if broken := r.checker.Check(r.Sim.Events()); err == nil && len(broken) > 0 {
		return errors.New(strings.Join(broken, "; "))
	}
	return err
}

// Finish plays the run to its end, and returns its failure, or nil.
func (r *Run) Finish() *agenttest.Failure {
	for {
		if over, err := r.Tick(); over {
			failure, _ := errors.AsType[*agenttest.Failure](err)
			return failure
		}
	}
}

// Recording is a whole run.
type Recording struct {
	Replay  *save.Replay
	Outcome world.Outcome
	Failure *agenttest.Failure // that ended it, or nil
	// Bookmark makes the replay open on the failure, if there was one.
	Bookmark *save.Bookmark
}

// Record plays a seed to its end.
func (set *Set) Record(seed uint64) (*Recording, error) {
	r, err := set.start(seed, true)
	if err != nil {
		return nil, err
	}
	failure := r.Finish()
	state, err := r.Sim.Snapshot()
	r.recording.Finish(state)
	whole := &Recording{Replay: r.recording, Outcome: r.Sim.World.Thief.Outcome, Failure: failure}
	if failure != nil {
		whole.Bookmark = &save.Bookmark{
			Guard: r.Sim.Agents().Find(failure.Stories[0].Agent).Self().BodyID,
			Note:  fmt.Sprintf("Line %d failed here. %s: %s", failure.Line.Source.Line, failure.Line.Text, failure.Problem),
		}
	}
	return whole, err
}

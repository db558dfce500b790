// Package solve searches for an unseen win of any level. The rival's brain plays it with foresight, which a copy
// of the run gives. Whenever he is spotted or gets nowhere, the search goes back to a checkpoint, further after
// each failure, and he tries again with other whims. It counts its work and reads no clock, so it is deterministic.
package solve

import (
	"fmt"
	"math/bits"
	"slices"

	"offguard/ai/random"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Budget is the work after which a search gives up. A unit is about one guard's tick.
const Budget = 60_000_000

const (
	checkpointEvery = 3 * world.Second
	hopeless        = 45 * world.Second // of impatience
	roughAfter      = 40                // failures in one place, after which he may knock guards out
)

// Search is one search, which is run a little at a time.
type Search struct {
	level   *levels.Level
	options sim.Options
	tuning  []sim.Meddle
	dice    random.Stream
	patrols *Patrols
	watched []uint8 // what they saw

	cutOff bool // the map has no way at all, so one attempt is enough to say how far he gets

	run         *sim.Sim
	brain       *brain.Brain
	eyes        thief.Eyes
	scout       scout
	inputs      []world.Input
	checkpoints []checkpoint

	failures int        // since he last got well clear of one
	failedAt int64      // the latest tick of those
	places   []geom.Vec // where they were
	progress Progress
	err      error
}

type checkpoint struct {
	tick       int64
	run, brain []byte
}

// New begins a search of a level, with the options' seed, difficulty and trees. Any tuning is for the first tick.
func New(level *levels.Level, options sim.Options, tuning ...sim.Meddle) (s *Search, err error) {
	if options.Trace, options.Workers = false, 1; options.Trees == nil {
		if options.Trees, err = guard.OpenTrees(""); err != nil {
			return nil, err
		}
	}
	s = &Search{level: level, options: options, tuning: tuning, dice: random.New(options.Seed, 0), eyes: thief.Eyes{Keen: true}}
	if s.patrols, err = newPatrols(level, options, tuning); err != nil {
		return nil, err
	}
	if s.run, err = sim.New(level, options); err != nil {
		return nil, err
	}
	s.options.Trees, s.cutOff = s.run.Trees(), slices.ContainsFunc(level.Warnings(), func(w levels.Warning) bool { return w.Unwinnable })
	s.brain, err = brain.New(brain.Solver, options.Seed, false)
	return s, err
}

// Patrols returns what the search first finds out.
func (s *Search) Patrols() *Patrols { return s.patrols }

// Progress says how far the search has got.
func (s *Search) Progress() Progress { return s.progress }

// Won reports whether it has found a win.
func (s *Search) Won() bool { return s.run.World.Thief.Outcome == world.Won }

// Tick is how long the present attempt has lasted, or the win.
func (s *Search) Tick() int64 { return s.run.World.Tick }

// Harmless reports whether that attempt has harmed nobody.
func (s *Search) Harmless() bool { return s.run.World.Rating().Harmless }

// Done reports whether it has found a win, given up or met an error.
func (s *Search) Done() bool {
	return s.Won() || s.err != nil || s.progress.Work >= Budget || s.cutOff && s.progress.Attempts > 0
}

// Result returns the winning input of each tick, from the first. Without a win, the error says how far the search got.
func (s *Search) Result() ([]world.Input, error) {
	switch {
	case s.err != nil:
		return nil, s.err
	case !s.Won():
		return nil, fmt.Errorf("%w: %s", ErrNotFound, s.progress)
	}
	return s.inputs, nil
}

// Step does a little more of the search, seldom over a few milliseconds' worth, unless it is done.
func (s *Search) Step() {
	switch {
	case s.Done():
		return
	case !s.patrols.Done():
		s.err = s.patrols.step()
	case s.scout.run == nil:
		s.err = s.sendScout()
	case s.scout.behind(s.run):
		s.scout.step(s.run)
	default:
		s.err = s.play()
	}
	s.progress.Work += len(s.run.Guards) + 2
}

func (s *Search) sendScout() error {
	snapshot, err := s.snapshot()
	if err != nil {
		return err
	}
	copied, err := s.load(snapshot)
	if err == nil {
		s.scout.start(copied)
	}
	return err
}

func (s *Search) snapshot() ([]byte, error) {
	snapshot, err := s.run.Snapshot()
	s.progress.Work += len(snapshot) / 40
	return snapshot, err
}

func (s *Search) load(snapshot []byte) (*sim.Sim, error) {
	s.progress.Work += len(snapshot)/10 + len(s.level.Tiles)/10
	return sim.Load(s.level, s.options, snapshot)
}

// play runs one real tick.
func (s *Search) play() error {
	w := s.run.World
	if last := len(s.checkpoints) - 1; last < 0 || w.Tick >= s.checkpoints[last].tick+checkpointEvery {
		if err := s.keep(); err != nil {
			return err
		}
	}
	if s.watched == nil {
		s.watched = s.patrols.shares()
	}
	view, before := s.eyes.Look(s.run), s.brain.Work()
	view.Foresight, view.Patrolled = s.foresee, s.watched
	input := s.brain.Think(view)
	s.inputs, s.progress.Work = append(s.inputs, input), s.progress.Work+s.brain.Work()-before
	if err := s.run.Step(input, first(s.run, s.tuning)...); err != nil {
		return err
	}
	mind := s.brain.Thief()
	switch {
	case mind.Fault != "":
		return fmt.Errorf("the search's own tree has a fault: %s", mind.Fault)
	case !w.Rating().Unseen || w.Thief.Outcome == world.Lost:
		return s.goBack(s.spotter(), 0)
	case mind.Impatience > hopeless || w.Tick > 2*thief.Patience:
		return s.goBack(0, int(mind.Impatience/checkpointEvery))
	case input.Use || input.Throw != world.Nothing || !s.scout.holds(s.run):
		s.scout.run = nil
	}
	if w.Tick > s.failedAt+20*world.Second && mind.Impatience < 5*world.Second {
		s.failures, s.places = 0, nil
	}
	return nil
}

// first returns some meddling if a run is about to have its first tick.
func first(run *sim.Sim, meddles []sim.Meddle) []sim.Meddle {
	if run.World.Tick > 0 {
		return nil
	}
	return meddles
}

func (s *Search) foresee() [][]brain.Sighting { return s.scout.foresee(s.run) }

func (s *Search) keep() error {
	run, err := s.snapshot()
	if err != nil {
		return err
	}
	mind, err := s.brain.Save()
	s.checkpoints = append(s.checkpoints, checkpoint{s.run.World.Tick, run, mind})
	return err
}

func (s *Search) spotter() world.BodyID {
	for _, g := range s.run.Guards {
		if g.Senses.Spotting.Happened {
			return g.BodyID
		}
	}
	return s.run.World.Bodies[world.ThiefBody].LastHit.By
}

// goBack gives up an attempt, and at least so many checkpoints. spotter is zero if he only got nowhere.
func (s *Search) goBack(spotter world.BodyID, least int) (err error) {
	s.progress.note(s.run, s.brain.Thief(), spotter)
	s.failures, s.failedAt, s.places = s.failures+1, max(s.failedAt, s.run.World.Tick), append(s.places, s.run.World.ThiefPos())
	// Every second failure goes back twice as far, every fourth four times, and so on.
	back := least + 2<<bits.TrailingZeros(uint(s.failures))
	s.checkpoints = s.checkpoints[:max(1, len(s.checkpoints)-back+1)]
	from := s.checkpoints[len(s.checkpoints)-1]
	if s.run, err = s.load(from.run); err != nil {
		return err
	}
	if err := s.brain.Load(from.brain); err != nil {
		return err
	}
	s.inputs, s.eyes.Glances, s.scout.run = s.inputs[:from.tick], nil, nil
	whims := brain.NewWhims(&s.dice)
	if whims.Rough = s.failures > roughAfter && s.progress.Work > Budget/4; s.dice.Below(2) == 0 {
		whims.Dread = s.places[s.dice.Below(len(s.places))]
	}
	s.brain.Reconsider(whims)
	return nil
}

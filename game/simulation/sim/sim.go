// Package sim advances the game one tick at a time. It is deterministic: the
// same level, trees, seed and inputs give the same state on every platform.
package sim

import (
	"errors"
	"fmt"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// Rules numbers the game's rules. Raise it with any change that alters the hash of a run.
const Rules = 2

// Options are the settings of a run.
type Options struct {
	Seed  uint64
	Trees *guard.Trees // nil for the shipped trees
	Trace bool         // keep each tick's events; it does not change the state
	Chaos bool         // inject seeded faults

	Difficulty world.Difficulty
	Tireless   bool // every guard thinks on every tick, however far off and calm
	Workers    int  // the most goroutines for paths and plans, or 0 for one a core; it does not change the state
}

// Sim is one run of one level.
type Sim struct {
	World   *world.World
	Guards  []*guard.Guard // in ID order, the fallen and the deleted included
	Meddled bool           // a debugger's or an editor's input has been used

	Work    Work        // of the last tick
	OnPhase func(Phase) // if set, it is called as each phase ends, so that a caller can time them

	edited string // the level as a Tiled map, once it differs from the one that the run began with
	env    *guard.Env
	log    *trace.Log

	encoding encoding
}

// New returns a run at tick 0.
func New(level *levels.Level, options Options) (s *Sim, err error) {
	if options.Trees == nil {
		if options.Trees, err = guard.OpenTrees(""); err != nil {
			return nil, err
		}
	}
	if level, options.Trees, err = takeFiles(level, options.Trees); err != nil {
		return nil, err
	}
	s = withoutGuards(level, options)
	if err := s.env.Populate(); err != nil {
		return nil, fmt.Errorf("level %s: %w", level.Name, err)
	}
	s.env.Agents.Dice = random.New(options.Seed, MaxGuards+2)
	s.Guards = s.env.Guards()
	return s, options.Trees.CheckNames()
}

// takeFiles moves a level's given files to the trees of its run, which can edit them.
func takeFiles(level *levels.Level, trees *guard.Trees) (_ *levels.Level, _ *guard.Trees, err error) {
	if given := level.GivenFiles(); len(given) > 0 {
		if trees, err = trees.Given(given); err == nil {
			level, err = level.Carrying(nil)
		}
	}
	return level, trees, err
}

func withoutGuards(level *levels.Level, options Options) *Sim {
	s := &Sim{log: &trace.Log{Recording: options.Trace}}
	s.World = world.New(level, s.log)
	s.World.Difficulty = options.Difficulty
	s.env = guard.NewEnv(s.World, guard.Settings{Trees: options.Trees, Seed: options.Seed, Workers: options.Workers, Log: s.log})
	s.env.Shared.Tireless, s.env.Shared.Chaotic = options.Tireless, options.Chaos
	return s
}

// Step runs one whole tick: any meddling takes effect, all the guards decide, and then their
// commands are admitted and carried out in ID order. An error is a fault in a guard's tree,
// which stops him, or meddling that was refused. The tick is still complete, and the run can go on.
func (s *Sim) Step(input world.Input, meddles ...Meddle) error {
	s.log.Events = s.log.Events[:0]
	s.World.Begin(input)
	s.env.Agents.Begin(s.World.Tick)
	var faults error
	for _, m := range meddles {
		faults = errors.Join(faults, s.meddle(m))
	}
	faults = errors.Join(faults, s.env.Agents.Afflict())
	var err error
	if s.Work.Rounds, err = s.env.Think(); err != nil {
		faults = errors.Join(faults, err)
	}
	s.finished(Deciding)
	s.Work.Queries = s.env.Answer()
	s.finished(Answering)
	s.env.Agents.Act()
	s.finished(Acting)
	s.World.End()
	s.finished(Moving)
	return faults
}

// EventEnd is the last event of a run that is given up for another.
const EventEnd trace.Kind = "end"

// End destroys the guards, so that the trace closes every Enter and releases every resource. The run cannot go on.
func (s *Sim) End() (err error) {
	s.log.Events = s.log.Events[:0]
	for _, g := range s.Guards {
		s.log.Because(0)
		err = errors.Join(err, g.Remove())
	}
	s.log.Begin(s.World.Tick, world.Name)
	s.log.Add(EventEnd)
	return err
}

// Events lists what happened on the last tick, if Options.Trace was set. The next Step reuses the slice.
func (s *Sim) Events() []trace.Event { return s.log.Events }

// Guard returns the guard who has a body, or nil for the thief's.
func (s *Sim) Guard(id world.BodyID) *guard.Guard {
	if id == world.ThiefBody {
		return nil
	}
	return s.Guards[id-1]
}

// Alert counts the guards who are on their feet and not on patrol.
func (s *Sim) Alert() int { return s.env.Alert() }

// Trees returns the tree files as they now are.
func (s *Sim) Trees() *guard.Trees { return s.env.Trees() }

// OrdersForNobody names each Order in the guards' trees that is for a man who does not exist.
func (s *Sim) OrdersForNobody() []*bt.Error { return s.env.OrdersForNobody() }

// Tuning returns the guards' numbers as they now are.
func (s *Sim) Tuning() guard.Tuning { return s.env.Shared.Tuning }

// Agents returns the runtime of the guards, for reading.
func (s *Sim) Agents() *agent.Runtime[*guard.Guard, guard.Order] { return s.env.Agents }

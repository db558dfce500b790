// Package session is one sitting of the game, without its window: a run that
// is recorded as it goes, and can be paused, rewound, saved and meddled with.
package session

import (
	"fmt"

	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Session wraps the current run.
type Session struct {
	Sim     *sim.Sim // replaced by a seek or a restart
	Started bool     // the player has left the opening card
	Paused  bool
	// Fault is the error in a guard's tree that paused the game, until play goes on.
	Fault error
	// Focus is a guard who is being watched, or 0. See [Session.Crowded].
	Focus world.BodyID
	// Record, if set, is given each new tick's events.
	Record func([]trace.Event) error
	// Autosave, if set, is offered the run twice a second of play. Any goroutine may call encode.
	Autosave func(encode func() ([]byte, error))

	setup    *save.Setup
	tape     *save.Replay   // this run, as far as it has been
	script   *save.Playback // the replay that is being watched, if any
	past     past
	folder   treeFolder
	bot      *bot.Bot     // nil while a person plays
	waiting  []sim.Meddle // for the next tick
	assisted bool
	edited   bool // the level was edited before a restart
	rewound  bool // Record has yet to be told
	branch   int
}

// New opens a level. If byBot is set, the bot plays it.
func New(level *levels.Level, options sim.Options, byBot bool) (*Session, error) {
	options.Trace = true // the overlay reads it
	setup, run, err := save.Begin(level, options)
	if err != nil {
		return nil, err
	}
	s := &Session{setup: setup, Started: byBot, folder: watchFolder(options.Trees)}
	s.SetBot(byBot)
	return s, s.begin(run)
}

// begin starts the records of a run.
func (s *Session) begin(run *sim.Sim) error {
	s.Sim, s.Paused, s.Fault, s.past, s.tape = run, false, nil, past{}, nil
	s.branch++
	first, err := s.takeCheckpoint()
	if err != nil {
		return err
	}
	s.tape = first.Replay()
	s.past.add(first)
	return nil
}

// Restart begins the level again, keeping the edits to it and to the trees, the tuning and the
// sandbox's toggles. A replay that is being watched starts over.
func (s *Session) Restart() error {
	if s.Watching() {
		run, err := s.setup.Run(s.script.State, true)
		if err != nil {
			return err
		}
		return s.begin(run)
	}
	old, options := s.Sim, s.Options()
	setup, run, err := save.Begin(s.Level(), options)
	if err != nil {
		return err
	}
	s.assisted, s.edited, s.waiting = s.ByBot(), s.edited || old.Edited(), old.Settings()
	if s.Record != nil {
		_ = old.End() // an error in an Abort hook is in the trace, and that run is over
		if err := s.Record(old.Events()); err != nil {
			return err
		}
	}
	if s.setup = setup; s.ByBot() {
		s.bot = bot.New(options.Seed)
	}
	return s.begin(run)
}

// Level returns the level as it now is.
func (s *Session) Level() *levels.Level { return s.Sim.World.Level() }

// Options returns the run's settings, with the trees as they now are.
func (s *Session) Options() sim.Options {
	options := s.setup.Options
	options.Trees, options.Trace = s.Sim.Trees(), true
	return options
}

// ByBot reports whether the bot is playing.
func (s *Session) ByBot() bool { return s.bot != nil }

// SetBot hands the thief to the bot, or takes him back.
func (s *Session) SetBot(on bool) {
	if !on {
		s.bot = nil
	} else if s.bot == nil {
		s.bot, s.assisted = bot.New(s.setup.Options.Seed), true
	}
}

// Meddled reports whether the run is no longer a player's own: the debugger, the editor, a
// rewind, a replay or the bot has had a hand in it, or its guards are not the level's own.
func (s *Session) Meddled() bool { return s.assisted || s.edited || s.Sim.Meddled || s.setup.Custom() }

// Edited reports whether the level has been edited since it was opened, through restarts and saves.
func (s *Session) Edited() bool { return s.edited || s.Sim.Edited() }

// Step runs one tick, paused or not. Behind the newest tick it follows the recording, until
// the player does something. A fault in a guard's tree pauses the session, as does the end of a
// replay; the error that is returned is from recording.
func (s *Session) Step(input world.Input) error {
	if !input.Strike && input.Throw == world.Nothing {
		input.Aim = geom.Vec{} // it has no effect, and would fill the replay
	}
	if s.Behind() && !s.Watching() && !s.ByBot() && input != (world.Input{Sneak: input.Sneak, Sprint: input.Sprint}) {
		s.TakeOver()
	}
	if s.Watching() && !s.Behind() {
		s.Paused = true
		return nil
	}
	err := s.advance(input)
	s.Paused = s.Paused || s.Fault != nil
	return err
}

// Meddle runs one tick with an input from the debugger or the editor, from wherever the
// session is. Meddling that is refused is explained, and changes nothing.
func (s *Session) Meddle(m sim.Meddle) error {
	if err := s.Sim.Vet(m); err != nil {
		return err
	}
	s.TakeOver()
	s.waiting = append(s.waiting, m)
	input, _ := s.tape.InputFor(s.tape.Last())
	return s.Step(world.Input{Sneak: input.Sneak})
}

// advance runs the next tick: a recorded one, one of the replay that is being watched, or a new one.
func (s *Session) advance(input world.Input) error {
	tick, meddles := s.Sim.World.Tick+1, s.waiting
	if s.ByBot() {
		input = s.bot.Input(s.Sim) // on a recorded tick too, so that its memory keeps up
	}
	if tick <= s.tape.Last() {
		input, meddles = s.tape.InputFor(tick)
		s.Fault = s.Sim.Step(input, meddles...)
		return nil
	}
	if s.waiting = nil; s.Watching() {
		input, meddles = s.script.InputFor(tick)
	}
	s.tape.Begin(input, meddles)
	s.Fault = s.Sim.Step(input, meddles...)
	s.tape.End(s.Sim)
	s.keepEvents()
	if s.Watching() {
		s.script.Compare(s.Sim)
	}
	if tick%save.SnapshotInterval(s.Sim) == 0 {
		saved, err := s.checkpoint()
		if err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
		if s.Autosave != nil && !s.Watching() {
			s.Autosave(saved.Encode)
		}
	}
	if s.Record == nil {
		return nil
	}
	events := s.Sim.Events()
	if s.rewound {
		s.rewound, events = false, append([]trace.Event{{Tick: tick - 1, Agent: world.Name, Kind: EventRewind}}, events...)
	}
	return s.Record(events)
}

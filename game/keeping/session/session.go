// Package session is one sitting of the game, without its window: a run that
// is recorded as it goes, and can be paused, rewound, saved and meddled with.
package session

import (
	"cmp"
	"errors"
	"fmt"

	"offguard/ai/rewind"
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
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
	// Observed is set while the overlay shows what each node does, so that this is kept fresh for guards whose minds sleep.
	Observed bool
	// Record, if set, is given each new tick's events.
	Record func([]trace.Event) error
	// Keeper, if set, is told of whatever might be worth keeping. It hears nothing of a replay that is being watched.
	Keeper Keeper
	// Difficulty is that of the next restart.
	Difficulty world.Difficulty
	// Folder is the user's folder of trees. See [Session.ReloadTrees].
	Folder Folder

	setup     *save.Setup
	given     *guard.Trees   // those that it was opened with, if it was not resumed
	recording *save.Replay   // this run, as far as it has been
	playback  *save.Playback // the replay that is being watched, if any
	past      rewind.History[checkpoint]
	newest    *save.Save             // of the recording's last tick, while an earlier one is on show
	end       int64                  // the tick on which the run was won or lost for good, or 0
	player    *thief.Player          // nil while a person plays
	waiting   []sim.Meddle           // for the next tick
	revise    func(sim.Meddle) error // see Present
	carries   bool                   // its level came with files that replace those
	assisted  bool
	edited    bool // the level was edited before a restart
	changed   bool // it has been meddled with on some tick, or has trees from before a restart that were
	reloading bool // it is taking in files from the Folder, which are safe there
	rewound   bool // Record has yet to be told

	taking  *capture   // the checkpoint that is being made
	storing *save.Save // the one that is being packed, for the Keeper and the recording

	thoughts rewind.History[struct{}] // the trace of the player's brain
	script   []world.Input            // of a demonstration
}

// Keeper hears of a run's progress.
type Keeper interface {
	// Reached is given the newest tick twice a second of play, and when the run is won or lost. Of a
	// crowd it is given one every few seconds, which is by then a little old, and otherwise told of Progress.
	Reached(*save.Save)
	// Progressed is called on each other half second. See [Session.Checkpointed] and [Session.Tail].
	Progressed()
	// Edited is told of each new edit to the level or to its guards' files, as [Session.Design] has them.
	Edited(before, after *levels.Level)
	// Restarted is given the run that a restart gave up, which can still be played on.
	Restarted(old *Session)
}

// New opens a level. If byBot is set, the bot plays it.
func New(level *levels.Level, options sim.Options, byBot bool) (*Session, error) {
	options.Trace = true // the overlay reads it
	setup, run, err := save.Begin(level, options)
	if err != nil {
		return nil, err
	}
	s := &Session{setup: setup, given: options.Trees, carries: len(level.GivenFiles()) > 0, Started: byBot, Folder: watchFolder(options.Trees)}
	s.SetBot(byBot)
	return s, s.begin(run, nil)
}

// begin starts the records of a run, after those that the save which it came from has. from may be nil.
func (s *Session) begin(run *sim.Sim, from *save.Save) error {
	s.Sim, s.Paused, s.Fault, s.Difficulty, s.end = run, false, nil, s.setup.Options.Difficulty, 0
	s.taking, s.storing = nil, nil
	first, err := host{s}.Checkpoint()
	if err != nil {
		return err
	}
	s.recording = cmp.Or(from, first.Save).Replay(first.State)
	s.past.Reset()
	s.thoughts.Reset()
	s.script = nil
	s.past.Limits = pastLimits
	s.past.Add(first.Tick, first)
	s.noteEnd()
	s.changed = s.changed || run.Meddled
	return nil
}

// Restart begins the level again, keeping the edits to it and to the trees, the tuning and the
// sandbox's toggles, whatever tick is on show. From a replay, it begins an attempt of the player's own.
func (s *Session) Restart() error {
	if s.Presented() {
		return s.StartOver()
	}
	shown := s.Sim.World.Tick
	if !s.Watching() {
		if err := s.GoTo(s.recording.Last()); err != nil {
			return err
		}
	}
	old, options := *s, s.Options()
	options.Difficulty = s.Difficulty
	setup, run, err := save.Begin(s.Level(), options)
	if err == nil {
		err = s.endTrace()
	}
	if err != nil {
		return errors.Join(err, s.GoTo(shown))
	}
	s.changed = s.changed && setup.Custom()
	s.assisted, s.edited, s.waiting = s.ByBot(), s.Edited(), s.Sim.Settings()
	if s.setup, s.playback, s.rewound, old.rewound = setup, nil, false, true; s.ByBot() {
		s.player, _ = thief.New(s.Player(), options.Seed, true) // the name has been checked
	}
	if err := s.begin(run, nil); err != nil {
		return err
	}
	if s.Keeper != nil {
		s.Keeper.Restarted(&old)
	}
	return nil
}

// endTrace closes every Enter and releases every resource in what Record is given. It ends a copy, so the run can go on.
func (s *Session) endTrace() error {
	if s.Record == nil {
		return nil
	}
	state, err := s.Sim.Snapshot()
	if err != nil {
		return err
	}
	twin, err := s.setup.Run(state, true)
	if err != nil {
		return err
	}
	_ = twin.End() // an error in an Abort hook is in the trace
	return s.Record(twin.Events())
}

// Finished reports whether the run has been won or lost for good, whatever tick is on show.
func (s *Session) Finished() bool { return s.end != 0 }

// End returns the tick on which it was [Session.Finished], or 0.
func (s *Session) End() int64 { return s.end }

// noteEnd follows the outcome on the newest tick, and reports whether the run has just ended.
func (s *Session) noteEnd() bool {
	switch w := s.Sim.World; {
	case w.ThiefAbout() || s.ByBot() && s.player.Respawns():
		s.end = 0
	case s.end == 0:
		s.end = w.Tick
		return true
	}
	return false
}

// Level returns the level as it now is.
func (s *Session) Level() *levels.Level { return s.Sim.World.Level() }

// Options returns the run's settings, with the trees as they now are.
func (s *Session) Options() sim.Options {
	options := s.setup.Options
	options.Trees, options.Trace = s.Sim.Trees(), true
	return options
}

// OptionsForOthers is [Session.Options] for another level, which must not have the files that came with this one.
func (s *Session) OptionsForOthers() sim.Options {
	options := s.Options()
	if s.carries {
		options.Trees = s.given
	}
	return options
}

// ByBot reports whether the computer is playing.
func (s *Session) ByBot() bool { return s.player != nil }

// Player names the computer's player, or returns "" while a person plays.
func (s *Session) Player() string {
	if s.player == nil {
		return ""
	}
	return s.player.Name()
}

// SetPlayer hands the thief to one of [thief.Names], who has then started.
func (s *Session) SetPlayer(name string) error {
	player, err := thief.New(name, s.setup.Options.Seed, true)
	if err != nil {
		return err
	}
	s.player, s.assisted, s.Started = player, true, true
	if first, last := s.Span(); first == last { // so that a rewind to here finds him as he is now
		return s.begin(s.Sim, nil)
	}
	return nil
}

// SetBot hands the thief to the bot, or takes him back.
func (s *Session) SetBot(on bool) {
	if !on {
		s.player = nil
	} else if s.player == nil {
		s.player, _ = thief.New(thief.Bot, s.setup.Options.Seed, true)
		s.assisted = true
	}
}

// Meddled reports whether the run is no longer a player's own: the debugger, the editor, a
// rewind, a replay or the bot has had a hand in it, or its guards are not the level's own.
func (s *Session) Meddled() bool { return s.assisted || s.edited || s.Sim.Meddled || s.Custom() }

// Custom reports whether the run began with chaos, or with other guards or trees than the level's and the game's own.
func (s *Session) Custom() bool { return s.setup.Custom() }

// Changed reports whether the debugger or the editor has changed anything, on any tick or before a restart.
func (s *Session) Changed() bool { return s.edited || s.changed }

// Edited reports whether the level has been edited since it was opened, through restarts and saves.
func (s *Session) Edited() bool { return s.edited || s.Sim.Edited() }

// Step runs one tick, paused or not. Behind the newest tick it follows the recording, until
// the player does something. A fault in a guard's tree pauses the session, as does the end of a
// replay; the error that is returned is from recording.
func (s *Session) Step(input world.Input) error {
	if !input.Strike && input.Throw == world.Nothing {
		input.Aim = geom.Vec{} // it has no effect, and would fill the replay
	}
	if s.Behind() && !s.Watching() && !s.ByBot() && !idle(input) {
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
	if s.Presented() {
		return s.revise(m)
	}
	if err := s.Sim.Vet(m); err != nil {
		return err
	}
	s.TakeOver()
	s.waiting, s.script = append(s.waiting, m), nil
	input, _ := s.recording.InputFor(s.recording.Last())
	return s.Step(world.Input{Sneak: input.Sneak})
}

// advance runs the next tick: a recorded one, one of the replay that is being watched, or a new one.
func (s *Session) advance(input world.Input) error {
	tick, meddles, level, trees := s.Sim.World.Tick+1, s.waiting, s.Level(), s.Sim.Trees()
	if s.chooseTraced(); s.ByBot() {
		input = s.player.Input(s.Sim) // on a recorded tick too, so that his memory keeps up
	}
	if tick <= s.recording.Last() {
		input, meddles = s.recording.InputFor(tick)
		s.Fault = s.Sim.Step(input, meddles...)
		return nil
	}
	if s.waiting, input = nil, s.scripted(tick, input); s.Watching() {
		input, meddles = s.playback.InputFor(tick)
	}
	s.recording.Begin(input, meddles)
	s.Fault = s.Sim.Step(input, meddles...)
	s.recording.End(s.Sim)
	s.changed = s.changed || s.Sim.Meddled
	s.past.Record(s.Sim.Events()...)
	s.keepThoughts()
	if err := errors.Join(s.trace(), s.keep(level, trees)); err != nil {
		return fmt.Errorf("tick %d: %w", tick, err)
	}
	if !s.Watching() {
		return nil
	}
	if run := s.playback.Follow(s.Sim); run != s.Sim {
		return s.jump(run)
	}
	return nil
}

// trace gives Record the new tick's events.
func (s *Session) trace() error {
	if s.Record == nil {
		return nil
	}
	events := s.Sim.Events()
	if s.rewound {
		s.rewound, events = false, append([]trace.Event{Rewind(s.Sim.World.Tick - 1)}, events...)
	}
	return s.Record(events)
}

// Package session is one sitting of the game, without its window: a run that
// can be started, paused, stepped and restarted.
package session

import (
	"offguard/ai/trace"
	"offguard/game/bot"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

// Session wraps the current run.
type Session struct {
	Sim     *sim.Sim
	Started bool // the player has left the opening card
	Paused  bool
	// Fault is the error in a guard's tree that paused the game, until play goes on.
	Fault error
	// Record, if set, is given every tick's events.
	Record func([]trace.Event) error

	level   *levels.Level
	options sim.Options
	bot     *bot.Bot
}

// New opens a level. If byBot is set, the bot plays it.
func New(level *levels.Level, options sim.Options, byBot bool) (*Session, error) {
	options.Trace = true // the overlay reads it
	s := &Session{level: level, options: options, Started: byBot}
	if byBot {
		s.bot = bot.New(options.Seed)
	}
	return s, s.Restart()
}

// Restart begins the level again.
func (s *Session) Restart() error {
	run, err := sim.New(s.level, s.options)
	if err != nil {
		return err
	}
	if s.Sim != nil && s.Record != nil {
		_ = s.Sim.End() // an error in an Abort hook is in the trace, and that run is over
		if err := s.Record(s.Sim.Events()); err != nil {
			return err
		}
	}
	s.Sim, s.Paused, s.Fault = run, false, nil
	if s.bot != nil {
		s.bot = bot.New(s.options.Seed)
	}
	return nil
}

// ByBot reports whether the bot is playing.
func (s *Session) ByBot() bool { return s.bot != nil }

// Step runs one tick, paused or not. A fault in a guard's tree pauses the
// session; the error that is returned is from Record.
func (s *Session) Step(input world.Input) error {
	if s.bot != nil {
		input = s.bot.Input(s.Sim)
	}
	if s.Fault = s.Sim.Step(input); s.Fault != nil {
		s.Paused = true
	}
	if s.Record == nil {
		return nil
	}
	return s.Record(s.Sim.Events())
}

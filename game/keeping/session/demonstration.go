package session

import (
	"slices"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Rehearsal returns what a run of the level must begin with, for its inputs to be given to
// [Session.Demonstrate]: the options of a restart, and the tuning for its first tick.
func (s *Session) Rehearsal() (sim.Options, []sim.Meddle) {
	options := s.Options()
	options.Difficulty = s.Difficulty
	return options, slices.DeleteFunc(s.Sim.Settings(), func(m sim.Meddle) bool { return m.Kind != sim.Tune })
}

// Demonstrate restarts the level without the bot or the sandbox's toggles, and plays it with an input for each
// tick, until the player does something or meddles. The run is then not the player's own.
func (s *Session) Demonstrate(inputs []world.Input) error {
	_, tuning := s.Rehearsal()
	s.SetBot(false)
	if err := s.Restart(); err != nil {
		return err
	}
	s.waiting, s.script, s.assisted, s.Started = tuning, inputs, true, true
	return nil
}

// scripted returns the input of a new tick: the demonstration's, unless the player has taken over.
func (s *Session) scripted(tick int64, input world.Input) world.Input {
	if tick > int64(len(s.script)) || !idle(input) || s.ByBot() {
		s.script = nil
		return input
	}
	return s.script[tick-1]
}

// idle reports whether an input asks for nothing but a gait.
func idle(input world.Input) bool {
	return input == world.Input{Sneak: input.Sneak, Sprint: input.Sprint}
}

package session

import (
	"offguard/ai/trace"
	"offguard/game/simulation/thief/brain"
)

// Thief returns the mind of the computer's player, or nil if a person or the bot is playing.
func (s *Session) Thief() *brain.Thief {
	if s.player == nil || s.player.Brain() == nil {
		return nil
	}
	return s.player.Brain().Thief()
}

// Thoughts is [Session.Events] for that mind, which is no part of the run and has a trace of its own.
func (s *Session) Thoughts() []trace.Event { return s.thoughts.Events() }

func (s *Session) keepThoughts() {
	if mind := s.Thief(); mind != nil && mind.Now() == s.Sim.World.Tick { // he stops thinking when the run is over
		s.thoughts.Limits.Events = pastLimits.Events / 4
		s.thoughts.Record(s.player.Brain().Events()...)
	}
}

package session

import (
	"offguard/ai/trace"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// mostTraced is the most guards of whom every event is kept. With more, the trace would reach back only seconds.
const mostTraced = 200

// Crowded reports whether there are so many guards that only some are traced: those in the
// [sim.Vicinity] of the thief or of Focus. Record is still given every event.
func (s *Session) Crowded() bool { return len(s.Sim.Guards) > mostTraced }

// keepEvents adds the tick's events to the past. An error is kept whoever has it.
func (s *Session) keepEvents() {
	events := s.Sim.Events()
	if !s.Crowded() {
		s.past.Record(events...)
		return
	}
	traced, guards := map[string]bool{world.Name: true, world.ThiefName: true}, s.Sim.Neighbours()
	if bodies := s.Sim.World.Bodies; s.Focus > 0 && int(s.Focus) < len(bodies) {
		guards = append(guards, s.Sim.Around(bodies[s.Focus].Pos, sim.Vicinity)...)
	}
	for _, g := range guards {
		traced[g.Name()] = true
	}
	agent, wanted := "", false
	for i := range events {
		if events[i].Agent != agent {
			agent, wanted = events[i].Agent, traced[events[i].Agent]
		}
		if wanted || events[i].Kind == trace.Error {
			s.past.Record(events[i])
		}
	}
}

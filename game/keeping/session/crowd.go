package session

import (
	"offguard/ai/action"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// mostTraced is the most guards of whom every event is kept. With more, the trace would reach back only seconds.
const mostTraced = 200

// Crowded reports whether there are so many guards that only some are traced: those in the
// [sim.Vicinity] of the thief or of Focus. While Record is set, all are.
func (s *Session) Crowded() bool { return len(s.Sim.Guards) > mostTraced }

// chooseTraced comes before each tick.
func (s *Session) chooseTraced() {
	s.Sim.Agents().Unobserved = !s.Observed
	if !s.Crowded() || s.Record != nil {
		s.Sim.Agents().WatchAll()
		return
	}
	w, traced := s.Sim.World, make([]action.AgentID, 0, mostTraced)
	for _, centre := range [...]world.BodyID{world.ThiefBody, s.Focus} {
		if int(centre) >= len(w.Bodies) {
			continue
		}
		for id := range w.Near(w.Bodies[centre].Pos, sim.Vicinity) {
			if id != world.ThiefBody {
				traced = append(traced, action.AgentID(id-1))
			}
		}
		if s.Focus == world.ThiefBody {
			break
		}
	}
	s.Sim.Agents().Watch(traced)
}

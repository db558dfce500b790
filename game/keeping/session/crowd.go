package session

import (
	"slices"

	"offguard/ai/action"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

const (
	// mostTraced is the most guards of whom every event is kept. With more, the trace would reach back only seconds.
	mostTraced = 200
	// tracedOfAMob is how many are traced round one place, however many have gathered there.
	tracedOfAMob = 40
)

// Crowded reports whether there are so many guards that only some are traced: the nearest in the
// [sim.Vicinity] of the thief and of Focus. While Record is set, all are.
func (s *Session) Crowded() bool { return len(s.Sim.Guards) > mostTraced }

// chooseTraced comes before each tick.
func (s *Session) chooseTraced() {
	s.Sim.Agents().Unobserved = !s.Observed
	if !s.Crowded() || s.Record != nil {
		s.Sim.Agents().WatchAll()
		return
	}
	traced := s.nearest(world.ThiefBody)
	if s.Focus != world.ThiefBody && int(s.Focus) < len(s.Sim.World.Bodies) {
		traced = append(traced, s.nearest(s.Focus)...)
	}
	s.Sim.Agents().Watch(traced)
}

// nearest lists the guards to trace round a body.
func (s *Session) nearest(centre world.BodyID) []action.AgentID {
	w := s.Sim.World
	pos, ranks := w.Bodies[centre].Pos, make([]uint64, 0, mostTraced)
	for id := range w.Near(pos, sim.Vicinity) {
		if id != world.ThiefBody {
			ranks = append(ranks, uint64(pos.Dist(w.Bodies[id].Pos))<<32|uint64(id-1))
		}
	}
	slices.Sort(ranks)
	guards := make([]action.AgentID, min(len(ranks), tracedOfAMob))
	for i := range guards {
		guards[i] = action.AgentID(uint32(ranks[i]))
	}
	return guards
}

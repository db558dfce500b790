package world

import "offguard/levels/geom"

// Scent is where the thief was on some tick. Hounds follow it.
type Scent struct {
	Tick int64
	Pos  geom.Vec
}

// ScentTime is how long a scent lasts.
const ScentTime = 15 * Second

func (w *World) leaveScent() {
	thief := &w.Bodies[ThiefBody]
	last := len(w.Scents) - 1
	if w.Thief.Gait != Still && thief.Riding == 0 && !w.Invisible && (last < 0 || !w.Scents[last].Pos.Within(thief.Pos, geom.Tile)) {
		w.Scents = append(w.Scents, Scent{w.Tick, thief.Pos})
	}
}

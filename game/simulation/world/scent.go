package world

import "offguard/levels/geom"

// Scent is where the thief was on some tick. Hounds follow it.
type Scent struct {
	Tick int64
	Pos  geom.Vec
}

// ScentTime is how long a scent lasts.
const ScentTime = 15 * Second

func (t *Thief) leaveScent() {
	thief := &t.w.Bodies[ThiefBody]
	last := len(t.w.Scents) - 1
	if t.Gait != Still && thief.Riding == 0 && !t.w.Invisible && (last < 0 || !t.w.Scents[last].Pos.Within(thief.Pos, geom.Tile)) {
		t.w.Scents = append(t.w.Scents, Scent{t.w.Tick, thief.Pos})
	}
}

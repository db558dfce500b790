package world

import (
	"image"

	"offguard/ai/trace"
	"offguard/levels"
	"offguard/levels/geom"
)

// FullLight is the light level at which the thief is seen fastest.
const FullLight = 256

// LitFrom is the light level from which the player is told that the thief is in lamplight.
const LitFrom = FullLight / 4

// Lamp is the state of one of the level's lamps.
type Lamp struct {
	Out   bool
	Since int64 // the tick on which it was last put out or lit
	Event trace.ID
}

func blockOf(p geom.Vec) image.Point {
	const side = 8 * geom.Tile
	return image.Pt(int(p.X/side), int(p.Y/side))
}

// lampsByBlock lists, in order, the lamps that may light each square block of the map or be reached from it.
func lampsByBlock(level *levels.Level) map[image.Point][]int {
	over := map[image.Point][]int{}
	for i, lamp := range level.Lamps {
		radius := max(lamp.Radius, HandReach)
		reach := geom.Vec{X: radius, Y: radius}
		for block := range levels.TilesIn(image.Rectangle{blockOf(lamp.Pos.Sub(reach)), blockOf(lamp.Pos.Add(reach)).Add(image.Pt(1, 1))}) {
			over[block] = append(over[block], i)
		}
	}
	return over
}

// SetLamp lights a lamp or puts it out.
func (w *World) SetLamp(lamp int, lit bool) {
	if w.Lamps[lamp].Out != lit {
		return
	}
	act := Douse
	if lit {
		act = Kindle
	}
	w.Lamps[lamp] = Lamp{Out: !lit, Since: w.Tick, Event: w.did(act, w.level.Lamps[lamp].Pos)}
}

func (w *World) offerLamps(n *nearest) {
	for _, i := range w.lampsOver[blockOf(n.from)] {
		lamp := w.level.Lamps[i]
		if lamp.Lasting || !lamp.Pos.Within(n.from, HandReach) || !w.InSight(lamp.Pos, n.from) {
			continue
		}
		if w.Lamps[i].Out {
			n.offer(Handy{Kindle, lamp.Pos, "light the lamp", i}, lamp.Pos)
		} else {
			n.offer(Handy{Douse, lamp.Pos, "put out the lamp", i}, lamp.Pos)
		}
	}
}

// LampLight returns how much one lamp lights p while it burns, from 0 to FullLight.
func (w *World) LampLight(lamp levels.Lamp, p geom.Vec) int {
	if !lamp.Pos.Within(p, lamp.Radius) || !w.InSight(lamp.Pos, p) {
		return 0
	}
	offset := p.Sub(lamp.Pos)
	near := FullLight - int(offset.Dot(offset)*FullLight/max(1, int64(lamp.Radius)*int64(lamp.Radius)))
	return near * near / FullLight
}

// Light returns how well the lamps that are burning light p, from 0 to FullLight.
func (w *World) Light(p geom.Vec) int {
	total := 0
	for _, i := range w.lampsOver[blockOf(p)] {
		if !w.Lamps[i].Out {
			total += w.LampLight(w.level.Lamps[i], p)
		}
	}
	return min(total, FullLight)
}

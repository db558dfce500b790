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

// Lamps is the level's lamps, in its order.
type Lamps struct {
	List[Lamp]
	w    *World
	over map[image.Point][]int // see lampsByBlock
}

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

// Set lights a lamp or puts it out.
func (ls *Lamps) Set(lamp int, lit bool) {
	if ls.All[lamp].Out != lit {
		return
	}
	act := Douse
	if lit {
		act = Kindle
	}
	ls.All[lamp] = Lamp{Out: !lit, Since: ls.w.Tick, Event: ls.w.did(act, ls.w.level.Lamps[lamp].Pos)}
}

func (ls *Lamps) offer(n *nearest) {
	for _, i := range ls.over[blockOf(n.from)] {
		lamp := ls.w.level.Lamps[i]
		if lamp.Lasting || !lamp.Pos.Within(n.from, HandReach) || !ls.w.Terrain.InSight(lamp.Pos, n.from) {
			continue
		}
		if ls.All[i].Out {
			n.offer(Interaction{Kindle, lamp.Pos, "light the lamp", i}, lamp.Pos)
		} else {
			n.offer(Interaction{Douse, lamp.Pos, "put out the lamp", i}, lamp.Pos)
		}
	}
}

// LightFrom returns how much one lamp lights p while it burns, from 0 to FullLight.
func (ls *Lamps) LightFrom(lamp levels.Lamp, p geom.Vec) int {
	if !lamp.Pos.Within(p, lamp.Radius) || !ls.w.Terrain.InSight(lamp.Pos, p) {
		return 0
	}
	offset := p.Sub(lamp.Pos)
	near := FullLight - int(offset.Dot(offset)*FullLight/max(1, int64(lamp.Radius)*int64(lamp.Radius)))
	return near * near / FullLight
}

// Light returns how well the lamps that are burning light p, from 0 to FullLight.
func (ls *Lamps) Light(p geom.Vec) int {
	total := 0
	for _, i := range ls.over[blockOf(p)] {
		if !ls.All[i].Out {
			total += ls.LightFrom(ls.w.level.Lamps[i], p)
		}
	}
	return min(total, FullLight)
}

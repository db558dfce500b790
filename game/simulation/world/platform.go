package world

import "offguard/levels/geom"

// A platform drifts across by itself, and goes much faster while its winch is worked.
const (
	driftSpeed = 5 * Tenth
	winchSpeed = 15 * Tenth
	dockTime   = 4 * Second
)

// Platform is the state of one of the level's platforms.
type Platform struct {
	Pos     geom.Vec // the deck's north-west corner
	Dock    int      // where it is, or is making for
	Docked  bool
	Leaves  int64 // the tick on which it casts off
	Winched int64 // the last tick on which the winch was worked
	Turns   int   // ticks of work, which turn the crank
}

// deckSize returns the size of a platform.
func (w *World) deckSize(platform int) geom.Vec {
	return cornerOf(w.level.Platforms[platform].Docks[0].Size())
}

// Winch returns where a platform's winch stands.
func (w *World) Winch(platform int) geom.Vec {
	return w.Platforms[platform].Pos.Add(w.deckSize(platform).Scale(1, 2))
}

// WorkWinch speeds a platform up for this tick.
func (w *World) WorkWinch(platform int) {
	w.Platforms[platform].Winched = w.Tick
	w.Platforms[platform].Turns++
}

// OnDeck reports whether p is on a platform.
func (w *World) OnDeck(platform int, p geom.Vec) bool {
	corner := w.Platforms[platform].Pos
	return p == clamp(p, corner, corner.Add(w.deckSize(platform)).Sub(geom.Vec{X: 1, Y: 1}))
}

// afloat returns the number, from 1, of the platform that is carrying p over the water, or 0.
func (w *World) afloat(p geom.Vec) int {
	for i := range w.Platforms {
		if !w.Platforms[i].Docked && w.OnDeck(i, p) {
			return i + 1
		}
	}
	return 0
}

// keepAboard stops a rider at the deck's edge.
func (w *World) keepAboard(platform int, p geom.Vec) geom.Vec {
	corner, margin := w.Platforms[platform].Pos, geom.Vec{X: BodyRadius, Y: BodyRadius}
	return clamp(p, corner.Add(margin), corner.Add(w.deckSize(platform)).Sub(margin))
}

func (w *World) movePlatforms() {
	for i := range w.Platforms {
		switch p := &w.Platforms[i]; {
		case !p.Docked:
			w.sail(i)
		case w.Tick >= p.Leaves:
			p.Docked, p.Dock = false, 1-p.Dock
			for b := range w.Bodies {
				if body := &w.Bodies[b]; w.OnDeck(i, body.Pos) {
					body.Riding = i + 1
				}
			}
			w.retile()
			w.nudgeClear()
		}
	}
}

func (w *World) sail(platform int) {
	p, speed := &w.Platforms[platform], driftSpeed
	if p.Winched == w.Tick {
		speed = winchSpeed
	}
	dock := cornerOf(w.level.Platforms[platform].Docks[p.Dock].Min)
	step := dock.Sub(p.Pos).Limit(speed)
	p.Pos = p.Pos.Add(step)
	p.Docked = p.Pos == dock
	for b := range w.Bodies {
		if body := &w.Bodies[b]; body.Riding == platform+1 {
			body.Pos = w.keepAboard(platform, body.Pos.Add(step))
			if p.Docked {
				body.Riding = 0
			}
		}
	}
	if p.Docked {
		p.Leaves = w.Tick + dockTime
		w.retile()
	}
}

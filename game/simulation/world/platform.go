package world

import "offguard/levels/geom"

// A platform drifts across by itself, and goes much faster while its winch is worked.
const (
	driftSpeed = 5 * Tenth
	winchSpeed = 15 * Tenth
	dockTime   = 4 * Second
)

// Platforms is the level's platforms, in its order.
type Platforms struct {
	List[Platform]
	w *World
}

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
func (ps *Platforms) deckSize(platform int) geom.Vec {
	return cornerOf(ps.w.level.Platforms[platform].Docks[0].Size())
}

// Winch returns where a platform's winch stands.
func (ps *Platforms) Winch(platform int) geom.Vec {
	return ps.All[platform].Pos.Add(ps.deckSize(platform).Scale(1, 2))
}

// WorkWinch speeds a platform up for this tick.
func (ps *Platforms) WorkWinch(platform int) {
	ps.All[platform].Winched = ps.w.Tick
	ps.All[platform].Turns++
}

// OnDeck reports whether p is on a platform.
func (ps *Platforms) OnDeck(platform int, p geom.Vec) bool {
	corner := ps.All[platform].Pos
	return p == clamp(p, corner, corner.Add(ps.deckSize(platform)).Sub(geom.Vec{X: 1, Y: 1}))
}

// afloat returns the number, from 1, of the platform that is carrying p over the water, or 0.
func (ps *Platforms) afloat(p geom.Vec) int {
	for i := range ps.All {
		if !ps.All[i].Docked && ps.OnDeck(i, p) {
			return i + 1
		}
	}
	return 0
}

// keepAboard stops a rider at the deck's edge.
func (ps *Platforms) keepAboard(platform int, p geom.Vec) geom.Vec {
	corner, margin := ps.All[platform].Pos, geom.Vec{X: BodyRadius, Y: BodyRadius}
	return clamp(p, corner.Add(margin), corner.Add(ps.deckSize(platform)).Sub(margin))
}

func (ps *Platforms) move() {
	for i := range ps.All {
		switch p := &ps.All[i]; {
		case !p.Docked:
			ps.sail(i)
		case ps.w.Tick >= p.Leaves:
			p.Docked, p.Dock = false, 1-p.Dock
			for b := range ps.w.Bodies {
				if body := &ps.w.Bodies[b]; ps.OnDeck(i, body.Pos) {
					body.Riding = int16(i + 1)
				}
			}
			ps.w.retile()
			ps.w.physics.nudgeClear()
		}
	}
}

func (ps *Platforms) sail(platform int) {
	p, speed := &ps.All[platform], driftSpeed
	if p.Winched == ps.w.Tick {
		speed = winchSpeed
	}
	dock := cornerOf(ps.w.level.Platforms[platform].Docks[p.Dock].Min)
	step := dock.Sub(p.Pos).Limit(speed)
	p.Pos = p.Pos.Add(step)
	p.Docked = p.Pos == dock
	for b := range ps.w.Bodies {
		if body := &ps.w.Bodies[b]; int(body.Riding) == platform+1 {
			body.Pos = ps.keepAboard(platform, body.Pos.Add(step))
			if p.Docked {
				body.Riding = 0
			}
		}
	}
	if p.Docked {
		p.Leaves = ps.w.Tick + dockTime
		ps.w.retile()
	}
}

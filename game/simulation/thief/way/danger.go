package way

import (
	"image"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Beat is the ticks from one moment of a [Forecast] to the next.
const Beat = 15

// Forecast lists the guards at each beat from now on.
type Forecast [][]Watcher

// Watcher is where a guard is expected to be, and to look.
type Watcher struct {
	Pos    geom.Vec
	Reach  geom.Length
	Facing geom.Angle
	Spread geom.Angle // he is sure to see this far to each side of Facing
	// He may well see as far as Sweep to each side of Bearing.
	Bearing, Sweep geom.Angle
	Doubt          int32       // the chance, in 256ths, that he looks anywhere else
	Keenness       int32       // how fast he notices, in sixteenths of a calm guard's rate
	Berth          geom.Length // how far to keep from him
	Deaf           bool        // footsteps would tell him nothing new
}

// Ground is what a planner asks about the map.
type Ground interface {
	Light(tile image.Point) int
	Footing(geom.Vec) world.Footing
	// Seen reports whether nothing will stop a look from the eye to p, so many ticks from now.
	Seen(eye, p geom.Vec, ticks int32) bool
	// Firm reports whether an open tile will be there to stand on then. A raft's may not.
	Firm(tile image.Point, ticks int32) bool
	Shut(tile image.Point) bool // it is a door that must be pushed open
	// Shelter reports whether a hiding place can be got into from a tile.
	Shelter(tile image.Point) bool
}

// Rate is about how much a calm guard's suspicion rises, of 3,000, for each tick that he sees a walker in some light.
func Rate(light int) int32 { return 16 + int32(74*light/world.FullLight) }

// danger is what threatens one tile on one beat.
type danger struct {
	known   bool
	rate    int32       // of suspicion, in sixteenths
	crowded int32       // the cost, for each tick, of being in a guard's way
	ear     geom.Length // to the nearest guard who is listening
}

func judge(watchers []Watcher, ground Ground, p geom.Vec, light int, ticks int32) danger {
	const farOff = 13 * geom.Tile
	d := danger{known: true, ear: farOff}
	for i := range watchers {
		w := &watchers[i]
		if !w.Pos.Within(p, min(farOff, max(d.ear, w.Reach+1, w.Berth))) {
			continue
		}
		offset := p.Sub(w.Pos)
		distance := offset.Len()
		if !w.Deaf {
			d.ear = min(d.ear, distance)
		}
		if distance > max(w.Reach, w.Berth) {
			continue
		}
		chance := w.Doubt
		if angle := offset.Angle(); angle.Gap(w.Facing) <= w.Spread {
			chance = 256
		} else if angle.Gap(w.Bearing) <= w.Sweep {
			chance = max(chance, 96)
		}
		if distance < w.Berth && ground.Seen(w.Pos, p, Never) {
			d.crowded += 8 + int32(40*(w.Berth-distance)/w.Berth)
		}
		if chance == 0 || distance > w.Reach || !ground.Seen(w.Pos, p, ticks) {
			continue
		}
		rate := Rate(light) * w.Keenness
		if distance < geom.Tile*9/4 {
			rate *= 3
		} else if distance > 5*geom.Tile {
			rate = rate * 3 / 4
		}
		d.rate += min(rate, 16*Rate(world.FullLight)) * chance / 256
	}
	return d
}

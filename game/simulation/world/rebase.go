package world

import (
	"image"

	"offguard/levels"
	"offguard/levels/geom"
)

// Rebase swaps in an edited level in mid-run. Doors, lamps, pickups and platforms keep their
// state by object ID, and bodies in anything solid move to the nearest open ground.
// The log's cause is taken as the edit's.
func (w *World) Rebase(level *levels.Level) {
	w.Edits++
	w.EditEvent = w.log.Cause()
	old := w.level
	platforms := successors(old.Platforms, level.Platforms, func(p levels.Platform) levels.Platform { return p })
	hideouts := successors(old.Hideouts, level.Hideouts, func(h levels.Hideout) levels.Hideout { return h })
	w.adopt(level)
	for i := range w.Bodies {
		body := &w.Bodies[i]
		body.Riding, body.Hideout = int16(platforms[body.Riding]), hideouts[body.Hideout]
		if body.Riding == 0 {
			body.Pos = w.Terrain.openGround(body.Pos)
		}
	}
	w.Thief.Light = w.Lamps.Light(w.ThiefPos())
}

// adopt gives everything in a level its state, and makes the caches.
func (w *World) adopt(level *levels.Level) {
	old := w.level
	w.Doors.All = carryOver(w.Doors.All, old.Doors, level.Doors, func(d levels.Door) [3]any { return [...]any{d.Object, d.Shut, d.Lock} }, newDoor)
	w.Lamps.All = carryOver(w.Lamps.All, old.Lamps, level.Lamps, func(l levels.Lamp) [2]any { return [...]any{l.Object, l.Lasting} },
		func(levels.Lamp) Lamp { return Lamp{Since: LongAgo} })
	w.Pickups = carryOver(w.Pickups, old.Pickups, level.Pickups, func(p levels.Pickup) int { return p.Object },
		func(levels.Pickup) Pickup { return Pickup{} })
	w.Platforms.All = carryOver(w.Platforms.All, old.Platforms, level.Platforms, func(p levels.Platform) levels.Platform { return p },
		func(p levels.Platform) Platform {
			return Platform{Pos: cornerOf(p.Docks[0].Min), Docked: true, Leaves: w.Tick + dockTime}
		})

	w.level, w.Terrain, w.physics.crowd = level, newTerrain(level), newCrowd(level)
	w.Lamps.over = lampsByBlock(level)
	w.Refresh()
	w.Paths.router = w.Paths.NewRouter()
}

// successors maps the number, from 1, of each old thing to that of the new one with the same identity, or to 0.
func successors[Thing any, ID comparable](old, now []Thing, identity func(Thing) ID) []int {
	numbers := map[ID][]int{}
	for i, thing := range now {
		numbers[identity(thing)] = append(numbers[identity(thing)], i+1)
	}
	heirs := make([]int, len(old)+1)
	for i, thing := range old {
		if same := numbers[identity(thing)]; len(same) > 0 {
			heirs[i+1], numbers[identity(thing)] = same[0], same[1:]
		}
	}
	return heirs
}

// carryOver returns the state of each new thing: that of the old one with its identity, or a fresh one.
func carryOver[Thing, State any, ID comparable](states []State, old, now []Thing, identity func(Thing) ID, fresh func(Thing) State) (next []State) {
	for _, thing := range now {
		next = append(next, fresh(thing))
	}
	for i, heir := range successors(old, now, identity)[1:] {
		if heir != 0 {
			next[heir-1] = states[i]
		}
	}
	return next
}

// openGround returns the nearest place to p where a body fits, however far off and whatever is between.
func (t *Terrain) openGround(p geom.Vec) geom.Vec {
	if !t.Solid(p) {
		return t.clearOfWalls(p)
	}
	home, best, nearest := image.Pt(p.Cell()), t.level.Player, unheard
	for ring := 1; geom.Length(ring-1)*geom.Tile < nearest && ring <= 2*max(t.level.Width, t.level.Height, home.X, home.Y); ring++ {
		for along := -ring; along <= ring; along++ {
			for _, step := range [...]image.Point{{along, -ring}, {along, ring}, {-ring, along}, {ring, along}} {
				if centre := geom.Centre(home.X+step.X, home.Y+step.Y); !t.Solid(centre) && centre.Dist(p) < nearest {
					best, nearest = centre, centre.Dist(p)
				}
			}
		}
	}
	return best
}

package view

import (
	"math"
	"slices"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

func (sc *scenery) drawDecks() {
	w := sc.sim.World
	for i, platform := range w.Platforms.All {
		sc.drawSprite(sc.sprites.deck(sc.level.Platforms[i].Docks[0].Size()), mapPixel(platform.Pos), 0, sc.tint(w.Lamps.Light(w.Platforms.Winch(i)), 0.18))
	}
}

// queueFixtures queues the parts of the level that move: doors, bells and winches.
func (sc *scenery) queueFixtures() {
	w := sc.sim.World
	add := func(sprite art.Sprite, at ui.Point, depth float64, litAt ...geom.Vec) {
		if !sc.Camera.Sees(litAt[0], 5*geom.Tile) {
			return
		}
		light := 0
		for _, p := range litAt {
			light = max(light, w.Lamps.Light(p))
		}
		sc.queue = append(sc.queue, standing{depth: depth, sprite: sprite, at: at, tint: sc.tint(light, 0.2)})
	}
	for _, i := range sc.near.doors {
		door := &sc.level.Doors[i]
		state := [...]art.DoorState{world.Open: art.DoorOpen, world.Shut: art.DoorShut, world.Barred: art.DoorBarred}[w.Doors.All[i].State]
		corner, depth := fromImage(door.Tiles.Min.Mul(art.TileSize)), door.Tiles.Min.Y*art.TileSize
		if state != art.DoorOpen && !door.Sideways {
			depth += art.TileSize
		}
		around := door.Tiles.Inset(-1)
		before, behind := geom.Centre(door.Tiles.Min.X, around.Max.Y-1), geom.Centre(door.Tiles.Min.X, around.Min.Y)
		if door.Sideways {
			before, behind = geom.Centre(around.Min.X, door.Tiles.Min.Y), geom.Centre(around.Max.X-1, door.Tiles.Min.Y)
		}
		corner.X += sc.judder(i)
		if w.Doors.All[i].Locked && state != art.DoorOpen {
			middle := corner.Add(fromImage(door.Tiles.Size().Mul(art.TileSize / 2))).Sub(ui.Pt(0.5, 3))
			sc.queue = append(sc.queue, standing{depth: float64(depth) + 0.1, sprite: sc.sprites.padlock(door.Lock), at: middle})
		}
		add(sc.sprites.door(doorLook{door.Tiles.Size(), door.Sideways, state}), corner, float64(depth), before, behind)
	}
	for _, bell := range w.Level().Bells {
		if !sc.Camera.Sees(bell, 5*geom.Tile) {
			continue
		}
		swing := 0
		if slices.ContainsFunc(w.Noises.All, func(n world.Noise) bool { return n.Sound == world.Bell && n.Pos == bell }) {
			swing = int(math.Round(math.Sin(float64(w.Tick) / 3)))
		}
		add(sc.sprites.bell(swing), mapPixel(bell), mapPixel(bell).Y-2*art.TileSize, bell) // behind whoever rings it
	}
	for i, platform := range w.Platforms.All {
		at := mapPixel(w.Platforms.Winch(i))
		add(sc.sprites.winch(platform.Turns/7%art.WinchFrames), at.Add(ui.Pt(0, 3)), at.Y, w.Platforms.Winch(i))
	}
}

// judder is how far, in map pixels, a door has been knocked aside by battering or rattling.
func (sc *scenery) judder(door int) float64 {
	if age, battered := sc.thumpAge(func(n *world.Noise) bool { return sc.sim.World.Doors.Point(door, n.Pos).Within(n.Pos, geom.Tile) }); battered {
		return 2 * math.Cos(age*21) * (1 - age)
	}
	return sc.wobble(sc.level.Doors[door].Centre()) / 2
}

package view

import (
	"math"
	"slices"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

func (v *View) drawDecks() {
	w := v.sim.World
	for i, platform := range w.Platforms.All {
		v.drawSprite(v.sprites.deck(v.level.Platforms[i].Docks[0].Size()), mapPixel(platform.Pos), 0, v.tint(w.Lamps.Light(w.Platforms.Winch(i)), 0.18))
	}
}

// queueFixtures queues the parts of the level that move: doors, bells and winches.
func (v *View) queueFixtures() {
	w := v.sim.World
	add := func(sprite art.Sprite, at ui.Point, depth float64, litAt ...geom.Vec) {
		if !v.Camera.Sees(litAt[0], 5*geom.Tile) {
			return
		}
		light := 0
		for _, p := range litAt {
			light = max(light, w.Lamps.Light(p))
		}
		v.queue = append(v.queue, standing{depth: depth, sprite: sprite, at: at, tint: v.tint(light, 0.2)})
	}
	for _, i := range v.near.doors {
		door := &v.level.Doors[i]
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
		corner.X += v.judder(i)
		if w.Doors.All[i].Locked && state != art.DoorOpen {
			middle := corner.Add(fromImage(door.Tiles.Size().Mul(art.TileSize / 2))).Sub(ui.Pt(0.5, 3))
			v.queue = append(v.queue, standing{depth: float64(depth) + 0.1, sprite: v.sprites.padlock(door.Lock), at: middle})
		}
		add(v.sprites.door(doorLook{door.Tiles.Size(), door.Sideways, state}), corner, float64(depth), before, behind)
	}
	for _, bell := range w.Level().Bells {
		if !v.Camera.Sees(bell, 5*geom.Tile) {
			continue
		}
		swing := 0
		if slices.ContainsFunc(w.Noises.All, func(n world.Noise) bool { return n.Sound == world.Bell && n.Pos == bell }) {
			swing = int(math.Round(math.Sin(float64(w.Tick) / 3)))
		}
		add(v.sprites.bell(swing), mapPixel(bell), mapPixel(bell).Y-2*art.TileSize, bell) // behind whoever rings it
	}
	for i, platform := range w.Platforms.All {
		at := mapPixel(w.Platforms.Winch(i))
		add(v.sprites.winch(platform.Turns/7%art.WinchFrames), at.Add(ui.Pt(0, 3)), at.Y, w.Platforms.Winch(i))
	}
}

// thumpAge returns how far, from 0 to 1, the shock of some blow on a barred door has died away.
func (v *View) thumpAge(matches func(*world.Noise) bool) (age float64, found bool) {
	const settleTime = 14
	w := v.sim.World
	for i := range w.Noises.All {
		if n := &w.Noises.All[i]; n.Sound == world.Thump && w.Tick-n.Tick < settleTime && matches(n) {
			return float64(w.Tick-n.Tick) / settleTime, true
		}
	}
	return 0, false
}

// judder is how far, in map pixels, a door has been knocked aside by battering or rattling.
func (v *View) judder(door int) float64 {
	if age, battered := v.thumpAge(func(n *world.Noise) bool { return v.sim.World.Doors.Point(door, n.Pos).Within(n.Pos, geom.Tile) }); battered {
		return 2 * math.Cos(age*21) * (1 - age)
	}
	return v.wobble(v.level.Doors[door].Centre()) / 2
}

// addScents shows the thief's trail while a hound is near enough to matter.
func (v *View) addScents() {
	w := v.sim.World
	near := func(g *guard.Guard) bool {
		return g.Kind().Costume == "hound" && g.Body().Alive() && v.Camera.Sees(g.Body().Pos, 2*geom.Tile)
	}
	if !slices.ContainsFunc(v.guards, near) {
		return
	}
	for _, scent := range w.Scents {
		ink := ui.Fade(ui.Green, 0.7*(1-float64(w.Tick-scent.Tick)/world.ScentTime))
		for wisp := range 3 {
			phase := float64(scent.Tick) + float64(wisp)*2.1 + v.clock/30
			v.addDot(mapPixel(scent.Pos).Add(ui.Polar(phase, 3)), 1, ink)
		}
	}
}

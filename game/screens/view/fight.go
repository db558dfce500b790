package view

import (
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// What the player must always be able to see.

// ThiefBox is where the thief is on screen.
func (v *View) ThiefBox() ui.Rect {
	tile := v.Camera.TileSize()
	return ui.Around(v.above(v.sim.World.ThiefPos(), 0.6), tile*0.8, tile*1.3)
}

// Arena is the ground around the thief on which he is fighting. It heats up as those who are after him come near, and cools once they lose him.
func (v *View) Arena() ui.Arena {
	const radius, lostAfter, forgottenAfter = 2.5, 5 * world.Second / 4, 2 * world.Second
	w, heat := v.sim.World, 0.0
	for _, g := range v.guards {
		if g.Body().Alive() && g.InCombat() && g.Senses.Spotting.Happened {
			near := ui.Ramp(g.Body().Pos.Dist(w.ThiefPos()).Tiles(), 11, 7.5)
			heat = max(heat, near*ui.Ramp(float64(w.Tick-g.Senses.SeenAt), forgottenAfter, lostAfter))
		}
	}
	return ui.Arena{Centre: v.above(w.ThiefPos(), 0.3), Radius: radius * v.Camera.TileSize(), Heat: heat}
}

// The rows beside a fight. The overlay's label has the first one below.
const (
	reasonDock ui.Dock = 1
	speechDock ui.Dock = 2
	// PromptDock is for what Use would do.
	PromptDock ui.Dock = -2
)

// Marks returns boxes that cover the ground of each attack that is coming or has just landed.
func (v *View) Marks() (boxes []ui.Rect) {
	terrain := &v.sim.World.Terrain
	for _, g := range v.guards {
		switch ground := g.Arms.Ground; {
		case g.Doing(guard.TaskSwing) != nil:
			box := ui.Around(v.Camera.Point(ground.Origin), 0, 0)
			for _, p := range terrain.Outline(nil, ground) {
				box = box.Union(ui.Around(v.Camera.Point(p), 0, 0))
			}
			boxes = append(boxes, box)
		case g.Doing(guard.TaskAim) != nil:
			lane, width := terrain.LaneEnd(ground).Sub(ground.Origin), 2*world.BoltWidth.Tiles()*v.Camera.TileSize()
			steps := 1 + int64(lane.Len()/(geom.Tile/2))
			at := func(step int64) ui.Rect {
				return ui.Around(v.Camera.Point(ground.Origin.Add(lane.Scale(step, steps))), width, width)
			}
			for step := range steps {
				boxes = append(boxes, at(step).Union(at(step+1)))
			}
		}
	}
	return boxes
}

// Attackers returns where the guards who are after the thief are on screen, from their feet to just under their signs.
func (v *View) Attackers() (boxes []ui.Rect) {
	for _, g := range v.guards {
		if g.CanSee() && g.Mode() == guard.Engage {
			feet, top, width := v.Camera.Point(g.Body().Pos), v.badgePlace(g).Y+badgeSize/2+ui.NoteGap, 0.6*v.Camera.TileSize()
			boxes = append(boxes, ui.Box(feet.X-width/2, top, width, feet.Y-top))
		}
	}
	return boxes
}

// Lighting is what the light gauge says of the thief.
type Lighting uint8

// The lightings.
const (
	Hidden Lighting = iota
	InShadow
	InLight
	InBrightLight
)

// LightingOf returns how the thief is lit now.
func LightingOf(w *world.World) Lighting {
	if w.Bodies[world.ThiefBody].Hideout != 0 {
		return Hidden
	}
	return lightingAt(w.Thief.Light)
}

func lightingAt(light int) Lighting {
	switch {
	case light >= world.FullLight*2/3:
		return InBrightLight
	case light >= world.LitFrom:
		return InLight
	}
	return InShadow
}

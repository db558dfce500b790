package sound

import (
	synth "offguard/assets/sound"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

type thiefMemory struct {
	world.Thief
	stride geom.Length
}

func (d *Director) hearThief() {
	w := d.run.World
	thief, before := &w.Thief, &d.thief
	d.hearSteps(w)
	if thief.Struck == d.tick {
		d.here(synth.Stab)
	}
	if thief.Keys&^before.Keys != 0 {
		d.here(synth.Key)
	}
	if thief.Winded && !before.Winded {
		d.here(synth.Pant)
	}
	d.thief = thiefMemory{*thief, w.Bodies[world.ThiefBody].Stride}
}

// hearSteps plays a step that guards can hear on the tick of its noise, and any other by the ground covered.
func (d *Director) hearSteps(w *world.World) {
	const step = geom.Tile
	thief, body := &w.Thief, &w.Bodies[world.ThiefBody]
	stepped := thief.NextStep > d.thief.NextStep
	if thief.Gait == world.Sneaking || w.Invisible {
		stepped = body.Stride/step != d.thief.stride/step
	}
	switch steps := stepsUnder(w, body); {
	case !stepped:
	case thief.Dragging != 0:
		d.here(synth.BodyDrag)
	case thief.Gait == world.Sprinting:
		d.here(steps.Sprint)
	case thief.Gait == world.Walking:
		d.here(steps.Walk)
	case thief.Gait == world.Sneaking:
		d.here(steps.Sneak)
	}
}

func stepsUnder(w *world.World, body *world.Body) *synth.Steps {
	tile := w.Level().At(body.Pos.Cell())
	if tile.Soft {
		return &synth.OnRug
	}
	switch tile.Floor {
	case levels.Grass:
		return &synth.OnGrass
	case levels.Dirt:
		return &synth.OnDirt
	case levels.Gravel:
		return &synth.OnGravel
	case levels.Marble:
		return &synth.OnMarble
	case levels.Planks, levels.Water: // a raft's deck
		return &synth.OnPlanks
	default:
		return &synth.OnStone
	}
}

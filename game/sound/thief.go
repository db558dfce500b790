package sound

import (
	synth "offguard/assets/sound"
	"offguard/game/geom"
	"offguard/game/world"
	"offguard/levels"
)

type thiefMemory struct {
	stride   geom.Length
	nextStep int64
}

// hearThief plays his feet and his dagger. A step that guards can hear is played on the tick of its noise.
func (d *Director) hearThief() {
	const sneakingStep = geom.Tile * 3 / 4
	w := d.run.World
	thief, body := &w.Thief, &w.Bodies[world.ThiefBody]
	noisy := thief.NextStep > d.thief.nextStep
	switch steps := stepsUnder(w, body); {
	case thief.Gait == world.Sprinting && noisy:
		d.here(steps.Sprint)
	case thief.Gait == world.Walking && noisy:
		d.here(steps.Walk)
	case thief.Gait == world.Sneaking && body.Stride/sneakingStep != d.thief.stride/sneakingStep:
		d.here(steps.Sneak)
	}
	if thief.Struck == d.tick {
		d.here(synth.Stab)
	}
	d.thief = thiefMemory{body.Stride, thief.NextStep}
}

func stepsUnder(w *world.World, body *world.Body) *synth.Steps {
	switch w.Level().At(body.Pos.Cell()).Floor {
	case levels.Grass:
		return &synth.OnGrass
	case levels.Dirt:
		return &synth.OnDirt
	case levels.Marble:
		return &synth.OnMarble
	case levels.Planks, levels.Water: // a raft's deck
		return &synth.OnPlanks
	default:
		return &synth.OnStone
	}
}

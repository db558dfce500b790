package world

import (
	"offguard/levels"
	"offguard/levels/geom"
)

// Gait is how the thief is moving.
type Gait string

// The gaits.
const (
	Still     Gait = "standing"
	Sneaking  Gait = "sneaking"
	Walking   Gait = "walking"
	Sprinting Gait = "sprinting"
)

// A sprint is faster than a guard's run, but spends two of breath a tick, or four with the loot. He gets one back for each tick of rest.
const (
	WalkSpeed   = 32 * Tenth
	SprintSpeed = 56 * Tenth
	FullBreath  = 6 * Second
)

// Footing is how loud a floor is, as a percentage of flagstone.
type Footing int64

// The footings.
const (
	Quiet Footing = 50
	Plain Footing = 100
	Loud  Footing = 170
)

// FootingAt returns how loud the floor is at p.
func (t *Terrain) FootingAt(p geom.Vec) Footing {
	switch tile := t.level.At(p.Cell()); {
	case tile.Soft || tile.Floor == levels.Grass:
		return Quiet
	case tile.Floor == levels.Flagstone || tile.Floor == levels.Dirt:
		return Plain
	default: // over water he is on a platform's planks
		return Loud
	}
}

func (t *Thief) walk(input Input) {
	const acceleration = 12 * Tenth
	body := &t.w.Bodies[ThiefBody]
	before := t.Gait
	var speed, loudness geom.Length
	var stepTime int64
	switch {
	case input.Move.IsZero():
		t.Gait = Still
	case t.Dragging != 0 || input.Sneak && !input.Sprint:
		t.Gait, speed = Sneaking, 18*Tenth
	case input.Sprint && !t.Winded:
		t.Gait, speed, loudness, stepTime = Sprinting, SprintSpeed, 7*geom.Tile, 16
	default:
		t.Gait, speed, loudness, stepTime = Walking, WalkSpeed, geom.Tile*5/2, 22
	}
	if t.Gait != before {
		body.Impulse = t.w.noteInput("is ", string(t.Gait))
	}
	t.breathe()
	t.Crouched = t.Gait == Sneaking || t.Gait == Still && input.Sneak
	if t.w.Tick-t.Struck < StrikeTime {
		speed /= 4
	} else if t.Gait != Still {
		body.Facing = input.Move.Angle()
	}
	body.Velocity = body.Velocity.Add(input.Move.Resize(speed).Sub(body.Velocity).Limit(acceleration))
	if loudness > 0 && t.w.Tick >= t.NextStep && !t.w.Invisible {
		t.NextStep = t.w.Tick + stepTime
		t.w.log.Because(body.Impulse)
		t.w.Noises.Make(Footsteps, body.Pos, loudness*geom.Length(t.w.Terrain.FootingAt(body.Pos))/100, Word{})
	}
}

func (t *Thief) breathe() {
	switch {
	case t.Gait != Sprinting:
		t.Breath = min(FullBreath, t.Breath+1)
	case t.HasLoot:
		t.Breath = max(0, t.Breath-4)
	default:
		t.Breath = max(0, t.Breath-2)
	}
	t.Winded = t.Breath == 0 || t.Winded && t.Breath < FullBreath/2
}

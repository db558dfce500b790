package world

import (
	"strconv"

	"offguard/ai/trace"
	"offguard/levels"
	"offguard/levels/geom"
)

// BodyID is a body's place in World.Bodies.
type BodyID int32

// ThiefBody is the player's.
const ThiefBody BodyID = 0

// BodyRadius is the size of every body.
const BodyRadius = geom.Tile * 3 / 10

// LongAgo is the tick of something that has not happened.
const LongAgo = -1 << 20

// Body is a character's physical presence. What is read of every body on every tick fills its first 64 bytes.
type Body struct {
	Pos      geom.Vec
	Velocity geom.Vec    // how it means to move on this tick
	Knock    geom.Vec    // knockback, which dies away
	Stride   geom.Length // distance walked, modulo a few tiles, for the walk cycle
	Facing   geom.Angle
	Parrying bool // it turns aside blows from the front
	Alert    bool // he knows where the thief is, so he cannot be taken from behind
	Health   int
	Hideout  int   // the number, from 1, of the hiding place that it is in, or 0. Pos is where it will come out
	Riding   int16 // likewise of the platform that is carrying it

	OnGuard    bool `json:",omitempty"` // he is after the thief, so he holds the exit if he is by it
	KnockedOut bool // he has no health, but can be woken
	Found      bool // a guard has knelt by it, and could not wake it
	Gone       bool // it was edited away
	Key        levels.Key

	Stunned   int64 // the tick of the last stun
	LastHit   Hit
	StunEvent trace.ID
	Impulse   trace.ID // the event that set it moving
}

// Alive reports whether the body is on its feet.
func (b *Body) Alive() bool { return b.Health > 0 }

// Lying reports whether the body has fallen, and is there to be seen.
func (b *Body) Lying() bool { return !b.Alive() && !b.Gone && b.Hideout == 0 }

// upright reports whether others can bump into the body.
func (b *Body) upright() bool { return b.Alive() && b.Hideout == 0 }

// RemoveBody takes a guard's body out of play. Its ID stays taken. The log's cause is taken as the reason.
func (w *World) RemoveBody(id BodyID) {
	body := &w.Bodies[id]
	*body = w.newBody(body.Pos, body.Facing, 0)
	body.Gone, body.LastHit.Event = true, w.log.Cause()
}

// AddBody puts a new body in the world.
func (w *World) AddBody(pos geom.Vec, facing geom.Angle, health int) BodyID {
	w.Bodies = append(w.Bodies, w.newBody(pos, facing, health))
	return BodyID(len(w.Bodies) - 1)
}

func (w *World) newBody(pos geom.Vec, facing geom.Angle, health int) Body {
	w.physics.crowd.outdated = true
	return Body{Pos: w.Terrain.openGround(pos), Facing: facing, Health: health, Stunned: LongAgo, LastHit: Hit{Tick: LongAgo}}
}

// ThiefName is the player's name in the trace.
const ThiefName = "player"

// String is the body's name in the trace: "player", "guard1" and so on.
func (id BodyID) String() string {
	if id == ThiefBody {
		return ThiefName
	}
	return "guard" + strconv.Itoa(int(id))
}

// ResetBody makes a body as good as new, in another place.
func (w *World) ResetBody(id BodyID, pos geom.Vec, facing geom.Angle, health int) {
	w.Bodies[id] = w.newBody(pos, facing, health)
}

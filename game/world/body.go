package world

import (
	"strconv"

	"offguard/ai/trace"
	"offguard/game/geom"
)

// BodyID is a body's place in World.Bodies.
type BodyID int32

// ThiefBody is the player's.
const ThiefBody BodyID = 0

// BodyRadius is the size of every body.
const BodyRadius = geom.Tile * 3 / 10

// LongAgo is the tick of something that has not happened.
const LongAgo = -1 << 20

// Body is a character's physical presence.
type Body struct {
	Pos      geom.Vec
	Velocity geom.Vec // how it means to move on this tick
	Knock    geom.Vec // knockback, which dies away
	Facing   geom.Angle
	Stride   geom.Length // distance walked, modulo a few tiles, for the walk cycle
	// Sidling bodies turn sideways to let other guards through a narrow place.
	Sidling bool
	Health  int
	LastHit Hit
}

// Hit is a blow that landed.
type Hit struct {
	Tick      int64
	By, On    BodyID
	From, Pos geom.Vec
	Event     trace.ID
}

// Alive reports whether the body is on its feet.
func (b *Body) Alive() bool { return b.Health > 0 }

// AddBody puts a new body in the world.
func (w *World) AddBody(pos geom.Vec, facing geom.Angle, health int) BodyID {
	w.Bodies = append(w.Bodies, Body{Pos: w.clearOfWalls(pos), Facing: facing, Health: health, LastHit: Hit{Tick: LongAgo}})
	return BodyID(len(w.Bodies) - 1)
}

// Hurt lands a blow, with its knockback and its noise.
func (w *World) Hurt(victim, by BodyID, damage int) {
	const knockback = 110 * Tenth
	body, from := &w.Bodies[victim], w.Bodies[by].Pos
	if event := w.log.Add(EventHit); event != nil {
		event.To = victim.String()
	}
	body.Health = max(0, body.Health-damage)
	body.Knock = body.Pos.Sub(from).Resize(knockback)
	body.LastHit = Hit{Tick: w.Tick, By: by, On: victim, From: from, Pos: body.Pos, Event: w.log.Cause()}
	w.Hits = append(w.Hits, body.LastHit)
	w.makeNoise(Clash, body.Pos, clashRadius)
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

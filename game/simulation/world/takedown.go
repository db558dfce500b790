package world

import (
	"slices"

	"offguard/levels"
	"offguard/levels/geom"
)

// TakedownTime is how long the thief is rooted to the spot by a takedown.
const TakedownTime = 24

var liftVerbs = phrases("lift the ", " key")

// offerBacks offers the guards who are stunned, or who are off their guard with their backs to the thief.
func (hs *Hands) offerBacks(n *nearest) {
	for _, id := range hs.withinReach(n.from) {
		body := &hs.w.Bodies[id]
		if !body.Alive() || !hs.w.Terrain.InSight(n.from, body.Pos) {
			continue
		}
		behind := body.Facing.Gap(body.Pos.Sub(n.from).Angle()) < 80*geom.Degree
		switch {
		case !hs.w.IsStunned(id) && (body.Alert || !behind):
		case body.Key != levels.NoKey:
			n.offer(Interaction{LiftKey, body.Pos, liftVerbs[body.Key], int(id)}, body.Pos)
		default:
			n.offer(Interaction{TakeDown, body.Pos, "knock him out", int(id)}, body.Pos)
		}
	}
}

// withinReach lists, in order, the guards' bodies that a hand can reach from p. It lasts until the next call.
func (hs *Hands) withinReach(p geom.Vec) []BodyID {
	hs.reached = hs.reached[:0]
	for id := range hs.w.Near(p, HandReach) {
		if id != ThiefBody {
			hs.reached = append(hs.reached, id)
		}
	}
	slices.Sort(hs.reached)
	return hs.reached
}

func (hs *Hands) offerBodies(n *nearest) {
	for _, id := range hs.withinReach(n.from) {
		if body := &hs.w.Bodies[id]; body.Lying() && hs.w.Terrain.InSight(n.from, body.Pos) {
			n.offer(Interaction{Drag, body.Pos, "drag the body", int(id)}, body.Pos)
		}
	}
}

func (hs *Hands) takeDown(id BodyID) {
	thief, body := &hs.w.Bodies[ThiefBody], &hs.w.Bodies[id]
	body.Health, body.KnockedOut, body.Parrying = 0, true, false
	body.LastHit = Hit{Tick: hs.w.Tick, By: ThiefBody, On: id, From: thief.Pos, Pos: body.Pos, Event: hs.w.did(TakeDown, body.Pos)}
	thief.Facing, hs.w.Thief.TookDown = body.Pos.Sub(thief.Pos).Angle(), hs.w.Tick
	hs.w.Thief.Record.Takedowns++
	hs.w.jolted = append(hs.w.jolted, id)
}

// Wake puts a guard who was knocked out back on his feet.
func (w *World) Wake(id BodyID, health int) {
	if body := &w.Bodies[id]; body.KnockedOut && body.Lying() {
		body.Health, body.KnockedOut = health, false
		body.Stunned, body.StunEvent = w.Tick-StunTime/2, w.did(Wake, body.Pos)
	}
}

func (hs *Hands) drop() {
	if id := hs.w.Thief.Dragging; id != 0 {
		hs.w.Thief.Dragging = 0
		hs.w.did(Drop, hs.w.Bodies[id].Pos)
	}
}

// haul pulls the body that the thief is dragging along behind him. He lets go if it snags, or he is hit.
func (hs *Hands) haul() {
	const armsLength = geom.Tile * 2 / 3
	if hs.w.Thief.Dragging == 0 {
		return
	}
	thief, body := &hs.w.Bodies[ThiefBody], &hs.w.Bodies[hs.w.Thief.Dragging]
	if !body.Lying() || !body.Pos.Within(thief.Pos, 2*geom.Tile) || hs.w.Tick-thief.LastHit.Tick <= 1 {
		hs.w.log.Because(max(thief.Impulse, thief.LastHit.Event))
		hs.drop()
		return
	}
	if pull := thief.Pos.Sub(body.Pos); pull.Len() > armsLength {
		body.Facing = pull.Angle()
		hs.w.physics.slide(body, pull.Resize(min(pull.Len()-armsLength, SprintSpeed)))
	}
}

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
func (w *World) offerBacks(n *nearest) {
	for _, id := range w.withinReach(n.from) {
		body := &w.Bodies[id]
		if !body.Alive() || !w.InSight(n.from, body.Pos) {
			continue
		}
		behind := body.Facing.Gap(body.Pos.Sub(n.from).Angle()) < 80*geom.Degree
		switch {
		case !w.IsStunned(id) && (body.Alert || !behind):
		case body.Key != levels.NoKey:
			n.offer(Handy{LiftKey, body.Pos, liftVerbs[body.Key], int(id)}, body.Pos)
		default:
			n.offer(Handy{TakeDown, body.Pos, "knock him out", int(id)}, body.Pos)
		}
	}
}

// withinReach lists, in order, the guards' bodies that a hand can reach from p. It lasts until the next call.
func (w *World) withinReach(p geom.Vec) []BodyID {
	w.reached = w.reached[:0]
	for id := range w.Near(p, HandReach) {
		if id != ThiefBody {
			w.reached = append(w.reached, id)
		}
	}
	slices.Sort(w.reached)
	return w.reached
}

func (w *World) offerBodies(n *nearest) {
	for _, id := range w.withinReach(n.from) {
		if body := &w.Bodies[id]; body.Lying() && w.InSight(n.from, body.Pos) {
			n.offer(Handy{Drag, body.Pos, "drag the body", int(id)}, body.Pos)
		}
	}
}

func (w *World) takeDown(id BodyID) {
	thief, body := &w.Bodies[ThiefBody], &w.Bodies[id]
	body.Health, body.KnockedOut, body.Parrying = 0, true, false
	body.LastHit = Hit{Tick: w.Tick, By: ThiefBody, On: id, From: thief.Pos, Pos: body.Pos, Event: w.did(TakeDown, body.Pos)}
	thief.Facing, w.Thief.TookDown = body.Pos.Sub(thief.Pos).Angle(), w.Tick
	w.Thief.Record.Takedowns++
}

// Wake puts a guard who was knocked out back on his feet.
func (w *World) Wake(id BodyID, health int) {
	if body := &w.Bodies[id]; body.KnockedOut && body.Lying() {
		body.Health, body.KnockedOut = health, false
		body.Stunned, body.StunEvent = w.Tick-StunTime/2, w.did(Wake, body.Pos)
	}
}

func (w *World) drop() {
	if id := w.Thief.Dragging; id != 0 {
		w.Thief.Dragging = 0
		w.did(Drop, w.Bodies[id].Pos)
	}
}

// haul pulls the body that the thief is dragging along behind him. He lets go if it snags, or he is hit.
func (w *World) haul() {
	const armsLength = geom.Tile * 2 / 3
	if w.Thief.Dragging == 0 {
		return
	}
	thief, body := &w.Bodies[ThiefBody], &w.Bodies[w.Thief.Dragging]
	if !body.Lying() || !body.Pos.Within(thief.Pos, 2*geom.Tile) || w.Tick-thief.LastHit.Tick <= 1 {
		w.log.Because(max(thief.Impulse, thief.LastHit.Event))
		w.drop()
		return
	}
	if pull := thief.Pos.Sub(body.Pos); pull.Len() > armsLength {
		body.Facing = pull.Angle()
		w.slide(body, pull.Resize(min(pull.Len()-armsLength, SprintSpeed)))
	}
}

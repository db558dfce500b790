package guard

import (
	"offguard/ai/action"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Turns lets guards swing one at a time, or two on the hardest difficulty. A swing holds a turn in the ledger.
type Turns struct {
	Slots [2]action.ResourceID
	Asked int64 // the last tick on which someone asked for one
	// Next is whoever, of those who were waiting on tick Waited, has gone longest without a swing.
	Next   world.BodyID
	Waited int64
}

// freeTurn returns a turn that nobody holds or has just asked for, or zero.
func (a *Arms) freeTurn() action.ResourceID {
	turns := &a.g.env.Shared.Turns
	if a.g.Now()-turns.Asked <= world.Second/6 || a.mustYield() {
		return 0
	}
	for _, turn := range turns.Slots[:a.g.env.World.Difficulty.Pick(1, 1, 2)] {
		if slot := a.g.env.Agents.Ledger.Slot(turn); slot.Owner == 0 || slot.Agent == a.g.Identity.ID {
			return turn
		}
	}
	return 0
}

func (a *Arms) mustYield() bool {
	turns := &a.g.env.Shared.Turns
	return turns.Next != 0 && a.g.Now()-turns.Waited <= 1 && a.g.env.guard(turns.Next).Arms.Ready < a.Ready
}

// queue keeps his place in line. Call it on every tick that he waits.
func (a *Arms) queue() {
	if turns := &a.g.env.Shared.Turns; !a.mustYield() {
		turns.Next, turns.Waited = a.g.BodyID, a.g.Now()
	}
}

// canStrike reports whether he believes the thief to be within reach now.
func (a *Arms) canStrike() bool { return a.g.sightingIsFresh() && a.g.targetWithin(a.reach()) }

// keepsPlace reports whether a guard who is waiting for a turn is still near enough to take it, with a lunge
// if need be. That is further than he had to come, or the jostling of a crowd would keep sending him out of line.
func (a *Arms) keepsPlace() bool {
	return a.g.sightingIsFresh() && a.g.targetWithin(a.reach()+geom.Tile)
}

// swingOrder asks for a turn, and a blow at where the thief will be if he keeps on as he is going.
func (a *Arms) swingOrder() Order {
	order := Order{Place: a.blowsAim(), Turn: a.freeTurn()}
	a.g.env.Shared.Turns.Asked = a.g.Now()
	return order
}

// blowsAim allows for the wind-up, and for the halt before it. A thief who has come to fight will not run on past
// him, and one whose blow he has parried will be thrown back.
func (a *Arms) blowsAim() geom.Vec {
	pos, last := a.g.Body().Pos, a.g.Facts().LastKnown.Value.Pos
	ahead := a.anticipate(a.nextWindUp() + int64(a.g.Body().Velocity.Len()/acceleration))
	switch {
	case a.g.lastParry() != nil && a.g.env.World.Difficulty != world.Easy:
		away := last.Sub(pos)
		thrown := away.Add(away.Resize(geom.Tile)).Add(a.g.Senses.Drift.Resize(geom.Tile * 3 / 2))
		return pos.Add(thrown.Resize(longestLunge))
	case a.g.Now()-int64(a.g.Senses.Flurry.Last) <= flurryGap && ahead.Sub(pos).Dot(last.Sub(pos)) <= 0:
		return last
	default:
		return ahead
	}
}

// canIntercept reports whether the thief is on the move, and will be within a lunge. Closing in first would let him by.
func (a *Arms) canIntercept() bool {
	return a.g.Facts().Visible.Value && !a.g.Senses.Drift.Within(geom.Vec{}, world.WalkSpeed/2) &&
		a.g.targetWithin(longestLunge) && a.g.Body().Pos.Within(a.blowsAim(), longestLunge-geom.Tile/2)
}

// anticipate returns where he expects the thief to be in so many ticks.
func (a *Arms) anticipate(ticks int64) geom.Vec {
	last := a.g.Facts().LastKnown.Value.Pos
	if !a.g.Facts().Visible.Value {
		return last
	}
	return last.Add(a.g.Senses.Drift.Scale(ticks, 1))
}

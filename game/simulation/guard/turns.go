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
func (g *Guard) freeTurn() action.ResourceID {
	turns := &g.env.Shared.Turns
	if g.now()-turns.Asked <= world.Second/6 || g.mustYield() {
		return 0
	}
	for _, turn := range turns.Slots[:g.env.World.Difficulty.Pick(1, 1, 2)] {
		if slot := g.env.Ledger.Slot(turn); slot.Owner == 0 || slot.Agent == g.Agent {
			return turn
		}
	}
	return 0
}

func (g *Guard) mustYield() bool {
	turns := &g.env.Shared.Turns
	return turns.Next != 0 && g.now()-turns.Waited <= 1 && g.env.guards[turns.Next-1].Arms.Ready < g.Arms.Ready
}

// queue keeps his place in line. Call it on every tick that he waits.
func (g *Guard) queue() {
	if turns := &g.env.Shared.Turns; !g.mustYield() {
		turns.Next, turns.Waited = g.BodyID, g.now()
	}
}

// canStrike reports whether he believes the thief to be within reach now.
func (g *Guard) canStrike() bool { return g.sightingIsFresh() && g.targetWithin(g.reach()) }

// keepsPlace reports whether a guard who is waiting for a turn is still near enough to take it, with a lunge
// if need be. That is further than he had to come, or the jostling of a crowd would keep sending him out of line.
func (g *Guard) keepsPlace() bool { return g.sightingIsFresh() && g.targetWithin(g.reach()+geom.Tile) }

// swingOrder asks for a turn, and a blow at where the thief will be if he keeps on as he is going.
func (g *Guard) swingOrder() Order {
	order := Order{Task: TaskSwing, Place: g.blowsAim(), Turn: g.freeTurn()}
	g.env.Shared.Turns.Asked = g.now()
	return order
}

// blowsAim allows for the wind-up, and for the halt before it.
func (g *Guard) blowsAim() geom.Vec {
	return g.anticipate(g.nextWindUp() + int64(g.Body().Velocity.Len()/acceleration))
}

// canIntercept reports whether the thief is on the move, and will be within a lunge. Closing in first would let him by.
func (g *Guard) canIntercept() bool {
	return g.Facts().Visible.Value && !g.Senses.Drift.Within(geom.Vec{}, world.WalkSpeed/2) &&
		g.targetWithin(longestLunge) && g.Body().Pos.Within(g.blowsAim(), longestLunge-geom.Tile/2)
}

// anticipate returns where he expects the thief to be in so many ticks.
func (g *Guard) anticipate(ticks int64) geom.Vec {
	last := g.Facts().LastKnown.Value.Pos
	if !g.Facts().Visible.Value {
		return last
	}
	return last.Add(g.Senses.Drift.Scale(ticks, 1))
}

func (g *Guard) noteTurn() {
	if g.freeTurn() == 0 {
		g.notePerception("he saw that it is another's turn to swing")
	} else {
		g.notePerception("he saw that it is his turn to swing")
	}
}

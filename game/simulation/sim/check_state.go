package sim

import (
	"cmp"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// stallTime is how long a guard may go without progress or a fault.
const stallTime = 20 * world.Second

func (c *Checker) checkBodies() {
	w := c.sim.World
	for id := range w.Bodies {
		switch body := &w.Bodies[id]; {
		case body.Gone:
		case body.Riding == 0 && w.Terrain.Solid(body.Pos):
			c.fail("%s is inside something solid at %s", world.BodyID(id), body.Pos)
		case body.Riding != 0 && !w.Platforms.OnDeck(body.Riding-1, body.Pos):
			c.fail("%s has fallen off his platform at %s", world.BodyID(id), body.Pos)
		}
	}
}

// checkOwnedCount catches a change of owner that was not traced.
func (c *Checker) checkOwnedCount() {
	owned := 0
	for _, slot := range c.sim.env.Ledger.Slots {
		if slot.Owner != 0 {
			owned++
		}
	}
	if owned != len(c.owners) {
		c.fail("the trace and the ledger differ: %d and %d resources are owned", len(c.owners), owned)
	}
}

func (c *Checker) checkGuard(g *guard.Guard, a *account) {
	body, now := g.Body(), c.sim.World.Tick
	entered, claims := 0, 0
	for _, tree := range [...]bt.Instance[*guard.Guard]{g.Mind.Tree, g.Mind.Fallback} {
		for id := range tree.Active() {
			if entered++; tree.Tree().Nodes()[id].Kind == bt.KindAction {
				claims++
			}
		}
	}
	if surplus := len(a.open) - entered; surplus != a.surplus {
		c.fail("%s has %d Enters unclosed, but %d nodes entered", g.Name(), len(a.open), entered)
		a.surplus = surplus
	}
	for _, e := range g.Commands() {
		if !e.Phase.Stopping() && e.Command != g.Hold.Command && e.Command != g.Hound.Link.Command {
			if claims--; claims < 0 {
				c.fail("%s has leaked %s, which is %s and which nothing is waiting for", g.Name(), e.Action, e.Phase)
			}
		}
	}

	if body.Gone && (body.Alive() || g.Mind.Mode.Active || len(g.Commands()) > 0) {
		c.fail("%s was deleted, but is about again", g.Name())
	}
	mover := g.Owner(guard.Mover)
	if !body.Velocity.IsZero() && mover == nil {
		c.fail("%s is moving, but nothing owns his mover", g.Name())
	}
	if g.Hold.Hold != 0 && (mover == nil || mover.Instance != g.Hold.Hold || mover.Phase != action.Running) {
		c.fail("%s has a hold, but it does not own his mover", g.Name())
	}

	// A stun or a blow starts his task again, and may do so in the middle of a long wait.
	a.progress = max(a.progress, body.Stunned, body.LastHit.Tick)
	if !body.Pos.Within(a.anchor, geom.Tile) || !body.Alive() || g.Fault != "" || isBiding(g, now) {
		a.anchor, a.progress = body.Pos, now
	} else if now-a.progress > stallTime {
		doing := cmp.Or(g.Activity(), "its tree fails on every tick")
		c.fail("%s has made no progress in %s (%s) and reported no fault", g.Name(), g.Mode().Path(), doing)
		a.progress = now
	}
}

// isBiding reports whether a guard is still for a reason: a clock is running, his way is being found, or his tree has nothing to do.
func isBiding(g *guard.Guard, now int64) bool {
	if g.SeeksPath() { // every search ends, and they are taken in order
		return true
	}
	tree := g.Mind.Tree
	if leaf, running := guard.RunningLeaf(tree); running {
		if id := tree.Tree().Nodes()[leaf].ID; id == "Sleep" || id == "Delay" {
			return true
		}
	} else if tree.Tree() != nil && g.Mind.Stage == mind.Acting && tree.Node(0).Last == bt.Success {
		return true
	}
	return slices.ContainsFunc(g.Commands(), func(e action.Entry[guard.Order]) bool {
		return e.Phase == action.Running && now-e.Since < e.Order.Ticks
	})
}

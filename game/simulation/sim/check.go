package sim

import (
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/agenttest"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Checker watches a run for broken invariants: the runtime's, and those of bodies. The run must have Options.Trace set.
type Checker struct {
	sim     *Sim
	agents  *agenttest.Checker[*guard.Guard, guard.Order]
	anchors map[world.BodyID]geom.Vec // where each guard last made progress
}

// NewChecker starts watching a run, and takes its present state on trust.
func NewChecker(s *Sim) *Checker {
	c := &Checker{sim: s, agents: agenttest.NewChecker(s.env.Agents), anchors: map[world.BodyID]geom.Vec{}}
	c.agents.Progress = c.progresses
	return c
}

// Check takes a tick's events, and describes each rule that they or the state after them break.
func (c *Checker) Check(events []trace.Event) []string {
	found, w := c.agents.Check(events), c.sim.World
	fail := func(id world.BodyID, format string, args ...any) {
		found = append(found, id.String()+" "+fmt.Sprintf(format, args...))
	}
	for id := range world.BodyID(len(w.Bodies)) {
		switch body := &w.Bodies[id]; {
		case body.Gone:
		case body.Riding == 0 && w.Terrain.Solid(body.Pos):
			fail(id, "is inside something solid at %s", body.Pos)
		case body.Riding != 0 && !w.Platforms.OnDeck(int(body.Riding)-1, body.Pos):
			fail(id, "has fallen off his platform at %s", body.Pos)
		}
	}
	for _, g := range c.sim.Guards {
		body, mover := g.Body(), g.Owner(guard.Mover)
		if body.Gone && (body.Alive() || !g.Removed) {
			fail(g.BodyID, "was deleted, but is about again")
		}
		if !body.Velocity.IsZero() && mover == nil {
			fail(g.BodyID, "is moving, but nothing owns his mover")
		}
		if g.Hold.Hold != 0 && (mover == nil || mover.Instance != g.Hold.Hold) {
			fail(g.BodyID, "has a hold, but it does not own his mover")
		}
	}
	return found
}

// progresses reports whether a guard has gone a tile, or is still for a reason: an order's clock is
// running, his way is being found, or a stun or a blow has started his task again.
func (c *Checker) progresses(g *guard.Guard) bool {
	body, now := g.Body(), c.sim.World.Tick
	timed := func(e action.Entry[guard.Order]) bool {
		return e.Phase == action.Running && now-e.Since < e.Order.Ticks
	}
	anchor, known := c.anchors[g.BodyID]
	if known && body.Pos.Within(anchor, geom.Tile) && !g.Motion.Seeking() && !slices.ContainsFunc(g.Commands(), timed) {
		return max(body.Stunned, body.LastHit.Tick) == now
	}
	c.anchors[g.BodyID] = body.Pos
	return true
}

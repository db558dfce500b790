package sim

import (
	"cmp"
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/guard"
	"offguard/game/world"
)

// stallTime is how long a guard may go without progress or a fault.
const stallTime = 20 * world.Second

// Checker watches a run for broken invariants. It keeps its own account from the
// trace, so it does not take the ledger's word. The run must have Options.Trace set.
type Checker struct {
	sim     *Sim
	owners  map[string]string // by resource
	running map[uint64]bool   // instances whose result would count
	guards  map[string]*account
	found   []string
}

// account is the checker's record of one guard.
type account struct {
	open      []string // the nodes whose Enters have not been closed
	surplus   int      // how many of those have already been reported
	planStale bool     // the last plan to be delivered was refused
	injected  trace.ID // the last fault that chaos dealt him
	progress  int64
	anchor    geom.Vec
}

// NewChecker starts watching a run, and takes its present state on trust.
func NewChecker(s *Sim) *Checker {
	c := &Checker{sim: s, owners: map[string]string{}, running: map[uint64]bool{}, guards: map[string]*account{}}
	for i, slot := range s.env.Ledger.Slots {
		if owner := s.env.Ledger.Owner(action.ResourceID(i + 1)); owner != nil {
			c.owners[slot.Name] = owner.Owner()
		}
	}
	c.openAccounts()
	for _, g := range s.Guards {
		for _, e := range g.Commands() {
			if e.Phase == action.Running {
				c.running[uint64(e.Instance)] = true
			}
		}
		for _, tree := range [...]bt.Instance[*guard.Guard]{g.Mind.Tree, g.Mind.Fallback} {
			for id := range tree.Active() {
				c.guards[g.Name()].open = append(c.guards[g.Name()].open, tree.Tree().Nodes()[id].Name)
			}
		}
	}
	return c
}

func (c *Checker) openAccounts() {
	for _, g := range c.sim.Guards[len(c.guards):] {
		c.guards[g.Name()] = &account{anchor: g.Body().Pos, progress: c.sim.World.Tick}
	}
}

// Check takes a tick's events, and describes each rule that they or the state after them break.
func (c *Checker) Check(events []trace.Event) []string {
	c.openAccounts()
	c.found = slices.Collect(c.sim.env.Ledger.Audit())
	for i := range events {
		c.checkOwnership(&events[i])
		if a := c.guards[events[i].Agent]; a != nil {
			c.checkLifecycle(a, &events[i])
		}
	}
	c.checkOwnedCount()
	c.checkBodies()
	for _, g := range c.sim.Guards {
		c.checkGuard(g, c.guards[g.Name()])
	}
	return c.found
}

func (c *Checker) fail(format string, args ...any) {
	c.found = append(c.found, fmt.Sprintf(format, args...))
}

func (c *Checker) checkBodies() {
	w := c.sim.World
	for id := range w.Bodies {
		switch body := &w.Bodies[id]; {
		case body.Gone:
		case body.Riding == 0 && w.Solid(body.Pos):
			c.fail("%s is inside something solid at %s", world.BodyID(id), body.Pos)
		case body.Riding != 0 && !w.OnDeck(body.Riding-1, body.Pos):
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

func (c *Checker) checkOwnership(e *trace.Event) {
	switch owner := c.owners[e.Resource]; e.Kind {
	case trace.Acquire:
		if c.owners[e.Resource] = e.Owner; owner != "" {
			c.fail("%s has two owners: %s and %s", e.Resource, owner, e.Owner)
		}
	case trace.Handoff:
		if c.owners[e.Resource] = e.Owner; owner != e.From {
			c.fail("%s was not owned by %s when it was handed over", e.Resource, e.From)
		}
	case trace.Release:
		if delete(c.owners, e.Resource); owner != e.Owner {
			c.fail("%s released %s, which it did not own", e.Owner, e.Resource)
		}
	case guard.EventEffect:
		if owner != e.Owner || !c.running[e.Instance] {
			c.fail("%s had an effect through %s without being its running owner", e.Owner, e.Resource)
		}
	default:
	}
}

func (c *Checker) checkLifecycle(a *account, e *trace.Event) {
	switch e.Kind {
	case trace.Enter:
		a.open = append(a.open, e.Node)
	case trace.Exit, trace.Abort:
		if i := slices.Index(a.open, e.Node); i >= 0 {
			a.open = slices.Delete(a.open, i, i+1)
		} else {
			c.fail("%s closed %s, which was not entered", e.Agent, e.Node)
		}
	case trace.Admit:
		c.running[e.Instance] = true
	case trace.Cancel, trace.Cancelled:
		delete(c.running, e.Instance)
	case trace.Done:
		if !c.running[e.Instance] {
			c.fail("a stale result was applied to %s#%d", e.Action, e.Instance)
		}
		delete(c.running, e.Instance)
	case trace.Stale:
		a.planStale = a.planStale || e.Action == mind.PlanQuery
	case guard.EventChaos:
		a.injected = e.ID
	case trace.Reject:
		if e.Cause == a.injected && a.injected != 0 {
			a.progress = e.Tick // he could not have helped it
		}
	case mind.EventQuery:
		a.planStale = false
	case mind.EventAdopt:
		if a.planStale {
			c.fail("%s adopted a stale plan", e.Agent)
		}
	default:
	}
	succeeded := e.Kind == trace.Done && e.Status == bt.Success.String()
	if succeeded || e.Kind == trace.Mode || e.Kind == trace.Fault || e.Kind == mind.EventNoPlan || e.Kind == guard.EventStation {
		a.progress = e.Tick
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

// isBiding reports whether a guard is still because his tree says so: a clock is running, or it has nothing to do.
func isBiding(g *guard.Guard, now int64) bool {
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

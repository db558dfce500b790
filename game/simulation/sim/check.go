package sim

import (
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/levels/geom"
)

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

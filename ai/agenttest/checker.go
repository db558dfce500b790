// Package agenttest tests any game's agents: a [Checker] of the runtime's rules, [Chaos] to provoke
// it, [Soak], which runs a game under both and through saves, and scenarios to play on a [Stage].
package agenttest

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"time"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

// Checker watches a run for broken rules. It keeps its own account from the
// trace, so it does not take the ledger's word. The runtime's log must be recording.
type Checker[C, O any] struct {
	// Patience is how long an agent may go with no progress and no fault. The default is 20 seconds.
	Patience time.Duration
	// Progress reports whether an agent is getting somewhere, or is still for a reason, that
	// only the game can tell. It is asked once a tick. By default any running instance counts.
	Progress func(C) bool

	rt       *agent.Runtime[C, O]
	owners   map[string]string // by resource
	running  map[uint64]bool   // instances whose result would count
	accounts map[string]*account
	found    []string
}

// account is the checker's record of one agent.
type account struct {
	open      []string // the nodes whose Enters have not been closed
	surplus   int      // how many of those have already been reported
	planStale bool     // the last plan to be delivered was refused
	injected  trace.ID // the last fault that chaos dealt it
	progress  int64
	place     int // in a queue
}

// NewChecker starts watching a run, and takes its present state on trust.
func NewChecker[C, O any](rt *agent.Runtime[C, O]) *Checker[C, O] {
	c := &Checker[C, O]{rt: rt, owners: map[string]string{}, running: map[uint64]bool{}, accounts: map[string]*account{}}
	for i, slot := range rt.Ledger.Slots {
		if owner := rt.Ledger.Owner(action.ResourceID(i + 1)); owner != nil {
			c.owners[slot.Name] = owner.Owner()
		}
	}
	c.openAccounts()
	for _, a := range rt.Agents() {
		for _, e := range a.Commands() {
			if e.Phase == action.Running {
				c.running[uint64(e.Instance)] = true
			}
		}
		for node := range entered(a) {
			c.accounts[a.Name()].open = append(c.accounts[a.Name()].open, node.Name)
		}
	}
	return c
}

func (c *Checker[C, O]) openAccounts() {
	for _, a := range c.rt.Agents()[len(c.accounts):] {
		c.accounts[a.Name()] = &account{progress: c.rt.Now()}
	}
}

// Check takes a tick's events, and describes each rule that they or the state after them break.
func (c *Checker[C, O]) Check(events []trace.Event) []string {
	c.openAccounts()
	c.found = slices.Collect(c.rt.Ledger.Audit())
	for i := range events {
		c.checkOwnership(&events[i])
		if a := c.accounts[events[i].Agent]; a != nil {
			c.checkLifecycle(a, &events[i])
		}
	}
	c.checkOwnedCount()
	for _, a := range c.rt.Agents() {
		c.checkOpen(a, c.accounts[a.Name()])
		c.checkProgress(a, c.accounts[a.Name()])
	}
	return c.found
}

func (c *Checker[C, O]) fail(format string, args ...any) {
	c.found = append(c.found, fmt.Sprintf(format, args...))
}

// checkOwnedCount catches a change of owner that was not traced.
func (c *Checker[C, O]) checkOwnedCount() {
	owned := 0
	for i := range c.rt.Ledger.Slots {
		if c.rt.Ledger.Slots[i].Owner != 0 {
			owned++
		}
	}
	if owned != len(c.owners) {
		c.fail("the trace and the ledger differ: %d and %d resources are owned", len(c.owners), owned)
	}
}

func entered[C, O any](a *agent.Agent[C, O]) iter.Seq[*bt.NodeInfo] {
	return func(yield func(*bt.NodeInfo) bool) {
		for _, tree := range [...]bt.Instance[C]{a.Mind.Tree, a.Mind.Fallback} {
			for id := range tree.Active() {
				if !yield(&tree.Tree().Nodes()[id]) {
					return
				}
			}
		}
	}
}

// checkOpen matches what an agent has open in the trace, in its trees and in the ledger.
func (c *Checker[C, O]) checkOpen(a *agent.Agent[C, O], record *account) {
	nodes, actions := 0, 0
	for node := range entered(a) {
		if nodes++; node.Kind == bt.KindAction {
			actions++
		}
	}
	if surplus := len(record.open) - nodes; surplus != record.surplus {
		c.fail("%s has %d Enters unclosed, but %d nodes entered", a.Name(), len(record.open), nodes)
		record.surplus = surplus
	}
	held, commands := a.Hold.Hold == 0, a.Commands()
	for i := range commands {
		if a.Awaits(&commands[i]) && !commands[i].Phase.Stopping() {
			actions--
		}
	}
	for i := range commands {
		switch e := &commands[i]; {
		case e.Command == a.Hold.Command:
			held = held || e.Instance == a.Hold.Hold && e.Phase == action.Running
		case e.Phase.Stopping() || a.Awaits(e):
		case e.Token == bt.Token{} && actions > 0: // a leaf has gone to the ledger itself
			actions--
		default:
			c.fail("%s has leaked %s, which is %s and which nothing is waiting for", a.Name(), e.Action, e.Phase)
		}
	}
	if !held {
		c.fail("%s has a hold, but it is not running", a.Name())
	}
	if a.Removed && (nodes > 0 || a.Mind.Mode.Active || len(commands) > 0) {
		c.fail("%s was removed, but is about again", a.Name())
	}
}

func (c *Checker[C, O]) checkProgress(a *agent.Agent[C, O], record *account) {
	now := c.rt.Now()
	if c.Progress != nil && c.Progress(a.Self()) || a.Removed || a.Down != "" || a.Fault != "" || c.isBiding(a, record) {
		record.progress = now
	} else if now-record.progress > c.rt.Ticks(cmp.Or(c.Patience, 20*time.Second)) {
		doing := cmp.Or(a.Activity(), "its tree fails on every tick")
		c.fail("%s has made no progress in %s (%s) and reported no fault", a.Name(), cmp.Or(a.ModePath(a.Mode()), "its tree"), doing)
		record.progress = now
	}
}

// isBiding reports whether an agent is still for a reason: a clock is running, its queue is moving, or its tree has nothing to do.
func (c *Checker[C, O]) isBiding(a *agent.Agent[C, O], record *account) bool {
	tree := a.Mind.Tree
	if leaf, running := agent.RunningLeaf(tree); running {
		if id := tree.Tree().Nodes()[leaf].ID; id == "Sleep" || id == "Delay" {
			return true
		}
	} else if tree.Tree() != nil && a.Mind.Stage == mind.Acting && tree.Node(0).Last == bt.Success {
		return true
	}
	before, working := record.place, false
	record.place = 0
	for i := range a.Commands() {
		e := &a.Commands()[i]
		working = working || e.Phase == action.Running && (c.Progress == nil || e.Wake > c.rt.Now())
		for _, id := range e.Needs {
			if e.Phase == action.Queued && id != 0 && c.rt.Ledger.Pool(id) != nil {
				record.place += 1 + slices.Index(c.rt.Ledger.Pool(id).Queue, action.Ticket{Agent: a.Identity.ID, Command: e.Command})
			}
		}
	}
	return working || record.place != 0 && record.place < before
}

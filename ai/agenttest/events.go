package agenttest

import (
	"slices"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

func (c *Checker[C, O]) checkOwnership(e *trace.Event) {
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
	case trace.Effect:
		if owner != e.Owner || !c.running[e.Instance] {
			c.fail("%s had an effect through %s without being its running owner", e.Owner, e.Resource)
		}
	default:
	}
}

func (c *Checker[C, O]) checkLifecycle(a *account, e *trace.Event) {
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
	case trace.Chaos:
		a.injected = e.ID
	case trace.Reject:
		if e.Cause == a.injected && a.injected != 0 {
			a.progress = e.Tick // it could not have helped it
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
	if succeeded || e.Kind == trace.Mode || e.Kind == trace.Fault || e.Kind == mind.EventNoPlan || e.Kind == agent.EventStation {
		a.progress = e.Tick
	}
}

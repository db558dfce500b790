package guard

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Delays is the traffic between a guard's mind and his host that is being held up.
type Delays struct {
	Results   []LateResult
	AdmitFrom int64             // no command is looked at before this tick
	Jammed    action.InstanceID // its cancel is not acknowledged before JamEnds
	JamEnds   int64

	NextResult, NextCancel Snag `json:",omitzero"`
}

// LateResult is a result on its way to the ledger. Its executor has already stopped.
type LateResult struct {
	Instance action.InstanceID
	Failure  string
	Due      int64
	Event    trace.ID
}

func (d *Delays) awaits(instance action.InstanceID) bool {
	return slices.ContainsFunc(d.Results, func(r LateResult) bool { return r.Instance == instance })
}

// report sends an executor's result to the ledger: at once, late, or twice. Late ones overtake each other.
func (g *Guard) report(instance action.InstanceID, failure string) {
	if g.Delays.NextResult.Ticks > 0 {
		g.DelayResult(instance, failure, g.Delays.NextResult.spring(g))
		return
	}
	if g.strikes(8, "a late result") {
		g.DelayResult(instance, failure, g.after(1, 40))
		return
	}
	g.env.Ledger.Finish(g.Agent, instance, failure)
	if g.strikes(12, "a duplicated result") {
		g.DelayResult(instance, failure, g.after(1, 60))
	}
}

// DelayResult stops an instance's executor, and delivers its result on a later tick.
func (g *Guard) DelayResult(instance action.InstanceID, failure string, due int64) {
	if mover := g.Owner(Mover); mover != nil && mover.Instance == instance {
		g.Body().Velocity = geom.Vec{}
		g.halt()
	}
	g.Delays.Results = append(g.Delays.Results, LateResult{instance, failure, due, g.env.log.Cause()})
}

func (g *Guard) deliverResults() {
	if len(g.Delays.Results) == 0 {
		return
	}
	g.Delays.Results = slices.DeleteFunc(g.Delays.Results, func(r LateResult) bool {
		if r.Due <= g.now() {
			g.env.log.Because(r.Event)
			g.env.Ledger.Finish(g.Agent, r.Instance, r.Failure)
		}
		return r.Due <= g.now()
	})
}

// acknowledges reports whether an executor that has stopped may say so yet.
func (g *Guard) acknowledges(e *entry) bool {
	switch d := &g.Delays; {
	case d.Jammed == e.Instance:
		return g.now() >= d.JamEnds
	case g.now() < d.JamEnds:
		return true
	case d.NextCancel.Ticks > 0:
		d.Jammed, d.JamEnds = e.Instance, d.NextCancel.spring(g)
	case g.strikes(30, "a stuck cancel"):
		d.Jammed, d.JamEnds = e.Instance, g.after(2*cancelTimeout, 4*cancelTimeout)
	case g.strikes(8, "a slow cancel"):
		d.Jammed, d.JamEnds = e.Instance, g.after(5, cancelTimeout/2)
	default:
		return true
	}
	return false
}

// Snag is a fault that a debugger has laid for the next message of its kind.
type Snag struct {
	Ticks int64
	Event trace.ID
}

// spring returns when the held-up message gets through, and clears the snag.
func (s *Snag) spring(g *Guard) (due int64) {
	g.env.log.Because(s.Event)
	due, *s = g.now()+s.Ticks, Snag{}
	return due
}

package agent

import (
	"errors"
	"slices"

	"offguard/ai/action"
	"offguard/ai/trace"
)

// Message is something that passes between a mind and its host, and so can go wrong.
type Message uint8

// The messages, and what a delay does to each.
const (
	Sending   Message = iota // the mind crashes for so long, before its commands leave
	Admission                // the command is rejected
	Result                   // it comes late
	Duplicate                // a result that has come comes again
	Stopped                  // a cancel is acknowledged late
)

// Chaos injects faults. It must draw only from [Runtime.Dice], so that a run can be repeated.
type Chaos[C, O any] interface {
	// Afflict deals an agent the faults that do not wait for a message, before the rounds.
	Afflict(*Agent[C, O]) error
	// Disturb gives a message a delay and names that fault, or returns zero.
	Disturb(*Agent[C, O], Message) (ticks int64, fault string)
}

// Delays is the traffic between an agent's mind and its host that is being held up.
type Delays struct {
	Results   []LateResult      `json:",omitempty"`
	AdmitFrom int64             // no command is looked at before this tick
	Jammed    action.InstanceID // its cancel is not acknowledged before JamEnds
	JamEnds   int64

	NextResult, NextCancel Delay `json:",omitzero"`
}

// Delay is a fault that a debugger has set for the next message of its kind.
type Delay struct {
	Ticks int64
	Event trace.ID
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

// Afflict lets [Config.Chaos] have its turn. It comes before Think.
func (rt *Runtime[C, O]) Afflict() (faults error) {
	for i := 0; rt.config.Chaos != nil && i < len(rt.agents); i++ {
		if a := rt.agents[i]; !a.Removed {
			a.WillChange()
			a.begin()
			before := rt.log.Last
			if faults = errors.Join(faults, rt.config.Chaos.Afflict(a)); rt.log.Last != before {
				a.sleep().wake()
			}
			a.endRest()
		}
	}
	return faults
}

// DelayAdmissions has the host look at none of its commands before a tick.
func (a *Agent[C, O]) DelayAdmissions(until int64) {
	a.Delays.AdmitFrom = until
	a.markBusy()
}

// DelayNextResult holds up the next result of any of its actions for some ticks.
func (a *Agent[C, O]) DelayNextResult(ticks int64) {
	a.Delays.NextResult = Delay{ticks, a.rt.log.Cause()}
}

// JamNextCancel holds up the acknowledgement of its next cancel for some ticks.
func (a *Agent[C, O]) JamNextCancel(ticks int64) {
	a.Delays.NextCancel = Delay{ticks, a.rt.log.Cause()}
}

// DeliverLate stops running an instance's executor, and gives the ledger a result for it on a later tick.
func (a *Agent[C, O]) DeliverLate(instance action.InstanceID, failure string, due int64) {
	a.Delays.Results = append(a.Delays.Results, LateResult{instance, failure, due, a.rt.log.Cause()})
	a.markBusy()
}

// disturbed returns the delay that chaos gives a message, which is then the cause of what follows.
func (a host[C, O]) disturbed(m Message, about *action.Entry[O]) int64 {
	if a.rt.config.Chaos == nil {
		return 0
	}
	ticks, fault := a.rt.config.Chaos.Disturb(a.Agent, m)
	if ticks != 0 {
		a.noteFault(fault, about)
	}
	return ticks
}

// spring uses up a debugger's delay, if there is one, or else asks chaos.
func (a host[C, O]) spring(d *Delay, fault string, m Message, about *action.Entry[O]) (ticks int64) {
	if d.Ticks <= 0 {
		return a.disturbed(m, about)
	}
	a.rt.log.Because(d.Event)
	a.noteFault(fault, about)
	ticks, *d = d.Ticks, Delay{}
	return ticks
}

func (a host[C, O]) noteFault(fault string, about *action.Entry[O]) {
	if event := a.rt.log.Add(trace.Chaos); event != nil {
		if event.Reason = fault; about != nil {
			event.Action, event.Command, event.Instance = about.Action, uint64(about.Command), uint64(about.Instance)
		}
	}
}

// report sends an executor's result to the ledger: at once, late, or twice. Late ones overtake each other.
func (a host[C, O]) report(e *action.Entry[O], failure string) {
	if ticks := a.spring(&a.Delays.NextResult, "a late result", Result, e); ticks != 0 {
		a.DeliverLate(e.Instance, failure, a.rt.now+ticks)
		return
	}
	a.rt.Ledger.Finish(a.Identity.ID, e.Instance, failure)
	if ticks := a.disturbed(Duplicate, e); ticks != 0 {
		a.DeliverLate(e.Instance, failure, a.rt.now+ticks)
	}
}

func (a host[C, O]) deliverResults() {
	a.Delays.Results = slices.DeleteFunc(a.Delays.Results, func(r LateResult) bool {
		if r.Due <= a.rt.now {
			a.rt.log.Because(r.Event)
			a.rt.Ledger.Finish(a.Identity.ID, r.Instance, r.Failure)
		}
		return r.Due <= a.rt.now
	})
	if len(a.Delays.Results) == 0 {
		a.Delays.Results = nil
	}
}

// acknowledges reports whether an executor that has stopped may say so yet.
func (a host[C, O]) acknowledges(e *action.Entry[O]) bool {
	d := &a.Delays
	if jammed, over := d.Jammed == e.Instance, a.rt.now >= d.JamEnds; jammed || !over {
		return over || !jammed // one jam at a time
	}
	ticks := a.spring(&d.NextCancel, "a jammed cancel", Stopped, e)
	if ticks != 0 {
		d.Jammed, d.JamEnds = e.Instance, a.rt.now+ticks
	}
	return ticks == 0
}

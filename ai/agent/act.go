package agent

import (
	"cmp"
	"math"

	"offguard/ai/action"
	"offguard/ai/trace"
)

// Act is the host's half of a tick. For each agent in ID order it delivers
// what workers have found, admits commands, and runs executors, those that are stopping too.
func (rt *Runtime[C, O]) Act() {
	for i, rest := range rt.rests {
		if i%fetchBatch == 0 && len(rt.rests) >= fetchFrom {
			rt.fetchActors(i)
		}
		if rt.now >= rest.until || rest.coasting && !rt.config.Coast(action.AgentID(i)) {
			before := rt.log.Last
			if rt.rests[i] = rt.agents[i].host().act(); rt.log.Last != before {
				rt.sleeps[i].wake()
			}
		}
	}
	rt.queries.forget()
}

// rest is a time for which acting would find nothing to do but to coast. The zero value is none.
// It is a cache: to end one early changes nothing.
type rest struct {
	until    int64
	coasting bool
}

// endRest has the next Act look at the agent.
func (a *Agent[C, O]) endRest() { a.rt.rests[a.Identity.ID] = rest{} }

// stir is for when something has happened to the agent: it is looked at in the next Act, and on its next turn.
func (a *Agent[C, O]) stir() {
	a.endRest()
	a.sleep().wake()
}

// markBusy notes that the agent has mail, a query, a hold or a delay.
func (a *Agent[C, O]) markBusy() {
	a.busy = true
	a.endRest()
}

// host is an agent in the half of a tick in which its commands are carried out.
type host[C, O any] struct{ *Agent[C, O] }

func (a *Agent[C, O]) host() host[C, O] { return host[C, O]{a} }

func (a host[C, O]) act() rest {
	a.WillChange()
	ledger, log := a.rt.Ledger, a.rt.log
	a.begin()
	a.stampSnapshot(0)
	if a.busy {
		a.deliver()
	}
	if !a.busy || a.rt.now >= a.Delays.AdmitFrom {
		ledger.Admit(a.Identity.ID, a.rt.now, (*admitter[C, O])(a.Agent))
	}
	next := rest{until: math.MaxInt64}
	// Backwards, because an instance that has stopped leaves the list.
	for i := len(a.Commands()) - 1; i >= 0; i-- {
		var its rest
		switch e := &a.Commands()[i]; {
		case e.Phase == action.Running && (!a.busy || !a.Delays.awaits(e.Instance)):
			log.Because(e.Event)
			its = a.execute(e)
		case e.Phase.Stopping():
			log.Because(e.Event)
			a.windDown(e)
		case e.Phase >= action.Succeeded: // a receipt waits for its next round
			continue
		}
		next = rest{min(next.until, its.until), next.coasting || its.coasting}
	}
	if a.busy {
		a.busy = a.rt.queries.file(a.Agent) || a.Mail.Outbox.Unsent() || a.Hold.Hold != 0 || len(a.Delays.Results) > 0 || a.rt.now < a.Delays.AdmitFrom
	}
	if a.busy {
		return rest{}
	}
	return next
}

func (a host[C, O]) deliver() {
	if a.Mail.Outbox.Unsent() && !a.crashesBeforeSending() {
		a.sendCommands()
	}
	if a.Mind.Query.Pending() && !a.MindIsDown() && (a.plan.ready || !a.Mind.OneShot) {
		a.kind.scheduler.DeliverSolved(a.self, a.plan.failure)
	}
	a.checkStation()
	a.deliverResults()
}

func (a host[C, O]) execute(e *action.Entry[O]) rest {
	x, instance := &a.rt.executors.all[e.Executor], e.Instance
	if x.Invalid != nil {
		if reason := x.Invalid(a.self, e); reason != "" {
			a.invalidate(instance, reason)
			return rest{}
		}
	}
	p := Progress{Wake: e.Wake}
	if a.rt.now >= e.Wake || a.answered {
		p = x.Step(a.self, e)
	}
	switch {
	case p.Over && instance == a.Hold.Hold:
		a.noteEnding(x, e, p)
		a.EndHold()
	case p.Over:
		a.noteEnding(x, e, p)
		a.report(e, p.Failure)
	default:
		if e.Wake = p.Wake; p.CoastUntil != 0 && a.rt.config.Coast != nil {
			return rest{p.CoastUntil, true}
		} else if x.Invalid == nil {
			return rest{until: p.Wake}
		}
	}
	return rest{}
}

func (a host[C, O]) invalidate(instance action.InstanceID, reason string) {
	if instance == a.Hold.Hold { // no leaf would read its receipt
		a.EndHold()
		return
	}
	a.rt.Ledger.Invalidate(a.Identity.ID, instance, a.rt.now, reason)
}

// noteEnding makes what ended an action the cause of its result, and not whatever began it.
func (a host[C, O]) noteEnding(x *executor[C, O], e *action.Entry[O], p Progress) {
	kind, space, what := trace.Perceive, " ", cmp.Or(x.Success, "has done its work")
	switch {
	case p.Failure != "" && a.rt.log.Cause() != e.Event: // the executor has read a fact, or traced something
		return
	case p.Failure != "":
		what = "cannot go on: "
	case p.Timed:
		kind, space, what = trace.Timer, "", "'s time was up"
	}
	if event := a.rt.log.Root(kind); event != nil {
		event.Reason = e.Action + space + what + p.Failure
	}
}

func (a host[C, O]) windDown(e *action.Entry[O]) {
	x := &a.rt.executors.all[e.Executor]
	if (x.Stop == nil || x.Stop(a.self, e)) && a.Elapsed(e) >= x.StopTicks && a.acknowledges(e) {
		a.rt.Ledger.Stopped(a.Identity.ID, e.Instance)
	}
}

// Elapsed is the ticks since an instance was admitted or, later, cancelled.
func (a *Agent[C, O]) Elapsed(e *action.Entry[O]) int64 { return a.rt.now - e.Since }

// After is the progress of work that only takes time. Its executor sleeps until so many ticks after its admission.
func (a *Agent[C, O]) After(e *action.Entry[O], ticks int64) Progress {
	return Progress{Over: a.Elapsed(e) >= ticks, Timed: true, Wake: e.Since + ticks}
}

// Effect traces an executor's change to the world through one of the agent's resources,
// for a checker to match against the resource's owner. It returns the event.
func (a *Agent[C, O]) Effect(e *action.Entry[O], resource, what string) trace.ID {
	if event := a.rt.log.Add(trace.Effect); event != nil {
		event.Instance, event.Owner, event.Reason = uint64(e.Instance), e.Owner(), what
		event.Resource = a.rt.Ledger.Slot(a.Resource(resource)).Name
	}
	return a.rt.log.Cause()
}

// admitter is the agent as the ledger sees it.
type admitter[C, O any] Agent[C, O]

func (h *admitter[C, O]) Refuse(e *action.Entry[O]) string {
	a, x := (*Agent[C, O])(h), &h.rt.executors.all[e.Executor]
	if x.Invalid != nil {
		if reason := x.Invalid(a.self, e); reason != "" {
			return reason
		}
	}
	// One that waits its turn is asked on every tick, and would never get through.
	if (e.Phase != action.Queued || e.Reason == "") && a.host().disturbed(Admission, e) != 0 {
		return "an injected rejection"
	}
	if x.Refuse != nil {
		return x.Refuse(a.self, e)
	}
	return ""
}

func (h *admitter[C, O]) Start(e *action.Entry[O]) {
	if start := h.rt.executors.all[e.Executor].Start; start != nil {
		start(h.self, e)
	}
}

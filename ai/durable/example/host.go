package main

import (
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/durable"
)

// How many ticks things take.
const (
	actionTicks   = 2        // to do an action or halt one, and for a patrol to raise the alarm
	slowTicks     = patience // for the first search
	cancelTimeout = 30
)

// host is the world. It owns the ledger, and knows of a crash only that the epoch has changed.
type host struct {
	link   durable.Host[command, report]
	ledger *action.Ledger[struct{}]
	sentry action.AgentID
	legs   action.ResourceID

	now       int64
	questions []question
	say       func(string)
}

type question struct {
	ticket durable.Ticket
	due    int64
	route  string
}

func newHost(say func(string)) *host {
	ledger := action.NewLedger[struct{}](cancelTimeout, nil)
	return &host{ledger: ledger, sentry: ledger.AddAgent(), legs: ledger.AddResource("legs"), say: say}
}

func (h *host) sayf(format string, args ...any) {
	h.say(fmt.Sprintf("tick %2d: ", h.now) + fmt.Sprintf(format, args...))
}

func (h *host) receive(m durable.Message[command]) {
	if m.Epoch > h.link.Epoch() {
		h.sayf("epoch %d begins", m.Epoch)
	}
	id := m.Letter.ID
	switch c, fresh := h.link.Receive(m); {
	case id == 0:
	case !fresh:
		h.sayf("C%d again: ignored", id)
	case c.Start != "":
		h.sayf("C%d starts %s", id, c.Start)
		h.ledger.Submit(h.sentry, action.CommandID(id), c.Start, struct{}{}, action.Needs{h.legs})
	case c.Cancel != 0:
		h.sayf("C%d cancels C%d", id, c.Cancel)
		h.ledger.Cancel(h.sentry, action.CommandID(c.Cancel), h.now)
	default:
		h.sayf("C%d asks the way, in %v", id, c.Ask)
		q := question{c.Ask, h.now + 1, "the stairs"}
		if c.Ask.Attempt == 1 { // The first search is slow, and out of date when it ends.
			q = question{c.Ask, h.now + slowTicks, "the locked door"}
		}
		h.questions = append(h.questions, q)
	}
}

// Refuse and Start make the host an action.Host.
func (*host) Refuse(*action.Entry[struct{}]) string { return "" }
func (h *host) Start(e *action.Entry[struct{}])     { h.sayf("%s is admitted", e.Owner()) }

// work runs one tick of the world, whether or not the sentry is alive.
func (h *host) work() {
	if e := h.ledger.Owner(h.legs); e != nil && h.now == e.Since+actionTicks {
		switch {
		case e.Phase.Stopping():
			h.sayf("%s has halted", e.Owner())
			h.ledger.Stopped(h.sentry, e.Instance)
		case e.Action == "Patrol":
			h.sayf("the alarm is raised")
			h.link.Post(report{Alarm: true})
		default:
			h.sayf("%s is done", e.Owner())
			h.ledger.Finish(h.sentry, e.Instance, "")
		}
	}
	h.ledger.Admit(h.sentry, h.now, h)

	// Polling takes a receipt out of the ledger; from then on the link keeps it safe.
	for _, e := range slices.Clone(h.ledger.Entries[h.sentry]) {
		if phase, reason := h.ledger.Poll(h.sentry, e.Command); phase >= action.Succeeded {
			h.link.Post(report{Finished: durable.ID(e.Command), Failure: reason})
		}
	}
	for _, q := range h.questions {
		if q.due == h.now {
			h.link.Post(report{Answered: q.ticket, Route: q.route})
		}
	}
}

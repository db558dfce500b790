package guard

import (
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Agenda is what a guard has made of his facts: which he has acted on, and which given up on.
// His leaves write it. Unlike facts, it is visible at once.
type Agenda struct {
	Waypoint int `json:",omitempty"` // steps taken along his route
	// The versions of the facts.
	TakenLead, DroppedLead, DroppedHunt, DoneDuty, TakenSignal uint32              `json:",omitempty"`
	Dealt                                                      [matterCount]uint32 `json:",omitzero"`
	GaveUp                                                     trace.ID            `json:",omitempty"` // the event that led him to give up
	Notes                                                      Notes               `json:",omitempty"`
	Entered                                                    int64               `json:",omitempty"` // the tick on which he entered his mode
	Attention                                                  Attention           `json:",omitzero"`

	g *Guard
}

func (a *Agenda) hasLead() bool {
	lead := &a.g.Facts().Lead
	return lead.Value.Known && lead.Version != a.DroppedLead
}

func (a *Agenda) isHunting() bool {
	last := &a.g.Facts().LastKnown
	return last.Value.Known && last.Version != a.DroppedHunt
}

func (a *Agenda) hasDuty() bool {
	duty := &a.g.Facts().Duty
	return duty.Value.Errand != noErrand && duty.Version != a.DoneDuty
}

func (a *Agenda) hasFreshLead() bool {
	a.g.Facts().Lead.Read(a.g.Log())
	return a.hasLead() && a.g.Facts().Lead.Version != a.TakenLead
}

// pending reports whether he knows of a matter, and has yet to deal with it.
func (a *Agenda) pending(m Matter) bool {
	fact := m.in(a.g.Facts())
	return consult(a.g, fact).Known && fact.Version != a.Dealt[m]
}

func (a *Agenda) dealWith(m Matter) { a.Dealt[m] = m.in(a.g.Facts()).Version }

func (a *Agenda) giveUp() {
	a.DroppedLead, a.DroppedHunt = a.g.Facts().Lead.Version, a.g.Facts().LastKnown.Version
	a.GaveUp = a.g.Log().Cause()
	a.dealWith(fallenMan)
	a.dealWith(takenCover)
}

// nextWaypoint is the next point of his route, or his post if he has none.
func (a *Agenda) nextWaypoint() geom.Vec {
	route, step := a.g.post.Route, a.Waypoint
	switch {
	case len(route) == 0:
		return a.g.post.Pos
	case a.g.post.Loop || len(route) == 1:
		return route[step%len(route)]
	default:
		roundTrip := 2 * (len(route) - 1)
		return route[min(step%roundTrip, roundTrip-step%roundTrip)]
	}
}

func (a *Agenda) takeLead() geom.Vec {
	lead := &a.g.Facts().Lead
	if a.TakenLead = lead.Version; !consult(a.g, lead).Known {
		return a.g.Body().Pos
	}
	if a.g.Mode() == Search && !a.g.kind.Smells() {
		seen := lead.Updated
		if last := &a.g.Facts().LastKnown; last.Value == lead.Value {
			seen = last.Updated
		}
		a.g.Searcher.join(lead.Value.Pos, seen)
	}
	return lead.Value.Pos
}

package overlay

import (
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/breakpoint"
	"offguard/overlay/history"
	"offguard/overlay/tape"
	"offguard/overlay/timeline"
)

func (o *Overlay) now() int64 { return o.session.Sim.World.Tick }

// events is all that the session has kept, with the recorded future.
func (o *Overlay) events() tape.Tape { return o.session.Events() }

func (o *Overlay) past() tape.Tape { return o.events().Through(o.now()) }

// historyOf returns a guard's history up to now.
func (o *Overlay) historyOf(g *guard.Guard) *history.Agent {
	fresh, afresh := o.reader.Next(o.past())
	if afresh {
		o.history = history.History{}
	}
	for events := range fresh.Ticks() {
		o.history.Add(events)
	}
	return o.history.Of(g.Name())
}

// Observe takes in the ticks that have run, and stops at a breakpoint or a tree's error. Call it after every tick, open or not.
func (o *Overlay) Observe() {
	if o.branch != o.session.Branch() { // the same IDs will stand for other events
		o.branch, o.reader, o.timeline.Timeline, o.trace.search = o.session.Branch(), tape.Reader{}, timeline.Timeline{}, tape.Search{}
	}
	if o.observed == o.now() {
		return
	}
	fresh := o.past().From(o.observed + 1)
	o.arrive()
	o.reselect()
	for i := range fresh {
		e := &fresh[i]
		if point, hit := o.points.Hit(e, o.nodesOf); hit {
			o.stopAt(e, point)
			return
		} else if e.Kind == trace.Error {
			o.Open = true
			o.goTo(e)
			return
		}
	}
	if g := o.Selected(); g != nil && o.Open {
		o.showTree(g) // so that it sees the aborts between two frames
	}
}

// arrive brings the overlay to the end of the session's present tick.
func (o *Overlay) arrive() {
	const mostTrees = 512
	o.observed, o.current = o.now(), trace.Event{}
	if len(o.trees) > mostTrees {
		clear(o.trees)
	}
	for _, g := range append(o.session.Sim.Neighbours(), o.Selected()) {
		if g != nil && g.Mind.Tree.Tree() != nil {
			o.trees[g.Mind.Tree.Tree().Hash()] = g.Mind.Tree.Tree()
		}
	}
}

// nodesOf returns the nodes of the tree that has a hash, or nil if the overlay has not seen it.
func (o *Overlay) nodesOf(hash string) []bt.NodeInfo {
	if t := o.trees[hash]; t != nil {
		return t.Nodes()
	}
	return nil
}

func (o *Overlay) stopAt(e *trace.Event, point breakpoint.Point) {
	o.hit = point.String()
	o.goTo(e)
	if o.asked = o.current; !o.docked || !o.Open || o.tabs[o.tab].title == breakpointsTab {
		o.ShowTab(whyTab)
	}
	o.notify("Stopped at a breakpoint. " + o.hit + ".")
}

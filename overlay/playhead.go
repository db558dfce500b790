package overlay

import (
	"errors"

	"offguard/ai/inspect"
	"offguard/ai/inspect/breakpoint"
	"offguard/ai/trace"
)

// slowdowns are the updates that one tick can take.
var slowdowns = [...]int{1, 2, 4, 10, 30}

// playhead is the user's place in time, and the ways of moving it.
type playhead struct {
	record *recording
	chosen *selection
	panes  *Panes
	clock  inspect.Clock
	notify func(string)

	points   breakpoint.Set
	slowdown int // of slowdowns
	waited   int // updates since the last tick
	visits   int // counts the times that it has gone to an event
	place
}

// place is where the playhead is in one run.
type place struct {
	observed int64       // the last tick that was checked for breakpoints
	current  trace.Event // the event reached by stepping; without an ID, the tick's end
	asked    trace.Event // the event that Why explains
	hit      string      // the breakpoint that stopped it last
}

// unstoppable stands in for the clock of a game that has none.
type unstoppable struct{}

func (unstoppable) Paused() bool   { return false }
func (unstoppable) SetPaused(bool) {}
func (unstoppable) Step() error    { return errors.New("this game cannot be stepped") }

func (h *playhead) due() bool {
	if !h.panes.Docked() {
		h.slowdown = 0 // its control is out of sight
	}
	if h.clock.Paused() || h.stopAtFirst(h.restOfTick()) {
		return false
	}
	if h.waited++; h.waited < slowdowns[h.slowdown] {
		return false
	}
	h.waited = 0
	return true
}

// observe takes in the ticks that have run. It reports whether any had, with nothing in them to stop at.
func (h *playhead) observe() bool {
	if h.record.sync(); h.observed == h.record.Now() {
		return false
	}
	fresh := h.record.past().From(h.observed + 1)
	h.arrive()
	h.chosen.review()
	return !h.stopAtFirst(fresh)
}

// arrive brings the playhead to the end of the target's present tick.
func (h *playhead) arrive() { h.observed, h.current = h.record.Now(), trace.Event{} }

// stopAtFirst goes to the first of some events that hits a breakpoint or is a tree's error, and reports whether there was one.
func (h *playhead) stopAtFirst(events inspect.Events) bool {
	for i := range events {
		e := &events[i]
		if point, hit := h.points.Hit(e, h.record.nodesOf); hit {
			h.hit = point.String()
			if h.visit(e); !h.panes.Docked() || h.panes.shows(breakpointsTitle) {
				h.panes.ShowTab(whyTitle)
			}
			h.notify("Stopped at a breakpoint. " + h.hit + ".")
			return true
		} else if e.Kind == trace.Error {
			h.panes.Open = true
			h.goTo(e)
			return true
		}
	}
	return false
}

// travel carries out the commands that move through time.
func (h *playhead) travel(command Command) {
	if command != Pause && command != TickOn {
		h.panes.Open, h.panes.docked = true, true
	}
	switch command {
	case Pause:
		h.clock.SetPaused(!h.clock.Paused())
	case PlayOn:
		h.record.TakeOver()
		h.clock.SetPaused(false)
	case Slower:
		h.slowdown = min(h.slowdown+1, len(slowdowns)-1)
	case Faster:
		h.slowdown = max(h.slowdown-1, 0)
	case TickBack:
		h.seek(h.record.Now() - 1)
	case TickOn:
		h.stepTick()
	case EventBack, EventOn:
		h.stepEvent(command == EventOn)
	case HitBack, HitOn:
		h.findHit(command == HitOn)
	default:
	}
}

// seek pauses at the end of a recorded tick, or of the nearest that is kept.
func (h *playhead) seek(tick int64) {
	first, last := h.record.Span()
	if tick = max(first, min(last, tick)); tick != h.record.Now() {
		h.report(h.record.GoTo(tick))
	}
	h.clock.SetPaused(true)
	h.arrive()
}

func (h *playhead) stepTick() {
	if h.record.behind() {
		h.seek(h.record.Now() + 1)
		return
	}
	h.clock.SetPaused(true)
	h.report(h.clock.Step())
	h.observe()
}

func (h *playhead) report(err error) {
	if err != nil {
		h.notify(err.Error())
	}
}

// goTo pauses just after an event, with its agent and its node on show.
func (h *playhead) goTo(event *trace.Event) {
	e := *event
	if _, present := h.record.Glance(e.Agent); present {
		h.chosen.pin(e.Agent)
	}
	if e.Tree != "" && h.record.nodesOf(&e) == nil {
		h.seek(e.Tick - 1) // a tree that the tick replaced is still there
		h.record.nodesOf(&e)
	}
	if h.seek(e.Tick); h.record.Now() == e.Tick {
		h.current = e
		h.visits++
	}
}

// visit goes to an event, and makes it the one that Why explains.
func (h *playhead) visit(e *trace.Event) {
	h.asked = *e
	h.goTo(&h.asked)
}

// ask opens the chain of causes of an event, which may be nil.
func (h *playhead) ask(e *trace.Event) {
	if e == nil {
		h.notify("That is older than the trace, or was not traced.")
		return
	}
	h.asked = *e
	h.panes.ShowTab(whyTitle)
}

// restOfTick lists the events of the present tick that have not been stepped to yet.
func (h *playhead) restOfTick() inspect.Events {
	if h.current.ID == 0 {
		return nil
	}
	return h.record.past().After(h.current.ID)
}

// nearest finds the closest event that can be gone to and matches, before or after the place reached.
func (h *playhead) nearest(forwards bool, matches func(*trace.Event) bool) *trace.Event {
	first, _ := h.record.Span()
	events, now := h.record.events().From(first), h.record.Now()
	switch {
	case h.current.ID == 0 && forwards:
		return events.From(now + 1).Find(matches)
	case h.current.ID == 0:
		return events.Through(now).FindLast(matches)
	case forwards:
		return events.After(h.current.ID).Find(matches)
	default:
		return events.Before(h.current.ID).FindLast(matches)
	}
}

// stepEvent goes to the agent's next or previous event, passing over the drift of its facts. If none is recorded, it plays on until there is one.
func (h *playhead) stepEvent(forwards bool) {
	const patience = 10 // seconds
	name := h.chosen.shown()
	if name == "" {
		return
	}
	news := func(e *trace.Event) bool {
		return e.Agent == name && !h.record.events().Drifts(e, h.record.TickRate()/2)
	}
	h.chosen.pin(name)
	e := h.nearest(forwards, news)
	for last, left := h.record.Now(), patience*h.record.TickRate(); e == nil && forwards && left > 0; left-- {
		before := h.record.Now()
		if h.stepTick(); h.current.ID != 0 && h.current.Agent != name {
			return // at another agent's breakpoint
		} else if h.record.Now() == before {
			break
		}
		e, last = h.record.events().From(last+1).Find(news), h.record.Now()
	}
	if e == nil {
		h.notify(name + " has no more events in that direction.")
		return
	}
	h.visit(e)
}

// findHit goes to the nearest recorded event that a breakpoint stops at.
func (h *playhead) findHit(forwards bool) {
	e := h.nearest(forwards, func(e *trace.Event) bool { return h.points.Stops(e, h.record.nodesOf) })
	if e == nil {
		h.notify("No breakpoint is hit in that direction.")
		return
	}
	point, _ := h.points.Hit(e, h.record.nodesOf)
	h.hit = point.String()
	h.visit(e)
}

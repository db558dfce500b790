package overlay

import (
	"cmp"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/overlay/tape"
)

// slowdowns are the updates that one tick can take.
var slowdowns = [...]int{1, 2, 4, 10, 30}

// pace is slow motion.
type pace struct {
	level  int // of slowdowns
	waited int
	missed world.Input // the presses made since the last tick
}

// Due reports whether the game should run a tick in this update: not while it is
// paused, and only now and then in slow motion. If so, the input has every press made since the last one.
func (o *Overlay) Due() (thief world.Input, due bool) {
	p, thief := &o.pace, o.thief
	if !o.Open || !o.docked {
		p.level = 0 // its control is out of sight
	}
	if o.session.Paused {
		return thief, false
	}
	p.missed.Use, p.missed.Strike = p.missed.Use || thief.Use, p.missed.Strike || thief.Strike
	p.missed.Throw = cmp.Or(thief.Throw, p.missed.Throw)
	if p.waited++; p.waited < slowdowns[p.level] {
		return thief, false
	}
	thief.Use, thief.Strike, thief.Throw = p.missed.Use, p.missed.Strike, p.missed.Throw
	*p = pace{level: p.level}
	return thief, true
}

// travel carries out the commands that move through time.
func (o *Overlay) travel(command Command) {
	s := o.session
	if command != Pause && command != TickOn {
		o.Open, o.docked = true, true
	}
	switch command {
	case Pause:
		s.Paused = !s.Paused
	case PlayOn:
		s.TakeOver()
		s.Paused = false
	case Slower:
		o.pace.level = min(o.pace.level+1, len(slowdowns)-1)
	case Faster:
		o.pace.level = max(o.pace.level-1, 0)
	case TickBack:
		o.seek(o.now() - 1)
	case TickOn:
		o.stepTick()
	case EventBack, EventOn:
		o.stepEvent(command == EventOn)
	case HitBack, HitOn:
		o.findHit(command == HitOn)
	default:
	}
}

// seek pauses at the end of a recorded tick, or of the nearest that is kept.
func (o *Overlay) seek(tick int64) {
	first, last := o.session.Span()
	if tick = max(first, min(last, tick)); tick != o.now() {
		o.report(o.session.GoTo(tick))
	}
	o.session.Paused = true
	o.arrive()
}

func (o *Overlay) stepTick() {
	if o.session.Behind() {
		o.seek(o.now() + 1)
		return
	}
	o.session.Paused = true
	o.report(o.session.Step(o.thief))
	o.Observe()
}

func (o *Overlay) report(err error) {
	if err != nil {
		o.notify(err.Error())
	}
}

// goTo pauses just after an event, with its guard and its node on show.
func (o *Overlay) goTo(event *trace.Event) {
	e := *event
	for _, g := range o.session.Sim.Guards {
		if g.Name() == e.Agent && !g.Body().Gone {
			o.Pin(g.BodyID)
		}
	}
	if e.Tree != "" && o.trees[e.Tree] == nil {
		o.seek(e.Tick - 1) // a tree that the tick replaced is still there
	}
	if o.seek(e.Tick); o.now() == e.Tick {
		o.current = e
		o.revealNode()
	}
}

// restOfTick lists the events of the present tick that have not been stepped to yet.
func (o *Overlay) restOfTick() tape.Tape {
	if o.current.ID == 0 {
		return nil
	}
	return o.past().After(o.current.ID)
}

// nearest finds the closest recorded event that matches, before or after the place reached.
func (o *Overlay) nearest(forwards bool, matches func(*trace.Event) bool) *trace.Event {
	first, _ := o.session.Span()
	events := o.events().From(first)
	switch {
	case o.current.ID == 0 && forwards:
		return events.From(o.now() + 1).Find(matches)
	case o.current.ID == 0:
		return events.Through(o.now()).FindLast(matches)
	case forwards:
		return events.After(o.current.ID).Find(matches)
	default:
		return events.Before(o.current.ID).FindLast(matches)
	}
}

// stepEvent goes to the guard's next or previous event. If none is recorded, it plays on until he has one.
func (o *Overlay) stepEvent(forwards bool) {
	const patience = 10 * world.Second
	g := o.Selected()
	if g == nil {
		return
	}
	name := g.Name()
	his := func(e *trace.Event) bool { return e.Agent == name }
	o.Pin(g.BodyID)
	e := o.nearest(forwards, his)
	if e == nil && forwards {
		last := o.now()
		for range patience {
			if o.stepTick(); o.current.ID != 0 && o.current.Agent != name {
				return // at another guard's breakpoint
			}
			if e = o.events().From(last + 1).Find(his); e != nil {
				break
			}
		}
	}
	if e == nil {
		o.notify("He has no more events in that direction.")
		return
	}
	o.goTo(e)
	o.asked = o.current
}

// findHit goes to the nearest recorded event that a breakpoint stops at.
func (o *Overlay) findHit(forwards bool) {
	e := o.nearest(forwards, func(e *trace.Event) bool { return o.points.Stops(e, o.nodesOf) })
	if e == nil {
		o.notify("No breakpoint is hit in that direction.")
		return
	}
	point, _ := o.points.Hit(e, o.nodesOf)
	o.hit = point.String()
	o.goTo(e)
	o.asked = o.current
}

package why

import (
	"cmp"
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/overlay/tape"
)

// How far ahead a chain looks for the end of a cancel, and then for the next owner.
const (
	cancelHorizon = 60 * world.Second
	ownerHorizon  = 2 * world.Second
)

// follow adds what came of an event: the leaves that it aborted, their cancels and the next owner.
func (c *Chain) follow(t tape.Tape, focus *trace.Event) {
	effects := effectsOf(t, focus)
	if focus.Kind == trace.Abort && !slices.ContainsFunc(effects, isCancel) {
		// An inner node has no action of its own, so tell of the leaves that closed with it.
		if interrupt := t.Event(focus.Cause); interrupt != nil {
			effects = slices.DeleteFunc(effectsOf(t, interrupt), func(e *trace.Event) bool { return !isCancel(e) })
		}
	}
	var released []string
	var settled *trace.Event
	for i, e := range effects {
		switch {
		case e.Kind == trace.Cancel:
			end, resources := c.followCancel(t, e, e == focus)
			if end == nil {
				return
			}
			if released = append(released, resources...); settled == nil || end.ID > settled.ID {
				settled = end
			}
		case e.Kind == trace.Abort && i > 0 && isLeaf(effects[:i], e):
			c.add(e, Describe(e))
		}
	}
	if settled == nil && len(c.Links) == c.Focus+1 && focus.Kind != trace.Abort && focus.Kind != trace.Interrupt {
		return
	}
	from := cmp.Or(settled, focus)
	later := t.After(from.ID).Through(from.Tick + ownerHorizon)
	acquires := func(e *trace.Event) bool { return e.Kind == trace.Acquire && e.Agent == from.Agent }
	heir := later.Find(func(e *trace.Event) bool { return acquires(e) && slices.Contains(released, e.Resource) })
	if next := later.Find(acquires); heir == nil && next != nil && c.ledTo(t, next) {
		heir = next
	}
	if heir != nil {
		c.add(heir, Describe(heir))
	}
}

// ledTo reports whether an event has the chain's origin.
func (c *Chain) ledTo(t tape.Tape, e *trace.Event) bool {
	causes, _ := causesOf(t, e.ID)
	return causes[0].ID == c.Links[0].Event.ID
}

func isCancel(e *trace.Event) bool { return e.Kind == trace.Cancel }

// isLeaf reports whether nothing below a node was aborted before it. Children have higher indices.
func isLeaf(earlier []*trace.Event, abort *trace.Event) bool {
	return !slices.ContainsFunc(earlier, func(e *trace.Event) bool {
		return e.Kind == trace.Abort && e.Cause == abort.Cause && e.Index > abort.Index
	})
}

// effectsOf lists an event, and then all that it led to within its tick.
func effectsOf(t tape.Tape, cause *trace.Event) []*trace.Event {
	effects, rest := []*trace.Event{cause}, t.After(cause.ID).Through(cause.Tick)
	for i := range rest {
		if slices.ContainsFunc(effects, func(e *trace.Event) bool { return e.ID == rest[i].Cause }) {
			effects = append(effects, &rest[i])
		}
	}
	return effects
}

// followCancel adds how a cancel went. It returns its end, if it has ended, and what it released.
func (c *Chain) followCancel(t tape.Tape, cancel *trace.Event, told bool) (end *trace.Event, released []string) {
	name, later := "cancel of "+tape.Owner(cancel), t.After(cancel.ID).Through(cancel.Tick+cancelHorizon)
	for i := range later {
		switch e := &later[i]; {
		case e.Instance != cancel.Instance:
		case e.Kind == trace.Release:
			released = append(released, e.Resource)
		case e.Kind == trace.Fault || e.Kind == trace.Stale:
			c.add(e, Describe(e))
		case e.Kind == trace.Cancelled:
			c.add(e, name+" took "+Ticks(e.Tick-cancel.Tick))
			return e, released
		}
	}
	if !told {
		c.add(cancel, name+" has not finished")
	}
	return nil, nil
}

package why

import (
	"cmp"
	"fmt"
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/trace"
)

// horizon is how many seconds ahead a chain looks for the end of a cancel, and then for the next owner.
const horizon = 60

// follow adds what came of an event: the leaves that it aborted, their cancels and the next owner.
func (c *Chain) follow(t inspect.Events, focus *trace.Event, ahead int64) {
	effects := effectsOf(t, focus)
	if focus.Kind == trace.Abort && !slices.ContainsFunc(effects, isCancel) {
		// An inner node has no action of its own, so tell of the leaves that closed with it.
		if interrupt := t.Event(focus.Cause); interrupt != nil {
			effects = slices.DeleteFunc(effectsOf(t, interrupt), func(e *trace.Event) bool { return !isCancel(e) })
		}
	}
	var released []*trace.Event
	var firstEnd *trace.Event
	for i, e := range effects {
		switch {
		case e.Kind == trace.Cancel:
			end, releases := c.followCancel(t, e, e == focus, ahead)
			if end == nil {
				return
			}
			if released = append(released, releases...); firstEnd == nil || end.ID < firstEnd.ID {
				firstEnd = end
			}
		case e.Kind == trace.Abort && i > 0 && isLeaf(effects[:i], e):
			c.tell(e)
		}
	}
	if firstEnd == nil && len(c.Links) == c.Focus+1 && focus.Kind != trace.Abort && focus.Kind != trace.Interrupt {
		return
	}
	if next := c.nextOwner(t, cmp.Or(firstEnd, focus), released, ahead); next != nil {
		c.tell(next)
	}
}

// nextOwner finds the first of the agent's actions to take something that was released or, if
// nothing was, the next to start, provided that it has the chain's origin.
func (c *Chain) nextOwner(t inspect.Events, from *trace.Event, released []*trace.Event, ahead int64) *trace.Event {
	later := t.After(from.ID).Through(from.Tick + ahead)
	acquires := func(e *trace.Event) bool { return e.Kind == trace.Acquire && e.Agent == from.Agent }
	if len(released) == 0 {
		if next := later.Find(acquires); next != nil && c.ledTo(t, next) {
			return next
		}
		return nil
	}
	return later.Find(func(e *trace.Event) bool {
		return acquires(e) && slices.ContainsFunc(released, func(release *trace.Event) bool { return inspect.Succeeds(e, release) })
	})
}

// ledTo reports whether an event has the chain's origin.
func (c *Chain) ledTo(t inspect.Events, e *trace.Event) bool {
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
func effectsOf(t inspect.Events, cause *trace.Event) []*trace.Event {
	effects, rest := []*trace.Event{cause}, t.After(cause.ID).Through(cause.Tick)
	for i := range rest {
		if slices.ContainsFunc(effects, func(e *trace.Event) bool { return e.ID == rest[i].Cause }) {
			effects = append(effects, &rest[i])
		}
	}
	return effects
}

// followCancel adds how a cancel went. It returns its end, if it has ended, and what it released.
func (c *Chain) followCancel(t inspect.Events, cancel *trace.Event, told bool, ahead int64) (end *trace.Event, released []*trace.Event) {
	name, later := "cancel of "+inspect.Owner(cancel), t.After(cancel.ID).Through(cancel.Tick+ahead)
	for i := range later {
		switch e := &later[i]; {
		case e.Instance != cancel.Instance:
		case e.Kind == trace.Release:
			released = append(released, e)
		case e.Kind == trace.Chaos:
			c.tellJam(t, e)
		case e.Kind == trace.Fault || e.Kind == trace.Stale:
			c.tell(e)
		case e.Kind == trace.Cancelled:
			c.add(e, name+" took "+inspect.Ticks(e.Tick-cancel.Tick))
			return e, released
		}
	}
	if !told {
		c.add(cancel, name+" has not finished")
	}
	return nil, nil
}

// addJam adds the injected fault, if there was one, that held up a cancel before some later event.
func (c *Chain) addJam(t inspect.Events, cancel *trace.Event, later trace.ID) {
	holdsItUp := func(e *trace.Event) bool { return e.Kind == trace.Chaos && e.Instance == cancel.Instance }
	if jam := t.After(cancel.ID).Before(later).Find(holdsItUp); jam != nil {
		c.tellJam(t, jam)
	}
}

// tellJam says who asked for an injected fault, if anyone did.
func (c *Chain) tellJam(t inspect.Events, jam *trace.Event) {
	text := c.words.Describe(jam)
	if input := t.Event(jam.Cause); input != nil && input.Kind == trace.Input {
		text += fmt.Sprintf(" (%s, on tick %d)", c.words.Describe(input), input.Tick)
	}
	c.add(jam, text)
}

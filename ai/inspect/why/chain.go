// Package why explains an agent from the causes that the runtime recorded: why
// something happened, and why something else is not happening.
package why

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

// Origin is the kind of thing that a chain of causes ends at.
type Origin string

// The origins.
const (
	Perception Origin = "a perception"
	Input      Origin = "an input"
	Timer      Origin = "a timer"
	Injected   Origin = "an injected fault"
	Scripted   Origin = "a script"
	Forgotten  Origin = "something older than the trace"
	Unrecorded Origin = "an event with no recorded cause"
)

var origins = map[trace.Kind]Origin{trace.Perceive: Perception, trace.Input: Input, trace.Timer: Timer, trace.Chaos: Injected}

// Link is one step of a chain.
type Link struct {
	Event trace.Event
	Text  string
}

// Chain is the story of one event.
type Chain struct {
	Links  []Link // from the origin, through the event, to its consequences
	Focus  int    // the event's own link
	Origin Origin

	words inspect.Words
}

// causesOf follows an event's causes back to their origin. It lists them oldest first, and then the event itself.
func causesOf(t inspect.Events, id trace.ID) ([]*trace.Event, Origin) {
	var events []*trace.Event
	origin := Forgotten
	for e := t.Event(id); e != nil; e = t.Event(e.Cause) {
		events = append(events, e)
		if kind, found := origins[e.Kind]; found {
			origin = kind
			break
		}
		switch {
		case e.Cause != 0:
		case e.Kind != trace.Fact:
			origin = Unrecorded
		case e.Node != "":
			origin = Scripted
		default: // a sense wrote it, and had no more to say
			origin = Perception
		}
	}
	slices.Reverse(events)
	return events, origin
}

// Explain tells an event's story, leaving out the steps that only pass a cause
// along. It has no links if the event is not on the trace.
func Explain(t inspect.Events, id trace.ID, words inspect.Words, tickRate int64) Chain {
	events, origin := causesOf(t, id)
	chain := Chain{Origin: origin, words: words}
	if len(events) == 0 {
		return chain
	}
	for i, e := range events {
		if last := len(chain.Links) - 1; e.Kind == trace.Done && last > 0 && chain.Links[last].Event.Kind == trace.Enter {
			chain.Links = chain.Links[:last] // that an action has ended says that it began
		}
		if i > 0 && events[i-1].Kind == trace.Cancel && e.Kind != trace.Chaos {
			chain.addJam(t, events[i-1], e.ID)
		}
		if i == 0 || i == len(events)-1 || telling(events[i-1], e, events[i+1]) && !slices.Contains(words.Asides, e.Kind) {
			chain.tell(e)
		}
	}
	chain.Focus = len(chain.Links) - 1
	chain.follow(t, events[len(events)-1], horizon*tickRate)
	return chain
}

func (c *Chain) add(e *trace.Event, text string) { c.Links = append(c.Links, Link{*e, text}) }

func (c *Chain) tell(e *trace.Event) { c.add(e, c.words.Describe(e)) }

// telling reports whether e says anything that its cause and its effect do not.
func telling(cause, e, effect *trace.Event) bool {
	switch e.Kind {
	case mind.EventQuery, trace.Command, trace.Admit, trace.Acquire:
		return false
	case mind.EventAdopt:
		return effect.Kind == trace.Enter && !strings.HasPrefix(e.Reason, "as authored")
	case trace.Condition: // one that lapses by itself, after the fact that it is blamed on, would read as that fact's doing
		return e.To != "false" || effect.Kind != trace.Enter || cause.Tick == e.Tick
	case trace.Enter:
		return e.Action != ""
	case trace.Exit:
		return cause.Kind != trace.Done && cause.Kind != trace.Reject && cause.Kind != trace.Exit
	case trace.Interrupt:
		return e.Machine != "" || cause.Kind != mind.EventChoose && cause.Kind != trace.Condition && cause.Kind != trace.Timer
	default:
		return true
	}
}

// String joins the links with arrows, and dates the first.
func (c Chain) String() string {
	texts := make([]string, len(c.Links))
	for i, link := range c.Links {
		if texts[i] = link.Text; i == 0 {
			texts[i] += fmt.Sprint(" on tick ", link.Event.Tick)
		}
	}
	return strings.Join(texts, " → ")
}

package scxml

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"time"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/fsm"
	"offguard/ai/script"
	"offguard/ai/trace"
)

// compiler makes a node of each script, condition and piece of work in a document, and a machine that ticks them.
type compiler[C any] struct {
	*Document
	*loader[C]
	*machine[C]
	events events
	ids    map[string]stateID
	parts  []bt.Node[C]
	waits  int
	config fsm.Config[turn[C], stateID, signal]
	chart  fsm.Chart
	// outline has all that the machine does, other than what its parts say, for the tree's hash.
	outline []byte
	err     error // the first
}

func compile[C any](d *Document, l *loader[C]) (bt.Node[C], error) {
	ids := d.IDs()
	c := compiler[C]{Document: d, loader: l, machine: &machine[C]{states: make([]runningState, len(ids))}, ids: map[string]stateID{}}
	for i, id := range ids {
		c.ids[id] = stateID(i)
	}
	for _, datum := range d.Data {
		c.setUp = append(c.setUp, c.add(bt.Script[C](datum.ID+" := "+datum.Expr).Named(datum.ID), datum.Origin))
	}
	c.events, c.chart = eventsOf(d), fsm.Chart{Name: strings.ToLower(d.Title())}
	if len(c.events.names) > MaxEvents {
		c.fail(d.errorAt(d.Origin, "the machine has more than %d events", MaxEvents))
	}
	c.config.Name, c.config.Names = c.chart.Name, func(id stateID) string { return ids[id] }
	c.config.Trace = func(t turn[C]) *trace.Log { return t.call.Log() }
	c.config.States = c.children(nil, nil)
	if c.err != nil {
		return bt.Node[C]{}, c.err
	}
	var err error
	if c.Machine, err = fsm.New(c.config); err != nil {
		return bt.Node[C]{}, d.errorAt(d.Origin, "%w", err)
	}
	for id := range ids {
		c.chart.States = append(c.chart.States, c.Machine.Path(stateID(id)))
	}
	return c.node(), nil
}

func (c *compiler[C]) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *compiler[C]) source(at Origin) bt.Source { return bt.Source{File: c.File, Line: at.Line} }

func (c *compiler[C]) add(part bt.Node[C], at Origin) int {
	c.parts = append(c.parts, part.At(c.source(at)))
	return len(c.parts) - 1
}

func (c *compiler[C]) note(facts ...any) { c.outline = fmt.Appendln(c.outline, facts...) }

func (c *compiler[C]) inline(e *btxml.Element) bt.Node[C] {
	n, err := btxml.Inline(c.File, e, c.Leaves...)
	c.fail(err)
	return n
}

// node makes the leaf. A variable whose first value is plain is a port, so a tree can give it another.
func (c *compiler[C]) node() bt.Node[C] {
	m, title, at, parts, data := c.machine, c.Title(), c.source(c.Origin), c.parts, slices.Clone(c.Data)
	if len(parts) == 0 {
		parts = append(parts, bt.AlwaysSuccess[C]().At(at)) // a control node must have a child
	}
	var ports []bt.AnyPort
	for _, datum := range data {
		if value, plain := plainValue(datum.Expr); plain {
			ports = append(ports, bt.Input[bt.Untyped](datum.ID).Default(bt.Untyped(value)))
		}
	}
	control := bt.Control("Machine", bt.InnerHooks[C, place]{Tick: m.tick, Halt: m.halt, Concurrent: true}).Steady().Named(title).At(at)
	control = bt.Charted(control, bt.Charting[place]{
		Chart: c.chart, Digest: fmt.Sprintf("%x", sha256.Sum256(c.outline)),
		State: func(p *place) string { return m.Path(p.Run.State) },
	})
	return bt.Compound(title, func(bindings []bt.Binding) bt.Node[C] {
		parts := slices.Clone(parts)
		var remaps []bt.Binding
		for _, b := range bindings {
			text, _ := b.Text() // an untyped value is text
			if i := slices.IndexFunc(data, func(d Datum) bool { return d.ID == b.Name() }); i >= 0 && text != "" {
				if text == "{=}" {
					text = "{" + b.Name() + "}"
				}
				given := "_" + b.Name()
				parts[i], remaps = parts[i].With(bt.Attr("code", b.Name()+" := "+given)), append(remaps, bt.Attr(given, text))
			}
		}
		return bt.SubTree(title, control.Of(parts...), remaps...)
	}, ports...).At(at)
}

// plainValue returns an expression as a port would have it, if it is one number, truth or text.
func plainValue(expr string) (string, bool) {
	if len(expr) >= 2 && expr[0] == '\'' && strings.IndexByte(expr[1:], '\'') == len(expr)-2 {
		return expr[1 : len(expr)-1], true
	}
	return expr, script.Literal(expr).Kind != script.Text
}

// children compiles the states inside one, and returns them with the initial one first.
func (c *compiler[C]) children(parent *State, around []*State) (states []fsm.State[turn[C], stateID, signal]) {
	within, _ := c.Within(parent)
	first := c.First(parent)
	for i := range *within {
		s := &(*within)[i]
		if compiled := c.state(s, append(slices.Clip(around), s)); s == first {
			states = slices.Insert(states, 0, compiled)
		} else {
			states = append(states, compiled)
		}
		c.note(s.ID, len(around), s == first, s.Final, s.Failure)
	}
	return states
}

func (c *compiler[C]) state(s *State, lineage []*State) fsm.State[turn[C], stateID, signal] {
	id := c.ids[s.ID]
	running := &c.states[id]
	for _, outer := range lineage {
		running.lineage = append(running.lineage, c.ids[outer.ID])
	}
	enter := c.actions(s.OnEntry, "entering "+s.ID)
	for i := range s.Transitions {
		c.transition(&s.Transitions[i], lineage)
	}
	for _, a := range s.OnEntry {
		if a.Delay > 0 {
			timer := bt.Sleep[C](max(a.Delay, time.Millisecond)).Named(a.Event)
			c.await(lineage, wait{part: c.add(timer, a.Origin), done: c.events.ids[a.Event], role: timing}, a.Origin)
		}
	}
	c.work(s, lineage)
	switch {
	case s.Final && len(lineage) > 1:
		enter = append(enter, step{part: -1, event: c.events.ids[endEvent(s, lineage[len(lineage)-2])]})
	case s.Final && s.Failure != "":
		running.ending, running.failure = bt.Failure, s.Failure
	case s.Final:
		running.ending = bt.Success
	}
	exit, reason := c.actions(s.OnExit, "leaving "+s.ID), "the machine left "+s.ID
	return fsm.State[turn[C], stateID, signal]{
		ID: id, Children: c.children(s, lineage),
		Enter: func(t turn[C], _ *fsm.Run[stateID, signal]) {
			t.Over, t.ticked = t.Over&^running.slots, t.ticked&^running.slots
			t.take(enter)
		},
		Exit: func(t turn[C], _ *fsm.Run[stateID, signal]) {
			for _, w := range running.waits {
				if w.role == working {
					t.parts.Abort(w.part, reason)
				} else {
					t.parts.Drop(w.part)
				}
			}
			t.take(exit)
		},
	}
}

func (c *compiler[C]) work(s *State, lineage []*State) {
	var work bt.Node[C]
	switch {
	case s.Work.Node != nil:
		work = c.inline(s.Work.Node)
	case s.Work.Src != "":
		var err error
		work, err = c.file(c.Document, s.Work)
		c.fail(err)
	default:
		return
	}
	done, failed := workEvents(s)
	part := c.add(bt.Sequence(work).Named(s.ID), s.Origin)
	c.await(lineage, wait{part: part, done: c.events.ids[done], failed: c.events.ids[failed], role: working}, s.Origin)
}

// await gives the last state of a lineage something to wait for.
func (c *compiler[C]) await(lineage []*State, w wait, at Origin) {
	var taken uint32
	for _, s := range lineage {
		taken |= c.states[c.ids[s.ID]].slots
	}
	if c.waits++; bits.OnesCount32(taken) == MaxWaits || c.waits > maxWaitsInAll {
		c.fail(c.errorAt(at, "too much is awaited: work, delays and the game's events may come to %d at once, and %d in all", MaxWaits, maxWaitsInAll))
	}
	s := &c.states[c.ids[lineage[len(lineage)-1].ID]]
	w.slot, w.number = taken+1, c.waits-1
	s.waits, s.slots = append(s.waits, w), s.slots|w.slot
	c.note(len(lineage), w)
}

// step is an action: a part to tick or, with none, an event to raise.
type step struct {
	part  int
	event eventID
}

func (t turn[C]) take(steps []step) {
	for _, s := range steps {
		if s.part < 0 {
			t.raise(s.event)
		} else {
			t.parts.Tick(s.part)
		}
	}
}

func (c *compiler[C]) actions(actions []Action, name string) (steps []step) {
	for _, a := range actions {
		switch {
		case a.Leaf != nil:
			leaf := c.inline(a.Leaf)
			if leaf.Kind() != bt.KindInstant {
				c.fail(c.errorAt(a.Origin, "%s is not an instant leaf, so it belongs in a state's <invoke> or a cond", leaf.ID()))
			}
			steps = append(steps, step{part: c.add(leaf, a.Origin)})
		case a.Script != "":
			steps = append(steps, step{part: c.add(bt.Script[C](a.Code()).Named(name), a.Origin)})
		case a.Delay == 0:
			steps = append(steps, step{part: -1, event: c.events.ids[a.Event]})
		}
	}
	c.note(name, steps)
	return steps
}

// Code returns an action's script, with the assignment if it has a location.
func (a *Action) Code() string {
	if a.Location == "" {
		return a.Script
	}
	return a.Location + " = " + a.Script
}

// condition makes a node of a script or, if it is just the name of one, of a condition leaf.
func (c *compiler[C]) condition(t *Transition, name string) bt.Node[C] {
	id, negated := strings.CutPrefix(t.Cond, "!")
	i := slices.IndexFunc(c.Leaves, func(n bt.Node[C]) bool { return n.ID() == strings.TrimSpace(id) && n.Kind() == bt.KindCondition })
	switch {
	case i < 0:
		return bt.ScriptCondition[C](t.Cond).Named(name)
	case negated:
		return bt.Inverter(c.Leaves[i].At(c.source(t.Origin))).Named(name)
	default:
		return c.Leaves[i]
	}
}

func (c *compiler[C]) transition(t *Transition, lineage []*State) {
	s := lineage[len(lineage)-1]
	from, to, name := c.ids[s.ID], c.ids[cmp.Or(t.Target, s.ID)], s.ID+" → "+cmp.Or(t.Target, s.ID)
	link, reach := fsm.Link{From: int(from), To: int(to), Event: strings.ReplaceAll(t.Event, " ", " or "), Condition: t.Cond}, fsm.External
	if t.Target == "" {
		reach = fsm.Stay
	} else if t.Internal {
		reach = fsm.Internal
	}
	if t.Cond != "" {
		link.Part = 1 + c.add(c.condition(t, name), t.Origin)
	}
	c.chart.Links = append(c.chart.Links, link)
	steps, heard := c.actions(t.Actions, name), c.heard(t, lineage)
	c.note(link, reach, heard)
	holds := func(t turn[C]) bool { return link.Part == 0 || t.parts.Tick(link.Part-1) == bt.Success }
	if t.Event == "" {
		c.config.Automatic = append(c.config.Automatic, fsm.Automatic[turn[C], stateID]{
			From: from, To: to, Reach: reach, When: holds, Action: func(t turn[C]) { t.take(steps) },
		})
		return
	}
	c.config.Transitions = append(c.config.Transitions, fsm.Transition[turn[C], stateID, signal]{
		From: from, To: to, Reach: reach,
		Guard:  func(t turn[C]) bool { return slices.Contains(heard, t.event) && holds(t) },
		Action: func(t turn[C], _ *fsm.Run[stateID, signal]) { t.take(steps) },
	})
}

// heard lists the events that a transition takes, and has its state listen for those that are the game's.
func (c *compiler[C]) heard(t *Transition, lineage []*State) (heard []eventID) {
	s := lineage[len(lineage)-1]
	for _, descriptor := range descriptors(t.Event) {
		found := c.events.matching(descriptor, s)
		if c.Event != nil && descriptor != "*" {
			if leaf, has := c.Event(descriptor); has {
				found = append(found, c.listen(descriptor, leaf, lineage, t.Origin))
			}
		}
		if len(found) == 0 && descriptor != "*" {
			c.fail(c.errorAt(t.Origin, "%s", c.events.whyNever(descriptor, s)))
		}
		heard = append(heard, found...)
	}
	return heard
}

func (c *compiler[C]) listen(name string, leaf bt.Node[C], lineage []*State, at Origin) eventID {
	event := c.events.add(name, nil)
	for _, s := range lineage {
		if slices.ContainsFunc(c.states[c.ids[s.ID]].waits, func(w wait) bool { return w.role == listening && w.done == event }) {
			return event
		}
	}
	c.await(lineage, wait{part: c.add(leaf, at), done: event, role: listening}, at)
	return event
}

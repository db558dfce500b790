// Package timeline folds one agent's trace into lanes of bars and marks.
package timeline

import (
	"math"
	"slices"
	"sort"

	"offguard/ai/fsm"
	"offguard/ai/inspect"
	"offguard/ai/trace"
)

// Phase is what a bar stands for.
type Phase string

// The phases.
const (
	Waiting    Phase = "waiting"
	Running    Phase = "running"
	Cancelling Phase = "cancelling"
	Stuck      Phase = "stuck"       // cancelling, past the timeout
	HandedOver Phase = "handed over" // running on what the previous owner passed to it
)

// Open is the end of a bar that has not ended.
const Open = math.MaxInt64

// Bar is a stretch of ticks.
type Bar struct {
	From, To int64
	Label    string
	Phase    Phase
	Event    trace.ID // the one that began it; zero if that is older than the trace
}

// Bars is bars in order of time, none overlapping.
type Bars []Bar

// Between returns the bars that touch a span of ticks.
func (b Bars) Between(from, to int64) Bars {
	b = b[sort.Search(len(b), func(i int) bool { return b[i].To >= from }):]
	return b[:sort.Search(len(b), func(i int) bool { return b[i].From > to })]
}

func (b Bars) open() *Bar {
	if len(b) == 0 || b[len(b)-1].To != Open {
		return nil
	}
	return &b[len(b)-1]
}

// Lane is one row.
type Lane struct {
	Name  string
	Bars  Bars
	Waits Bars // of the commands that went on to get this resource

	holder holder
}

// holder is the instance, or the node, whose bar is open.
type holder struct {
	tree   string
	number uint64
}

// The lanes that are not resources.
const (
	Mode      = "mode"
	Leaf      = "leaf"
	Alongside = "alongside" // a leaf that runs at the same time as another
	Machine   = "machine"
	Shared    = "shared" // resources that the agent's view does not list
)

// Timeline is one agent's lanes. The zero value is empty.
type Timeline struct {
	// Marks are the events that need attention: interrupts, rejections, late results and faults.
	Marks []trace.ID

	agent     string
	resources []inspect.Resource
	reader    inspect.Reader
	lanes     map[string]*Lane
	start     int64
	asked     map[uint64]*Bar // the commands that have not been admitted
}

// Lane returns a lane by its name, such as [Mode] or "mover".
func (t *Timeline) Lane(name string) *Lane {
	if t.lanes == nil {
		t.lanes = map[string]*Lane{}
	}
	if t.lanes[name] == nil {
		t.lanes[name] = &Lane{Name: name}
	}
	return t.lanes[name]
}

// Read takes in what is new on the trace, and forgets what has dropped off it. marked chooses the marks.
func (t *Timeline) Read(events inspect.Events, a *inspect.Agent, marked func(*trace.Event) bool) {
	agent := a.Name
	if agent != t.agent {
		t.reader = inspect.Reader{}
	}
	fresh, afresh := t.reader.Next(events)
	if afresh {
		*t = Timeline{agent: agent, reader: t.reader, asked: map[uint64]*Bar{}}
	}
	if len(fresh) == 0 {
		return
	}
	t.start, t.resources = events[0].Tick, a.Resources
	for i := range fresh {
		if e := &fresh[i]; e.Agent == agent {
			t.add(e)
			if marked(e) {
				t.Marks = append(t.Marks, e.ID)
			}
		}
	}
	dropped, _ := slices.BinarySearch(t.Marks, events[0].ID)
	t.Marks = t.Marks[dropped:]
	for _, lane := range t.lanes {
		lane.Bars, lane.Waits = lane.Bars.Between(t.start, Open), lane.Waits.Between(t.start, Open)
	}
}

func (t *Timeline) add(e *trace.Event) {
	switch e.Kind {
	case trace.Mode:
		t.move(t.Lane(Mode), e)
	case trace.State:
		t.move(t.Lane(Machine), e)
	case trace.Enter, trace.Exit, trace.Abort:
		t.addNode(e)
	case trace.Command:
		t.asked[e.Command] = &Bar{From: e.Tick, Label: e.Action, Phase: Waiting, Event: e.ID}
	case trace.Withdraw, trace.Reject, trace.Done, trace.Cancelled:
		delete(t.asked, e.Command)
	case trace.Acquire, trace.Handoff, trace.Release:
		t.addOwner(e)
	case trace.Cancel:
		t.changePhase(e, Cancelling)
	case trace.Fault:
		t.changePhase(e, Stuck)
	default:
	}
}

func (l *Lane) end(tick int64) {
	if bar := l.Bars.open(); bar != nil {
		bar.To = tick
	}
	l.holder = holder{}
}

func (l *Lane) begin(e *trace.Event, label string, phase Phase, by holder) {
	l.end(e.Tick)
	l.Bars, l.holder = append(l.Bars, Bar{e.Tick, Open, label, phase, e.ID}), by
}

// recall gives a lane the bar that was open before the trace began.
func (t *Timeline) recall(l *Lane, label string) {
	if len(l.Bars) == 0 {
		l.Bars = Bars{{From: t.start, To: Open, Label: label, Phase: Running}}
	}
}

func (t *Timeline) move(l *Lane, e *trace.Event) {
	if e.From != fsm.Stopped {
		t.recall(l, e.From)
	}
	if l.end(e.Tick); e.To != fsm.Stopped {
		l.begin(e, e.To, Running, holder{})
	}
}

func (t *Timeline) addNode(e *trace.Event) {
	node := holder{e.Tree, uint64(e.Index)}
	for _, name := range [...]string{Leaf, Alongside} {
		switch l := t.Lane(name); {
		case e.Kind != trace.Enter && l.holder == node:
			l.end(e.Tick)
		case e.Kind == trace.Enter && e.Action != "" && (l.Bars.open() == nil || name == Alongside):
			l.begin(e, e.Node, Running, node)
			return
		}
	}
}

func (t *Timeline) addOwner(e *trace.Event) {
	l, by := t.Lane(Shared), holder{number: e.Instance}
	if name := inspect.ResourceName(e.Resource); slices.ContainsFunc(t.resources, func(r inspect.Resource) bool { return r.Name == name }) {
		l = t.Lane(name)
	}
	switch e.Kind {
	case trace.Release:
		t.recall(l, e.Owner)
		if l.holder == by || l.holder == (holder{}) {
			l.end(e.Tick)
		}
	case trace.Handoff:
		t.recall(l, e.From)
		l.begin(e, e.Owner, HandedOver, by)
	default:
		if wait := t.asked[e.Command]; wait != nil && wait.From < e.Tick {
			wait.To = e.Tick
			l.Waits = append(l.Waits, *wait)
		}
		l.begin(e, e.Owner, Running, by)
	}
}

func (t *Timeline) changePhase(e *trace.Event, phase Phase) {
	for _, l := range t.lanes {
		if by := (holder{number: e.Instance}); l.holder == by && e.Instance != 0 {
			l.begin(e, inspect.Owner(e), phase, by)
		}
	}
}

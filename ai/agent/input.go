package agent

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// InputKind says what an [Input] does. A game may add kinds of its own; see [Config.Prepare].
type InputKind string

// The kinds. All but the last are aimed at one agent.
const (
	SetFact     InputKind = "set fact"     // pins the fact Name at Value, or lets go of it if Value is ""
	Force       InputKind = "force"        // makes the condition Name answer Value, or as it likes if Value is ""
	DelayResult InputKind = "delay result" // holds up the next result of one of its actions for a second
	JamCancel   InputKind = "jam cancel"   // holds up its next cancel for three times the timeout
	RestartMind InputKind = "restart mind" // crashes its mind, which is recovered half a second later
	ReplaceTree InputKind = "replace tree" // makes Value the text of the tree file Name
)

// Input is something that a debugger or a player does on a tick. It is plain data, so it can be recorded.
type Input struct {
	Kind  InputKind
	Agent string `json:",omitempty"`
	Name  string `json:",omitempty"`
	Value string `json:",omitempty"`
}

// String describes the input for the trace.
func (in Input) String() string {
	words := []string{"meddling:", string(in.Kind), in.Name}
	if in.Kind != ReplaceTree {
		words = append(words, in.Value)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// A Change is an input that has been checked. It takes the log's cause as its own. An error is a fault in a tree.
type Change func() error

// Sure makes a change of something that cannot fail.
func Sure(change func()) (Change, error) { return func() error { change(); return nil }, nil }

// Prepare checks an input and changes nothing. If it would be refused now, the error says why.
func (rt *Runtime[C, O]) Prepare(in Input) (Change, error) {
	switch in.Kind {
	case ReplaceTree:
		return rt.ReplaceTrees(map[string]string{in.Name: in.Value})
	case SetFact, Force, DelayResult, JamCancel, RestartMind:
		a := rt.Find(in.Agent)
		if a == nil || a.Removed {
			return nil, fmt.Errorf("there is no agent called %.40q", in.Agent)
		}
		return a.meddler().prepare(in)
	}
	if rt.config.Prepare == nil {
		return nil, fmt.Errorf("%.40q is not a kind of meddling", in.Kind)
	}
	return rt.config.Prepare(rt, in)
}

// Apply traces an input, and makes the change that was prepared for it. Its agent has a round on this tick.
func (rt *Runtime[C, O]) Apply(in Input, change Change) error {
	rt.encoding.agents.Finish() // it may change any agent
	clear(rt.rests)
	for i := range rt.sleeps {
		rt.sleeps[i].wake()
	}
	rt.log.Begin(rt.now, World)
	if a := rt.Find(in.Agent); a != nil {
		a.address()
		a.Rouse()
	}
	if event := rt.log.Root(trace.Input); event != nil {
		event.Reason = in.String()
	}
	return change()
}

func (rt *Runtime[C, O]) apply(in Input) error {
	change, err := rt.Prepare(in)
	if err != nil {
		return fmt.Errorf("tick %d: %s was refused: %w", rt.now, in, err)
	}
	return rt.Apply(in, change)
}

// meddler is an agent as a debugger's inputs change it.
type meddler[C, O any] struct{ *Agent[C, O] }

func (a *Agent[C, O]) meddler() meddler[C, O] { return meddler[C, O]{a} }

func (a meddler[C, O]) prepare(in Input) (Change, error) {
	switch rt := a.rt; in.Kind {
	case SetFact:
		return a.pin(in.Name, strings.TrimSpace(in.Value))
	case Force:
		return a.force(in.Name, in.Value)
	case DelayResult:
		return Sure(func() { a.DelayNextResult(rt.Ticks(time.Second)) })
	case JamCancel:
		return Sure(func() { a.JamNextCancel(3 * rt.Ledger.CancelTimeout) })
	default:
		return Sure(func() { a.Crash(rt.now + rt.Ticks(time.Second/2)) })
	}
}

// ErrReadOnly is the cause of the refusal to set, or to let go of, a fact that no text can give.
var ErrReadOnly = errors.New("cannot be edited")

func (a meddler[C, O]) pin(name, text string) (Change, error) {
	if a.board == nil {
		return nil, fmt.Errorf("%s has no facts", a.Name())
	}
	for known, fact := range a.board.All() {
		if known != name {
			continue
		}
		value, err := a.parseFact(name, text, fact.View().Value)
		if text == "" && !errors.Is(err, ErrReadOnly) {
			return Sure(fact.Unpin)
		} else if err != nil {
			return nil, err
		}
		return Sure(func() { fact.Pin(name, value, a.Stamp("the debugger")) })
	}
	return nil, fmt.Errorf("there is no fact called %.40q", name)
}

func (a meddler[C, O]) parseFact(name, text string, like any) (any, error) {
	if parse := a.rt.config.ParseFact; parse != nil {
		return parse(a.self, name, text, like)
	}
	if _, err := bt.Format(like); err != nil {
		return nil, fmt.Errorf("%s %w: %w", name, ErrReadOnly, err)
	}
	value, err := bt.Parse(text, like)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}

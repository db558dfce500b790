package agenttest

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/ai/trace"
)

// condition is a checked expression, whose names are bound to their agents.
type condition struct {
	*script.Script[struct{}]
	agents func() []string // those that it is about
}

func (c *condition) holds() (bool, error) { return c.Holds(struct{}{}) }

// tally is what one agent has done so far.
type tally struct {
	began, did                        map[string]int   // by executor
	beganOn                           map[string]int64 // the tick, likewise
	rejections, thrashes, modeChanges int
}

// names is the scope of a scenario's expressions. A plain name is about the subject.
type names[C, O any] struct {
	rt      *agent.Runtime[C, O]
	game    script.Scope[C]
	own     script.Names[*agent.Agent[C, O]]
	subject *agent.Agent[C, O]

	tallies   map[string]*tally
	executors map[uint64]string // of the instances that are running
}

func newNames[C, O any](rt *agent.Runtime[C, O], game script.Scope[C]) *names[C, O] {
	type one = *agent.Agent[C, O]
	n := &names[C, O]{rt: rt, game: game, subject: rt.Agents()[0], tallies: map[string]*tally{}, executors: map[uint64]string{}}
	began := rt.Now()
	n.own = script.Names[one]{
		"time":         script.Var(func(one) float64 { return float64(rt.Now()-began) / float64(rt.Config().TickRate) }, nil),
		"down":         script.Var(func(a one) bool { return a.Down != "" }, nil),
		"idle":         script.Var(func(a one) bool { return a.Activity() == "" }, nil),
		"stuck":        script.Var(func(a one) bool { return a.StuckCancel() != nil }, nil),
		"rejections":   script.Var(func(a one) int { return n.tally(a.Name()).rejections }, nil),
		"thrashes":     script.Var(func(a one) int { return n.tally(a.Name()).thrashes }, nil),
		"mode_changes": script.Var(func(a one) int { return n.tally(a.Name()).modeChanges }, nil),
	}
	for _, e := range rt.Config().Executors {
		n.own["doing."+e.Name] = script.Var(func(a one) bool { return n.doing(a, e.Name) }, nil)
		n.own["began."+e.Name] = script.Var(func(a one) int { return n.tally(a.Name()).began[e.Name] }, nil)
		n.own["did."+e.Name] = script.Var(func(a one) int { return n.tally(a.Name()).did[e.Name] }, nil)
	}
	for _, resource := range rt.Config().Resources {
		n.own["owns."+resource] = script.Var(func(a one) bool { return rt.Ledger.Owner(a.Resource(resource)) != nil }, nil)
	}
	modes := []string{noMode}
	for _, a := range rt.Agents() {
		for _, mode := range a.Kind().Modes {
			if !slices.Contains(modes, mode.Name) {
				modes = append(modes, mode.Name)
				n.own["in."+mode.Name] = script.Var(func(a one) bool { return modeOf(a) == mode.Name }, nil)
			}
		}
	}
	n.own["mode"] = script.Enum(modes, func(a one) int { return max(0, slices.Index(modes, modeOf(a))) })
	return n
}

// doing counts an action that took no time, on the tick that it began.
func (n *names[C, O]) doing(a *agent.Agent[C, O], executor string) bool {
	on, began := n.tally(a.Name()).beganOn[executor]
	return began && on == n.rt.Now() || a.Doing(executor) != nil
}

// Doing is the value of doing.EXECUTOR for an agent.
func (p *Play[C, O]) Doing(name, executor string) bool {
	return p.names.doing(p.stage.Agents.Find(name), executor)
}

// Mode is the value of mode for an agent.
func (p *Play[C, O]) Mode(name string) string { return modeOf(p.stage.Agents.Find(name)) }

const noMode = "none"

func modeOf[C, O any](a *agent.Agent[C, O]) string {
	if !a.Mind.Mode.Active || int(a.Mode()) >= len(a.Kind().Modes) {
		return noMode
	}
	return a.Kind().Modes[a.Mode()].Name
}

func (n *names[C, O]) tally(name string) *tally {
	if n.tallies[name] == nil {
		n.tallies[name] = &tally{began: map[string]int{}, did: map[string]int{}, beganOn: map[string]int64{}}
	}
	return n.tallies[name]
}

// count takes in a tick's events.
func (n *names[C, O]) count(events []trace.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == trace.Admit:
			if executor := n.executorOf(e); executor != "" {
				n.executors[e.Instance] = executor
				n.tally(e.Agent).began[executor]++
				n.tally(e.Agent).beganOn[executor] = e.Tick
			}
		case e.Kind == trace.Done || e.Kind == trace.Cancelled:
			if e.Kind == trace.Done && e.Status == "success" {
				n.tally(e.Agent).did[n.executors[e.Instance]]++
			}
			delete(n.executors, e.Instance)
		case e.Kind == trace.Reject:
			n.tally(e.Agent).rejections++
		case e.Kind == trace.Thrash:
			n.tally(e.Agent).thrashes++
		case e.Kind == trace.Mode && n.isMode(e.From):
			n.tally(e.Agent).modeChanges++
		}
	}
}

func (n *names[C, O]) isMode(modePath string) bool {
	_, known := n.own["in."+path.Base(modePath)]
	return known
}

func (n *names[C, O]) executorOf(admitted *trace.Event) string {
	if a := n.rt.Find(admitted.Agent); a != nil {
		for i := range a.Commands() {
			if e := &a.Commands()[i]; e.Instance == action.InstanceID(admitted.Instance) {
				return a.ExecutorOf(e)
			}
		}
	}
	return ""
}

func (n *names[C, O]) turnTo(name string) error {
	a := n.rt.Find(name)
	if a == nil {
		all := n.rt.Agents()
		return fmt.Errorf("there is nobody called %.40q; they run from %s to %s", name, all[0].Name(), all[len(all)-1].Name())
	}
	n.subject = a
	return nil
}

func (n *names[C, O]) compile(text string) (*condition, error) {
	compiled, err := script.Condition(strings.TrimSpace(text), n)
	if err != nil {
		return nil, err
	}
	subject := n.subject
	return &condition{compiled, func() (about []string) {
		for _, name := range compiled.Reads() {
			about = append(about, n.concerned(name, subject)...)
		}
		if len(about) == 0 {
			return []string{subject.Name()}
		}
		slices.Sort(about)
		return slices.Compact(about)
	}}, nil
}

// concerned lists the agents whom a name speaks of. Of a quantifier, they are those who now decide it.
func (n *names[C, O]) concerned(name string, subject *agent.Agent[C, O]) (about []string) {
	prefix, rest, _ := strings.Cut(name, ".")
	if n.rt.Find(prefix) != nil {
		return []string{prefix}
	} else if !slices.Contains(quantifiers, prefix) {
		return []string{subject.Name()}
	}
	v, _ := n.ofAnyone(rest) // it has been checked
	for _, a := range n.rt.Agents() {
		if (v.Get(a).Number != 0) != (prefix == "all") {
			about = append(about, a.Name())
		}
	}
	return about
}

var quantifiers = []string{"any", "all", "count"}

// Find is for [script.Scope].
func (n *names[C, O]) Find(name string, _ script.Use) (script.Variable[struct{}], error) {
	a := n.subject
	if prefix, rest, dotted := strings.Cut(name, "."); dotted && slices.Contains(quantifiers, prefix) {
		return n.quantify(prefix, rest)
	} else if named := n.rt.Find(prefix); dotted && named != nil {
		a, name = named, rest
	}
	v, err := n.ofAnyone(name)
	return script.Variable[struct{}]{Kind: v.Kind, Choices: v.Choices, Get: func(struct{}) script.Value { return v.Get(a) }}, err
}

func (n *names[C, O]) quantify(quantifier, name string) (script.Variable[struct{}], error) {
	v, err := n.ofAnyone(name)
	if err == nil && v.Kind == script.Text {
		err = fmt.Errorf("%s needs something that is true or false, such as in.MODE, and %s is text", quantifier, name)
	}
	count := func(struct{}) (count int) {
		for _, a := range n.rt.Agents() {
			if v.Get(a).Number != 0 {
				count++
			}
		}
		return count
	}
	switch quantifier {
	case "any":
		return script.Var(func(c struct{}) bool { return count(c) > 0 }, nil), err
	case "all":
		return script.Var(func(c struct{}) bool { return count(c) == len(n.rt.Agents()) }, nil), err
	default:
		return script.Var(count, nil), err
	}
}

// ofAnyone finds a name among the runtime's, then the game's, and then the facts.
func (n *names[C, O]) ofAnyone(name string) (script.Variable[*agent.Agent[C, O]], error) {
	if v, own := n.own[name]; own {
		return v, nil
	}
	known, unknown := slices.Sorted(maps.Keys(n.own)), fmt.Errorf("%w %q", script.ErrUnknownName, name)
	if n.game != nil {
		v, err := n.game.Find(name, script.Use{})
		if unknown = err; !errors.Is(err, script.ErrUnknownName) {
			return script.Variable[*agent.Agent[C, O]]{Kind: v.Kind, Choices: v.Choices, Get: func(a *agent.Agent[C, O]) script.Value { return v.Get(a.Self()) }}, err
		}
	}
	if board := n.subject.Blackboard(); board != nil {
		for fact, entry := range board.All() {
			if known = append(known, fact); fact == name {
				return script.Variable[*agent.Agent[C, O]]{Kind: valueOf(entry.View().Value).Kind, Get: factOf[C, O](name)}, nil
			}
		}
	}
	if hint := suggest.Hint(name, known); hint != "" {
		unknown = fmt.Errorf("%w %q%s", script.ErrUnknownName, name, hint)
	}
	return script.Variable[*agent.Agent[C, O]]{}, unknown
}

func factOf[C, O any](name string) func(*agent.Agent[C, O]) script.Value {
	return func(a *agent.Agent[C, O]) script.Value {
		for fact, entry := range a.Blackboard().All() {
			if fact == name {
				return valueOf(entry.View().Value)
			}
		}
		return script.Value{}
	}
}

// valueOf makes a text of a fact that is neither a number nor true or false.
func valueOf(fact any) script.Value {
	if _, isText := fact.(string); isText {
		return script.Value{Kind: script.Text, Text: fmt.Sprint(fact)}
	}
	return script.Literal(fmt.Sprint(fact))
}

package bt

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/script"
)

// scripts is all that one node computes.
type scripts struct {
	programs [roles]*program
	operands []operand   // a Switch's variable, and then its cases
	assign   func(*Call) // a SetBlackboard's work
	answers  uintptr     // where its answers are in an agent's block

	isAsked bool    // it is a Precondition or a Switch
	places  []place // what its names stand for
}

// program is one script of one node.
type program struct {
	*script.Script[*Call]
	label  string // as a file has it
	reason string // for the result that it decides
}

// do runs a script for its effects, and leaves the trace's cause as it was.
func (p *program) do(call *Call) {
	p.run(call)
	call.Log().Because(call.writeCause)
}

// run reports whether the script's value is true. A fault ends the tick.
func (p *program) run(call *Call) bool {
	call.writeCause = call.Log().Cause()
	holds, err := p.Holds(call)
	if err != nil {
		call.Check(fmt.Errorf("%s: %w", p.label, err))
	}
	return holds
}

func anyOf(programs []*program) bool {
	return slices.ContainsFunc(programs, func(p *program) bool { return p != nil })
}

func (s *scripts) hasEffects() bool { return s != nil && anyOf(s.programs[onSuccess:]) }
func (s *scripts) hasAttributes() bool {
	return s != nil && (anyOf(s.programs[:ownScript]) || s.hasEffects())
}
func (s *scripts) decides() bool { return s.isAsked || anyOf(s.programs[:ownScript]) }

// addScripts queues the work of compiling a node's scripts. It returns nil if there are none.
func (w *wiring) addScripts(at NodeID, info *NodeInfo, in *scope) *scripts {
	s, before := &scripts{}, len(w.jobs)
	add := func(port, text string, do func(*names) error) *job {
		w.jobs = append(w.jobs, &job{at: at, scope: in, scripts: s, port: port, size: len(text), do: do})
		return w.jobs[len(w.jobs)-1]
	}
	addProgram := func(as role, port, text string, isTest bool) {
		p := &program{label: port + `="` + strings.Join(strings.Fields(text), " ") + `"`}
		p.reason, s.programs[as] = p.label+" is "+fmt.Sprint(as < while), p
		add(port, text, func(n *names) (err error) {
			if n.shown = as <= ownScript; isTest {
				p.Script, err = script.Condition(text, script.Scope[*Call](n))
			} else {
				p.Script, err = script.Compile(text, script.Scope[*Call](n))
			}
			return err
		})
	}
	var texts []string
	for _, wire := range info.wires {
		if wire.port.Type == verbatimType {
			texts = append(texts, string(*(*verbatim)(wire.constant)))
		}
	}
	if texts != nil {
		switch port := info.wires[0].port; port {
		case valuePort.info:
			add("value", texts[0], func(n *names) (err error) {
				s.assign, err = n.assignment(texts[1], texts[0])
				return err
			}).late = script.Literal(texts[0]).Kind != script.Text
		case variablePort.info:
			s.isAsked = true
			add("variable", strings.Join(texts, ""), func(n *names) (err error) {
				s.operands, err = n.cases(texts)
				return err
			})
		default:
			s.isAsked = port == ifPort.info
			addProgram(ownScript, port.Name, texts[0], port != codePort.info)
		}
	}
	for as, name := range attributeNames {
		i := slices.IndexFunc(info.Bindings, func(b Binding) bool { return b.name == name })
		if i >= 0 && name != "" && strings.TrimSpace(info.Bindings[i].shown()) != "" {
			addProgram(role(as), name, info.Bindings[i].shown(), role(as) <= while)
		}
	}
	if len(w.jobs) == before {
		return nil
	}
	return s
}

// describe adds to a tree's digest what its ports do not give.
func (s *scripts) describe(text []byte, variables map[*variable]int) []byte {
	for as, p := range s.programs {
		if p != nil && role(as) != ownScript {
			text = fmt.Appendf(text, " %s=%q", attributeNames[as], p.String())
		}
	}
	for _, p := range s.places {
		if p.variable != nil {
			text = fmt.Appendf(text, " {%d}", variables[p.variable])
		} else {
			text = fmt.Appendf(text, " %q", p.other)
		}
	}
	return text
}

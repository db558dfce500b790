package agenttest

import (
	"fmt"
	"strings"

	"offguard/ai/agent"
)

// meddling returns the verbs that send an agent the runtime's own inputs, and any of [Stage.Inputs].
func (p *Play[C, O]) meddling() map[string]Verb {
	verbs := map[string]Verb{
		"set":     p.input(agent.SetFact, "set [AGENT] FACT VALUE", 2),
		"unset":   p.input(agent.SetFact, "unset [AGENT] FACT", 1),
		"force":   p.input(agent.Force, "force [AGENT] CONDITION true", 2),
		"unforce": p.input(agent.Force, "unforce [AGENT] CONDITION", 1),
		"delay":   p.input(agent.DelayResult, "delay [AGENT]", 0),
		"jam":     p.input(agent.JamCancel, "jam [AGENT]", 0),
		"restart": p.input(agent.RestartMind, "restart [AGENT]", 0),
	}
	for _, kind := range p.stage.Inputs {
		verbs[string(kind)] = p.input(kind, string(kind)+" [AGENT]", 0)
	}
	return verbs
}

// input is a verb that takes an agent if it is not the usual one, and then so many of a name and a value.
func (p *Play[C, O]) input(kind agent.InputKind, usage string, needs int) Verb {
	return func(words []string) (Step, error) {
		in := agent.Input{Kind: kind, Agent: p.names.subject.Name()}
		if len(words) > 0 && p.stage.Agents.Find(words[0]) != nil {
			in.Agent, words = words[0], words[1:]
		}
		if len(words) < needs || len(words) > needs && needs < 2 {
			return nil, fmt.Errorf("write it as %q, where AGENT is a name such as %s", usage, in.Agent)
		}
		if needs > 0 {
			in.Name, in.Value = words[0], strings.Join(words[1:], " ")
		}
		return func(send Send) (bool, error) { send(in); return true, nil }, nil
	}
}

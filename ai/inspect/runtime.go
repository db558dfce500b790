package inspect

import (
	"fmt"
	"strings"
	"unicode"

	"offguard/ai/agent"
	"offguard/ai/mind"
)

// SummaryOf reads the label of an agent of package agent. A name such as villager3 gives the title Villager 3, and the tag 3.
func SummaryOf[C, O any](a *agent.Agent[C, O]) Summary {
	s := Summary{Name: a.Name(), Title: a.Name(), Tag: a.Name(), Mode: a.ModePath(a.Mode()), Activity: a.Activity(), Interval: a.Interval(), Fallen: a.Down != ""}
	if stem := strings.TrimRightFunc(s.Name, unicode.IsDigit); stem != s.Name && stem != "" {
		s.Tag = s.Name[len(stem):]
		s.Title = Capital(strings.TrimSpace(stem)) + " " + s.Tag
	}
	return s
}

// Of reads an agent of package agent. A game may then add to the view.
func Of[C, O any](a *agent.Agent[C, O]) *Agent {
	view := &Agent{Summary: SummaryOf(a), Kind: a.Kind().Name, Stage: a.Mind.Stage, Probe: a.Probe(), Halted: halted(a)}
	view.Hindrance.Text, view.Hindrance.Event = a.Hindrance()
	if board := a.Blackboard(); board != nil {
		view.Facts, view.Snapshot = FactsOf(board)
	}
	for _, forcing := range a.Forcings {
		view.Forcings = append(view.Forcings, Forcing(forcing))
	}
	readModes(view, a)
	readLedger(view, a)
	readWork(view, a)
	view.Identities = identities(view, a)
	if reason := view.Unable(); reason.Text != "" {
		view.Remark = Capital(reason.Text) + "."
	}
	return view
}

func halted[C, O any](a *agent.Agent[C, O]) Reason {
	switch {
	case a.Fault != "":
		return Reason{Text: "an error stopped the mind: " + a.Fault}
	case a.Down != "":
		return Reason{Text: a.Down}
	case a.MindIsDown():
		return Reason{"the mind is down", a.Mail.Crash}
	default:
		return Reason{}
	}
}

func readModes[C, O any](view *Agent, a *agent.Agent[C, O]) {
	next, leaving := a.NextMode()
	for i := range a.Kind().Modes {
		id := agent.ModeID(i)
		mode := Mode{Path: a.ModePath(id), Factors: a.Options()[i].Explain(a.Self()), Active: a.Mind.Mode.Active && id == a.Mode(), Next: leaving && id == next}
		if last := len(mode.Factors) - 1; last >= 0 && mode.Factors[last].Score == 0 {
			if unmet := a.Options()[i].Considerations[last].Unmet; unmet != nil {
				mode.Factors[last].Name, mode.Unmet = unmet(a.Self())
			}
		}
		if a.Asleep() { // they have drifted since its last round, though not enough to matter
			mode.Score = a.Options()[i].Score(a.Self())
		} else if i < len(a.Mind.Scores) {
			mode.Score = a.Mind.Scores[i]
		}
		view.Modes = append(view.Modes, mode)
		if tree, _ := a.AuthoredTree(id); tree != nil {
			view.Authored = append(view.Authored, ShapeOf(tree))
		}
	}
}

// mostPools is how many pools are listed whether or not the agent is using them.
const mostPools = 3

func readLedger[C, O any](view *Agent, a *agent.Agent[C, O]) {
	ledger := a.Runtime().Ledger
	for i := range a.Commands() {
		view.Commands = append(view.Commands, CommandOf(&a.Commands()[i]))
	}
	for _, name := range a.Runtime().Config().Resources {
		view.Resources = append(view.Resources, ResourceOf(ledger, a.Identity.ID, a.Resource(name)))
	}
	for _, pool := range ledger.Pools {
		if r := ResourceOf(ledger, a.Identity.ID, pool.First); len(ledger.Pools) <= mostPools || r.Owner.ID != 0 || r.Waiter.ID != 0 {
			view.Resources = append(view.Resources, r)
		}
	}
}

// readWork reads the machine, the plan or the tree that does the present mode's work.
func readWork[C, O any](view *Agent, a *agent.Agent[C, O]) {
	authored, file := a.AuthoredTree(a.Mode())
	view.File, view.Fallback = file, TreeOf(a.Mind.Fallback)
	view.Plan = Plan{Generation: uint32(a.Mind.Generation), Failure: a.Mind.NoPlan}
	if view.Tree = ShapeOf(authored); a.Mind.Tree.Tree() != nil {
		view.Tree = TreeOf(a.Mind.Tree)
	}
	if whole := view.Tree.Machine(1); whole != nil && view.Tree.Nodes[1].Written == 0 {
		view.Machine = whole
	}
	if view.Tree.Instance = uint32(a.Mind.TreeInstance); a.Mind.OneShot && a.Mind.Stage == mind.Acting {
		view.Plan.Method = a.Mind.Plan
	} else if a.Mind.OneShot {
		view.Plan.Method = "none is adopted"
	}
}

func identities[C, O any](view *Agent, a *agent.Agent[C, O]) []Detail {
	command, instance := "none", "none"
	for _, c := range view.Commands {
		if command = fmt.Sprint("C", c.ID); c.Instance != 0 {
			instance = fmt.Sprint("#", c.Instance)
		}
	}
	return []Detail{
		{"NPC instance", fmt.Sprint(a.Identity.Instance)}, {"mode instance", fmt.Sprint(a.Mind.ModeInstance)},
		{"plan generation", fmt.Sprint(a.Mind.Generation)}, {"tree instance", fmt.Sprint(a.Mind.TreeInstance)},
		{"command", command}, {"action instance", instance},
		{"hold", a.Hold.String()}, {"epoch, attempt", fmt.Sprint(a.Mind.Epoch, ", ", a.Mind.Query.Attempt)},
	}
}

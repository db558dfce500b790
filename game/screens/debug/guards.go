package debug

import (
	"fmt"
	"math"
	"slices"

	"offguard/ai/action"
	"offguard/ai/inspect"
	"offguard/game/keeping/session"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

func (r *run) Glance(name string) (inspect.Summary, bool) {
	if g := r.guard(name); g != nil {
		return summarize(g), true
	}
	return inspect.Summary{}, false
}

func (r *run) Inspect(name string) *inspect.Agent {
	if g := r.guard(name); g != nil {
		return Inspect(g, r.session.Sim.World)
	}
	return nil
}

func summarize(g *guard.Guard) inspect.Summary {
	return inspect.Summary{
		Name: g.Name(), Title: session.GuardTitle(g), Tag: fmt.Sprint(int(g.BodyID)),
		Mode: g.Mode().Path(), Activity: g.Activity(), Interval: g.Interval(), Fallen: !g.Body().Alive(),
	}
}

// Inspect returns the overlay's view of a guard.
func Inspect(g *guard.Guard, w *world.World) *inspect.Agent {
	a := &inspect.Agent{
		Summary: summarize(g), Kind: fmt.Sprint(g.Kind().Name, ", version ", g.Kind().Version), Remark: knowledge(g, w),
		Where: inspect.Count(int64(math.Round(g.Body().Pos.Dist(w.ThiefPos()).Tiles())), "tile") + " off",
		Stage: g.Mind.Stage, File: g.TreeFile(g.Mode()), Fallback: inspect.TreeOf(g.Mind.Fallback), Probe: g.Probe(),
		Plan: inspect.Plan{Planner: g.Kind().Brain, Generation: uint32(g.Mind.Generation), Method: g.Work.Installed.Method, Current: g.CurrentStep(), Failure: g.Mind.NoPlan},
	}
	a.Facts, a.Snapshot = inspect.FactsOf(&g.Board)
	next, leaving := g.NextMode()
	for i, option := range g.Desires() {
		mode := guard.Mode(i)
		a.Modes = append(a.Modes, inspect.Mode{
			Path: mode.Path(), Score: g.Mind.Scores[i], Factors: option.Explain(g), Active: g.Mind.Mode.Active && mode == g.Mode(), Next: leaving && mode == next,
		})
		if g.Kind() != guard.Hound {
			a.Authored = append(a.Authored, inspect.ShapeOf(g.AuthoredTree(mode)))
		}
	}
	for _, step := range g.Work.Installed.Steps {
		a.Plan.Steps = append(a.Plan.Steps, step.Name)
	}
	for _, f := range g.Forcings {
		a.Forcings = append(a.Forcings, inspect.Forcing(f))
	}
	for i := range g.Commands() {
		a.Commands = append(a.Commands, inspect.CommandOf(&g.Commands()[i]))
	}
	for i, id := range g.Resources {
		resource := inspect.Resource{Name: guard.Resource(i).String(), Generation: g.Generation(guard.Resource(i))}
		for j, e := range g.Commands() {
			if needs := slices.Contains(e.Needs[:], id); needs && e.Phase.Holding() {
				resource.Owner = a.Commands[j]
			} else if needs && e.Phase.Waiting() {
				resource.Waiter = a.Commands[j]
			}
		}
		a.Resources = append(a.Resources, resource)
	}
	switch {
	case g.Kind() == guard.Hound:
		a.Machine = &inspect.Machine{Chart: guard.HoundChart()}
		if g.Hound.Run.Active {
			a.Machine.State = string(g.Hound.Run.State)
		}
		for link := range a.Machine.Chart.Links {
			a.Machine.Allows = append(a.Machine.Allows, g.HoundAllows(link))
		}
		a.Machine.Entering = slices.ContainsFunc(a.Commands, func(c inspect.Command) bool { return c.ID == g.Hound.Link.Command && c.Phase.Waiting() })
	case g.Mind.Tree.Tree() != nil:
		a.Tree = inspect.TreeOf(g.Mind.Tree)
	default:
		a.Tree = inspect.ShapeOf(g.AuthoredTree(g.Mode()))
	}
	a.Tree.Instance, a.Identities = uint32(g.Mind.TreeInstance), identities(g, a.Commands)
	a.Halted, a.Hindrance = halted(g), hindrance(g, w, a.Commands)
	return a
}

func halted(g *guard.Guard) inspect.Reason {
	switch body := g.Body(); {
	case g.Fault != "":
		return inspect.Reason{Text: "an error has stopped his mind"}
	case body.KnockedOut:
		return inspect.Reason{Text: "he is knocked out", Event: body.LastHit.Event}
	case !body.Alive():
		return inspect.Reason{Text: "he is dead", Event: body.LastHit.Event}
	case g.MindIsDown():
		return inspect.Reason{Text: "his mind is down", Event: g.Mail.Crash}
	default:
		return inspect.Reason{}
	}
}

func hindrance(g *guard.Guard, w *world.World, commands []inspect.Command) inspect.Reason {
	stuck := slices.IndexFunc(commands, func(c inspect.Command) bool { return c.Phase == action.Faulted })
	switch staggered := &g.Facts().Staggered; {
	case staggered.Value && w.IsStunned(g.BodyID):
		return inspect.Reason{Text: "he is stunned", Event: staggered.Event}
	case staggered.Value:
		return inspect.Reason{Text: "he is off balance", Event: staggered.Event}
	case stuck >= 0:
		return inspect.Reason{Text: "a cancel is stuck", Event: commands[stuck].Event}
	default:
		return inspect.Reason{}
	}
}

func identities(g *guard.Guard, commands []inspect.Command) []inspect.Detail {
	command, instance := "none", "none"
	for _, c := range commands {
		if command = fmt.Sprint("C", c.ID); c.Instance != 0 {
			instance = fmt.Sprint("#", c.Instance)
		}
	}
	detail := func(name string, value ...any) inspect.Detail {
		return inspect.Detail{Name: name, Value: fmt.Sprint(value...)}
	}
	return []inspect.Detail{
		detail("NPC instance", g.Instance), detail("mode instance", g.Mind.ModeInstance),
		detail("plan generation", g.Mind.Generation), detail("tree instance", g.Mind.TreeInstance),
		detail("command", command), detail("action instance", instance),
		detail("hold", g.Hold.Station), detail("epoch, attempt", g.Mind.Epoch, ", ", g.Mind.Query.Attempt),
	}
}

func modeColor(name string) ui.Color {
	for mode := range guard.Calm {
		if mode.String() == name {
			return view.ModeColor(mode)
		}
	}
	return ui.Muted
}

// knowledge says what the guard knows, and how he knows it.
func knowledge(g *guard.Guard, w *world.World) string {
	facts, now := g.Facts(), w.Tick
	seconds := func(age int64) float64 { return float64(age) / world.Second }
	switch {
	case g.Fault != "":
		return g.Fault
	case !g.Body().Alive():
		return "Struck down."
	case g.MindIsDown():
		return "His mind is down, and will recover from its last commit."
	case !g.CanSee():
		return "Stunned."
	case facts.Tracking.Value && facts.Visible.Value:
		return "Sees you."
	case facts.Tracking.Value:
		return fmt.Sprintf("Tracking you; last placed by %s, %.1f s ago.", facts.LastKnown.Source, seconds(facts.LastKnown.Age(now)))
	case g.Senses.Suspicion > 0:
		return fmt.Sprintf("Has glimpsed something: %d%% sure.", 100*g.Senses.Suspicion/guard.Certain)
	case g.Mode() != guard.Patrol && facts.Lead.Value.Known:
		return fmt.Sprintf("His lead came from %s, %.1f s ago.", facts.Lead.Source, seconds(facts.Lead.Age(now)))
	case g.Hold.Hold != 0:
		return fmt.Sprintf("Suspects nothing. Hold %v.", g.Hold.Station)
	default:
		return "Suspects nothing."
	}
}

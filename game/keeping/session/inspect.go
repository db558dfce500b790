package session

import (
	"fmt"
	"math"
	"strconv"

	"offguard/ai/inspect"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

// Summarize returns what a guard's label says.
func Summarize(g *guard.Guard) inspect.Summary {
	return inspect.Summary{
		Name: g.Name(), Title: GuardTitle(g), Tag: strconv.Itoa(int(g.BodyID)),
		Mode: g.ModePath(), Activity: g.Activity(), Interval: g.Interval(), Fallen: !g.Body().Alive(),
	}
}

// Inspect returns the overlay's view of a guard.
func Inspect(g *guard.Guard, w *world.World) *inspect.Agent {
	a := inspect.Of(&g.Agent)
	a.Summary, a.Kind, a.Remark = Summarize(g), g.Kind().Name, knowledge(g, w)
	a.Where = inspect.Count(int64(math.Round(g.Body().Pos.Dist(w.ThiefPos()).Tiles())), "tile") + " off"
	a.Plan.Planner, a.Plan.Method, a.Plan.Current = g.Kind().Brain(), g.Plan().Method, g.CurrentStep()
	for _, step := range g.Plan().Steps {
		a.Plan.Steps = append(a.Plan.Steps, step.Name)
	}
	if a.Halted = halted(g); g.Facts().Staggered.Value {
		if a.Hindrance.Text = "he is off balance"; w.IsStunned(g.BodyID) {
			a.Hindrance.Text = "he is stunned"
		}
	}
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
	case w.IsStunned(g.BodyID):
		return "Stunned."
	case !g.CanSee():
		return "His eyes are shut."
	case facts.Tracking.Value && facts.Visible.Value:
		return "Sees the thief."
	case facts.Tracking.Value:
		return fmt.Sprintf("Tracking the thief, last placed by %s, %.1f s ago.", facts.LastKnown.Source, seconds(facts.LastKnown.Age(now)))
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

// KeepRecent adds a tick's events to a trace, and forgets the older half of one that has grown large.
func KeepRecent(kept, tick inspect.Events) inspect.Events {
	const most = 400_000
	if len(kept) > most {
		kept = kept[:copy(kept, kept[len(kept)/2:])]
	}
	return append(kept, tick...)
}

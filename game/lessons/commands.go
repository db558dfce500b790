package lessons

import (
	"image"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/utility"
)

// order is the work that a command asks of an executor.
type order struct {
	goal    *image.Point // which may move
	reach   int
	door    uint32        // the version of the fact door_open that was decided on
	station agent.Station // likewise
}

type (
	entry    = action.Entry[order]
	executor = agent.Executor[*guard, order]
)

// executes gives the guards a mover, a weapon and some executors. A cancel takes each of those a tick.
func (s *scene) executes(executors ...executor) {
	s.config.Resources = []string{"mover", "weapon"}
	for _, x := range executors {
		x.StopTicks = 1
		s.config.Executors = append(s.config.Executors, x)
	}
}

// walking is done on the tick that he comes within reach.
var walking = executor{Name: "walk", Needs: []string{"mover"}, Success: "has brought him there", Step: func(g *guard, e *entry) agent.Progress {
	g.walk(*e.Order.goal, e.Order.reach)
	return agent.DoneIf(distance(g.At, *e.Order.goal) <= e.Order.reach)
}}

// command is a leaf that gives an executor an order, with the versions of what it was decided on.
func command(name, executor string, o order) node {
	return agent.Command(name, executor, func(g *guard, _ *bt.Call) order {
		o.door, o.station = g.Board.Facts.DoorOpen.Version, g.Hold.Station
		return o
	})
}

func move(name string, goal *image.Point, reach int) node {
	return command(name, walking.Name, order{goal: goal, reach: reach})
}

// withModes is a guard who patrols, engages a thief whom he sees and, if he has a tree for it, retreats when he is wounded.
func withModes(trees ...node) agent.Kind[*guard] {
	scores := func(fact string, score utility.Score) []utility.Consideration[*guard] {
		input := func(g *guard) utility.Score { return utility.Bool(g.believes(fact)) }
		return []utility.Consideration[*guard]{{Name: fact, Input: input, Curve: utility.Linear(0, score)}}
	}
	modes := []agent.Mode[*guard]{
		{Name: "patrol", Group: "calm", Considerations: []utility.Consideration[*guard]{{Name: "routine", Input: func(*guard) utility.Score { return 200 }}}},
		{Name: "engage", Group: "combat", Considerations: scores("thief_seen", 400)},
		{Name: "retreat", Group: "combat", Considerations: scores("wounded", 810)},
	}
	for i, root := range trees {
		modes[i].Tree = build(root)
	}
	return agent.Kind[*guard]{Name: "guard", Modes: modes[:len(trees)], Margin: 100}
}

package main

import (
	"fmt"
	"math"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/utility"
)

// villager is one agent. Exported fields are state, which is rewound with the rest.
type villager struct {
	agent.Agent[*villager, order]
	Board blackboard.Board[facts]
	Body  walker
	Laden bool  // with a log
	Drank int64 // the tick of the last drink
}

type facts struct {
	Wolf, Carrying blackboard.Entry[bool]
	Thirst         blackboard.Entry[int] // percent
}

// order is what a leaf asks of an executor.
type order struct {
	To    point
	Speed float64
	Ticks int64
}

type entry = action.Entry[order]

// spot is the villager's own place among the others at one of the village's.
func (v *villager) spot(name string) point {
	sin, cos := math.Sincos(2 * math.Pi * (float64(v.Identity.ID) + 0.5) / population)
	reach := map[string]float64{"woods": 24, "pile": 20, "well": 24}[name]
	return point{places[name].X + cos*reach, places[name].Y + sin*reach*0.75}
}

func (v *villager) indoors() bool { return v.Body.At.distance(places["hall"]) < 3 }

func sense(v *villager) {
	f := v.Board.Edit()
	f.Carrying.Write("carrying", v.Laden, v.Stamp("hands"))
	f.Thirst.Write("thirst", int(min(20, (v.Now()-v.Drank)/(2*second))*5), v.Stamp("throat"))
	if v.Shared().(*village).nearestWolf(v.Body.At).Body.At.distance(v.Body.At) < 45 {
		if !f.Wolf.Value {
			v.Perceive("a wolf came near")
		}
		f.Wolf.Write("wolf", true, v.Stamp("eyes"))
	}
	f.Wolf.Expire("wolf", 5*second, v.Now(), v.Log())
}

func mode(name, consideration string, score func(*villager, *facts) utility.Score) agent.Mode[*villager] {
	input := func(v *villager) utility.Score { return score(v, &v.Board.Facts) }
	return agent.Mode[*villager]{Name: name, File: name + ".xml", Considerations: []utility.Consideration[*villager]{{Name: consideration, Input: input}}}
}

var kind = agent.Kind[*villager]{Name: "villager", Modes: []agent.Mode[*villager]{
	mode("work", "habit", func(*villager, *facts) utility.Score { return utility.Ratio(4, 10) }),
	mode("drink", "thirst", func(v *villager, f *facts) utility.Score { return utility.Ratio(int64(f.Thirst.Read(v.Log())), 125) }),
	mode("flee", "a wolf is near", func(v *villager, f *facts) utility.Score { return utility.Bool(f.Wolf.Read(v.Log())) }),
}}

var (
	place = bt.Input[string]("place")
	speed = bt.Input[float64]("speed").Default(30) // pixels a second
	msec  = bt.Input[int]("msec")

	leaves = []bt.Node[*villager]{
		agent.Holds("Carrying", func(v *villager) *blackboard.Entry[bool] { return &v.Board.Facts.Carrying }),
		agent.Command("GoTo", "walk", func(v *villager, call *bt.Call) order {
			if _, known := places[place.Get(call)]; !known {
				call.Check(fmt.Errorf("there is no place called %q; use woods, pile, well or hall", place.Get(call)))
			}
			return order{To: v.spot(place.Get(call)), Speed: speed.Get(call) / second}
		}, place, speed),
		timed("Chop"), timed("Stack"), timed("Drop"), timed("Drink"),
	}

	executors = []agent.Executor[*villager, order]{
		{Name: "walk", Needs: []string{"legs"}, StopTicks: 4, Success: "has arrived", Step: func(v *villager, e *entry) agent.Progress {
			return agent.DoneIf(v.Body.step(e.Order.To, e.Order.Speed))
		}},
		chore("Chop", func(v *villager) { v.Laden = true }, "legs", "hands"),
		chore("Stack", func(v *villager) { v.Shared().(*village).stack(v) }, "legs", "hands"),
		chore("Drop", func(v *villager) { v.Laden = false }, "hands"),
		chore("Drink", func(v *villager) { v.Drank = v.Now() }, "legs", "hands", "well"),
	}
)

// timed is a leaf that gives its namesake among the executors some time.
func timed(name string) bt.Node[*villager] {
	return agent.Command(name, name, func(_ *villager, call *bt.Call) order { return order{Ticks: int64(msec.Get(call)) * second / 1000} }, msec)
}

// chore is an executor that holds some resources for its time, and then has an effect.
func chore(name string, effect func(*villager), needs ...string) agent.Executor[*villager, order] {
	return agent.Executor[*villager, order]{Name: name, Needs: needs, StopTicks: 10, Step: func(v *villager, e *entry) agent.Progress {
		progress := v.After(e, e.Order.Ticks)
		if progress.Over {
			effect(v)
		}
		return progress
	}}
}

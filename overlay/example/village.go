package main

import (
	"embed"
	"fmt"
	"io/fs"
	"math"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/random"
)

const (
	width, height = 320, 180
	second        = 60 // ticks
	population    = 7
)

const callWolf agent.InputKind = "call a wolf to"

//go:embed trees
var embedded embed.FS

var places = map[string]point{"woods": {56, 62}, "pile": {254, 122}, "well": {150, 124}, "hall": {196, 58}}

type point struct{ X, Y float64 }

func (p point) distance(q point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// walker is a body on the meadow.
type walker struct {
	At     point
	West   bool    // it faces that way
	Walked float64 // in all, which moves its legs
}

// step reports whether the walker has arrived.
func (w *walker) step(to point, speed float64) bool {
	if left := w.At.distance(to); left > max(0, speed) {
		w.West, w.Walked = to.X < w.At.X, w.Walked+speed
		w.At = point{w.At.X + (to.X-w.At.X)*speed/left, w.At.Y + (to.Y-w.At.Y)*speed/left}
		return false
	}
	w.At = to
	return true
}

type wolf struct {
	Body walker
	Goal point
	Wake int64 // it lies at its goal until this tick
}

// village is all the state that is no villager's.
type village struct {
	Wolves [2]wolf
	Logs   int
	Dice   random.Stream

	agents *agent.Runtime[*villager, order]
}

func newVillage() (*village, error) {
	w := &village{Dice: random.New(1, 1), Wolves: [2]wolf{{Body: walker{At: point{-30, 160}}, Wake: 9 * second}, {Body: walker{At: point{350, 30}}, Wake: 25 * second}}}
	folder, _ := fs.Sub(embedded, "trees") // it is compiled in
	trees, err := agent.NewFiles(folder, bt.Options{TickRate: second}, leaves...)
	if err != nil {
		return nil, err
	}
	w.agents, err = agent.New(agent.Config[*villager, order]{
		TickRate: second, Kinds: []agent.Kind[*villager]{kind}, Trees: trees, Executors: executors, Sense: sense,
		Resources: []string{"legs", "hands"}, Pools: map[string]int{"well": 2},
		Shared: w, Advance: w.prowl, Prepare: w.prepare,
	})
	for i := 0; i < population && err == nil; i++ {
		v := &villager{Body: walker{At: point{float64(60 + 30*i), float64(80 + i%3*12)}}, Drank: -int64(i*i%5) * 4 * second}
		err = w.agents.Add(v, fmt.Sprint("villager", i+1), kind.Name)
	}
	return w, err
}

func (w *village) stack(v *villager) {
	if v.Laden {
		v.Laden, w.Logs = false, w.Logs+1
	}
}

func (w *village) nearestWolf(to point) *wolf {
	if w.Wolves[0].Body.At.distance(to) < w.Wolves[1].Body.At.distance(to) {
		return &w.Wolves[0]
	}
	return &w.Wolves[1]
}

// prowl sends each wolf onto the meadow and off it in turn.
func (w *village) prowl(agents *agent.Runtime[*villager, order]) {
	for i := range w.Wolves {
		wolf := &w.Wolves[i]
		switch away := wolf.Body.At.X < 0 || wolf.Body.At.X > width; {
		case agents.Now() < wolf.Wake:
		case agents.Now() == wolf.Wake && away:
			wolf.Goal = point{float64(w.Dice.Between(30, width-30)), float64(w.Dice.Between(120, height-10))}
		case agents.Now() == wolf.Wake:
			wolf.Goal = point{[...]float64{-70, width + 70}[i], wolf.Body.At.Y}
		case wolf.Body.step(wolf.Goal, 0.6):
			wolf.Wake = agents.Now() + map[bool]int64{false: 2, true: 30}[away]*second
		}
	}
}

// prepare checks the player's one input.
func (w *village) prepare(agents *agent.Runtime[*villager, order], in agent.Input) (agent.Change, error) {
	var to point
	if _, err := fmt.Sscan(in.Value, &to.X, &to.Y); err != nil || in.Kind != callWolf {
		return nil, fmt.Errorf("%v is not a call to a place", in)
	}
	return agent.Sure(func() {
		wolf := w.nearestWolf(to)
		wolf.Goal, wolf.Wake = to, agents.Now()-1
	})
}

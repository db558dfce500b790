package main

import (
	"fmt"

	ledger "offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/script"
	"offguard/game/keeping/library"
	"offguard/game/keeping/store"
	"offguard/levels"
)

// drinker is an agent of another game, who walks and then queues at a well.
type drinker struct {
	agent.Agent[*drinker, int]
	Done int
}

func drinkers(count int) *agent.Runtime[*drinker, int] {
	work := func(d *drinker, e *ledger.Entry[int]) agent.Progress {
		d.Done++
		return agent.DoneIf(d.Done%e.Order == 0)
	}
	do := func(name string, ticks int) bt.Node[*drinker] {
		return agent.Command(name, name, func(*drinker, *bt.Call) int { return ticks })
	}
	game := agent.MustNew(agent.Config[*drinker, int]{
		TickRate: 60, Workers: 1, Resources: []string{"legs"}, Pools: map[string]int{"well": count / 20},
		Kinds: []agent.Kind[*drinker]{{Name: "drinker", Tree: bt.MustBuild(bt.Sequence(do("walk", 40), do("drink", 7)), bt.Options{})}},
		Executors: []agent.Executor[*drinker, int]{
			{Name: "walk", Needs: []string{"legs"}, Step: work}, {Name: "drink", Needs: []string{"legs", "well"}, Step: work},
		},
	})
	for i := range count {
		check(game.Add(&drinker{Done: i}, fmt.Sprint("drinker", i), "drinker"))
	}
	for range 120 {
		check(game.Step())
	}
	return game
}

func statements(count int) (string, script.Names[*float64]) {
	x := script.Var(func(x *float64) float64 { return *x }, func(x *float64, value float64) { *x = value })
	return repeat(count, "x = x > § ? x / 2 : x + 3;"), script.Names[*float64]{"x": x}
}

var libraryChores = []chore{
	{"compile a script", "statements", 20, func(n int) func() {
		text, names := statements(n)
		return func() { must(script.Compile(text, names)) }
	}},
	{"run a script", "statements", 20, func(n int) func() {
		text, names := statements(n)
		compiled, x := must(script.Compile(text, names)), 1.0
		return func() { must(compiled.Run(&x)) }
	}},
	{"edit a map", "guards", 24, func(n int) func() {
		level := must(levels.Crowd(n, 1))
		return func() {
			_, _, err := level.Edited(levels.Edit{Op: levels.PaintFloor, Floor: "grass", Blocks: []levels.Block{{2, 2, 1, 1}}})
			check(err)
		}
	}},
	{"edit it and save it for Tiled", "guards", 24, func(n int) func() {
		level := must(levels.Crowd(n, 1))
		return func() {
			edited, _, err := level.Edited(levels.Edit{Op: levels.PaintFloor, Floor: "grass", Blocks: []levels.Block{{2, 2, 1, 1}}})
			check(err)
			edited.TMX()
		}
	}},
	{"open the library", "entries", 50, func(n int) func() {
		var memory store.Memory
		open := func() *library.Library { return library.Open(memory.Open, func(string) {}, func() {}) }
		l := open()
		for i := range n {
			l.KeepWatch(fmt.Sprint("puzzle", i), nil, make([]byte, 20_000), false)
		}
		check(l.Close())
		return func() { check(open().Close()) }
	}},
	{"a tick of another game", "agents", 500, func(n int) func() {
		game := drinkers(n)
		return func() { check(game.Step()) }
	}},
	{"save and load that game", "agents", 500, func(n int) func() {
		game := drinkers(n)
		return func() { check(game.Load(must(game.Save()))) }
	}},
}

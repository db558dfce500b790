package main

import (
	"offguard/ai/bt"
	"offguard/ai/trace"
)

func ourTree(s shape) *bt.Tree[*guard] {
	type node = bt.Node[*guard]
	condition := func(id string, test func(*guard, *bt.Call) bool) func() node {
		return func() node { return bt.Condition(id, test) }
	}
	root := vocabulary[node]{
		sequence: bt.ReactiveSequence[*guard],
		fallback: bt.ReactiveFallback[*guard],
		hurt:     condition("Hurt", func(g *guard, _ *bt.Call) bool { return g.hurt }),
		fit:      condition("Fit", func(g *guard, _ *bt.Call) bool { return !g.hurt }),
		sees:     condition("Sees", func(g *guard, _ *bt.Call) bool { return g.sees() }),
		inReach:  condition("InReach", func(g *guard, _ *bt.Call) bool { return g.inReach }),
		heard:    condition("Heard", func(g *guard, _ *bt.Call) bool { return g.heard }),
		orderedTo: func(post int) node {
			return bt.Condition("Ordered", func(g *guard, _ *bt.Call) bool { return g.order == post })
		},
		do: func(a action) node {
			return bt.Action("Do", bt.Hooks[*guard, struct{}]{
				Enter: func(g *guard, _ *struct{}, _ *bt.Call) { g.starts++ },
				Tick: func(g *guard, _ *struct{}, _ *bt.Call) bt.Status {
					g.perform(a)
					return bt.Running
				},
				Abort: func(g *guard, _ *struct{}, _ *bt.Call) { g.aborts++ },
			})
		},
	}.tree(s)
	return bt.MustBuild(root, bt.Options{})
}

// ours shares one tree and gives each guard an instance. log may be nil.
func ours(s shape, log *trace.Log) entrant {
	tree := ourTree(s)
	return func(guards []guard) func(int) {
		runner, now := &bt.Runner[*guard]{Trace: log}, int64(0)
		instances := make([]bt.Instance[*guard], len(guards))
		for i := range instances {
			instances[i] = tree.NewInstance(0)
		}
		return func(ticks int) {
			for range ticks {
				now++
				for i, in := range instances {
					guards[i].clock++
					log.Begin(now, "guard")
					_, err := runner.Tick(in, &guards[i], now)
					check(err)
				}
				if log != nil {
					log.Events = log.Events[:0]
				}
			}
		}
	}
}

package agent_test

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
)

type cat struct {
	agent.Agent[*cat, int] // an order is the place to walk to
	Place                  int
}

func Example() {
	walk := agent.Executor[*cat, int]{Name: "walk", Needs: []string{"legs"}, Step: func(c *cat, e *action.Entry[int]) agent.Progress {
		c.Place++
		fmt.Println(e.Owner(), "is at", c.Place)
		return agent.DoneIf(c.Place >= e.Order)
	}}
	tree := bt.MustBuild(agent.Command("Prowl", "walk", func(c *cat, _ *bt.Call) int { return c.Place + 2 }), bt.Options{})
	cats := agent.MustNew(agent.Config[*cat, int]{
		TickRate: 30, Resources: []string{"legs"}, Executors: []agent.Executor[*cat, int]{walk},
		Kinds: []agent.Kind[*cat]{{Name: "cat", Tree: tree}},
	})
	err := cats.Add(&cat{}, "tom", "cat")
	for err == nil && cats.Now() < 4 {
		err = cats.Step()
	}
	// Output:
	// Prowl#1 is at 1
	// Prowl#1 is at 2
	// Prowl#2 is at 3
}

// Command cat runs one agent, who prowls until a dog comes, and then runs home.
package main

import (
	"cmp"
	"fmt"
	"log"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
)

type cat struct {
	agent.Agent[*cat, int] // an order is the place to walk to
	Place                  int
}

func walk(c *cat, e *action.Entry[int]) agent.Progress {
	c.Place += cmp.Compare(e.Order, c.Place)
	fmt.Println("tick", c.Now(), e.Owner(), "is at", c.Place)
	return agent.DoneIf(c.Place == e.Order)
}

func main() {
	dog := bt.Condition("Dog", func(c *cat, _ *bt.Call) bool { return c.Now() > 2 })
	flee := agent.Command("Flee", "walk", func(*cat, *bt.Call) int { return 0 })
	prowl := agent.Command("Prowl", "walk", func(*cat, *bt.Call) int { return 9 })
	tree := bt.MustBuild(bt.ReactiveFallback(bt.Sequence(dog, flee), prowl), bt.Options{})
	cats := agent.MustNew(agent.Config[*cat, int]{TickRate: 30, Kinds: []agent.Kind[*cat]{{Name: "cat", Tree: tree}},
		Resources: []string{"legs"}, Executors: []agent.Executor[*cat, int]{{Name: "walk", Needs: []string{"legs"}, Step: walk, StopTicks: 2}}})
	for err := cats.Add(&cat{}, "tom", "cat"); err != nil || cats.Now() < 7; err = cats.Step() {
		if err != nil {
			log.Fatal(err)
		}
	}
}

package rewind_test

import (
	"fmt"

	"offguard/ai/rewind"
	"offguard/ai/trace"
)

// cart is a whole game: it rolls, and an input pushes it.
type cart struct {
	Tick       int64
	Pos, Speed int
}

func (c *cart) Now() int64                { return c.Tick }
func (c *cart) Checkpoint() (cart, error) { return *c, nil }
func (c *cart) Restore(from cart) error   { *c = from; return nil }
func (c *cart) Events() []trace.Event     { return []trace.Event{{Tick: c.Tick, Index: int32(c.Pos)}} }

func (c *cart) Step(pushes ...int) error {
	for _, push := range pushes {
		c.Speed += push
	}
	c.Tick, c.Pos = c.Tick+1, c.Pos+c.Speed
	return nil
}

func Example() {
	game := &cart{}
	recorder, _ := rewind.NewRecorder(game, 30, rewind.Limits[cart]{Ticks: 600})
	_ = recorder.Step(2)
	for range 99 {
		_ = recorder.Step()
	}
	_ = recorder.GoTo(45)
	fmt.Println("on tick", game.Tick, "it was at", game.Pos)
	_ = recorder.Step(-2)
	fmt.Println(recorder.Span())
	// Output:
	// on tick 45 it was at 90
	// 0 46
}

package guard

import "offguard/ai/bt"

// These leaves exist only in tests. Each is added as a real one is: by one call to register.

// Tally is the state of TestCount.
type Tally struct{ Total int }

var (
	by    = bt.Input[int]("by").Default(1)
	upTo  = bt.Input[int]("up_to")
	total = bt.Output[int]("total")
)

var _ = register(bt.Action("TestCount", bt.Hooks[*Guard, Tally]{
	Tick: func(_ *Guard, tally *Tally, call *bt.Call) bt.Status {
		if tally.Total += by.Get(call); tally.Total < upTo.Get(call) {
			return bt.Running
		}
		total.Set(call, tally.Total)
		return bt.Success
	},
}, by, upTo, total))

var _ = register(bt.Instant("TestPanic", func(*Guard, *bt.Call) bt.Status { panic("out of cheese") }))

var _ = register(bt.Instant("TestForge", func(g *Guard, _ *bt.Call) bt.Status {
	g.Board.Edit().Tracking.Value = true
	return bt.Success
}))

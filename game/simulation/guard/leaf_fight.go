package guard

import (
	"offguard/ai/bt"
	"offguard/levels/geom"
)

// These are the leaves of which attack.scxml makes a melee attack.

var anyTime = msec.Default(0)

var (
	_ = register(command("Swing", TaskSwing, func(g *Guard, _ *bt.Call) Order { return g.Arms.swingOrder() }))

	_ = register(command("HeadOff", TaskPursue, func(_ *Guard, call *bt.Call) Order {
		return Order{Pace: Run, Within: geom.Length(within.Get(call)), Ahead: true}
	}, within))

	_ = register(command("Menace", TaskMenace, func(_ *Guard, call *bt.Call) Order {
		return Order{Ticks: call.Ticks(int(anyTime.Get(call)))}
	}, anyTime))

	_ = register(command("AwaitTurn", TaskMenace, func(_ *Guard, call *bt.Call) Order {
		return Order{Ticks: call.Ticks(int(anyTime.Get(call))), InLine: true}
	}, anyTime))
)

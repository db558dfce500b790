package guard

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

var (
	to      = bt.Input[geom.Vec]("to")
	at      = bt.Input[geom.Vec]("at")
	spot    = bt.Input[geom.Vec]("spot")
	pace    = bt.Input[Pace]("pace").Default(Walk)
	within  = bt.Input[geom.Distance]("within").Default(0)
	watch   = bt.Input[bool]("watch").Default(false)
	msec    = bt.Input[uint16]("msec")
	degrees = bt.Input[uint8]("degrees").Default(60)
)

var (
	_ = register(command("MoveTo", TaskMove, func(_ *Guard, call *bt.Call) Order {
		return Order{Place: to.Get(call), Pace: pace.Get(call), Within: geom.Length(within.Get(call)), Watch: watch.Get(call)}
	}, to, pace, within, watch))

	_ = register(command("Pursue", TaskPursue, func(_ *Guard, call *bt.Call) Order {
		return Order{Pace: Run, Within: geom.Length(within.Get(call))}
	}, within))

	_ = register(command("Face", TaskFace, func(_ *Guard, call *bt.Call) Order {
		return Order{Place: at.Get(call), Ticks: call.Ticks(int(msec.Get(call)))}
	}, at, msec))

	_ = register(command("LookAround", TaskLook, func(_ *Guard, call *bt.Call) Order {
		return Order{Ticks: call.Ticks(int(msec.Get(call))), Sweep: geom.Angle(degrees.Get(call)) * geom.Degree}
	}, msec, degrees))

	_ = register(command("Doze", TaskDoze, forTime, msec))

	_ = register(command("Point", TaskPoint, forTime, msec))

	_ = register(command("StandGuard", TaskLook, func(g *Guard, _ *bt.Call) Order {
		ticks := int64(3 * world.Second / 2)
		if g.Facts().Duty.Value.Errand == holdExit {
			ticks = 12 * world.Second
		}
		return Order{Ticks: ticks, Sweep: 150 * geom.Degree}
	}))

	_ = register(command("Reel", TaskReel, func(*Guard, *bt.Call) Order { return Order{} }))

	_ = register(command("Recover", TaskRecover, func(*Guard, *bt.Call) Order { return Order{} }))

	_ = register(command("Reserve", TaskReserve, reserve, spot))
)

func forTime(_ *Guard, call *bt.Call) Order { return Order{Ticks: call.Ticks(int(msec.Get(call)))} }

// reserve holds a cover point until it is aborted. Any other place needs no reservation, and it just runs.
func reserve(g *Guard, call *bt.Call) Order {
	order := Order{Place: spot.Get(call)}
	order.Cover, order.CoverGeneration = coverAt(g, order.Place)
	for _, step := range g.Plan().Steps {
		if step.Place == order.Place { // he chose it when he planned
			order.CoverGeneration = step.Generation
		}
	}
	return order
}

// coverAt returns the resource of the cover point at a place and the generation of its reservation, or zeros.
func coverAt(g *Guard, place geom.Vec) (action.ResourceID, uint32) {
	i := slices.Index(g.env.World.Level().Covers, place)
	if i < 0 {
		return 0, 0
	}
	return g.env.Shared.Covers[i], g.env.Agents.Ledger.Slot(g.env.Shared.Covers[i]).Generation
}

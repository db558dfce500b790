package guard

import (
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/world"
)

// EventSay is the trace event for a spoken line, which is its reason.
const EventSay trace.Kind = "say"

var (
	to      = bt.Input[geom.Vec]("to")
	at      = bt.Input[geom.Vec]("at")
	pace    = bt.Input[Pace]("pace").Default(Walk)
	within  = bt.Input[geom.Distance]("within").Default(0)
	msec    = bt.Input[uint16]("msec")
	degrees = bt.Input[uint8]("degrees").Default(60)
	line    = bt.Input[string]("line")
)

var (
	_ = register(command("MoveTo", func(_ *Guard, call *bt.Call) Order {
		return Order{Task: TaskMove, Place: to.Get(call), Pace: pace.Get(call), Within: geom.Length(within.Get(call))}
	}, to, pace, within))

	_ = register(command("Pursue", func(_ *Guard, call *bt.Call) Order {
		return Order{Task: TaskPursue, Pace: Run, Within: geom.Length(within.Get(call))}
	}, within))

	_ = register(command("Face", func(_ *Guard, call *bt.Call) Order {
		return Order{Task: TaskFace, Place: at.Get(call), Ticks: call.Ticks(int(msec.Get(call)))}
	}, at, msec))

	_ = register(command("LookAround", func(_ *Guard, call *bt.Call) Order {
		return Order{Task: TaskLook, Ticks: call.Ticks(int(msec.Get(call))), Sweep: geom.Angle(degrees.Get(call)) * geom.Degree}
	}, msec, degrees))

	_ = register(command("Reel", func(*Guard, *bt.Call) Order { return Order{Task: TaskReel} }))

	_ = register(command("Recover", func(*Guard, *bt.Call) Order { return Order{Task: TaskRecover} }))

	_ = register(bt.Instant("Say", say, line))
)

// say speaks one of the lines between bars, unless he has lately said one of them.
func say(g *Guard, call *bt.Call) bt.Status {
	const quietTime = 6 * world.Second
	text := line.Get(call)
	if g.now()-g.Speech.Tick < quietTime && strings.Contains(text, g.Speech.Line) {
		return bt.Success
	}
	choices := strings.Split(text, "|")
	g.Speech = Speech{choices[g.Random.Below(len(choices))], g.now()}
	if event := g.env.log.Add(EventSay); event != nil {
		event.Reason = g.Speech.Line
	}
	return bt.Success
}

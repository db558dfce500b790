package guard

import (
	"fmt"
	"strings"

	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// signalTime is how long a signal that he has not taken stays on his mind.
const signalTime = 20 * world.Second

// Signal is a call from another guard, which means what their kinds make of it.
type Signal struct {
	Name string
	Pos  geom.Vec // the place that it is about
}

func (s Signal) String() string {
	if s.Name == "" {
		return "none"
	}
	return fmt.Sprint(s.Name, " ", s.Pos)
}

var (
	signal     = bt.Input[string]("signal")
	signalSpot = where.Default(mustWhere("here"))
	carries    = tiles.Default(geom.Distance(shoutRadius))
)

var (
	_ = register(command("Signal", TaskShout, func(g *Guard, call *bt.Call) Order {
		about := signalSpot.Get(call).findFor(g, g)
		if !about.Known {
			about.Pos = g.Body().Pos
		}
		return Order{Signal: signal.Get(call), Place: about.Pos, Within: geom.Length(carries.Get(call))}
	}, signal, signalSpot, carries))

	takeSignalLeaf = register(bt.Instant("TakeSignal", func(g *Guard, call *bt.Call) bt.Status {
		if g.Agenda.signal() != signal.Get(call) {
			return call.Fail("he has heard no such signal")
		}
		g.Agenda.TakenSignal = g.Facts().Signal.Version
		place.Set(call, g.Facts().Signal.Value.Pos)
		return bt.Success
	}, signal, place))
)

// signal names the last that he has heard, if he has yet to take it.
func (a *Agenda) signal() string {
	if heard := &a.g.Facts().Signal; heard.Read(a.g.Log()).Name != "" && heard.Version != a.TakenSignal {
		return heard.Value.Name
	}
	return ""
}

// signalEvent lets a machine take the signal "help" as the event "signal.help".
func signalEvent(event string) (node, bool) {
	name, is := strings.CutPrefix(event, "signal.")
	return takeSignalLeaf.With(signal.Is(name)), is
}

func signalPlace(g *Guard) Place {
	heard := g.Facts().Signal.Read(g.Log())
	return Place{heard.Name != "", heard.Pos}
}

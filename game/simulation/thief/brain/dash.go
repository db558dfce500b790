package brain

import (
	"image"

	"offguard/ai/agent"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// How the thoughtless go, and fight.

// shortestWay returns the direction of the furthest place on his way that he can go straight to. It is zero while he waits for a raft, or rides one.
func (t *Thief) shortestWay() geom.Vec {
	const every, lookAhead = 6, 8 * geom.Tile
	v, c := t.view, &t.Course
	me := v.Self.Pos
	if v.Self.Afloat {
		return geom.Vec{}
	}
	if v.Tick >= c.Made+every || len(c.Steps) == 0 {
		open := func(tile image.Point) bool {
			return t.Survey.Chart.Toll(tile) != way.Closed && t.ground().Firm(tile, 0)
		}
		aim, last := way.Centre(t.tile()), t.tile()
		for tile := range t.field().From(last) {
			if t.field().Embarks(last) || !open(tile) && tile != t.Survey.Goal || last != t.tile() && !way.Clear(me, way.Centre(tile), open) {
				break
			}
			if aim, last = way.Centre(tile), tile; !aim.Within(me, lookAhead) {
				break
			}
		}
		if last == t.Survey.Goal {
			aim = t.Errand.Place
		}
		c.Made, c.Steps = v.Tick, append(c.Steps[:0], way.Step{Place: aim})
	}
	return towards(me, c.Steps[0].Place)
}

func towards(from, to geom.Vec) geom.Vec {
	if from.Within(to, geom.Tile/8) {
		return geom.Vec{}
	}
	return to.Sub(from)
}

func dash(t *Thief, e *entry) agent.Progress {
	t.input.Move, t.input.Sprint = t.shortestWay(), e.Order.Sprint
	return agent.Progress{}
}

// closeWith goes straight at the nearest guard, until he is well within a dagger's reach.
func closeWith(t *Thief, _ *entry) agent.Progress {
	foe := t.track(t.Board.Facts.Nearest.Value)
	if foe == nil {
		return agent.Fail("nobody is near")
	}
	if me := t.view.Self.Pos; !me.Within(foe.Pos(), geom.Tile) {
		t.input.Move = foe.Pos().Sub(me)
	}
	return agent.Progress{}
}

// strike presses Strike six times a second, whether or not his arm is ready.
func strike(t *Thief, e *entry) agent.Progress {
	if foe := t.track(t.Board.Facts.Nearest.Value); foe != nil && t.Elapsed(e)%(world.Second/6) == 0 {
		t.input.Strike, t.input.Aim = true, foe.Pos().Sub(t.view.Self.Pos)
	}
	return agent.Progress{}
}

// atAlert throws an item at the nearest guard who is alarmed.
func atAlert(item world.Item) func(*Thief) (Order, bool) {
	return func(t *Thief) (Order, bool) {
		foe := t.track(t.Board.Facts.Alert.Read(t.Log()))
		if foe == nil || !t.view.Self.Ready[item] {
			return Order{}, false
		}
		return Order{Item: item, Place: foe.Pos()}, true
	}
}

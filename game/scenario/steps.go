package scenario

import (
	"errors"
	"fmt"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// patience is how long the thief tries to do one thing.
const patience = 60 * world.Second

// puppet turns a scenario's steps into the thief's ordinary inputs.
type puppet struct {
	w     *world.World
	atlas atlas

	input    world.Input // for the next tick
	crouched bool
	walks    int // how many he has begun; only the last goes on
}

// take returns the next tick's input.
func (t *puppet) take() world.Input {
	input := t.input
	t.input = world.Input{}
	input.Sneak = input.Sneak || t.crouched && input.Move.IsZero()
	return input
}

func (t *puppet) verbs() map[string]agenttest.Verb {
	return map[string]agenttest.Verb{
		"sneak": t.goes(world.Input{Sneak: true}), "walk": t.goes(world.Input{}), "sprint": t.goes(world.Input{Sprint: true}),
		"crouch": atOnce(func() { t.crouched = true }), "stand": atOnce(func() { t.crouched = false }), "stop": atOnce(func() { t.walks++ }),
		"throw": t.throws, "strike": t.strikes, "use": t.uses,
	}
}

func atOnce(do func()) agenttest.Verb {
	return func(words []string) (agenttest.Step, error) {
		if len(words) > 0 {
			return nil, fmt.Errorf("nothing can follow it, but %.40q does", words[0])
		}
		return func(agenttest.Send) (bool, error) { do(); return true, nil }, nil
	}
}

// toggle is a verb that turns a setting of the sandbox on or off.
func toggle(kind sim.MeddleKind) agenttest.Verb {
	return func(words []string) (agenttest.Step, error) {
		on, err := onOrOff(words)
		return sends(agent.Input{Kind: kind, Value: fmt.Sprint(on)}), err
	}
}

func sends(in agent.Input) agenttest.Step {
	return func(send agenttest.Send) (bool, error) { send(in); return true, nil }
}

// tries makes a step of some deeds. Each is called before every tick, until it reports that it is done. Once
// the thief has won or lost, there is nothing left to do.
func (t *puppet) tries(what string, deeds ...func() bool) agenttest.Step {
	var spent int64
	return func(agenttest.Send) (bool, error) {
		for len(deeds) > 0 && t.w.ThiefAbout() {
			if !deeds[0]() {
				if spent++; spent > patience {
					return false, fmt.Errorf("the thief could not %s in %d s, and is at %v", what, patience/world.Second, t.w.ThiefPos())
				}
				return false, nil
			}
			deeds, spent = deeds[1:], 0
		}
		return true, nil
	}
}

// presses is a deed that waits until he is ready, and then takes one tick.
func presses(ready func() bool, press func()) func() bool {
	pressed := false
	return func() bool {
		if pressed {
			return true
		}
		if pressed = ready(); pressed {
			press()
		}
		return false
	}
}

// walk is one errand of the thief's, which a later one ends.
type walk struct {
	*puppet
	gait   world.Input
	number int
	path   []geom.Vec
	replan int64
}

func (w *walk) begin() bool {
	w.walks++
	w.number, w.crouched = w.walks, w.gait.Sneak
	return true
}

// to is a deed that makes for a place, which may move, until he has arrived. While there is no way, he waits.
func (w *walk) to(p place, arrived func(goal geom.Vec) bool) func() bool {
	const replanEvery, budget = 15, 1 << 18
	return func() bool {
		pos := w.w.ThiefPos()
		goal := p.nearest(pos)
		if w.number != w.walks || arrived(goal) {
			w.replan = 0
			return true
		}
		if w.w.Tick >= w.replan {
			beside := goal
			if w.w.Terrain.Solid(goal) {
				beside = w.w.Paths.Standable(goal.Add(pos.Sub(goal).Limit(geom.Tile * 3 / 4)))
			}
			w.path, _ = w.w.Paths.ForThief(w.path[:0], pos, beside, budget)
			w.replan = w.w.Tick + replanEvery
		}
		for len(w.path) > 1 && pos.Within(w.path[0], geom.Tile/5) {
			w.path = w.path[1:]
		}
		if w.input.Sneak, w.input.Sprint = w.gait.Sneak, w.gait.Sprint; len(w.path) > 0 {
			w.input.Move = w.path[0].Sub(pos)
		}
		w.input.Use = w.w.Bodies[world.ThiefBody].Hideout != 0
		return false
	}
}

func (t *puppet) within(distance geom.Length) func(geom.Vec) bool {
	return func(goal geom.Vec) bool { return t.w.ThiefPos().Within(goal, distance) }
}

func (t *puppet) goes(gait world.Input) agenttest.Verb {
	return func(words []string) (agenttest.Step, error) {
		if len(words) == 0 {
			return nil, errors.New("say where to: a letter on the map, a tile such as 12,7, or a name such as loot")
		}
		w := &walk{puppet: t, gait: gait}
		deeds := []func() bool{w.begin}
		for _, word := range words {
			p, err := t.atlas.find(word)
			if err != nil {
				return nil, err
			}
			near := geom.Tile / 4
			if p.guard != 0 {
				near = geom.Tile
			}
			deeds = append(deeds, w.to(p, t.within(near)))
		}
		return t.tries("get there", deeds...), nil
	}
}

var items = map[string]world.Item{"pebble": world.Pebble, "smoke": world.Smoke, "stun": world.Flash}

func (t *puppet) aimAt(p place) {
	t.input.Aim = p.nearest(t.w.ThiefPos()).Sub(t.w.ThiefPos()).Add(geom.Vec{X: 1})
}

func (t *puppet) throws(words []string) (agenttest.Step, error) {
	if len(words) != 2 || items[strings.ToLower(words[0])] == world.Nothing {
		return nil, errors.New(`write it as "throw pebble PLACE", with pebble, smoke or stun`)
	}
	item := items[strings.ToLower(words[0])]
	p, err := t.atlas.find(words[1])
	throw := t.tries("throw", presses(func() bool { return t.w.Thief.Wait(item) == 0 }, func() { t.input.Throw = item; t.aimAt(p) }))
	began := false
	return func(send agenttest.Send) (bool, error) {
		if !began && t.w.Thief.Stock[item] == 0 {
			return false, fmt.Errorf("the thief cannot throw %v, since he has run out", item)
		}
		began = true
		return throw(send)
	}, err
}

// approaches returns the deeds with which he goes to the one place that follows a verb, as low as he is.
func (t *puppet) approaches(words []string, usage string, arrived func(goal geom.Vec) bool) (place, []func() bool, error) {
	if len(words) != 1 {
		return place{}, nil, fmt.Errorf("write it as %q", usage)
	}
	p, err := t.atlas.find(words[0])
	w := &walk{puppet: t}
	return p, []func() bool{func() bool { w.gait.Sneak = t.crouched; return w.begin() }, w.to(p, arrived)}, err
}

func (t *puppet) strikes(words []string) (agenttest.Step, error) {
	p, deeds, err := t.approaches(words, "strike guard1", func(goal geom.Vec) bool { return t.within(world.HandReach)(goal) && t.w.Thief.CanStrike() })
	return t.tries("strike", append(deeds, presses(always, func() { t.input.Strike = true; t.aimAt(p) }))...), err
}

func always() bool { return true }

func (t *puppet) uses(words []string) (agenttest.Step, error) {
	atHand := func() bool { return t.w.Hands.AtHand().Act != world.NoAct }
	use := presses(atHand, func() { t.input.Use = true })
	if len(words) == 0 {
		return t.tries("find anything to use", use), nil
	}
	_, deeds, err := t.approaches(words, "use PLACE", func(goal geom.Vec) bool {
		return atHand() && t.w.Hands.AtHand().Pos.Within(goal, geom.Tile*3/4)
	})
	return t.tries("use it", append(deeds, use)...), err
}

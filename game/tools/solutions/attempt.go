package solutions

import (
	"errors"
	"fmt"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

const longestStep = 40 * world.Second

var (
	sneaking = world.Input{Sneak: true}

	errTooSlow = errors.New("it takes too long")
)

// attempt is a run in which the thief is trying something. It keeps his inputs.
type attempt struct {
	*sim.Sim
	inputs []world.Input
}

func (a *attempt) pos() geom.Vec { return a.World.ThiefPos() }

// tick plays one input, and fails as soon as a guard has seen enough to come and look.
func (a *attempt) tick(input world.Input) error {
	a.inputs = append(a.inputs, input)
	if err := a.Step(input); err != nil {
		return err
	}
	for _, g := range a.Guards {
		if g.Senses.Suspicion >= guard.Certain/2 || g.InCombat() {
			return fmt.Errorf("%s at %v notices him at %v", g.Name(), g.Body().Pos, a.pos())
		}
	}
	return nil
}

// crouchUntil keeps him still.
func (a *attempt) crouchUntil(done func() bool) error {
	for range longestStep {
		if done() {
			return nil
		}
		if err := a.tick(sneaking); err != nil {
			return err
		}
	}
	return errTooSlow
}

// approach makes for a goal that may be moving. He changes direction only a few times a second, as a player would.
func (a *attempt) approach(goal func() geom.Vec, gait world.Input, done func() bool) error {
	const steerEvery, pathBudget, corner = 12, 1 << 14, geom.Tile / 6
	w := a.World
	if w.Hands.AtHand().Act == world.Emerge {
		if err := a.use(); err != nil {
			return err
		}
	}
	var path []geom.Vec
	for tick := range longestStep {
		if done() || !w.ThiefAbout() {
			return nil
		}
		steer := tick%steerEvery == 0
		if steer && (tick == 0 || path[len(path)-1] != goal()) {
			var err error
			if path, err = w.Paths.ForThief(nil, a.pos(), goal(), pathBudget); err != nil {
				return fmt.Errorf("there is no way there from %v", a.pos())
			}
		}
		if len(path) > 1 && a.pos().Within(path[0], corner) {
			path, steer = path[1:], true
		}
		if steer {
			gait.Move = path[0].Sub(a.pos())
		}
		if err := a.tick(gait); err != nil {
			return err
		}
	}
	return errTooSlow
}

func (a *attempt) goTo(place geom.Vec, gait world.Input) error {
	return a.approach(func() geom.Vec { return place }, gait, func() bool { return a.pos().Within(place, geom.Tile/4) })
}

func (a *attempt) use() error { return a.tick(world.Input{Sneak: true, Use: true}) }

// useAt creeps up to the lamp or hiding place on a tile, and uses it.
func (a *attempt) useAt(place geom.Vec, act world.Act) error {
	w := a.World
	beside := w.Paths.Standable(place.Add(a.pos().Sub(place).Limit(geom.Tile * 3 / 4)))
	atHand := func() bool { return w.Hands.AtHand().Act == act && w.Hands.AtHand().Pos.Within(place, geom.Tile) }
	if err := a.approach(func() geom.Vec { return beside }, sneaking, atHand); err != nil {
		return err
	}
	return a.use()
}

// liftKey creeps after a guard until the key on his belt is at hand.
func (a *attempt) liftKey(from world.BodyID) error {
	w := a.World
	guardPos := func() geom.Vec { return w.Bodies[from].Pos }
	if err := a.approach(guardPos, sneaking, func() bool { return w.Hands.AtHand().Act == world.LiftKey }); err != nil {
		return err
	}
	return a.use()
}

// throw throws an item, and waits for it to land.
func (a *attempt) throw(item world.Item, at geom.Vec) error {
	w := a.World
	if err := a.tick(world.Input{Sneak: true, Throw: item, Aim: at.Sub(a.pos())}); err != nil {
		return err
	}
	if len(w.Missiles.All) == 0 {
		return fmt.Errorf("he cannot throw %v", item)
	}
	return a.crouchUntil(func() bool { return len(w.Missiles.All) == 0 })
}

// ride creeps to a tile of a platform that is at its dock, and stays there until it reaches the other.
func (a *attempt) ride(berth geom.Vec) error {
	afloat := func() bool { return a.World.Bodies[world.ThiefBody].Riding != 0 }
	if err := a.goTo(berth, sneaking); err != nil {
		return err
	}
	if err := a.crouchUntil(afloat); err != nil {
		return err
	}
	return a.crouchUntil(func() bool { return !afloat() })
}

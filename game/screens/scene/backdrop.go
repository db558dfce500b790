package scene

import (
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

const backdropLevel = "courtyard"

// backdrop is the live scene behind the title: a level whose guards go their rounds undisturbed.
type backdrop struct {
	sim       *sim.Sim
	wanted    string
	wantedFor int // updates
}

func (b *backdrop) show(name string) error {
	level, err := levels.Open(name)
	if err != nil {
		return err
	}
	run, err := sim.New(level, sim.Options{Seed: 1})
	if err != nil {
		return err
	}
	run.World.Invisible, run.World.Invulnerable = true, true
	b.sim = run
	return nil
}

// update runs a tick, and changes to a level that the menu has rested on.
func (b *backdrop) update(wanted string) {
	const rest = world.Second / 4
	if b.wantedFor++; wanted != b.wanted {
		b.wanted, b.wantedFor = wanted, 0
	}
	if b.wantedFor == rest && wanted != "" && wanted != b.sim.World.Level().Name {
		_ = b.show(wanted) // the old scene stays, and opening the level says what is wrong
	}
	_ = b.sim.Step(world.Input{}) // a guard whose tree has an error only stands still
}

// subject is whom the camera follows: each guard in turn.
func (b *backdrop) subject() world.BodyID {
	const turn = 20 * world.Second
	guards := b.sim.Guards
	if len(guards) == 0 {
		return world.ThiefBody
	}
	return guards[int(b.sim.World.Tick/turn)%len(guards)].BodyID
}

// besideMenu is the part of the window that the title's column leaves.
func besideMenu(window ui.Rect) ui.Rect {
	const column = 480
	return ui.Box(window.X+column, window.Y, window.W-column, window.H)
}

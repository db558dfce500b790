package scene

import (
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

const backdropLevel = "courtyard"

// titleScreen is the live scene behind the title's menus: a level whose guards go their rounds undisturbed.
// Loading and painting it is half of the game's start, so the menu is shown first, and the scene fades in.
type titleScreen struct {
	*stage
	seen      bool
	sim       *sim.Sim // nil until it has been seen
	wanted    string
	wantedFor int // updates
}

func (t *titleScreen) show(name string) error {
	level, err := levels.Open(name)
	if err != nil {
		return err
	}
	run, err := sim.New(level, sim.Options{Seed: 1})
	if err != nil {
		return err
	}
	run.World.Invisible, run.World.Invulnerable = true, true
	t.sim = run
	return nil
}

// update runs a tick, and changes to a level that the menu has rested on.
func (t *titleScreen) update(input.Frame) error {
	const rest = world.Second / 4
	if t.sim == nil {
		if !t.seen {
			return nil
		}
		return t.show(backdropLevel)
	}
	wanted := t.menu.Previewing()
	if t.wantedFor++; wanted != t.wanted {
		t.wanted, t.wantedFor = wanted, 0
	}
	if t.wantedFor == rest && isScored(wanted) && wanted != t.sim.World.Level().Name {
		_ = t.show(wanted) // the old scene stays, and opening the level says what is wrong
	}
	_ = t.sim.Step(world.Input{}) // a guard whose tree has an error only stands still
	return nil
}

// film has the camera follow each guard in turn.
func (t *titleScreen) film() {
	const turn = 20 * world.Second
	if t.sim == nil {
		return
	}
	subject := world.ThiefBody
	if guards := t.sim.Guards; len(guards) > 0 {
		subject = guards[int(t.sim.World.Tick/turn)%len(guards)].BodyID
	}
	t.view.Show(t.sim)
	t.view.Camera.Follow(subject)
}

func (t *titleScreen) free(screen ui.Screen) ui.Rect { return t.menu.Beside(screen.Bounds()) }

func (t *titleScreen) draw(c *ui.Canvas) {
	const fading = world.Second / 3
	dark := 1.0
	if t.seen = true; t.sim != nil {
		t.drawWorld(c)
		dark -= float64(t.sim.World.Tick) / fading
	}
	if dark > 0 {
		c.Fill(c.Bounds(), ui.Fade(ui.Night, dark))
	}
}

func (*titleScreen) back()                   {}
func (*titleScreen) close()                  {}
func (*titleScreen) hasPanels() bool         { return false }
func (*titleScreen) claim(*input.Scene)      {}
func (*titleScreen) describe(status *Status) { status.Screen = "title" }

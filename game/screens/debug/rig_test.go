package debug_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/screens/debug"
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// rig hosts an overlay as the game does, without a window.
type rig struct {
	*debug.Debugger
	t        *testing.T
	session  *session.Session
	kit      widgets.Kit
	camera   view.Camera
	canvas   ui.Canvas
	target   *ebiten.Image
	exported []byte
	told     string
}

func newRig(t *testing.T, level *levels.Level, options sim.Options, byBot bool) *rig {
	r := &rig{t: t, session: must(session.New(level, options, byBot)), target: ebiten.NewImage(1280, 720)}
	r.Debugger = debug.New(r.session, &r.kit, &r.camera, func(_ string, data []byte) { r.exported = data }, func(text string) { r.told = text })
	return r
}

// corridor has one swordsman, who walks towards the thief.
func corridor(t *testing.T) *rig { return corridorWith(t, "swordsman") }

func corridorWith(t *testing.T, kind string) *rig {
	return newRig(t, &levels.Level{
		Name: "corridor", Width: 30, Height: 3, Tiles: make([]levels.Tile, 90), Player: geom.Centre(1, 1), Loot: geom.Centre(29, 1),
		Guards: []levels.Guard{{Object: 1, Kind: kind, Pos: geom.Centre(12, 1), Facing: geom.West, Route: []geom.Vec{geom.Centre(2, 1), geom.Centre(12, 1)}}},
	}, sim.Options{}, false)
}

func (r *rig) now() int64 { return r.session.Sim.World.Tick }

// wish says what the player wants of the thief from now on.
func (r *rig) wish(thief world.Input) { r.Update(input.Frame{Thief: thief}) }

func (r *rig) draw() {
	r.canvas.Begin(r.target)
	r.kit.Begin(&r.canvas)
	r.DrawPanels(&r.canvas)
	r.kit.End()
}

// play runs so many updates.
func (r *rig) play(updates int) {
	r.t.Helper()
	for range updates {
		thief, due := r.Due()
		if !due {
			continue
		}
		if err := r.session.Step(thief); err != nil {
			r.t.Fatal(err)
		}
		r.Observe()
	}
}

func (r *rig) click(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		if r.draw(); !r.kit.Click("debug." + id) {
			r.t.Fatalf("there is no %s to click", id)
		}
	}
	r.draw()
}

// clickAt clicks a place, as the kit and as the tree see it.
func (r *rig) clickAt(p ui.Point) {
	for _, down := range []bool{true, false} {
		r.kit.Update(widgets.Input{Cursor: p, Pressed: down, Down: down})
		r.Point(treeview.Input{Cursor: p, Held: down})
	}
	r.draw()
}

// stopAtFirstAbort plays until the swordsman notices the thief and gives up his walk.
func (r *rig) stopAtFirstAbort() {
	r.t.Helper()
	r.play(30)
	r.click("open", "dock", "tab.Breakpoints", "break.abort", "break.on.Walk")
	if r.play(20 * world.Second); !r.session.Paused {
		r.t.Fatal("it never stopped")
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %v, want %v", what, got, wanted)
	}
}

package scene

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/geom"
	"offguard/game/input"
	"offguard/game/session"
	"offguard/game/sim"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/levels"
)

// rig is a game without a window. Drawing only queues commands, so it needs no display.
type rig struct {
	*Game
	t      *testing.T
	target *ebiten.Image
}

func newRig(t *testing.T, name string, options sim.Options, byBot bool) rig {
	t.Helper()
	level, err := levels.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(level, options, byBot)
	if err != nil {
		t.Fatal(err)
	}
	return rig{NewGame(s), t, ebiten.NewImage(1280, 720)}
}

func (r rig) play(frames ...input.Frame) Status {
	r.t.Helper()
	for _, frame := range frames {
		if err := r.Play(frame); err != nil {
			r.t.Fatal(err)
		}
	}
	return r.status()
}

func (r rig) draw() { r.Draw(r.target) }

func TestLookingChangesNothingWhateverTheGuardsAreDoing(t *testing.T) {
	for _, name := range levels.Names() {
		options := sim.Options{Seed: 5, Chaos: true}
		watched, unwatched := newRig(t, name, options, true), newRig(t, name, options, true)
		for tick := range 9000 {
			watched.play(input.Frame{NextGuard: tick%60 == 0, Page: tick%420 == 0})
			unwatched.play(input.Frame{})
			if tick == 4000 { // the fallen are drawn too
				watched.session.Sim.World.Bodies[2].Health, unwatched.session.Sim.World.Bodies[2].Health = 0, 0
			}
			if tick%60 == 1 {
				watched.draw()
			}
		}
		got, _ := watched.session.Sim.Hash()
		if want, err := unwatched.session.Sim.Hash(); err != nil || got != want {
			t.Errorf("%s: watched, the hash is %s; unwatched, %s (%v)", name, got, want, err)
		}
	}
}

func TestOneKeyStartsAndPauseStepAndRestartCountTicks(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{}, false)
	for _, step := range []struct {
		frame  input.Frame
		screen string
		tick   int64
	}{
		{input.Frame{}, "intro", 0},
		{input.Frame{Any: true}, "playing", 1},
		{input.Frame{Pause: true}, "paused", 1},
		{input.Frame{}, "paused", 1},
		{input.Frame{Step: true}, "paused", 2},
		{input.Frame{Pause: true}, "playing", 3},
		{input.Frame{Again: true}, "playing", 1},
	} {
		if got := r.play(step.frame); got.Screen != step.screen || got.Tick != step.tick {
			t.Fatalf("after %+v the screen is %s on tick %d", step.frame, got.Screen, got.Tick)
		}
	}
}

func TestAClickPinsADistantGuardAndOnlyTheOverlayClaimsClicks(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{}, false)
	r.play(input.Frame{Any: true, Overlay: true})
	for range 90 {
		r.play(input.Frame{})
	}
	r.draw()
	camera, guard := &r.view.Camera, r.session.Sim.Guards[0]
	onGuard := camera.Point(guard.Body().Pos.Sub(geom.Vec{Y: geom.Tile / 2}))
	for p, want := range map[ui.Point]bool{
		onGuard: true, ui.Pt(1100, 400): true, ui.Pt(300, 700): true,
		camera.Point(r.session.Sim.World.Bodies[world.ThiefBody].Pos): false,
	} {
		if got := r.overlay.Claims(p, false); got != want {
			t.Errorf("a click at %v is claimed: %t", p, got)
		}
	}
	if got := r.play(input.Frame{Click: true, Cursor: onGuard}); !got.Pinned || got.Selected != guard.Name() {
		t.Errorf("the selection is %s, pinned: %t", got.Selected, got.Pinned)
	}
}

func TestTheUnpinnedSelectionFollowsTheActionWithoutFlicking(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{Seed: 2}, true)
	last, changes := r.play(input.Frame{Overlay: true}), 0
	for range 9000 {
		if now := r.play(input.Frame{}); now.Selected != last.Selected {
			if now.Tick-last.Tick < 2*world.Second-1 {
				t.Fatalf("the selection changed on ticks %d and %d", last.Tick, now.Tick)
			}
			last, changes = now, changes+1
		}
	}
	if changes == 0 {
		t.Error("the selection never changed")
	}
}

package scene

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func TestLookingChangesNothingWhateverTheGuardsAreDoing(t *testing.T) {
	const ticks, glance = 1800, 60
	for _, mission := range levels.Missions() {
		name := mission.Name
		options := sim.Options{Seed: 5, Chaos: true}
		watched, unwatched := newRig(t, name, options, true), must(session.New(must(levels.Open(name)), options, true))
		watched.Overlay().Open = true
		for i := range ticks / glance {
			guards := watched.Session().Sim.Guards
			watched.Overlay().Pin(guards[i%len(guards)].BodyID)
			watched.wait(glance)
		}
		for unwatched.Sim.World.Tick < ticks {
			if err := unwatched.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := watched.hash(), must(unwatched.Sim.Hash()); got != want {
			t.Errorf("%s: watched, the hash is %s; unwatched, %s", name, got, want)
		}
	}
}

func TestOneKeyStartsAndTheMenuAndRestartCountTicks(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{}, false)
	if s := r.wait(3); s.Screen != "intro" || s.Tick != 0 {
		t.Fatalf("it opened as %+v", s)
	}
	for _, step := range []struct {
		key    ebiten.Key
		screen string
		tick   int64
	}{
		{ebiten.KeyJ, "playing", 1}, {ebiten.KeyEscape, "paused", 1}, {ebiten.KeyJ, "paused", 1},
		{ebiten.KeyEscape, "playing", 1}, {ebiten.KeyJ, "playing", 2}, {ebiten.KeyR, "playing", 1},
	} {
		if got := r.press(step.key); got.Screen != step.screen || got.Tick != step.tick {
			t.Fatalf("after %s the screen is %s on tick %d", step.key, got.Screen, got.Tick)
		}
	}
}

func TestLosingFocusPausesAPersonButNotTheBot(t *testing.T) {
	for byBot, want := range map[bool]menu.Screen{false: menu.Pause, true: menu.None} {
		r := newRig(t, levels.First, sim.Options{}, byBot)
		r.press(ebiten.KeyJ)
		r.LoseFocus()
		if s := r.wait(5); s.Menu != want || (s.Tick > 1) != byBot {
			t.Errorf("with the bot %t: %+v", byBot, s)
		}
	}
}

func TestAClickOnAButtonDoesNotStrike(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{}, false)
	r.press(ebiten.KeyJ)
	r.click("hud.menu", "pause.resume")
	if s := r.wait(10); s.Player.Struck >= 0 || s.Screen != "playing" {
		t.Errorf("after the menu: %+v", s)
	}
	r.cursor = r.screens.free().Centre()
	if s := r.hold(1, input.Devices{Mouse: down(ebiten.MouseButtonLeft)}); s.Player.Struck < 0 {
		t.Error("a click in the world did not strike")
	}
}

func TestTheUnpinnedSelectionFollowsTheActionWithoutFlicking(t *testing.T) {
	r := newRig(t, "courtyard", sim.Options{Seed: 2}, true)
	r.Overlay().Open = true
	last, changes := r.wait(1), 0
	for range 9000 {
		if err := r.Play(input.Devices{}); err != nil {
			t.Fatal(err)
		}
		if now := r.Status(); now.Selected != last.Selected {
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

func TestAHintStaysLongEnoughToBeReadAfterTheThiefHasLeftItsPlace(t *testing.T) {
	r := newRig(t, "ferry", sim.Options{}, false)
	hint := r.press(ebiten.KeyJ).Hint
	s, w := r.hold(2*world.Second, input.Devices{Keys: down(ebiten.KeyD)}), r.Session().Sim.World
	if _, inside := w.Level().HintAt(w.Bodies[world.ThiefBody].Pos); inside || hint == "" || s.Hint != hint {
		t.Fatalf("the hint was %q, and then the game was %+v", hint, s)
	}
	if s := r.wait(8 * world.Second); s.Hint != "" {
		t.Errorf("it still says %q", s.Hint)
	}
}

package input

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

var playing = Scene{Playing: true, Free: ui.Box(0, 0, 1280, 720), Claims: func(p ui.Point) bool { return p.Y < 50 }}

func press[T comparable](buttons ...T) Buttons[T] { return Buttons[T]{Held: buttons, Pressed: buttons} }

func TestBindingAKeyInUseSwapsAndAReservedKeyIsRefused(t *testing.T) {
	b := DefaultBindings()
	if err := b.Bind(Sneak, ebiten.KeyShiftRight); err != nil || b[Sneak] != ebiten.KeyShift || b[Sprint] != ebiten.KeyC {
		t.Errorf("got %v, %v", b, err)
	}
	if err := b.Bind(Use, ebiten.KeyF5); err == nil || b[Use] != ebiten.KeyF {
		t.Errorf("F5 was bound: %v", b)
	}
	names := b.Names()
	names["use"], names["smoke"] = "Escape", "no such key"
	f := NewReader(ParseBindings(names)).Read(Devices{Keys: press(ebiten.KeyC, ebiten.KeyF, ebiten.KeyQ)}, playing)
	if !f.Thief.Sprint || f.Thief.Sneak || !f.Thief.Use || f.Throwing != world.Smoke {
		t.Errorf("C, F and Q gave %+v", f)
	}
}

func TestABrowserRefusesCtrlEvenFromStoredSettings(t *testing.T) {
	stored := map[string]string{"sneak": "Control"}
	if b := ParseBindings(stored); b[Sneak] != ebiten.KeyControl {
		t.Errorf("a window sneaks with %v", b[Sneak])
	}
	inBrowser = true
	t.Cleanup(func() { inBrowser = false })
	if b := ParseBindings(stored); b[Sneak] != ebiten.KeyC || b.Bind(Sneak, ebiten.KeyControlRight) == nil {
		t.Errorf("a page sneaks with %v", b[Sneak])
	}
}

func TestAShortcutNeverRestartsAndTheWindowsKeysWorkInAField(t *testing.T) {
	typing := playing
	typing.Typing = true
	for _, command := range []ebiten.Key{ebiten.KeyControl, ebiten.KeyMeta} {
		r := NewReader(DefaultBindings())
		if r.Read(Devices{Keys: press(command, ebiten.KeyR)}, playing).Restart || !r.Read(Devices{Keys: press(ebiten.KeyR)}, playing).Restart {
			t.Errorf("%v makes no difference to R", command)
		}
		if f := r.Read(Devices{Keys: press(command, ebiten.KeyS, ebiten.KeyF8, ebiten.KeyF5)}, typing); !f.Save || !f.Edit || !f.QuickSave {
			t.Errorf("in a field, got %+v", f)
		}
	}
}

func TestATrackpadZoomsOnceForAWholeNotch(t *testing.T) {
	r, zoom := NewReader(DefaultBindings()), 0
	for range 12 {
		zoom += r.Read(Devices{Cursor: ui.Pt(100, 100), Wheel: ui.Pt(0, 0.125)}, playing).Zoom
	}
	if zoom != 1 {
		t.Errorf("a notch and a half zoomed %d steps", zoom)
	}
}

func TestPromptsFollowTheLayoutAndTheDevice(t *testing.T) {
	keyName = func(key ebiten.Key) string {
		return map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyQ: "a"}[key]
	}
	t.Cleanup(func() { keyName = ebiten.KeyName })
	r := NewReader(DefaultBindings())
	if p := r.Prompts(); p.Move() != "ZQSD" || p.For(Smoke) != "A" || p.For(Strike) != "Space" {
		t.Errorf("on a French keyboard: %s, %s, %s", p.Move(), p.For(Smoke), p.For(Strike))
	}
	for _, step := range []struct {
		devices Devices
		use     string
	}{{Devices{Pad: press(padMenu)}, "A"}, {Devices{}, "A"}, {Devices{Fingers: []Finger{{}}}, "Use"}, {Devices{Keys: press(ebiten.KeyJ)}, "F"}} {
		if r.Read(step.devices, playing); r.Prompts().Named("use") != step.use {
			t.Errorf("after %+v the prompt is %q", step.devices, r.Prompts().Named("use"))
		}
	}
}

func TestAGamepadSneaksOnAGentlePushAndThrowsWhereItLastAimed(t *testing.T) {
	r := NewReader(DefaultBindings())
	for tilt, want := range map[float64][2]bool{0.1: {false, false}, 0.4: {true, true}, 1: {true, false}} {
		if in := r.Read(Devices{Sticks: [2]ui.Point{{X: tilt}}}, playing).Thief; [2]bool{in.Move.X > 0, in.Sneak} != want {
			t.Errorf("a tilt of %v gave %+v", tilt, in)
		}
	}
	aiming := r.Read(Devices{Pad: press(padControls[Pebble].button), Sticks: [2]ui.Point{1: {Y: -1}}}, playing)
	if in := r.Read(Devices{}, playing).Thief; aiming.Thief.Throw != world.Nothing || in.Throw != world.Pebble || in.Aim.Y >= 0 {
		t.Errorf("aiming gave %+v, and letting go %+v", aiming.Thief, in)
	}
}

func TestOneFingerSteersWhileAnotherAimsAndAThirdPoints(t *testing.T) {
	r := NewReader(DefaultBindings())
	stick, smoke := ui.Pt(200, 500), r.TouchPad(playing.Free).Buttons[3].At
	r.Read(Devices{Fingers: []Finger{{ID: 1, At: stick}, {ID: 2, At: smoke}}}, playing)
	for push, want := range map[float64][2]bool{30: {true, false}, 70: {false, false}, 130: {false, true}} {
		f := r.Read(Devices{Fingers: []Finger{{ID: 1, At: stick.Add(ui.Pt(push, 0))}, {ID: 2, At: smoke.Sub(ui.Pt(60, 0))}}}, playing)
		if f.Thief.Move.X <= 0 || [2]bool{f.Thief.Sneak, f.Thief.Sprint} != want || f.Throwing != world.Smoke || f.Controls.Down {
			t.Errorf("a push of %v gave %+v", push, f)
		}
	}
	f := r.Read(Devices{Fingers: []Finger{{ID: 3, At: ui.Pt(10, 10)}}}, playing)
	if f.Thief.Throw != world.Smoke || f.Thief.Aim.X >= 0 || !f.Thief.Move.IsZero() || !f.Controls.Pressed {
		t.Errorf("lifting both, and touching a control, gave %+v", f)
	}
}

func TestAClickOnAControlAndKeysInAFieldDoNotReachTheThief(t *testing.T) {
	typing := playing
	typing.Typing = true
	f := NewReader(DefaultBindings()).Read(Devices{Mouse: press(ebiten.MouseButtonLeft), Keys: press(ebiten.KeyW, ebiten.KeyR, ebiten.KeySpace)}, typing)
	if f.Thief != (world.Input{}) || f.Restart || f.Controls.Accept || !f.Controls.Pressed {
		t.Errorf("got %+v", f)
	}
}

func TestAHeldDirectionStepsOnceAndThenRepeats(t *testing.T) {
	r, menu, steps := NewReader(DefaultBindings()), Scene{Menu: true, Claims: playing.Claims}, 0
	for update := range 60 {
		if r.Read(Devices{Sticks: [2]ui.Point{{Y: 1}}}, menu).Controls.Move == image.Pt(0, 1) {
			steps++
		}
		if update == 20 && steps != 1 {
			t.Fatalf("%d steps in a third of a second", steps)
		}
	}
	if steps < 3 {
		t.Errorf("%d steps in a second", steps)
	}
}

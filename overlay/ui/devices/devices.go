// Package devices samples the keyboard, mouse, gamepads and fingers, so that
// they read the same in a window and in a browser, and a test can stand in for them.
package devices

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"offguard/overlay/ui"
)

// State is the state of every device on one update. Places are in points.
type State struct {
	Keys    Buttons[ebiten.Key]
	HeldFor map[ebiten.Key]int // updates, for each key that is down
	Mouse   Buttons[ebiten.MouseButton]
	Lifted  []ebiten.MouseButton // since the last update
	Cursor  ui.Point
	Pixel   image.Point                           // the cursor's, which a change of scale does not move
	Wheel   ui.Point                              // in notches, or parts of one from a trackpad; positive is up and left
	Pad     Buttons[ebiten.StandardGamepadButton] // of all gamepads together
	Sticks  [2]ui.Point                           // left and right; each reaches 1
	Fingers []Finger
	Text    TextInput // nil where there is no system to type through
}

// Buttons lists those that are down, and those that went down since the last update, even if they are up again.
type Buttons[T comparable] struct{ Held, Pressed []T }

// Finger is one touch.
type Finger struct {
	ID ebiten.TouchID
	At ui.Point
}

// IsHeld reports whether a button is down.
func (b Buttons[T]) IsHeld(button T) bool { return slices.Contains(b.Held, button) }

// WasPressed reports whether a button went down since the last update.
func (b Buttons[T]) WasPressed(button T) bool { return slices.Contains(b.Pressed, button) }

// Note adds a button to the lists that it belongs in.
func (b *Buttons[T]) Note(button T, held, pressed bool) {
	if held {
		b.Held = append(b.Held, button)
	}
	if pressed {
		b.Pressed = append(b.Pressed, button)
	}
}

// Repeats reports whether a key has just gone down or, once it has been held for delay updates, does so at an interval.
func (d State) Repeats(key ebiten.Key, delay, interval int) bool {
	return d.Keys.WasPressed(key) || d.HeldFor[key] > delay && d.HeldFor[key]%interval == 0
}

// Commanding reports whether Ctrl or Cmd is down. AltGr, which Windows reports as Ctrl with Alt, is neither.
func (d State) Commanding() bool {
	return d.Keys.IsHeld(ebiten.KeyControl) && !d.Keys.IsHeld(ebiten.KeyAlt) || d.Keys.IsHeld(ebiten.KeyMeta)
}

// Shortcut reports whether a lower-case letter was pressed with Ctrl or Cmd.
func (d State) Shortcut(letter rune) bool {
	return d.Commanding() && slices.ContainsFunc(d.Keys.Pressed, func(key ebiten.Key) bool { return letterOn(key) == string(letter) })
}

// letterOn returns what is printed on a key or, if that is not ASCII, the name of its place on a US keyboard.
func letterOn(key ebiten.Key) string {
	if name := ebiten.KeyName(key); len(name) == 1 {
		return name
	}
	return strings.ToLower(key.String())
}

// Sample reads the real devices.
func Sample(screen ui.Screen) (d State) {
	point := func(x, y int) ui.Point { return ui.Pt(float64(x), float64(y)).Mul(1 / screen.Scale()) }
	d.Keys = Buttons[ebiten.Key]{inpututil.AppendPressedKeys(nil), inpututil.AppendJustPressedKeys(nil)}
	d.HeldFor = map[ebiten.Key]int{}
	for _, key := range d.Keys.Held {
		d.HeldFor[key] = inpututil.KeyPressDuration(key)
	}
	for _, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		d.Mouse.Note(button, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
		if inpututil.IsMouseButtonJustReleased(button) {
			d.Lifted = append(d.Lifted, button)
		}
	}
	d.Pixel = image.Pt(ebiten.CursorPosition())
	d.Cursor = point(d.Pixel.X, d.Pixel.Y)
	d.Wheel = ui.Pt(ebiten.Wheel()).Mul(1.0 / wheelNotch)
	d.Text = &systemText
	for _, id := range ebiten.AppendTouchIDs(nil) {
		d.Fingers = append(d.Fingers, Finger{id, point(ebiten.TouchPosition(id))})
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			d.samplePad(id)
		}
	}
	return d
}

func (d *State) samplePad(id ebiten.GamepadID) {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		d.Pad.Note(button, ebiten.IsStandardGamepadButtonPressed(id, button), inpututil.IsStandardGamepadButtonJustPressed(id, button))
	}
	for i, axes := range [2][2]ebiten.StandardGamepadAxis{
		{ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical},
		{ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical},
	} {
		if tilt := ui.Pt(ebiten.StandardGamepadAxisValue(id, axes[0]), ebiten.StandardGamepadAxisValue(id, axes[1])); tilt.Len() > d.Sticks[i].Len() {
			d.Sticks[i] = tilt
		}
	}
}

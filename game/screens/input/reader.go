// Package input turns keyboard and mouse, gamepads and touch into the thief's
// input, the window's commands and the menus' steps.
package input

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/world"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
	"offguard/overlay/ui/widgets"
)

// Devices is the overlay's [devices.State].
type Devices = devices.State

// Buttons is its [devices.Buttons].
type Buttons[T comparable] = devices.Buttons[T]

// Finger is its [devices.Finger].
type Finger = devices.Finger

// Scene is what is on screen, which decides what a press means.
type Scene struct {
	Playing bool    // the thief is the player's to move
	Menu    bool    // a menu is over everything
	Panels  bool    // controls lie beside the game
	Typing  bool    // a text field has the keyboard
	Free    ui.Rect // the part of the window that panels leave
	Claims  func(ui.Point) bool
}

// Frame is what the player did since the last update.
type Frame struct {
	Any     bool    // a key, a button or a finger went down
	Devices Devices // for the screens that have keys of their own

	Menu, Edit, Workshop, Restart, Next, QuickSave, QuickLoad, Fullscreen bool
	Save                                                                  bool // Ctrl+S
	Zoom                                                                  int  // steps in

	Controls widgets.Input

	Pointing bool       // the mouse is what aims; Thief then has no Aim, which needs the camera
	Throwing world.Item // what is being aimed, if anything
	Thief    world.Input
}

// Reader remembers what spans several updates.
type Reader struct {
	Bindings Bindings

	device  Device
	labels  map[ebiten.Key]string
	updates int

	cursor   image.Point
	finger   ui.Point // where the pointing finger last was
	pointing bool
	stillFor int
	wheel    float64 // turned, but not yet by a whole step
	grips    []grip
	hands    hands
	stepper  stepper
}

// NewReader returns a reader that expects fingers on a touch screen, and otherwise the keyboard, until something is used.
func NewReader(bindings Bindings) *Reader {
	r := &Reader{Bindings: bindings, device: Keyboard, labels: map[ebiten.Key]string{}}
	if devices.TouchScreen() {
		r.device = Touch
	}
	return r
}

// Prompts names the controls of the device that was used last.
func (r *Reader) Prompts() Prompts { return Prompts{r.device, r.Bindings, r.labels} }

// Read interprets one update's devices.
func (r *Reader) Read(d Devices, scene Scene) Frame {
	still := (r.updates == 0 || d.Pixel == r.cursor) && len(d.Fingers) == 0
	r.watch(d)
	f := Frame{
		Any: len(d.Keys.Pressed)+len(d.Mouse.Pressed)+len(d.Pad.Pressed) > 0 || d.Sticks[0].Len() > sneakTilt, Devices: d,
		Controls: widgets.Input{
			Cursor: d.Cursor, Still: still, Wheel: d.Wheel.Y, Devices: d,
			Pressed: d.Mouse.WasPressed(ebiten.MouseButtonLeft), Down: d.Mouse.IsHeld(ebiten.MouseButtonLeft),
		},
	}
	if r.device == Gamepad {
		f.Controls.Cursor = ui.Pt(-1, -1) // an idle mouse must not take the focus
	}
	var w wishes
	onWorld := !scene.Claims(d.Cursor)
	w.readPad(d, scene.Panels)
	w.readMouse(d, onWorld)
	r.readFingers(d, scene, &w, &f)
	r.readSteps(d, scene, &f)
	readWindowKeys(d, &f)
	if !scene.Typing {
		w.readKeys(d, r.Bindings)
		r.readCommands(d, onWorld, &f)
	}
	if !scene.Playing {
		r.hands = hands{}
		return f
	}
	f.Thief, f.Throwing = r.hands.act(&w), r.hands.throwing
	f.Pointing = r.pointing && (onWorld || f.Throwing != world.Nothing)
	return f
}

// readWindowKeys reads the commands that type nothing, and so work in a field too.
func readWindowKeys(d Devices, f *Frame) {
	key := d.Keys.WasPressed
	f.QuickSave, f.Edit, f.QuickLoad, f.Fullscreen = key(ebiten.KeyF5), key(ebiten.KeyF8), key(ebiten.KeyF9), key(ebiten.KeyF11)
	f.Save, f.Workshop = d.Shortcut('s'), key(ebiten.KeyF10)
}

func (r *Reader) readCommands(d Devices, onWorld bool, f *Frame) {
	key, button := d.Keys.WasPressed, d.Pad.WasPressed
	_, nIsBound := r.Bindings.actionOf(ebiten.KeyN)
	f.Menu = key(ebiten.KeyEscape) || button(padMenu)
	if restart := r.Bindings[Restart]; !d.Commanding() || restart == ebiten.KeyControl { // Ctrl+R is a reload
		f.Restart, f.Next = key(restart), key(ebiten.KeyN) && !nIsBound
	}
	if onWorld {
		r.wheel += max(-1, min(1, d.Wheel.Y))
	}
	steps, rest := math.Modf(r.wheel)
	f.Zoom, r.wheel = int(steps), rest
	if key(ebiten.KeyEqual) || key(ebiten.KeyNumpadAdd) || button(ebiten.StandardGamepadButtonRightStick) {
		f.Zoom++
	}
	if key(ebiten.KeyMinus) || key(ebiten.KeyNumpadSubtract) || button(ebiten.StandardGamepadButtonLeftStick) {
		f.Zoom--
	}
}

// watch follows which device is in use. The mouse aims from when it is used,
// until another device is, or the keyboard attacks while it lies still.
func (r *Reader) watch(d Devices) {
	const idle, relabelEvery = 2 * world.Second, 5 * world.Second
	moved := r.updates > 0 && d.Pixel != r.cursor
	if r.updates++; r.updates%relabelEvery == 0 {
		clear(r.labels)
	}
	r.cursor = d.Pixel
	r.stillFor++
	switch {
	case len(d.Fingers) > 0:
		r.device, r.pointing = Touch, false
	case len(d.Pad.Pressed) > 0 || max(d.Sticks[0].Len(), d.Sticks[1].Len()) > sneakTilt:
		r.device, r.pointing = Gamepad, false
	case len(d.Mouse.Pressed) > 0 || moved:
		r.device, r.pointing, r.stillFor = Keyboard, true, 0
	case len(d.Keys.Pressed) > 0:
		r.device = Keyboard
		r.pointing = r.pointing && (r.stillFor <= idle || !d.Keys.WasPressed(r.Bindings[Strike]) && !d.Keys.WasPressed(r.Bindings[Pebble]))
	}
}

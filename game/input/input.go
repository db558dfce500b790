// Package input turns the keyboard and mouse into the thief's input and the window's commands.
package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"offguard/game/geom"
	"offguard/game/ui"
	"offguard/game/world"
)

// Frame is what the player did since the last update.
type Frame struct {
	Any                                                bool // any key or button went down
	Overlay, Page, NextGuard, Pause, Step, Again, Next bool

	Cursor   ui.Point
	Click    bool       // the left button went down
	Pointing bool       // the mouse is what aims
	Throwing world.Item // what is being aimed, if anything

	// Thief has no Aim: that needs the camera.
	Thief world.Input
}

// Reader remembers what spans several frames.
type Reader struct {
	cursor     ui.Point
	seen       bool
	pointing   bool
	stillFor   int
	striking   bool // the strike button went down on the world, and is still held
	throwing   world.Item
	strikeWish int // updates for which a tap is remembered, so that one made just early is not lost
}

func held(keys ...ebiten.Key) bool    { return slices.ContainsFunc(keys, ebiten.IsKeyPressed) }
func pressed(keys ...ebiten.Key) bool { return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed) }

func axis(negative, positive bool) (length geom.Length) {
	if negative {
		length -= geom.Tile
	}
	if positive {
		length += geom.Tile
	}
	return length
}

// repeated is true when a key goes down, and then again and again while it is held.
func repeated(key ebiten.Key) bool {
	const delay, interval = 30, 4
	ticks := inpututil.KeyPressDuration(key)
	return pressed(key) || ticks > delay && ticks%interval == 0
}

// Read samples the devices. A press reaches the thief only if he is being
// played, and a click only if the cursor is not over something that claims it.
func (r *Reader) Read(screen ui.Screen, playing bool, claimed func(ui.Point) bool) Frame {
	const left, right = ebiten.MouseButtonLeft, ebiten.MouseButtonRight
	x, y := ebiten.CursorPosition()
	f := Frame{
		Overlay: pressed(ebiten.KeyF1), Page: pressed(ebiten.KeyF2), NextGuard: pressed(ebiten.KeyTab), Pause: pressed(ebiten.KeyP, ebiten.KeyEscape),
		Step: repeated(ebiten.KeyPeriod), Again: pressed(ebiten.KeyR), Next: pressed(ebiten.KeyN),
		Cursor: ui.Pt(float64(x), float64(y)).Mul(1 / screen.Scale()),
		Click:  inpututil.IsMouseButtonJustPressed(left),
	}
	rightClick := inpututil.IsMouseButtonJustPressed(right)
	f.Any = f.Click || rightClick || len(inpututil.AppendJustPressedKeys(nil)) > 0
	f.Thief = world.Input{
		Move: geom.Vec{
			X: axis(held(ebiten.KeyA, ebiten.KeyArrowLeft), held(ebiten.KeyD, ebiten.KeyArrowRight)),
			Y: axis(held(ebiten.KeyW, ebiten.KeyArrowUp), held(ebiten.KeyS, ebiten.KeyArrowDown)),
		},
		Sneak: held(ebiten.KeyC), Sprint: held(ebiten.KeyShift), Use: playing && pressed(ebiten.KeyF),
	}
	r.trackMouse(f.Cursor, f.Click || rightClick)

	onWorld := !claimed(f.Cursor)
	r.strikeWish = max(0, r.strikeWish-1)
	if playing && (f.Click && onWorld || pressed(ebiten.KeySpace)) {
		r.striking, r.strikeWish = true, 8
	}
	r.striking = r.striking && (ebiten.IsMouseButtonPressed(left) || held(ebiten.KeySpace))
	f.Thief.Strike = r.striking || r.strikeWish > 0

	// A throw is aimed while its button is held, and made when it is let go.
	switch {
	case !playing:
	case rightClick && onWorld || pressed(ebiten.KeyE):
		r.throwing = world.Pebble
	case pressed(ebiten.KeyQ):
		r.throwing = world.Smoke
	case pressed(ebiten.KeyX):
		r.throwing = world.Flash
	}
	if !ebiten.IsMouseButtonPressed(right) && !held(ebiten.KeyE, ebiten.KeyQ, ebiten.KeyX) {
		r.throwing, f.Thief.Throw = world.Nothing, r.throwing
	}
	f.Throwing, f.Pointing = r.throwing, r.pointing && (onWorld || r.throwing != world.Nothing)
	return f
}

// trackMouse lets the mouse aim from when it is used, until the keyboard attacks while it lies still.
func (r *Reader) trackMouse(cursor ui.Point, clicked bool) {
	const idle = 2 * world.Second
	r.stillFor++
	if clicked || r.seen && cursor != r.cursor {
		r.pointing, r.stillFor = true, 0
	} else if r.stillFor > idle && pressed(ebiten.KeySpace, ebiten.KeyE) {
		r.pointing = false
	}
	r.cursor, r.seen = cursor, true
}

package treeview

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// Command is something that a key or a button asks of the view.
type Command uint8

// The commands.
const (
	None     Command = iota
	Up               // select the row above
	Down             // select the row below
	Fold             // fold the selection, or else select its parent
	Unfold           // unfold the selection, or else select its first child
	PageUp           // select a boxful higher
	PageDown         // select a boxful lower
	ZoomIn
	ZoomOut
	Follow
)

// Input is one frame of the reader's input.
type Input struct {
	Cursor  ui.Point
	Held    bool     // the left button or a finger is down
	Wheel   ui.Point // in notches; positive is up and left
	Zooming bool     // the wheel zooms
	Command Command
}

var keys = map[ebiten.Key]Command{
	ebiten.KeyArrowUp: Up, ebiten.KeyArrowDown: Down, ebiten.KeyArrowLeft: Fold, ebiten.KeyArrowRight: Unfold,
	ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown,
	ebiten.KeyHome: Follow,
}

var shifted = map[Command]Command{PageUp: ZoomIn, PageDown: ZoomOut}

// ReadInput reads the mouse and touch and, if asked to, the arrows, Page Up, Page Down and Home. With Shift, the page keys zoom.
func ReadInput(d devices.State, keyboard bool) Input {
	in := Input{Cursor: d.Cursor, Held: d.Mouse.IsHeld(ebiten.MouseButtonLeft), Zooming: d.Keys.IsHeld(ebiten.KeyControl)}
	if len(d.Fingers) > 0 {
		in.Cursor, in.Held = d.Fingers[0].At, true
	}

	in.Wheel = d.Wheel
	if d.Keys.IsHeld(ebiten.KeyShift) && d.Wheel.X == 0 {
		in.Wheel = ui.Pt(in.Wheel.Y, 0)
	}

	const delay, interval = 20, 3 // of a held key's repeats, in frames
	for key, command := range keys {
		if keyboard && d.Repeats(key, delay, interval) {
			in.Command = command
		}
	}
	if zoom, has := shifted[in.Command]; has && d.Keys.IsHeld(ebiten.KeyShift) {
		in.Command = zoom
	}
	return in
}

package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/editor/sandbox"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// toolKeys are the keys that take up tools, by the tool's name.
var toolKeys = map[string]ebiten.Key{
	"Select": ebiten.KeyDigit1, "Erase": ebiten.KeyDigit2, "Wall": ebiten.KeyDigit3, "Floor": ebiten.KeyDigit4, "Guard": ebiten.KeyDigit5,
	"Route": ebiten.KeyDigit6, "Lamp": ebiten.KeyDigit7, "Door": ebiten.KeyDigit8, "Prop": ebiten.KeyDigit9,
}

// Update acts on the pointer and on the editor's keys. Call it while the
// editor is open, after the kit has been given the same input.
func (e *Editor) Update(f input.Frame) {
	in := f.Controls
	e.notice.updates--
	e.trial.update(&e.run)
	switch {
	case f.Save && e.kit.Commit():
		e.exportMap()
	case !e.kit.Typing() && !e.kit.InMenu():
		e.readKeys(f.Devices)
	}
	if e.readPinch(f.Devices.Fingers) {
		return
	}
	moved := in.Cursor.Sub(e.cursor)
	e.cursor = in.Cursor
	e.onMap = e.box.Dragging() || !e.kit.Claims(in.Cursor) && (in.Down || in.Pressed || !in.Touch)
	e.readOtherButtons(f.Devices, moved)
	if e.panning = e.panning && in.Down && !in.Pressed; e.panning {
		e.camera.Pan(moved.Mul(-1))
	}
	if in.Down || in.Pressed || !in.Touch { // a lifted finger has no place
		e.box.Point(e.camera.World(in.Cursor))
	}
	if in.Pressed && e.onMap {
		e.notice, e.panning = notice{}, !e.box.Press()
		if !e.panning && e.box.Tool() == sandbox.Select {
			e.page = detailsPage
		}
	}
	if !in.Down {
		e.report(e.box.Release())
	}
}

// readOtherButtons lets the right and middle buttons drag the map. A right click ends a route, or steps back.
func (e *Editor) readOtherButtons(d devices.State, moved ui.Point) {
	const right, slop = ebiten.MouseButtonRight, 6
	if e.onMap && (d.Mouse.IsHeld(right) || d.Mouse.IsHeld(ebiten.MouseButtonMiddle)) {
		e.camera.Pan(moved.Mul(-1))
		e.swept += moved.Len()
	}
	switch {
	case d.Mouse.WasPressed(right):
		e.swept = 0
	case !slices.Contains(d.Lifted, right) || e.swept > slop:
	case e.box.Routing():
		e.report(e.box.FinishRoute())
	default:
		e.Back()
	}
}

func (e *Editor) readKeys(d devices.State) {
	keys := d.Keys
	if d.Commanding() {
		e.readShortcuts(d)
		return
	}
	for _, tool := range sandbox.Tools {
		if key, ok := toolKeys[tool.Name]; ok && keys.WasPressed(key) {
			e.use(tool)
		}
	}
	switch pressed := keys.WasPressed; {
	case pressed(ebiten.KeyDelete) || pressed(ebiten.KeyBackspace):
		e.do(e.box.Delete)()
	case pressed(ebiten.KeyEnter):
		e.do(e.box.FinishRoute)()
	case pressed(ebiten.KeySpace):
		e.run.Paused = !e.run.Paused
	}
	const speed = 10 // points an update
	held := func(either ...ebiten.Key) float64 {
		if slices.ContainsFunc(either, keys.IsHeld) {
			return 1
		}
		return 0
	}
	way := ui.Pt(
		held(ebiten.KeyD, ebiten.KeyArrowRight)-held(ebiten.KeyA, ebiten.KeyArrowLeft),
		held(ebiten.KeyS, ebiten.KeyArrowDown)-held(ebiten.KeyW, ebiten.KeyArrowUp))
	if way != (ui.Point{}) {
		e.camera.Pan(way.Mul(speed))
	}
}

func (e *Editor) readShortcuts(d devices.State) {
	switch {
	case d.Shortcut('y') || d.Shortcut('z') && d.Keys.IsHeld(ebiten.KeyShift):
		e.do(e.box.Redo)()
	case d.Shortcut('z'):
		e.do(e.box.Undo)()
	case d.Shortcut('d'):
		e.do(e.box.Duplicate)()
	}
}

// use takes up a tool, and keeps a route that was being drawn. The panel turns to its choices, if it has any.
func (e *Editor) use(tool *sandbox.Tool) {
	e.do(e.box.FinishRoute)()
	e.box.Use(tool)
	if e.page != toolsPage || tool.Paints || len(tool.Kinds) > 1 || tool == sandbox.Route {
		e.page = detailsPage
	}
}

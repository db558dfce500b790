package hud

import (
	"offguard/game/screens/input"
	"offguard/overlay/ui"
)

// Layout says where the display's parts go.
type Layout struct {
	Free  ui.Rect // the part of the window that panels leave
	Signs ui.Rect // what the bars and the touch buttons leave of that, for pointers and labels
	Stage ui.Rect // where the camera keeps its subject, clear of the rows and of the player's thumbs

	Menu ui.Rect    // the button, which has no size if there is no room for it
	Zoom [2]ui.Rect // out and in, for fingers; beside the overlay they have no size

	edge     float64
	vitals   ui.Rect
	headline ui.Rect // the room for the goal
	alarm    ui.Rect
	hint     ui.Rect // the room for advice
	stacked  bool    // the goal lies under the vitals, for want of room beside them
}

// Lay fits the display into free. If the overlay is closed, its button has the top right corner.
func Lay(screen ui.Screen, free ui.Rect, overlayClosed bool) Layout {
	const gap, narrowestGoal = 4, 230
	l := Layout{Free: free, Stage: free, edge: 12}
	vitals, menu, overlay := 226.0, 84.0, 164.0
	if screen.Compact() {
		l.edge, vitals, menu, overlay = 8, 164, 56, 76+gap
	}
	if !overlayClosed {
		overlay = 0
	}
	top, button := free.Inset(l.edge), screen.Target(32)
	l.vitals = ui.Box(top.X, top.Y, min(vitals, top.W), 58)
	l.Menu = ui.Box(top.Right()-overlay-menu, top.Y, menu, button)
	if screen.Touch && overlayClosed {
		l.Zoom[1] = ui.Box(top.Right()-button, top.Y+button+gap, button, button)
		l.Zoom[0] = ui.Box(l.Zoom[1].X-button-gap, l.Zoom[1].Y, button, button)
	}

	l.headline = ui.Box(l.vitals.Right()+gap, top.Y, l.Menu.X-l.vitals.Right()-2*gap, 32)
	l.alarm = ui.Box(l.headline.X, l.headline.Bottom()+3, l.headline.W, 22)
	if l.stacked = l.headline.W < narrowestGoal; l.stacked {
		l.headline = ui.Box(top.X, l.vitals.Bottom()+gap, top.W, 26)
		if l.Zoom[0].W > 0 {
			l.headline.W = l.Zoom[0].X - gap - top.X
		}
		l.alarm = ui.Box(l.vitals.Right()+gap, l.headline.Bottom()+gap, top.Right()-l.vitals.Right()-gap, 22)
	}
	if l.Menu.Overlaps(l.vitals) { // the dock leaves only a strip
		l.Menu, l.alarm = ui.Rect{}, ui.Rect{}
	}

	l.hint, l.Signs = top, free.Inset(gap)
	l.Signs.Cut(max(l.vitals.Bottom(), l.headline.Bottom()) - free.Y - gap + ui.NoteGap)
	if l.stacked { // the rows reach the middle of so little room
		l.Stage.Cut(l.headline.Bottom() - free.Y)
	}
	switch thumb := input.ThumbRoom(free); {
	case !screen.Touch:
		l.Signs.H -= l.edge + 32
	case free.H > free.W+thumb.Y:
		l.Signs.H -= thumb.Y
		l.Stage = l.Signs
	case free.W > 3*thumb.X:
		l.Signs.W -= thumb.X
		l.Stage.X, l.Stage.W = free.X+thumb.X, free.W-2*thumb.X
		l.hint.CutLeft(input.StickRoom, 0) // it lies between the thumbs
		l.hint.CutRight(thumb.X-l.edge, 0)
	}
	return l
}

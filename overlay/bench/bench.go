// Package bench is the debugger's panels that change things: meddling, tuning and
// editing trees. All that they do goes to the session as input, so it replays.
package bench

import (
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Bench is what the panels share.
type Bench struct {
	Session *session.Session
	Kit     *widgets.Kit
	Export  func(name string, data []byte)
	Notify  func(message string)
}

// send reports whether the meddling was accepted, and tells the user if it was not.
func (b *Bench) send(m sim.Meddle) bool {
	err := b.Session.Meddle(m)
	if err != nil {
		b.Notify("Nothing was changed: " + err.Error() + ".")
	}
	return err == nil
}

// The sizes of controls, in points.
const (
	gap       = 4
	gutter    = 16
	rowHeight = 24
)

// columns divides a box from left to right, in proportion.
func columns(box ui.Rect, between float64, shares ...float64) []ui.Rect {
	total := 0.0
	for _, share := range shares {
		total += share
	}
	boxes, x := make([]ui.Rect, len(shares)), box.X
	for i, share := range shares {
		boxes[i] = ui.Box(x, box.Y, (box.W-between*float64(len(shares)-1))*share/total, box.H)
		x = boxes[i].Right() + between
	}
	return boxes
}

// topRow takes one row of controls off the top of a box.
func topRow(box *ui.Rect) ui.Rect {
	row := box.Cut(rowHeight)
	box.Cut(gap)
	return row
}

// bottomRow takes one off the bottom.
func bottomRow(box *ui.Rect) ui.Rect {
	box.H -= rowHeight + gap
	return ui.Box(box.X, box.Bottom()+gap, box.W, rowHeight)
}

// Package edit is the overlay's panels that change a run: meddling, tuning and
// editing trees. Each works through one of package inspect's extras.
package edit

import (
	"offguard/ai/inspect"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Panel is one tab.
type Panel interface {
	Title() string
	// Draw paints the panel, and declares its controls.
	Draw(c Context, box ui.Rect)
}

// Context is what a panel is drawn with.
type Context struct {
	*ui.Canvas
	Kit    *widgets.Kit
	Export func(name string, data []byte)
	Notify func(message string)
	Noun   string         // what the game calls an agent
	Agent  *inspect.Agent // the one on show
	Node   string         // the name of the node that is selected in its tree, or ""
}

// report tells the user of a change that was refused.
func (c Context) report(err error) {
	if err != nil {
		c.Notify("Nothing was changed: " + err.Error() + ".")
	}
}

// The sizes of controls, in points.
const (
	gap       = 4
	gutter    = 16
	rowHeight = 24
	fingerRow = 30 // of an outline, which is wide enough to be hit though it is lower than a button
)

// rows is the room that some rows of controls take. On a small screen they are made for fingers.
func (c Context) rows(count int) float64 {
	if c.Compact() {
		return float64(count) * (c.Target(rowHeight) + gap)
	}
	return float64(count) * (rowHeight + gap)
}

// topRow takes one row of controls off the top of a box.
func (c Context) topRow(box *ui.Rect) ui.Rect {
	row := box.Cut(c.rows(1) - gap)
	box.Cut(gap)
	return row
}

// bottomRow takes one off the bottom.
func (c Context) bottomRow(box *ui.Rect) ui.Rect {
	box.H -= c.rows(1)
	return ui.Box(box.X, box.Bottom()+gap, box.W, c.rows(1)-gap)
}

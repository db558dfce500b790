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
)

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

// Package look holds the colours, shapes and small drawings that every view of
// the runtime shares, so that one thing looks the same everywhere.
package look

import (
	"strings"

	"offguard/ai/bt"
	"offguard/overlay/ui"
)

// The panels' fonts.
var (
	Small = ui.Regular(11)
	Body  = ui.Regular(12)
	Heavy = ui.Bold(12)
)

// Lit is behind whatever is running, or has been stepped to.
var Lit = ui.Hex(0x17504f)

// Symbol tells something by shape as well as colour.
type Symbol struct {
	Shape ui.Shape
	Ink   ui.Color
	Name  string
}

// The states of a node.
var (
	Running   = Symbol{ui.Triangle, ui.Teal, "running"}
	Succeeded = Symbol{ui.Tick, ui.Green, "succeeded"}
	Failed    = Symbol{ui.Cross, ui.Red, "failed"}
	Aborted   = Symbol{ui.Bolt, ui.Amber, "aborted"}
	Skipped   = Symbol{ui.Dart, ui.Muted, "skipped"}
	Untried   = Symbol{ui.Ring, ui.Faint, "untried"}
)

// Node returns the symbol for a node's state.
func Node(state bt.NodeState) Symbol {
	switch {
	case state.Active:
		return Running
	case state.Aborted:
		return Aborted
	case state.Last == bt.Success:
		return Succeeded
	case state.Last == bt.Failure:
		return Failed
	case state.Last == bt.Skipped:
		return Skipped
	default:
		return Untried
	}
}

// HeadingHeight is the space that a [Heading] takes.
const HeadingHeight = 22

var modeInks = [...]ui.Color{ui.Hex(0xdfe8ff), ui.Hex(0x6fc3ff), ui.Amber, ui.Green, ui.Hex(0xd9a6ff), ui.Gold, ui.Red, ui.Teal}

// Mode returns a colour for the mode at some place in an agent's list, or a dull one for -1.
func Mode(index int) ui.Color {
	if index < 0 {
		return ui.Muted
	}
	return modeInks[index%len(modeInks)]
}

// Heading titles a section, and returns the space below the title.
func Heading(c *ui.Canvas, box ui.Rect, title, note string) ui.Rect {
	const height = HeadingHeight
	y := box.Y + height/2
	left := box.X + c.Text(title, ui.Pt(box.X, y), ui.Bold(10), ui.Muted) + 8
	right := box.Right()
	for c.Measure(note, Small) > right-left-16 && strings.Contains(note, ": ") { // its details go first
		note = note[:strings.LastIndex(note, ": ")]
	}
	if note != "" {
		right -= c.RightAligned(c.Fit(note, Small, right-left-16), ui.Pt(right, y), Small, ui.Faint) + 8
	}
	c.Fill(ui.Box(left, y, right-left, 1), ui.Raised)
	return ui.Box(box.X, box.Y+height, box.W, box.H-height)
}

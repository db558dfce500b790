package look

import (
	"fmt"

	"offguard/overlay/ui"
)

var (
	resourceShapes = [...]ui.Shape{ui.Disc, ui.Diamond, ui.Square, ui.Dart}
	resourceInks   = [...]ui.Color{ui.Hex(0x5cb8ff), ui.Hex(0xff7eb6), ui.Hex(0xb99cff), ui.Hex(0xd3e267), ui.Hex(0xffb27a), ui.Hex(0x8fe8e0), ui.Hex(0xe8c9a0)}
)

// Resource returns the symbol of the resource at some place in an agent's list.
// Those that are not in it, at -1, have one look between them.
func Resource(index int, name string) Symbol {
	if index < 0 {
		return Symbol{ui.Ring, ui.Muted, name}
	}
	return Symbol{resourceShapes[index%len(resourceShapes)], resourceInks[index%len(resourceInks)], name}
}

// Owner draws a resource's slot. An empty owner leaves it free, and one that is stopping is dimmed.
func Owner(c *ui.Canvas, slot ui.Rect, resource Symbol, owner string, generation uint32, stopping bool) {
	font, fill, ink, y := Heavy, resource.Ink, ui.Night, slot.Centre().Y
	switch {
	case owner == "":
		owner, font, fill, ink = "free", Body, ui.Raised, ui.Faint
	case stopping:
		fill, ink = ui.Fade(resource.Ink, 0.3), ui.Bright
		slot.X, slot.W = slot.X+14, slot.W-14
		c.Mark(Aborted.Shape, ui.Pt(slot.X-8, y), 12, Aborted.Ink)
	}
	c.Rounded(slot, 4, fill)
	taken := c.RightAligned(fmt.Sprint("gen ", generation), ui.Pt(slot.Right()-6, y), ui.Regular(10), ink)
	c.Text(c.Fit(owner, font, slot.W-taken-16), ui.Pt(slot.X+7, y), font, ink)
}

package look

import (
	"fmt"
	"path"

	"offguard/overlay/ui"
)

var resources = [...]Symbol{
	{ui.Disc, ui.Hex(0x5cb8ff), "mover"},
	{ui.Diamond, ui.Hex(0xff7eb6), "weapon"},
	{ui.Square, ui.Hex(0xb99cff), "animation"},
	{ui.Dart, ui.Hex(0xd3e267), "hands"},
}

// Resource returns the symbol of a resource named "mover" or "guard3/mover".
// Shared things, such as cover spots, have one look between them.
func Resource(name string) Symbol {
	for _, symbol := range resources {
		if symbol.Name == path.Base(name) {
			return symbol
		}
	}
	return Symbol{ui.Ring, ui.Muted, name}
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

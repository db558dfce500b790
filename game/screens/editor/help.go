package editor

import (
	"fmt"
	"strings"

	"offguard/overlay/ui"
)

// forFingers rewords help that was written for a mouse.
var forFingers = strings.NewReplacer("Click", "Tap", "click", "tap")

// help says what the pointer is over, or else what the tool in hand does.
func (e *Editor) help(c *ui.Canvas) string {
	if warning, ok := e.warningAt(e.box.Tile()); ok && e.onMap && !e.box.Routing() {
		return warning
	}
	help := e.box.Help()
	if !e.run.Sim.World.ThiefAbout() && !e.box.Routing() {
		help = "This run is over. Restart begins it again, with your edits."
	}
	if c.Touch {
		return forFingers.Replace(help)
	}
	return help
}

// drawHelp shows the help, or for a while a refusal. The strip grows over the map if it must.
func (e *Editor) drawHelp(c *ui.Canvas, strip ui.Rect) {
	font, text, ink, indent, place := ui.Regular(13), e.help(c), ui.Muted, 0.0, 64.0
	if c.Compact() {
		font, place = ui.Regular(12), 0
	}
	refused := e.notice.updates > 0
	if refused {
		text, ink, indent = e.notice.text, ui.Bright, 18
	}
	lines := c.Wrap(text, font, strip.W-2*margin-indent-place)
	height := float64(len(lines)) * font.LineHeight()
	grown := max(0, height+4-strip.H)
	strip.Y, strip.H = strip.Y-grown, strip.H+grown
	e.slab(c, strip)
	middle := strip.Centre().Y
	c.Paragraph(lines, ui.Box(strip.X+margin+indent, middle-height/2, strip.W, height), font, ink, false)
	if refused {
		c.Mark(ui.Cross, ui.Pt(strip.X+margin+5, middle), 11, ui.Red)
	}
	if tile := e.box.Tile(); e.onMap && place > 0 {
		c.RightAligned(fmt.Sprintf("%d, %d", tile.X, tile.Y), ui.Pt(strip.Right()-margin, middle), font, ui.Faint)
	}
}

// drawRefusal says, by the pointer and clear of a finger, why the tool would not work there.
func (e *Editor) drawRefusal(c *ui.Canvas, free ui.Rect) {
	err := e.box.Proposal().Err
	if !e.onMap || err == nil {
		return
	}
	const indent = 25
	font, width := ui.Regular(12), 0.0
	lines := c.Wrap(err.Error(), font, free.W-60)
	for _, line := range lines {
		width = max(width, c.Measure(line, font))
	}
	box := ui.Box(e.cursor.X+14, e.cursor.Y+22, width+indent+9, float64(len(lines))*font.LineHeight()+8)
	if c.Touch {
		box.Y = e.cursor.Y - 40 - box.H
	}
	box = box.Inside(free.Inset(4))
	c.Framed(box, 5, ui.Night, ui.Red)
	c.Mark(ui.Cross, ui.Pt(box.X+13, box.Centre().Y), 10, ui.Red)
	c.Paragraph(lines, ui.Box(box.X+indent, box.Y+4, width, box.H), font, ui.Bright, false)
}

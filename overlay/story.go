package overlay

import (
	"fmt"
	"slices"

	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// LightFrom has [EventsPart] dim the events before one, or all of them if it is zero.
func (o *Overlay) LightFrom(first trace.ID) { o.lit = first }

// drawStory lists everyone's events with no word cut, so it is for a short trace. It keeps the newest in sight until it is scrolled.
func drawStory(f *frame, box ui.Rect, lit trace.ID) {
	const tickWidth, markWidth, barWidth = 26, 14, 10
	c, events := f.c, f.record.past()
	if box = look.Heading(c, box, "TRACE", "by tick"); len(events) == 0 {
		c.Label("Nothing has run yet.", box.Cut(lineHeight), look.Body, ui.Faint)
		return
	}
	nameWidth := 0.0
	if names := slices.Collect(f.Target.Agents()); len(names) > 1 {
		for _, name := range names {
			nameWidth = max(nameWidth, c.Measure(name, look.Small)+8)
		}
	}
	wrapped, rows := make([][]string, len(events)), 0
	for i := range events {
		wrapped[i] = c.Wrap(f.Words.Describe(&events[i]), look.Body, box.W-tickWidth-nameWidth-markWidth-barWidth)
		rows += len(wrapped[i])
	}
	box.H = float64(int(box.H/eventHeight)) * eventHeight
	f.Kit.Scroll("debug.story", box, float64(rows)*eventHeight, func(content ui.Rect) {
		for i := range events {
			e, band := &events[i], content.Cut(float64(len(wrapped[i]))*eventHeight)
			if i == len(events)-1 {
				f.Kit.Reveal(int(e.ID), band)
			}
			strength, ink, mark := 0.55, ui.Faint, eventSymbol(f, e)
			if lit != 0 && e.ID >= lit {
				c.Fill(band, ui.Raised)
				strength, ink = 1, ui.Bright
			}
			y, newTick := band.Y+eventHeight/2, i == 0 || e.Tick != events[i-1].Tick
			if newTick {
				c.Fill(ui.Box(band.X, band.Y, band.W, 1), ui.Rule)
			}
			c.RightAligned(fmt.Sprint(e.Tick), ui.Pt(band.CutLeft(tickWidth, 0).Right()-8, y), look.Small, ui.Fade(ui.Gold, strength))
			if name := band.CutLeft(nameWidth, 0); nameWidth > 0 {
				c.Text(e.Agent, ui.Pt(name.X, y), look.Small, ui.Fade(ui.Muted, strength))
			}
			c.Mark(mark.Shape, ui.Pt(band.CutLeft(markWidth, 0).X+4, y), 8, ui.Fade(mark.Ink, strength))
			for _, line := range wrapped[i] {
				c.Label(line, band.Cut(eventHeight), look.Body, ink)
			}
		}
	})
}

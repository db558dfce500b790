package overlay

import (
	"fmt"
	"math"

	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
	"offguard/overlay/why"
)

func (o *Overlay) pauseLabel() string {
	if o.session.Paused {
		return "Play"
	}
	return "Pause"
}

func (o *Overlay) speed() string {
	if o.pace.level == 0 {
		return "full speed"
	}
	return fmt.Sprint("1/", slowdowns[o.pace.level], " speed")
}

func (o *Overlay) drawTransport(c *ui.Canvas, row ui.Rect) {
	const gap = 4
	o.button("event.back", row.CutLeft(62, gap), "‹ Event", EventBack, widgets.Tip("His previous event (Shift and comma)"))
	o.button("tick.back", row.CutLeft(54, gap), "‹ Tick", TickBack, widgets.Tip("One tick back (comma)"))
	o.button("play", row.CutLeft(66, gap), o.pauseLabel(), Pause, widgets.Key("P"))
	o.button("tick.on", row.CutLeft(54, gap), "Tick ›", TickOn, widgets.Tip("One tick on (full stop)"))
	o.button("event.on", row.CutLeft(62, gap), "Event ›", EventOn, widgets.Tip("His next event (Shift and full stop)"))
	o.kit.Button("debug.speed", row.CutLeft(80, 10), o.speed(), func() { o.pace.level = (o.pace.level + 1) % len(slowdowns) },
		widgets.Selected(o.pace.level > 0), widgets.Tip("Slow motion ([ and ])"))
	if o.session.Behind() {
		o.button("playon", row.CutRight(124, 8), "Play on from here", PlayOn, widgets.Primary(true),
			widgets.Tip("Drop what was recorded after this tick (Shift and P)"))
	}

	ink, note := ui.Bright, ""
	if _, last := o.session.Span(); o.session.Behind() {
		ink, note = ui.Gold, fmt.Sprintf("%.1f s before the end of the recording", float64(last-o.now())/world.Second)
	}
	row.CutLeft(c.Label(fmt.Sprint("tick ", o.now()), row, look.Heavy, ink), 10)
	if o.current.ID == 0 {
		row.CutLeft(c.Label(note, row, look.Small, ui.Muted), 12)
		if hint := o.keyHint(); c.Measure(hint, look.Small) < row.W {
			c.RightAligned(hint, ui.Pt(row.Right(), row.Centre().Y), look.Small, ui.Faint)
		}
		return
	}
	mark := eventSymbol(&o.current)
	o.askable(c, "current", row, o.current.ID)
	c.Mark(mark.Shape, row.CutLeft(14, 3).Centre(), 10, mark.Ink)
	c.Label(why.Describe(&o.current), row, look.Body, ui.Bright)
}

// drawScrubber draws all the time that can be gone back to.
func (o *Overlay) drawScrubber(c *ui.Canvas, box ui.Rect) {
	first, last := o.session.Span()
	ticks, track := float64(max(1, last-first)), ui.Box(box.X+6, box.Centre().Y-2, box.W-12, 4)
	state := o.kit.Drag("debug.scrub", box, func(p ui.Point) { o.seek(first + int64(math.Round((p.X-track.X)/track.W*ticks))) },
		sideways(func(step int) { o.seek(o.now() + int64(step)*max(world.Second, int64(ticks/50))) }))
	x, size := track.X+track.W*float64(o.now()-first)/ticks, 10.0
	if state.Hot || state.Held {
		size = 13
	}
	c.Fill(track, ui.Rule)
	c.Fill(ui.Box(track.X, track.Y, x-track.X, track.H), ui.Fade(ui.Teal, 0.7))
	c.Mark(ui.Disc, ui.Pt(x, track.Centre().Y), size, ui.Bright)
}

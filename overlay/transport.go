package overlay

import (
	"fmt"
	"math"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func pauseLabel(f *frame) string {
	if f.Clock.Paused() {
		return "Play"
	}
	return "Pause"
}

func speedLabel(slowdown int) string {
	if slowdown == 0 {
		return "full speed"
	}
	return fmt.Sprint("1/", slowdowns[slowdown], " speed")
}

// drawTransport draws the buttons that move through time, and takes their space off the row.
func drawTransport(f *frame, row *ui.Rect) {
	const gap = 4
	labels, widths := []string{"‹ Event", "‹ Tick", "Tick ›", "Event ›", speedLabel(f.head.slowdown), "Play on from here"}, []float64{62, 54, 66, 54, 62, 80, 124}
	if f.c.Compact() {
		labels = []string{"«", "‹", "›", "»", fmt.Sprint("1/", slowdowns[f.head.slowdown]), "Play on"}
		for i, cell := range look.Divide(*row, gap, 1, 1, 1.3, 1, 1, 1, 1.5) {
			widths[i] = cell.W
		}
	}
	f.button("event.back", row.CutLeft(widths[0], gap), labels[0], EventBack, widgets.Tip("The previous event (Shift and comma)"))
	f.button("tick.back", row.CutLeft(widths[1], gap), labels[1], TickBack, widgets.Tip("One tick back (comma)"))
	f.button("play", row.CutLeft(widths[2], gap), pauseLabel(f), Pause, widgets.Key("P"))
	f.button("tick.on", row.CutLeft(widths[3], gap), labels[2], TickOn, widgets.Tip("One tick on (full stop)"))
	f.button("event.on", row.CutLeft(widths[4], gap), labels[3], EventOn, widgets.Tip("The next event (Shift and full stop)"))
	f.Kit.Button("debug.speed", row.CutLeft(widths[5], 10), labels[4], func() { f.head.slowdown = (f.head.slowdown + 1) % len(slowdowns) },
		widgets.Selected(f.head.slowdown > 0), widgets.Tip("Slow motion ([ and ])"))
	if f.record.behind() {
		f.button("playon", row.CutRight(widths[6], 8), labels[5], PlayOn, widgets.Primary(true),
			widgets.Tip("Drop what was recorded after this tick (Shift and P)"))
	}
}

// drawMoment says where the playhead is.
func drawMoment(f *frame, row ui.Rect) {
	c := f.c
	ink, note := ui.Bright, ""
	if _, last := f.record.Span(); f.record.behind() {
		ink, note = ui.Gold, fmt.Sprintf("%.1f s before the end of the recording", f.seconds(last-f.record.Now()))
	}
	row.CutLeft(c.Label(fmt.Sprint("tick ", f.record.Now()), row, look.Heavy, ink), 10)
	if f.head.current.ID == 0 {
		row.CutLeft(c.Label(note, row, look.Small, ui.Muted), 12)
		if hint := keyHint(f); c.Measure(hint, look.Small) < row.W {
			c.RightAligned(hint, ui.Pt(row.Right(), row.Centre().Y), look.Small, ui.Faint)
		}
		return
	}
	mark := eventSymbol(f, &f.head.current)
	f.askable("current", row, f.head.current.ID)
	c.Mark(mark.Shape, row.CutLeft(14, 3).Centre(), 10, mark.Ink)
	c.Label(f.Words.Describe(&f.head.current), row, look.Body, ui.Bright)
}

// drawScrubber draws all the time that can be gone back to.
func drawScrubber(f *frame, box ui.Rect) {
	c := f.c
	first, last := f.record.Span()
	ticks, track := float64(max(1, last-first)), ui.Box(box.X+6, box.Centre().Y-2, box.W-12, 4)
	state := f.Kit.Drag("debug.scrub", box, func(p ui.Point) { f.head.seek(first + int64(math.Round((p.X-track.X)/track.W*ticks))) },
		sideways(func(step int) { f.head.seek(f.record.Now() + int64(step)*max(f.Target.TickRate(), int64(ticks/50))) }))
	x, size := track.X+track.W*float64(f.record.Now()-first)/ticks, 10.0
	if state.Hot || state.Held {
		size = 13
	}
	c.Fill(track, ui.Rule)
	c.Fill(ui.Box(track.X, track.Y, x-track.X, track.H), ui.Fade(ui.Teal, 0.7))
	c.Mark(ui.Disc, ui.Pt(x, track.Centre().Y), size, ui.Bright)
}

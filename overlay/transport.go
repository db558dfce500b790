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

func drawTransport(f *frame, row ui.Rect) {
	c := f.c
	const gap = 4
	f.button("event.back", row.CutLeft(62, gap), "‹ Event", EventBack, widgets.Tip("The previous event (Shift and comma)"))
	f.button("tick.back", row.CutLeft(54, gap), "‹ Tick", TickBack, widgets.Tip("One tick back (comma)"))
	f.button("play", row.CutLeft(66, gap), pauseLabel(f), Pause, widgets.Key("P"))
	f.button("tick.on", row.CutLeft(54, gap), "Tick ›", TickOn, widgets.Tip("One tick on (full stop)"))
	f.button("event.on", row.CutLeft(62, gap), "Event ›", EventOn, widgets.Tip("The next event (Shift and full stop)"))
	f.Kit.Button("debug.speed", row.CutLeft(80, 10), speedLabel(f.head.slowdown), func() { f.head.slowdown = (f.head.slowdown + 1) % len(slowdowns) },
		widgets.Selected(f.head.slowdown > 0), widgets.Tip("Slow motion ([ and ])"))
	if f.record.behind() {
		f.button("playon", row.CutRight(124, 8), "Play on from here", PlayOn, widgets.Primary(true),
			widgets.Tip("Drop what was recorded after this tick (Shift and P)"))
	}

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

package classroom

import (
	"fmt"
	"math"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func (r *Room) drawControls(c *ui.Canvas, box ui.Rect) {
	p := &r.player
	button := func(id string, width float64, label string, click func(), options ...widgets.Option) {
		r.kit.Button("lesson."+id, box.CutLeft(width, 6), label, click, options...)
	}
	onward := "Step"
	if p.ended() && r.isLast() {
		onward = "Finish"
	} else if p.ended() {
		onward = "Next lesson"
	}
	button("back", 122, "Back", p.back, widgets.Key("Backspace"))
	button("step", 138, onward, r.advance, widgets.Key("Enter"), widgets.Primary(true))
	play := "Play"
	if p.playing {
		play = "Pause"
	}
	button("play", 82, play, p.togglePlay, widgets.Key("P"))
	button("restart", 92, "Restart", p.restart, widgets.Key("R"))
	button("tick-back", 80, "−1 tick", p.tickBack, widgets.Tip("One tick back (comma)"))
	button("tick", 80, "+1 tick", p.tickForward, widgets.Tip("One tick on (full stop)"))
	r.drawTicks(c, ui.Box(box.X+6, box.Y, box.W-6, box.H))
}

// drawTicks is a track with a notch for each tick, which is gold if it has a caption.
func (r *Room) drawTicks(c *ui.Canvas, box ui.Rect) {
	p := &r.player
	first, last, now := p.Moments[0].Tick, p.Moments[len(p.Moments)-1].Tick, p.moment().Tick
	track := ui.Box(box.X+10, box.Y+9, box.W-20, 2)
	notch := func(tick int64) ui.Point {
		return ui.Pt(track.X+track.W*float64(tick-first)/float64(last-first), track.Centre().Y)
	}
	r.kit.Drag("lesson.ticks", box, func(at ui.Point) {
		p.seek(first + int64(math.Round((at.X-track.X)/track.W*float64(last-first))))
	})
	c.Fill(track, ui.Raised)
	c.Fill(ui.Box(track.X, track.Y, notch(now).X-track.X, track.H), ui.Teal)
	for tick := first; tick <= last; tick++ {
		c.Mark(ui.Disc, notch(tick), 5, ui.Faint)
		label, font, ink := fmt.Sprint(tick), ui.Regular(10), ui.Faint
		if tick == now {
			font, ink = look.Heavy, ui.Bright
		}
		if tick > first {
			c.Centred(label, notch(tick).Add(ui.Pt(0, 17)), font, ink)
		}
	}
	for _, step := range p.Steps {
		c.Mark(ui.Diamond, notch(p.Moments[step.Moment].Tick), 9, ui.Gold)
	}
	c.Mark(ui.Ring, notch(now), 18, ui.Teal)
}

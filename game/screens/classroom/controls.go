package classroom

import (
	"fmt"
	"math"
	"slices"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// button is one of the room's controls. Its width is the one on a large screen, and its share of a row on a small one.
type button struct {
	id, label string
	width     float64
	click     func()
	options   []widgets.Option
}

func (r *Room) leaveButton() button { return button{"leave", "Leave", 90, r.leave, nil} }
func (r *Room) nextButton() button  { return button{"next", "Next", 90, r.nextLesson, nil} }

func (r *Room) playerButtons() []button {
	p, onward, play := &r.player, "Step", "Play"
	if p.ended() && r.isLast() {
		onward = "Finish"
	} else if p.ended() {
		onward = "Next lesson"
	}
	if p.playing {
		play = "Pause"
	}
	return []button{
		{"back", "Back", 80, p.back, nil},
		{"step", onward, 138, r.advance, []widgets.Option{widgets.Primary(true)}},
		{"play", play, 82, p.togglePlay, nil},
		{"tick-back", "−1 tick", 84, p.tickBack, []widgets.Option{widgets.Tip("One tick back (comma)")}},
		{"tick", "+1 tick", 84, p.tickForward, []widgets.Option{widgets.Tip("One tick on (full stop)")}},
	}
}

// drawButtons shares a row among some buttons, which name no keys.
func (r *Room) drawButtons(row ui.Rect, buttons ...button) {
	total := 0.0
	for _, b := range buttons {
		total += b.width
	}
	share := (row.W + gap/2) / total
	for _, b := range buttons {
		r.kit.Button("lesson."+b.id, row.CutLeft(b.width*share-gap/2, gap/2), b.label, b.click, b.options...)
	}
}

// drawControls is for a large screen, which has room for keys, Restart and the track.
func (r *Room) drawControls(c *ui.Canvas, row ui.Rect) {
	buttons := slices.Insert(r.playerButtons(), 3, button{"restart", "Restart", 92, r.player.restart, nil})
	buttons[0].width = 122
	for i, key := range [...]string{"Backspace", "Enter", "P", "R"} {
		buttons[i].options = append(buttons[i].options, widgets.Key(key))
	}
	for _, b := range buttons {
		r.kit.Button("lesson."+b.id, row.CutLeft(b.width, 6), b.label, b.click, b.options...)
	}
	row.CutLeft(0, 6)
	r.drawTicks(c, row)
}

// drawTicks is a track with a notch for each tick, which is gold if it has a caption.
func (r *Room) drawTicks(c *ui.Canvas, box ui.Rect) {
	p := &r.player
	first, last, now := p.Moments[0].Tick, p.Moments[len(p.Moments)-1].Tick, p.Moment().Tick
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

package scene

import (
	"fmt"
	"time"

	"offguard/game/keeping/session"
	"offguard/game/screens/hud"
	"offguard/game/words"
	"offguard/levels"
	"offguard/overlay/ui"
)

// costsPanel shows where a crowd's time goes.
type costsPanel struct {
	session *session.Session
	meter   *meter
}

var partInks = [partCount]ui.Color{ui.Teal, ui.Gold, ui.Amber, ui.Green, ui.Hex(0x9db8ff), ui.Hex(0xc79bff), ui.Red, ui.Muted}

const costPitch = 15

// box is the room that the panel takes, which is none in any other level.
func (p costsPanel) box(free ui.Rect) ui.Rect {
	const width = 226
	if p.session.Level().Name != levels.CrowdName || p.meter.last.Ticks == 0 {
		return ui.Rect{}
	}
	return ui.Box(free.Right()-width-12, free.Y+hud.TopBar-20, width, 92+costPitch*float64(partCount))
}

// draw breaks the last second of play down. Its bar is full when that is too slow for full speed.
func (p costsPanel) draw(c *ui.Canvas, free ui.Rect) {
	const padding = 10
	costs, snapshot, small, box := &p.meter.last, p.meter.snapshot, ui.Regular(11), p.box(free)
	if box.W == 0 {
		return
	}
	c.Rounded(box, 8, ui.Night)
	left, right, y := box.X+padding, box.Right()-padding, box.Y+16
	c.Text(words.Thousands(len(p.session.Sim.Guards))+" guards", ui.Pt(left, y), ui.Bold(14), ui.Bright)
	c.RightAligned(words.Thousands(costs.Alert)+" alert", ui.Pt(right, y), ui.Bold(12), ui.Amber)
	c.Text(fmt.Sprintf("A tick: %s think, %.1f queries", words.Thousands(costs.Rounds/costs.Ticks), float64(costs.Queries)/float64(costs.Ticks)),
		ui.Pt(left, y+18), small, ui.Muted)

	var total time.Duration
	for p := range partCount {
		total += costs.each(p)
	}
	bar := ui.Box(left, y+31, right-left, 7)
	c.Fill(bar, ui.Raised)
	y += 52
	for p := range partCount {
		if bar.W = (right - left) * float64(costs.each(p)) / float64(max(total, tickTime)); bar.W >= 0.5 {
			c.Fill(bar, partInks[p])
		}
		bar.X += bar.W
		c.Fill(ui.Box(left, y-3, 7, 7), partInks[p])
		c.Text(p.String(), ui.Pt(left+13, y), small, ui.Muted)
		figure := milliseconds(costs.each(p))
		if p == snapshots && snapshot == 0 {
			figure = "none yet"
		}
		c.RightAligned(figure, ui.Pt(right, y), small, ui.Bright)
		y += costPitch
	}
	pace := fmt.Sprintf("%.0f ticks, %.0f frames a second", float64(costs.Ticks)/costs.Span.Seconds(), float64(costs.Frames)/costs.Span.Seconds())
	c.Text(pace, ui.Pt(left, y+6), small, ui.Muted)
	c.RightAligned(milliseconds(total), ui.Pt(right, y+6), ui.Bold(11), ui.Bright)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

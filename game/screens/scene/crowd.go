package scene

import (
	"fmt"
	"strings"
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

func showsCosts(s *session.Session) bool { return s.Level().Name == levels.CrowdName }

var partInks = [partCount]ui.Color{ui.Teal, ui.Gold, ui.Amber, ui.Green, ui.Hex(0x9db8ff), ui.Hex(0xc79bff), ui.Red, ui.Muted}

const costPitch = 15

// draw breaks the last second of play down, or on a phone sums it up. Its bar is full when that is too slow for full speed.
func (p costsPanel) draw(h *hud.HUD) {
	const width, padding = 226, 10
	c, costs, snapshot, small := h.Canvas, &p.meter.last, p.meter.snapshot, ui.Regular(11)
	if !showsCosts(p.session) || costs.Ticks == 0 {
		return
	}
	box := ui.Box(h.Free.Right()-width-12, h.Signs.Y, width, 92+costPitch*float64(partCount))
	brief := c.Compact() || c.Touch
	if brief {
		box = ui.Box(h.Free.X, h.Signs.Y, 196, 54)
	}
	box, found := box.Nearest(h.Free.Inset(8), h.Taken, 4)
	if !found {
		return
	}
	h.Plate(box)
	left, right, y := box.X+padding, box.Right()-padding, box.Y+14
	c.Text(words.Thousands(len(p.session.Sim.Guards))+" guards", ui.Pt(left, y), ui.Bold(13), ui.Bright)
	c.RightAligned(words.Thousands(costs.Alert)+" alert", ui.Pt(right, y), ui.Bold(12), ui.Amber)
	if y += 13; !brief {
		c.Text(fmt.Sprintf("A tick: %s think, %.1f queries", words.Thousands(costs.Rounds/costs.Ticks), float64(costs.Queries)/float64(costs.Ticks)),
			ui.Pt(left, y+5), small, ui.Muted)
		y += 18
	}

	var total time.Duration
	for p := range partCount {
		total += costs.each(p)
	}
	bar := ui.Box(left, y, right-left, 7)
	c.Fill(bar, ui.Raised)
	if y += 21; brief {
		y -= 11
	}
	for p := range partCount {
		if bar.W = (right - left) * float64(costs.each(p)) / float64(max(total, tickTime)); bar.W >= 0.5 {
			c.Fill(bar, partInks[p])
		}
		if bar.X += bar.W; brief {
			continue
		}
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
	if brief {
		_, pace, _ = strings.Cut(pace, ", ")
	}
	c.Text(pace, ui.Pt(left, y+6), small, ui.Muted)
	c.RightAligned(milliseconds(total), ui.Pt(right, y+6), ui.Bold(11), ui.Bright)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

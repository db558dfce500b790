package overlay

import (
	"fmt"
	"math"
	"path"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/inspect/timeline"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// phaseMarks tell a bar's phase by shape. A bar that is just running has none.
var phaseMarks = map[timeline.Phase]look.Symbol{
	timeline.Waiting:    {Shape: ui.Hourglass, Ink: ui.Gold, Name: "waiting"},
	timeline.Cancelling: {Shape: ui.Bolt, Ink: ui.Bright, Name: "cancelling"},
	timeline.Stuck:      {Shape: ui.Cross, Ink: ui.Red, Name: "stuck"},
	timeline.HandedOver: {Shape: ui.Dart, Ink: ui.Bright, Name: "handed over"},
}

func laneInk(f *frame, lane, label string) ui.Color {
	switch lane {
	case timeline.Mode:
		return f.modeInk(label)
	case timeline.Leaf, timeline.Alongside:
		return look.Running.Ink
	case timeline.Machine:
		return ui.Red
	default:
		return f.resource(lane).Ink
	}
}

func drawLaneName(f *frame, row ui.Rect, name string) {
	c, symbol := f.c, f.resource(name)
	if mark := row.CutLeft(10, 5); symbol.Ink != ui.Muted {
		c.Mark(symbol.Shape, mark.Centre(), 9, symbol.Ink)
	}
	c.Label(name, row, look.Small, symbol.Ink)
}

// drawRuler numbers the ticks at round intervals, and rules the lanes below.
func (p *timelineTab) drawRuler(c *ui.Canvas, row ui.Rect) {
	const spacing = 70
	step := int64(1)
	for _, next := range [...]int64{2, 5, 10, 30, 60, 120, 300, 600, 1200, 3600} {
		if float64(step)/p.span*row.W < spacing {
			step = next
		}
	}
	for tick := (int64(p.from) + step - 1) / step * step; p.x(tick) < row.Right(); tick += step {
		c.Fill(ui.Box(p.x(tick), row.Y+2, 1, p.plot.H-2), ui.Raised)
		if label := fmt.Sprint(tick); p.x(tick) >= row.X && p.x(tick)+4+c.Measure(label, look.Small) < row.Right() {
			c.Text(label, ui.Pt(p.x(tick)+4, row.Centre().Y), look.Small, ui.Faint)
		}
	}
}

func (p *timelineTab) inSight(bars timeline.Bars) timeline.Bars {
	return bars.Between(int64(p.from), int64(p.from+p.span)+1)
}

// drawLane draws a lane's bars, of which an open one reaches as far as end.
func (p *timelineTab) drawLane(f *frame, row ui.Rect, lane *timeline.Lane, end int64) {
	c := f.c
	place := func(bar timeline.Bar) ui.Rect {
		left, right := max(row.X, p.x(bar.From)), min(row.Right(), p.x(min(bar.To, end)))
		return ui.Box(left, row.Y, max(1, right-left-1), row.H)
	}
	c.Fill(row, ui.Fade(ui.Raised, 0.5))
	bars, edge := p.inSight(lane.Bars), 0.0
	if len(lane.Bars) == 0 && lane.Name == timeline.Mode && f.a.ActiveMode() != nil { // it is older than the trace
		bars = timeline.Bars{{To: end, Label: f.a.Mode, Phase: timeline.Running}}
	}
	for _, bar := range bars {
		if box := place(bar); box.Right() >= edge+1 { // or else it is too brief to see at this zoom
			drawBar(c, box, bar, laneInk(f, lane.Name, bar.Label))
			edge = box.Right()
		}
	}
	for _, wait := range p.inSight(lane.Waits) {
		box := place(wait)
		c.Fill(ui.Box(box.X, box.Bottom()-3, box.W+1, 3), phaseMarks[timeline.Waiting].Ink)
	}
}

func drawBar(c *ui.Canvas, box ui.Rect, bar timeline.Bar, fill ui.Color) {
	const markSize = 9
	mark, marked := phaseMarks[bar.Phase]
	ink := ui.Night
	if bar.Phase == timeline.Cancelling || bar.Phase == timeline.Stuck {
		// Thinner as well as dimmer, which leaves room below for whoever waits.
		box.H -= 4
		fill, ink = ui.Fade(fill, 0.35), ui.Bright
	}
	c.Fill(box, fill)
	if marked && box.W > markSize {
		slot := box.CutLeft(markSize+4, -2)
		if bar.Phase == timeline.HandedOver {
			c.Fill(slot, ui.Night)
		}
		c.Mark(mark.Shape, slot.Centre(), markSize, mark.Ink)
	}
	if box.CutLeft(4, 0); box.W > 22 {
		if c.Measure(bar.Label, look.Small) > box.W {
			bar.Label, _, _ = strings.Cut(path.Base(bar.Label), "#") // a name says more than its parent or its number
		}
		c.Label(bar.Label, box, look.Small, ink)
	}
}

// barAt finds the bar that is at x, or within a few points. Low in a lane, a wait comes first.
func (p *timelineTab) barAt(lane *timeline.Lane, x float64, low bool) *timeline.Bar {
	for _, slack := range [...]float64{0, 3} {
		from, to := int64(math.Floor(p.tickAt(x-slack))), int64(math.Floor(p.tickAt(x+slack)))
		if waits := lane.Waits.Between(from+1, to); low && len(waits) > 0 {
			return &waits[0]
		}
		if bars := lane.Bars.Between(from+1, to); len(bars) > 0 {
			return &bars[0]
		}
	}
	return nil
}

func describeBar(bar *timeline.Bar) string {
	if bar.To == timeline.Open {
		return fmt.Sprintf("%s, %s since tick %d", bar.Label, bar.Phase, bar.From)
	}
	return fmt.Sprintf("%s, %s from tick %d to %d: %s", bar.Label, bar.Phase, bar.From, bar.To, inspect.Ticks(bar.To-bar.From))
}

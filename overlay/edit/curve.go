package edit

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Curve is a plot of a utility curve, whose two ends can be dragged.
type Curve struct {
	Span  [2]float64                  // the inputs on show
	Ends  [2]ui.Point                 // each an input and its score
	Score func(input float64) float64 // from 0 to 1
	Input float64                     // an agent's, now
}

// Draw paints the plot. Its ends are named id1 and id2. moved is told where one is dragged to, and dropped when it is let go.
func (v Curve) Draw(c Context, id string, box ui.Rect, moved func(end int, to ui.Point), dropped func()) {
	c.Framed(box, 6, ui.Night, ui.Raised)
	foot := ui.Box(box.X+22, box.Bottom()-22, box.W-22-c.Target(28)/2, 20)
	top := c.Target(28) / 2 // so that an end can be held there
	plot, width := ui.Box(foot.X, box.Y+top, foot.W, box.H-top-30), v.Span[1]-v.Span[0]
	at := func(input, score float64) ui.Point {
		return ui.Pt(plot.X+plot.W*max(0, min(1, (input-v.Span[0])/width)), plot.Bottom()-plot.H*score)
	}
	for _, level := range [...]float64{0, 0.5, 1} {
		c.Fill(ui.Box(plot.X, at(0, level).Y, plot.W, 1), ui.Raised)
		if level != 0.5 {
			c.Centred(fmt.Sprint(level), ui.Pt(box.X+8, at(0, level).Y), look.Small, ui.Faint)
		}
	}
	const stride = 1.5
	last := at(v.Span[0], v.Score(v.Span[0]))
	for x := stride; x <= plot.W; x += stride {
		input := v.Span[0] + width*x/plot.W
		next := at(input, v.Score(input))
		c.Fill(ui.Box(last.X, next.Y, stride, plot.Bottom()-next.Y), ui.Fade(ui.Teal, 0.1))
		c.Fill(ui.Around(last, 2, 2).Union(ui.Around(next, 2, 2)), ui.Teal)
		last = next
	}
	for end, p := range v.Ends {
		place := func(to ui.Point) {
			moved(end, ui.Pt(max(v.Span[0], min(v.Span[1], to.X)), max(0, min(1, to.Y))))
		}
		state := c.Kit.Drag(id+strconv.Itoa(end+1), ui.Around(at(p.X, p.Y), c.Target(22), c.Target(22)), func(to ui.Point) {
			place(ui.Pt(v.Span[0]+width*(to.X-plot.X)/plot.W, (plot.Bottom()-to.Y)/plot.H))
		}, widgets.Drop(dropped), widgets.Steer(func(step image.Point) bool {
			place(p.Add(ui.Pt(float64(step.X)*width/20, float64(-step.Y)/20)))
			dropped()
			return step.Y == 0 || p.Y > 0 && p.Y < 1
		}))
		if state.Hot || state.Held {
			c.Mark(ui.Disc, at(p.X, p.Y), 20, ui.Fade(ui.Teal, 0.5))
		}
		c.Mark(ui.Disc, at(p.X, p.Y), 14, ui.Bright)
		c.Mark(ui.Disc, at(p.X, p.Y), 9, ui.Night)
	}
	now := at(v.Input, v.Score(v.Input))
	c.Fill(ui.Box(now.X, now.Y, 1, plot.Bottom()-now.Y), ui.Fade(ui.Gold, 0.6))
	c.Mark(ui.Disc, now, 9, ui.Gold)
	c.Label(short(v.Span[0]), foot, look.Small, ui.Faint)
	c.RightAligned(short(v.Span[1]), ui.Pt(foot.Right(), foot.Centre().Y), look.Small, ui.Faint)
	c.Centred(fmt.Sprintf("now %s, which gives %.2f", short(v.Input), v.Score(v.Input)), foot.Centre(), look.Small, ui.Gold)
}

func short(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }

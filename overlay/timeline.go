package overlay

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/inspect/timeline"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// What the timeline can show at once.
const (
	narrowest = 20 // ticks
	usual     = 10 // seconds
	widest    = 360
)

// timelineTab is the lanes, and the stretch of them that is on show.
type timelineTab struct {
	timeline.Timeline
	plot       ui.Rect
	from, span float64
	followed   int64   // the tick that was last kept in sight
	second     float64 // in ticks
	epoch      int     // of the recording, when the lanes were begun
	cursor     ui.Point
}

func (p *timelineTab) x(tick int64) float64 {
	return p.plot.X + (float64(tick)-p.from)/p.span*p.plot.W
}

func (p *timelineTab) tickAt(x float64) float64 { return p.from + (x-p.plot.X)/p.plot.W*p.span }

// zoom multiplies the span, keeping one tick where it is.
func (p *timelineTab) zoom(factor, about float64) {
	span := max(narrowest, min(widest*p.second, p.span*factor))
	p.from, p.span = about-(about-p.from)*span/p.span, span
}

// follow keeps the present in sight when it moves, and the view near what is recorded.
func (p *timelineTab) follow(now, first, last int64) {
	const margin = 0.04
	if p.span == 0 || now != p.followed {
		p.span = cmp.Or(p.span, usual*p.second)
		p.from = max(float64(now)-p.span*(1-margin), min(p.from, float64(now)-p.span*margin))
	}
	p.followed, p.from = now, max(float64(first), min(p.from, float64(last)-p.span/2))
}

func (p *timelineTab) point(in treeview.Input) {
	if p.cursor = in.Cursor; p.plot.Contains(in.Cursor) && in.Wheel != (ui.Point{}) {
		p.zoom(math.Pow(0.8, in.Wheel.Y), p.tickAt(in.Cursor.X))
		p.from -= in.Wheel.X * p.span / 10
	}
}

// lanes lists those for what the agent has, and any others that it has used.
func (p *timelineTab) lanes(a *inspect.Agent) (lanes []*timeline.Lane) {
	add := func(name string, always bool) {
		if lane := p.Lane(name); always || len(lane.Bars) > 0 {
			lanes = append(lanes, lane)
		}
	}
	add(timeline.Mode, len(a.Modes) > 0)
	add(timeline.Leaf, true)
	add(timeline.Alongside, false)
	add(timeline.Machine, a.Machine != nil || a.Hosted() != nil)
	for _, resource := range a.Resources {
		add(resource.Name, true)
	}
	add(timeline.Shared, false)
	return lanes
}

func (p *timelineTab) draw(f *frame, box ui.Rect) {
	const labelWidth, rulerHeight, marksHeight, footerHeight = 84, 16, 16, 20
	c := f.c
	if p.second = float64(f.Target.TickRate()); p.epoch != f.record.epoch {
		p.epoch, p.Timeline = f.record.epoch, timeline.Timeline{}
	}
	first, last := f.record.traced()
	p.Read(f.record.events(), f.a, isMarked)
	p.follow(f.record.Now(), first, last)

	plot := box.Cut(box.H - footerHeight)
	labels := plot.CutLeft(labelWidth, 0)
	p.plot = plot
	corner := labels.Cut(rulerHeight + marksHeight)
	corner = corner.Cut(24)
	f.Kit.Button("debug.timeline.out", corner.CutLeft(34, 4), "−", func() { p.zoom(2, float64(f.record.Now())) }, widgets.Tip("Zoom out (the wheel)"))
	f.Kit.Button("debug.timeline.in", corner.CutLeft(34, 4), "+", func() { p.zoom(0.5, float64(f.record.Now())) }, widgets.Tip("Zoom in (the wheel)"))

	ruler, markRow, lanes := plot.Cut(rulerHeight), plot.Cut(marksHeight), p.lanes(f.a)
	height := plot.H / float64(len(lanes))
	barAt := func(at ui.Point) *timeline.Bar {
		if !plot.Contains(at) {
			return nil
		}
		row := (at.Y - plot.Y) / height
		return p.barAt(lanes[int(row)], at.X, row-math.Floor(row) > 0.6)
	}
	f.Kit.Drag("debug.timeline", p.plot, func(at ui.Point) {
		if bar := barAt(at); bar != nil && f.record.events().Event(bar.Event) != nil {
			f.head.asked = *f.record.events().Event(bar.Event)
		}
		f.head.seek(int64(math.Floor(p.tickAt(max(p.plot.X, min(p.plot.Right(), at.X))))))
		p.followed = f.record.Now() // so that the lanes keep still under the pointer
	}, sideways(func(step int) { f.head.seek(f.record.Now() + int64(step)*max(1, int64(p.span/40))) }))
	for _, lane := range lanes {
		drawLaneName(f, labels.Cut(height), lane.Name)
	}

	var hovered string
	if bar := barAt(p.cursor); bar != nil {
		hovered = describeBar(bar)
	}
	c.Clipped(p.plot, func() {
		p.drawRuler(c, ruler)
		for i, lane := range lanes {
			p.drawLane(f, ui.Box(plot.X, plot.Y+float64(i)*height+1, plot.W, height-2), lane, last+1)
		}
		if future := p.x(f.record.Now() + 1); f.record.behind() && future < plot.Right() {
			c.Fill(ui.Box(future, plot.Y, plot.Right()-future, plot.H), ui.Fade(ui.Panel, 0.45))
		}
		c.Fill(ui.Box(p.x(f.record.Now()), markRow.Y, 1, marksHeight+plot.H), ui.Bright)
		hovered = cmp.Or(p.drawMarks(f, markRow), hovered)
	})
	drawTimelineFooter(f, box, hovered)
}

// drawMarks draws the marks that are in sight, and describes the one under the pointer.
func (p *timelineTab) drawMarks(f *frame, row ui.Rect) (hovered string) {
	const size = 11
	c := f.c
	visible := f.record.events().From(int64(p.from)).Through(int64(p.from + p.span))
	if len(visible) == 0 {
		return ""
	}
	start, _ := slices.BinarySearch(p.Marks, visible[0].ID)
	drawn := map[look.Symbol]float64{} // how far each kind has reached, so that a crowd of one does not hide another
	edge, count := 0.0, 0
	for _, id := range p.Marks[start:] {
		e := visible.Event(id)
		if e == nil {
			break
		}
		mark, x := marks[e.Kind], p.x(e.Tick)
		if x < drawn[mark] || x < edge-2*size {
			continue
		}
		box := ui.Around(ui.Pt(max(x, edge), row.Centre().Y), size, row.H)
		edge, drawn[mark] = box.Centre().X+size, x+size
		if f.Kit.Area(fmt.Sprint("debug.timeline.mark.", count), box, func() { f.head.ask(f.record.events().Event(id)) }).Hot {
			hovered = fmt.Sprintf("tick %d: %s. Click to ask why", e.Tick, f.Words.Describe(e))
			c.Rounded(box, 3, ui.Rule)
		}
		c.Mark(mark.Shape, box.Centre(), size-1, mark.Ink)
		count++
	}
	return hovered
}

func drawTimelineFooter(f *frame, row ui.Rect, hovered string) {
	c := f.c
	row.Cut(3)
	if hovered != "" {
		c.Label(hovered, row, look.Body, ui.Bright)
		return
	}
	if chain := f.chain(); len(chain.Links) > 0 {
		ask := row.CutRight(min(row.W/4, c.Measure(chain.Links[chain.Focus].Text, look.Small)+42), 8)
		f.askable("timeline.why", ask, f.head.asked.ID)
		c.Label("Why: "+chain.Links[chain.Focus].Text+"?", ask, look.Small, ui.Teal)
	}
	legend := []look.Symbol{
		phaseMarks[timeline.Waiting], phaseMarks[timeline.Cancelling], phaseMarks[timeline.HandedOver],
		interruptMark, rejectedMark, lateMark, faultMark, marks[trace.Input],
	}
	for _, symbol := range legend {
		if c.Measure(symbol.Name, look.Small)+14 > row.W {
			break
		}
		c.Mark(symbol.Shape, row.CutLeft(10, 4).Centre(), 9, symbol.Ink)
		row.CutLeft(c.Label(symbol.Name, row, look.Small, ui.Faint), 12)
	}
}

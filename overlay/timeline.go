package overlay

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/timeline"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
	"offguard/overlay/why"
)

// The ticks that the timeline can show at once.
const (
	narrowest = 20
	usual     = 10 * world.Second
	widest    = 360 * world.Second
)

// timelinePanel is the lanes, and the stretch of them that is on show.
type timelinePanel struct {
	timeline.Timeline
	plot       ui.Rect
	from, span float64
	followed   int64 // the tick that was last kept in sight
}

func (p *timelinePanel) x(tick int64) float64 {
	return p.plot.X + (float64(tick)-p.from)/p.span*p.plot.W
}

func (p *timelinePanel) tickAt(x float64) float64 { return p.from + (x-p.plot.X)/p.plot.W*p.span }

// zoom multiplies the span, keeping one tick where it is.
func (p *timelinePanel) zoom(factor, about float64) {
	span := max(narrowest, min(widest, p.span*factor))
	p.from, p.span = about-(about-p.from)*span/p.span, span
}

// follow keeps the present in sight when it moves, and the view near what is recorded.
func (p *timelinePanel) follow(now, first, last int64) {
	const margin = 0.04
	if p.span == 0 || now != p.followed {
		p.span = cmp.Or(p.span, usual)
		p.from = max(float64(now)-p.span*(1-margin), min(p.from, float64(now)-p.span*margin))
	}
	p.followed, p.from = now, max(float64(first), min(p.from, float64(last)-p.span/2))
}

func (o *Overlay) wheelTimeline(in treeview.Input) {
	if p := &o.timeline; p.plot.Contains(in.Cursor) && in.Wheel != (ui.Point{}) {
		p.zoom(math.Pow(0.8, in.Wheel.Y), p.tickAt(in.Cursor.X))
		p.from -= in.Wheel.X * p.span / 10
	}
}

// lanes lists those that every guard has, and any others that this one has used.
func (p *timelinePanel) lanes(g *guard.Guard) (lanes []*timeline.Lane) {
	names := []string{timeline.Mode, timeline.Leaf, timeline.Alongside, timeline.Machine}
	for r := range g.Resources {
		names = append(names, guard.Resource(r).String())
	}
	for _, name := range append(names, timeline.Shared) {
		if lane := p.Lane(name); len(lane.Bars) > 0 || name != timeline.Alongside && name != timeline.Shared {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

func (o *Overlay) drawTimeline(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const labelWidth, rulerHeight, marksHeight, footerHeight = 84, 16, 16, 20
	p := &o.timeline
	first, last := o.session.Span()
	if events := o.events(); o.session.Watching() && len(events) > 0 { // the rest of a replay has no trace yet
		last = max(o.now(), events[len(events)-1].Tick)
	}
	p.Read(o.events(), g.Name(), isMarked)
	p.follow(o.now(), first, last)

	plot := box.Cut(box.H - footerHeight)
	labels := plot.CutLeft(labelWidth, 0)
	p.plot = plot
	corner := labels.Cut(rulerHeight + marksHeight)
	corner = corner.Cut(24)
	o.kit.Button("debug.timeline.out", corner.CutLeft(34, 4), "−", func() { p.zoom(2, float64(o.now())) }, widgets.Tip("Zoom out (the wheel)"))
	o.kit.Button("debug.timeline.in", corner.CutLeft(34, 4), "+", func() { p.zoom(0.5, float64(o.now())) }, widgets.Tip("Zoom in (the wheel)"))

	ruler, markRow, lanes := plot.Cut(rulerHeight), plot.Cut(marksHeight), p.lanes(g)
	height := plot.H / float64(len(lanes))
	barAt := func(at ui.Point) *timeline.Bar {
		if !plot.Contains(at) {
			return nil
		}
		row := (at.Y - plot.Y) / height
		return p.barAt(lanes[int(row)], at.X, row-math.Floor(row) > 0.6)
	}
	o.kit.Drag("debug.timeline", p.plot, func(at ui.Point) {
		if bar := barAt(at); bar != nil && o.events().Event(bar.Event) != nil {
			o.asked = *o.events().Event(bar.Event)
		}
		o.seek(int64(math.Floor(p.tickAt(max(p.plot.X, min(p.plot.Right(), at.X))))))
		p.followed = o.now() // so that the lanes keep still under the pointer
	}, sideways(func(step int) { o.seek(o.now() + int64(step)*max(1, int64(p.span/40))) }))
	for _, lane := range lanes {
		drawLaneName(c, labels.Cut(height), lane.Name)
	}

	var hovered string
	if bar := barAt(o.pointer.Cursor); bar != nil {
		hovered = describeBar(bar)
	}
	c.Clipped(p.plot, func() {
		p.drawRuler(c, ruler)
		for i, lane := range lanes {
			p.drawLane(c, ui.Box(plot.X, plot.Y+float64(i)*height+1, plot.W, height-2), lane, g, last+1)
		}
		if future := p.x(o.now() + 1); o.session.Behind() && future < plot.Right() {
			c.Fill(ui.Box(future, plot.Y, plot.Right()-future, plot.H), ui.Fade(ui.Panel, 0.45))
		}
		c.Fill(ui.Box(p.x(o.now()), markRow.Y, 1, marksHeight+plot.H), ui.Bright)
		hovered = cmp.Or(o.drawEventMarks(c, markRow), hovered)
	})
	o.drawTimelineFooter(c, box, hovered)
}

// drawEventMarks draws the marks that are in sight, and describes the one under the pointer.
func (o *Overlay) drawEventMarks(c *ui.Canvas, row ui.Rect) (hovered string) {
	const size = 11
	p := &o.timeline
	visible := o.events().From(int64(p.from)).Through(int64(p.from + p.span))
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
		if o.kit.Area(fmt.Sprint("debug.timeline.mark.", count), box, func() { o.ask(o.events().Event(id)) }).Hot {
			hovered = fmt.Sprintf("tick %d: %s. Click to ask why", e.Tick, why.Describe(e))
			c.Rounded(box, 3, ui.Rule)
		}
		c.Mark(mark.Shape, box.Centre(), size-1, mark.Ink)
		count++
	}
	return hovered
}

func (o *Overlay) drawTimelineFooter(c *ui.Canvas, row ui.Rect, hovered string) {
	row.Cut(3)
	if hovered != "" {
		c.Label(hovered, row, look.Body, ui.Bright)
		return
	}
	if chain := o.chain(); len(chain.Links) > 0 {
		ask := row.CutRight(min(row.W/4, c.Measure(chain.Links[chain.Focus].Text, look.Small)+42), 8)
		o.askable(c, "timeline.why", ask, o.asked.ID)
		c.Label("Why: "+chain.Links[chain.Focus].Text+"?", ask, look.Small, ui.Teal)
	}
	legend := []look.Symbol{
		phaseMarks[timeline.Waiting], phaseMarks[timeline.Cancelling], phaseMarks[timeline.HandedOver],
		interruptMark, rejectedMark, lateMark, faultMark, marks[trace.Input],
	}
	for _, symbol := range legend {
		c.Mark(symbol.Shape, row.CutLeft(10, 4).Centre(), 9, symbol.Ink)
		row.CutLeft(c.Label(symbol.Name, row, look.Small, ui.Faint), 12)
	}
}

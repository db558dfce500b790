package classroom

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"offguard/ai/trace"
	"offguard/game/lessons"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

const traceRow = 16

// tracePanel shows the trace so far. It keeps its newest line in sight until it is scrolled.
type tracePanel struct {
	box   ui.Rect
	back  float64 // points scrolled back from the end
	lines int     // how many were last drawn
	last  treeview.Input
}

func (t *tracePanel) update(in treeview.Input) {
	if t.box.Contains(in.Cursor) {
		t.back += 3 * traceRow * in.Wheel.Y
		if in.Held && t.last.Held {
			t.back += in.Cursor.Y - t.last.Cursor.Y
		}
	}
	t.last = in
}

func (t *tracePanel) draw(c *ui.Canvas, box ui.Rect, p *player) {
	const tickWidth, markWidth = 26, 14
	lines := p.Lines[:p.moment().Lines]
	t.box = look.Heading(c, panel(c, box), "TRACE", "by "+strings.ToLower(p.Clock))
	if len(lines) != t.lines {
		t.back, t.lines = 0, len(lines)
	}
	if len(lines) == 0 {
		c.Centred("Nothing has run yet. Press Step.", t.box.Centre(), look.Body, ui.Faint)
		return
	}
	nameWidth := 0.0
	if guards := p.moment().Guards; len(guards) > 1 {
		for _, g := range guards {
			nameWidth = max(nameWidth, c.Measure(g.Name, look.Small)+8)
		}
	}
	textX := t.box.X + tickWidth + nameWidth + markWidth
	wrapped, rows := make([][]string, len(lines)), 0
	for i := range lines {
		wrapped[i] = c.Wrap(strings.ReplaceAll(lines[i].Text, "->", "→"), look.Body, t.box.Right()-textX)
		rows += len(wrapped[i])
	}
	shown := ui.Box(t.box.X-6, t.box.Y, t.box.W+12, float64(int(t.box.H/traceRow)*traceRow))
	hidden := max(0, float64(rows*traceRow)-shown.H)
	t.back = max(0, min(t.back, hidden))

	c.Clipped(shown, func() {
		top, labelled := shown.Y-hidden+t.back, lessons.Line{}
		for i, line := range lines {
			band := ui.Box(shown.X, top, shown.W, float64(len(wrapped[i])*traceRow))
			if top = band.Bottom(); !band.Overlaps(shown) {
				continue
			}
			strength, ink, y := 0.55, ui.Faint, band.Y+traceRow/2
			if i >= p.litFrom {
				c.Fill(band, ui.Raised)
				c.Fill(ui.Box(band.X, band.Y, 2, band.H), ui.Gold)
				strength, ink = 1, ui.Bright
			}
			newTick := line.Event.Tick != labelled.Event.Tick
			if newTick && y > shown.Y {
				c.Fill(ui.Box(t.box.X, band.Y, t.box.W, 1), ui.Fade(ui.Rule, 0.7))
				c.RightAligned(fmt.Sprint(line.Event.Tick), ui.Pt(t.box.X+tickWidth-9, y), ui.Bold(11), ui.Fade(ui.Gold, strength))
			}
			if nameWidth > 0 && (newTick || line.Event.Agent != labelled.Event.Agent) {
				c.Text(line.Event.Agent, ui.Pt(t.box.X+tickWidth, y), look.Small, ui.Fade(ui.Muted, strength))
			}
			if y > shown.Y {
				labelled = line
			}
			if mark, ok := markFor(&line.Event); ok {
				c.Mark(mark.Shape, ui.Pt(textX-markWidth+4, y), 8, ui.Fade(mark.Ink, strength))
			}
			for n, text := range wrapped[i] {
				c.Text(text, ui.Pt(textX, y+float64(n*traceRow)), look.Body, ink)
			}
		}
	})
	if hidden > 0 {
		length := shown.H * shown.H / (shown.H + hidden)
		c.Rounded(ui.Box(shown.Right()+1, shown.Y+(shown.H-length)*(1-t.back/hidden), 3, length), 1, ui.Rule)
	}
}

// markFor gives a line the symbol that the other panels use for the same thing.
func markFor(e *trace.Event) (look.Symbol, bool) {
	switch {
	case e.Resource != "":
		return look.Resource(slices.Index([]string{"mover", "weapon", "animation", "hands"}, path.Base(e.Resource)), e.Resource), true
	case e.Status == "success":
		return look.Succeeded, true
	case e.Status == "failure", e.Kind == trace.Reject, e.Kind == trace.Fault, e.Kind == trace.Error, e.Kind == trace.Stale:
		return look.Failed, true
	case e.Kind == trace.Abort, e.Kind == trace.Cancel, e.Kind == trace.Interrupt:
		return look.Aborted, true
	case e.Kind == trace.Enter, e.Kind == trace.Admit:
		return look.Running, true
	default:
		return look.Symbol{}, false
	}
}

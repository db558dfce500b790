package overlay

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/tape"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
	"offguard/overlay/why"
)

// tracePanel is the filter, and where the list stands.
type tracePanel struct {
	words    string
	everyone bool
	search   tape.Search

	list    ui.Rect
	top     float64  // the first row on show
	reached trace.ID // the row that it last followed
}

const eventHeight = 17

// room is the number of events that the list shows.
func (p *tracePanel) room() int { return int(p.list.H / eventHeight) }

func (o *Overlay) wheelTrace(in treeview.Input) {
	const rowsPerNotch = 3
	if o.trace.list.Contains(in.Cursor) {
		o.trace.top -= rowsPerNotch * in.Wheel.Y
	}
}

func (o *Overlay) drawTrace(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const field = "debug.trace.filter"
	p, events := &o.trace, o.events()
	filter := tape.Filter{Words: p.words}
	if typed, typing := o.kit.Typed(field); typing {
		filter.Words = typed
	}
	if !p.everyone {
		filter.Agent = g.Name()
	}
	ids, bar := p.search.Matches(events, filter), box.Cut(24)
	o.kit.Field(field, bar.CutLeft(bar.W*0.45, 12), p.words, func(words string) error { p.words = words; return nil },
		widgets.Placeholder("Filter, such as: abort|cancel -walk"))
	o.kit.Toggle("debug.trace.everyone", bar.CutLeft(96, 8), "Everyone", p.everyone, func(on bool) { p.everyone = on })
	o.kit.Button("debug.trace.export", bar.CutRight(90, 10), "Export", func() { o.exportTrace(filter) },
		widgets.Disabled(len(ids) == 0), widgets.Tip("Save these events as JSON Lines"))
	c.RightAligned(fmt.Sprint(len(ids), " of ", len(events), " events"), ui.Pt(bar.Right(), bar.Centre().Y), look.Small, ui.Muted)
	box.Cut(5)
	if p.list = box; len(ids) == 0 {
		c.Label("No event matches.", box.Cut(24), look.Body, ui.Faint)
	}

	place := o.current.ID
	if past := o.past(); place == 0 && len(past) > 0 {
		place = past[len(past)-1].ID
	}
	room := p.room()
	passed, _ := slices.BinarySearch(ids, place+1)
	if passed > 0 && ids[passed-1] != p.reached { // follow, but leave the list where the wheel put it
		p.reached, p.top = ids[passed-1], max(float64(passed+2-room), min(p.top, float64(passed-3)))
	}
	p.top = max(0, min(p.top, float64(len(ids)-room)))
	ids = ids[int(math.Round(p.top)):]
	for i, id := range ids[:min(room, len(ids))] {
		o.drawEvent(c, fmt.Sprint("trace.", i), box.Cut(eventHeight), *events.Event(id), id > place)
	}
}

func (o *Overlay) drawEvent(c *ui.Canvas, id string, row ui.Rect, e trace.Event, future bool) {
	mark, ink, faint := eventSymbol(&e), ui.Bright, ui.Muted
	if future {
		ink, faint, mark.Ink = ui.Faint, ui.Faint, ui.Fade(mark.Ink, 0.5)
	}
	if e.ID == o.current.ID {
		c.Rounded(row, 4, look.Lit)
	}
	ask := row.CutRight(36, 6)
	o.askable(c, id+".why", ask, e.ID)
	c.Centred("why?", ask.Centre(), look.Small, ui.Teal)
	o.link(c, id, row, "", func() {
		o.goTo(&e)
		o.asked = e
	})
	c.RightAligned(fmt.Sprint(e.Tick), ui.Pt(row.CutLeft(46, 12).Right(), row.Centre().Y), look.Small, faint)
	c.Label(e.Agent, row.CutLeft(56, 4), look.Small, faint)
	c.Mark(mark.Shape, row.CutLeft(10, 6).Centre(), 9, mark.Ink)
	c.Label(string(e.Kind), row.CutLeft(66, 4), look.Small, faint)
	c.Label(why.Describe(&e), row, look.Body, ink)
}

func (o *Overlay) exportTrace(filter tape.Filter) {
	var file bytes.Buffer
	events := o.events()
	for _, id := range o.trace.search.Matches(events, filter) {
		if err := trace.WriteJSONLines(&file, []trace.Event{*events.Event(id)}); err != nil {
			o.report(err)
			return
		}
	}
	o.export(fmt.Sprint("trace-", o.now(), ".jsonl"), file.Bytes())
}

package overlay

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// traceTab is the filter, and where the list stands.
type traceTab struct {
	words    string
	everyone bool
	search   inspect.Search
	epoch    int // of the recording, when the search was begun

	list    ui.Rect
	top     float64  // the first row on show
	reached trace.ID // the row that it last followed
}

const eventHeight = 17

// room is the number of events that the list shows.
func (p *traceTab) room() int { return int(p.list.H / eventHeight) }

// page scrolls by a boxful, for a page key.
func (p *traceTab) page(command treeview.Command) {
	p.top += float64(map[treeview.Command]int{treeview.PageUp: -1, treeview.PageDown: 1}[command] * p.room())
}

func (p *traceTab) point(in treeview.Input) {
	const rowsPerNotch = 3
	if p.list.Contains(in.Cursor) {
		p.top -= rowsPerNotch * in.Wheel.Y
	}
}

const filterField = "debug.trace.filter"

// matches lists the events that the filter lets through.
func (p *traceTab) matches(f *frame) []trace.ID {
	if p.epoch != f.record.epoch {
		p.epoch, p.search = f.record.epoch, inspect.Search{}
	}
	filter := inspect.Filter{Words: p.words}
	if typed, typing := f.Kit.Typed(filterField); typing {
		filter.Words = typed
	}
	if !p.everyone {
		filter.Agent = f.a.Name
	}
	return p.search.Matches(f.record.events(), filter)
}

func (p *traceTab) draw(f *frame, box ui.Rect) {
	c, ids, bar := f.c, p.matches(f), box.Cut(24)
	f.Kit.Field(filterField, bar.CutLeft(min(bar.W*0.45, bar.W-216), 12), p.words, func(words string) error { p.words = words; return nil },
		widgets.Placeholder("Filter, such as: abort|cancel -walk"))
	f.Kit.Toggle("debug.trace.everyone", bar.CutLeft(96, 8), "Everyone", p.everyone, func(on bool) { p.everyone = on })
	f.Kit.Button("debug.trace.export", bar.CutRight(90, 10), "Export", func() { p.export(f) },
		widgets.Disabled(len(ids) == 0), widgets.Tip("Save these events as JSON Lines"))
	if f.Scenario != nil {
		const width = 120
		if bar.W < width {
			box.Cut(5)
			bar = box.Cut(24)
		}
		f.Kit.Button("debug.trace.scenario", bar.CutRight(width, 10), "Save scenario", func() { saveScenario(f) },
			widgets.Tip("Save what he did in the last few seconds, as a test that he still does"))
	}
	if count := fmt.Sprint(len(ids), " of ", len(f.record.events()), " events"); c.Measure(count, look.Small) < bar.W {
		c.RightAligned(count, ui.Pt(bar.Right(), bar.Centre().Y), look.Small, ui.Muted)
	}
	box.Cut(5)
	p.drawList(f, box, ids)
}

func (p *traceTab) drawList(f *frame, box ui.Rect, ids []trace.ID) {
	c, events := f.c, f.record.events()
	if p.list = box; len(ids) == 0 {
		c.Label("No event matches.", box.Cut(24), look.Body, ui.Faint)
	}

	place := f.head.current.ID
	if past := f.record.past(); place == 0 && len(past) > 0 {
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
		drawEvent(f, fmt.Sprint("trace.", i), box.Cut(eventHeight), *events.Event(id), id > place)
	}
}

func drawEvent(f *frame, id string, row ui.Rect, e trace.Event, future bool) {
	c := f.c
	mark, ink, faint := eventSymbol(f, &e), ui.Bright, ui.Muted
	if future {
		ink, faint, mark.Ink = ui.Faint, ui.Faint, ui.Fade(mark.Ink, 0.5)
	}
	if e.ID == f.head.current.ID {
		c.Rounded(row, 4, look.Lit)
	}
	if !f.still {
		ask := row.CutRight(36, 6)
		f.askable(id+".why", ask, e.ID)
		c.Centred("why?", ask.Centre(), look.Small, ui.Teal)
	}
	f.link(id, row, "", func() { f.head.visit(&e) })
	c.RightAligned(fmt.Sprint(e.Tick), ui.Pt(row.CutLeft(46, 12).Right(), row.Centre().Y), look.Small, faint)
	if row.W > 480 || e.Agent != f.a.Name {
		c.Label(e.Agent, row.CutLeft(56, 4), look.Small, faint)
	}
	c.Mark(mark.Shape, row.CutLeft(10, 6).Centre(), 9, mark.Ink)
	if row.W > 480 {
		c.Label(string(e.Kind), row.CutLeft(66, 4), look.Small, faint)
	}
	c.Label(f.Words.Describe(&e), row, look.Body, ink)
}

func (p *traceTab) export(f *frame) {
	var file bytes.Buffer
	events := f.record.events()
	for _, id := range p.matches(f) {
		if err := trace.WriteJSONLines(&file, []trace.Event{*events.Event(id)}); err != nil {
			f.head.report(err)
			return
		}
	}
	f.Export(fmt.Sprint("trace-", f.record.Now(), ".jsonl"), file.Bytes())
}

func saveScenario(f *frame) {
	if name, text, err := f.Scenario(f.a.Name); err != nil {
		f.Notify("No scenario was saved: " + err.Error() + ".")
	} else {
		f.Export(name, text)
	}
}

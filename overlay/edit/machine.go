package edit

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/inspect"
	"offguard/ai/scxml"
	"offguard/overlay/diagram"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Machines edits machine files as diagrams, while agents run them. Each change applies at once.
type Machines[C any] struct {
	Files   inspect.Editable[C]
	History *History
	Words   []Word

	listed   inspect.Trees[C] // the files that text is from
	file     string
	text     string
	document *scxml.Document // nil if the file cannot be read
	runnable []bt.Node[C]    // see leaves
	fault    error           // why not

	layout  *diagram.Layout
	laidFor ui.Point // its width and its lines' height

	chosen  choice
	linking *link
	// unfinished is work for the chosen state that cannot run yet, such as a leaf whose ports are still blank.
	unfinished *btxml.Element
	lack       error

	columns look.Columns
	form    Form
}

// choice is a state, one of its transitions, or with neither the whole machine.
type choice struct {
	state      string
	transition int // from 1
}

// link is a transition that is being dragged out of a state.
type link struct {
	from string
	to   ui.Point
}

// The pages of a compact screen.
const (
	diagramPage = iota
	detailsPage
)

// Draw paints the editor for a file, and declares its controls.
func (m *Machines[C]) Draw(c Context, box ui.Rect, file string) { m.draw(c, box, file, nil) }

// draw gives choose, if there is one, room for the choice of file.
func (m *Machines[C]) draw(c Context, box ui.Rect, file string, choose func(ui.Rect)) {
	m.follow(file)
	m.History.DrawFooter(c, &box, "machine", func() { c.Export(path.Base(file), []byte(m.text)) })
	if m.document == nil {
		c.Paragraph(c.Wrap(m.fault.Error(), look.Body, box.W), box, look.Body, ui.Red, false)
		return
	}
	details := func(box ui.Rect) {
		if choose != nil {
			choose(c.topRow(&box))
		}
		m.drawDetails(c, box)
	}
	if isLow(c) {
		m.drawDiagram(c, box.CutLeft(box.W*0.55, gap))
		details(box)
		return
	}
	m.columns.Draw(c.Canvas, c.Kit, "machine.page", box, gutter*3/4,
		look.Column{Title: "Diagram", Share: 2.3, Draw: func(box ui.Rect) {
			m.drawTools(c, box.Cut(c.Target(rowHeight)))
			box.Cut(gap)
			m.drawDiagram(c, box)
		}},
		look.Column{Title: "Details", Share: 1, Draw: details})
}

// isLow reports a phone on its side, which has no room for rows above the diagram.
func isLow(c Context) bool { return c.Compact() && !c.Upright() }

// follow reads the file as it now is, since an undo, a rewind or another editor may have changed it.
func (m *Machines[C]) follow(file string) {
	trees := m.Files.Trees()
	if trees == m.listed && file == m.file {
		return
	}
	if file != m.file {
		m.choose(choice{})
	}
	text, err := fs.ReadFile(trees.FS(), file)
	m.listed, m.file, m.text, m.layout, m.runnable = trees, file, string(text), nil, nil
	if m.document, m.fault = nil, err; err == nil {
		m.document, m.fault = scxml.Read(file, text)
	}
	if m.document == nil {
		return
	}
	if s, _ := m.document.Find(m.chosen.state); s == nil {
		m.choose(choice{})
	} else if m.chosen.transition > len(s.Transitions) {
		m.choose(choice{state: s.ID})
	}
}

func (m *Machines[C]) choose(chosen choice) { m.chosen, m.unfinished = chosen, nil }

// show chooses something and, on a compact screen, turns to its details.
func (m *Machines[C]) show(chosen choice) {
	m.choose(chosen)
	m.columns.Page = detailsPage
}

var errGone = errors.New("that is no longer in the machine")

// change edits a copy of the document and applies it. It is given the chosen state, which may be nil.
func (m *Machines[C]) change(what string, edit func(d *scxml.Document, s *scxml.State) error) error {
	before := m.chosen
	if m.follow(m.file); m.chosen != before {
		return errGone
	}
	d, err := scxml.Read(m.file, []byte(m.text))
	if err != nil {
		return err
	}
	s, _ := d.Find(m.chosen.state)
	unchanged := d.Text()
	if err = edit(d, s); err == nil {
		err = d.Check()
	}
	if err == nil && d.Text() != unchanged {
		err = m.History.Replace(what, m.Files.Replace, m.file, m.text, d.Text())
	}
	if err != nil {
		m.chosen = before
	}
	return Cause(err, m.file)
}

// try is change for a control that cannot show a refusal itself.
func (m *Machines[C]) try(what string, edit func(d *scxml.Document, s *scxml.State)) func() {
	return func() {
		m.History.Report(m.change(what, func(d *scxml.Document, s *scxml.State) error { edit(d, s); return nil }))
	}
}

func unused(ids []string, stem string) string {
	id := stem
	for i := 2; slices.Contains(ids, id); i++ {
		id = stem + strconv.Itoa(i)
	}
	return id
}

// pause is the work of a new state: something that ends, so that a transition can follow it.
func pause() *btxml.Element {
	return &btxml.Element{Tag: "Sleep", Attrs: []btxml.Attribute{{Name: "msec", Value: "1000"}}}
}

// addState puts a state after the chosen one, or at the end.
func (m *Machines[C]) addState(d *scxml.Document, after *scxml.State, s scxml.State) {
	_, parent := d.Find(m.chosen.state)
	s.ID = unused(d.IDs(), s.ID)
	states, _ := d.Within(parent)
	at := len(*states)
	if after != nil {
		at = 1 + slices.IndexFunc(*states, func(other scxml.State) bool { return other.ID == after.ID })
	}
	*states = slices.Insert(*states, at, s)
	m.show(choice{state: s.ID})
}

// connect adds a transition that follows the state's work or, if that is taken, one that does not hold yet.
func (m *Machines[C]) connect(from, to string) {
	m.try("the new transition", func(d *scxml.Document, _ *scxml.State) {
		s, _ := d.Find(from)
		t := scxml.Transition{Target: to, Cond: "false"}
		followed := slices.ContainsFunc(s.Transitions, func(t scxml.Transition) bool { return t.Cond == "" && t.Takes(scxml.Done) })
		if s.HasWork() && !followed {
			t.Event, t.Cond = scxml.Done, ""
		}
		s.Transitions = append(s.Transitions, t)
		m.show(choice{from, len(s.Transitions)})
	})()
}

func (m *Machines[C]) drawTools(c Context, row ui.Rect) {
	width := min(92, (row.W-2*gap)/3)
	c.Kit.Button("machine.add", row.CutLeft(width, gap), "Add state", m.try("the new state", func(d *scxml.Document, s *scxml.State) {
		m.addState(d, s, scxml.State{ID: "Wait", Work: scxml.Work{Node: pause()}})
	}), widgets.Tip("After the one that is selected"))
	c.Kit.Button("machine.end", row.CutLeft(width, gap), "Add end", m.try("the new end", func(d *scxml.Document, s *scxml.State) {
		m.addState(d, s, scxml.State{ID: "End", Final: true})
	}), widgets.Tip("A final state, in which the machine succeeds or fails"))
	c.Kit.Button("machine.variables", row.CutLeft(width, gap*3), "Variables", func() { m.show(choice{}) }, widgets.Selected(m.chosen == choice{}))
	if hint := "Drag a + onto a state to join them."; c.Measure(hint, look.Small) <= row.W {
		c.RightAligned(hint, ui.Pt(row.Right(), row.Centre().Y), look.Small, ui.Faint)
	}
}

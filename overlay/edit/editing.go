package edit

import (
	"errors"
	"image"
	"path"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/scxml"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Editor is the panel in which a tree or a machine is changed while agents run it.
type Editor interface {
	Panel
	// Pick turns to the draft of a tree that an agent is running, and selects there the node that was
	// picked in it. If hold is set, the panel stays on that draft when the agent changes mode.
	Pick(a *inspect.Agent, tree inspect.Tree, id bt.NodeID, hold bool)
	// DrawFile is Draw for one tree file, without the choice of another.
	DrawFile(c Context, box ui.Rect, file string)
	// Point gives the outline one update of the mouse.
	Point(treeview.Input)
}

// NewEditor returns an editor that keeps a draft of each file.
func NewEditor[C any](trees inspect.Editable[C]) Editor {
	return &editor[C]{files: &folder[C]{Editable: trees}, sheets: map[string]*sheet[C]{}, machines: Machines[C]{Files: trees, History: &History{}}}
}

type editor[C any] struct {
	files    *folder[C]
	sheets   map[string]*sheet[C] // by file
	file     string               // the one on show
	chosen   bool                 // the user has picked it, or begun on it; until then it follows the agent's mode
	machines Machines[C]          // for the files that are machines
	view     treeview.View
	refusal  error // of the last edit
	palette  palette
	columns  look.Columns
	outlined bool // the outline was last on show
}

func (*editor[C]) Title() string { return "Edit tree" }

// sheet returns the draft on show, or nil if there are no files.
func (e *editor[C]) sheet(a *inspect.Agent) *sheet[C] {
	files := e.files.names()
	switch {
	case len(files) == 0:
		return nil
	case e.chosen && slices.Contains(files, e.file):
	case slices.Contains(files, a.File):
		e.file = a.File
	default:
		e.file = files[0]
	}
	if e.sheets[e.file] == nil {
		e.sheets[e.file] = newSheet(e.files, e.file)
	}
	e.sheets[e.file].follow()
	return e.sheets[e.file]
}

func (e *editor[C]) Draw(c Context, box ui.Rect) {
	e.chosen = e.chosen || c.Kit.Typing() // what is being typed must not land in another draft
	s := e.sheet(c.Agent)
	if s == nil {
		c.Label("This game has no tree files.", box.Cut(rowHeight), look.Body, ui.Faint)
		return
	}
	files := e.files.names()
	choose := func(row ui.Rect) {
		c.Kit.Choice("edit.file", row, files, slices.Index(files, s.file), func(i int) { e.file, e.chosen, e.refusal = files[i], true, nil })
	}
	switch e.outlined = false; {
	case scxml.IsFile(s.file):
		e.machines.draw(c, box, s.file, choose)
	case len(files) == 1:
		e.drawDraft(c, box, s, nil)
	default:
		e.drawDraft(c, box, s, choose)
	}
}

func (e *editor[C]) DrawFile(c Context, box ui.Rect, file string) {
	e.file, e.chosen = file, true
	if s := e.sheet(c.Agent); s != nil {
		e.drawDraft(c, box, s, nil)
	}
}

const changePage = 1 // of the columns

// drawDraft gives choose, if there is one, a row for the choice of file.
func (e *editor[C]) drawDraft(c Context, box ui.Rect, s *sheet[C], choose func(ui.Rect)) {
	e.outlined = false
	e.drawFooter(c, &box, s)
	e.columns.Draw(c.Canvas, c.Kit, "edit.page", box, gutter*3/4,
		look.Column{Title: "Tree", Share: 1.5, Draw: func(box ui.Rect) {
			if choose != nil {
				choose(c.topRow(&box))
			}
			e.drawOutline(c, box, s)
		}},
		look.Column{Title: "Change", Share: 1.25, Draw: func(box ui.Rect) {
			e.drawMoves(c, &box, s)
			e.drawPorts(c, box, s)
		}},
		look.Column{Title: "Add", Share: 0.95, Draw: func(box ui.Rect) { e.drawPalette(c, box, s) }})
}

func (e *editor[C]) Pick(a *inspect.Agent, tree inspect.Tree, id bt.NodeID, hold bool) {
	files := e.files.names()
	i := slices.IndexFunc(append([]string{a.File}, files...), func(file string) bool {
		if !slices.Contains(files, file) {
			return false
		}
		return e.files.tree(file).Hash() == tree.Hash
	})
	if id == bt.NoNode || i < 0 {
		return
	}
	if e.file, e.chosen = a.File, true; i > 0 {
		e.file = files[i-1]
	}
	s := e.sheet(a)
	if e.chosen, e.refusal, s.Selected = hold, nil, s.find(tree.Hash, tree.Nodes[id].Written); s.Selected == bt.NoNode {
		e.refusal, s.Selected = errors.New("that "+tree.Nodes[id].Name+" is not in the draft"), 0
	}
}

func (e *editor[C]) Point(in treeview.Input) {
	if s := e.sheets[e.file]; s != nil && e.outlined {
		if e.showOutline(s); e.view.Update(in) {
			s.Selected, e.chosen, e.refusal = e.view.Selected(), true, nil
			if in.Command == treeview.None { // it was tapped, and a small screen has its settings on another page
				e.columns.Page = changePage
			}
		}
	}
}

func (e *editor[C]) showOutline(s *sheet[C]) {
	if e.view.Show(treeview.Tree{Nodes: s.Nodes}); e.view.Selected() != s.Selected {
		e.view.Select(s.Selected)
	}
}

// edit returns the callback of a control that changes a draft.
func (e *editor[C]) edit(s *sheet[C], change func() error) func() {
	return func() {
		e.chosen, e.refusal = true, change()
		s.check()
	}
}

func (e *editor[C]) drawOutline(c Context, box ui.Rect, s *sheet[C]) {
	c.Kit.Area("edit.outline", box, nil, widgets.Steer(func(step image.Point) bool {
		to := s.Selected + bt.NodeID(step.Y)
		if step.Y == 0 || to < 0 || int(to) >= len(s.Nodes) {
			return false
		}
		s.Selected, e.chosen, e.refusal = to, true, nil
		return true
	}))
	e.showOutline(s)
	if e.outlined, e.view.RowHeight = true, 0; c.Compact() && c.Touch {
		e.view.RowHeight = fingerRow
	}
	e.view.Draw(c.Canvas, box)
}

func (e *editor[C]) drawMoves(c Context, box *ui.Rect, s *sheet[C]) {
	moves := [...]struct {
		label, tip string
		do         func() error
	}{
		{"Up", "Earlier among its siblings, and then out of its parent", func() error { return s.Move(-1) }},
		{"Down", "Later among its siblings, and then out of its parent", func() error { return s.Move(1) }},
		{"In", "Into the sibling before it", s.Indent},
		{"Unwrap", "Delete it, and keep its children", s.Unwrap},
		{"Delete", "Delete it, and all below it", s.Remove},
	}
	for i, cell := range look.Divide(c.topRow(box), gap, 0.8, 1, 0.7, 1.3, 1.2) {
		c.Kit.Button("edit."+moves[i].label, cell, moves[i].label, e.edit(s, moves[i].do), widgets.Tip(moves[i].tip))
	}
}

// drawFooter takes its space off the bottom of the box.
func (e *editor[C]) drawFooter(c Context, box *ui.Rect, s *sheet[C]) {
	row := c.bottomRow(box)
	cells := look.Divide(row, gap, max(0, row.W-284), 58, 58, 86, 66)
	if c.Compact() && !isLow(c) {
		copy(cells[1:], look.Divide(row, gap, 58, 58, 86, 66))
		row = c.bottomRow(box)
		cells[0] = row
	}
	message, ink := "This is the tree that is being run.", ui.Faint
	switch {
	case e.refusal != nil:
		message, ink = "Not done: "+e.refusal.Error()+".", ui.Amber
	case s.fault != nil:
		message, ink = s.fault.Error(), ui.Red
	case s.hash != s.live:
		message, ink = "Apply gives this tree to every "+c.Noun+" who runs the old one.", ui.Gold
	case s.file != c.Agent.File:
	case c.Agent.Machine != nil:
		message = "Others run this tree. This " + c.Noun + " runs a state machine in its place."
	case c.Agent.Plan.Method != "":
		message = "Others run this tree. This " + c.Noun + " runs a plan in its place, which an edit will not change."
	}
	lines := c.Wrap(message, look.Small, cells[0].W)
	if len(lines) > 2 { // the cause comes last, and matters most
		lines = []string{c.Fit(lines[0]+" "+lines[1], look.Small, cells[0].W), lines[len(lines)-1]}
	}
	for i, line := range lines {
		c.Text(line, ui.Pt(row.X, row.Centre().Y+13*(float64(i)-float64(len(lines)-1)/2)), look.Small, ink)
	}
	done, undone := s.Edits()
	c.Kit.Button("edit.undo", cells[1], "Undo", e.edit(s, func() error { s.Undo(); return nil }), widgets.Disabled(done == 0))
	c.Kit.Button("edit.redo", cells[2], "Redo", e.edit(s, func() error { s.Redo(); return nil }), widgets.Disabled(undone == 0))
	c.Kit.Button("edit.export", cells[3], "Export XML", func() {
		text, _ := s.xml() // check has tried it
		c.Export(path.Base(s.file), []byte(text))
	}, widgets.Disabled(s.fault != nil))
	ready := s.fault == nil && s.hash != s.live
	c.Kit.Button("edit.apply", cells[4], "Apply", e.edit(s, func() error {
		text, _ := s.xml()
		return e.files.Replace(s.file, text)
	}), widgets.Primary(ready), widgets.Disabled(!ready))
}

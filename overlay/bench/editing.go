package bench

import (
	"image"
	"maps"
	"path"
	"slices"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Editing is the panel in which a tree file is changed while the guards run it.
type Editing struct {
	*Bench
	sheets  map[string]*sheet // by file
	file    string            // the one on show
	chosen  bool              // the user has picked it, or begun on it; until then it follows the guard's mode
	view    treeview.View
	refusal error // of the last edit
	palette palette

	trees *guard.Trees
	files []string // those that have a tree to run
}

// Title names the panel's tab.
func (*Editing) Title() string { return "Edit tree" }

// sheet returns the draft on show.
func (e *Editing) sheet(g *guard.Guard) *sheet {
	if trees := e.Session.Sim.Trees(); trees != e.trees {
		e.trees, e.files = trees, slices.DeleteFunc(slices.Sorted(maps.Keys(trees.Files())), func(file string) bool {
			_, err := trees.Load(file)
			return err != nil
		})
	}
	if !e.chosen || !slices.Contains(e.files, e.file) {
		e.file = g.TreeFile(g.Mode())
	}
	live, _ := e.trees.Load(e.file) // it has loaded before
	if e.sheets == nil {
		e.sheets = map[string]*sheet{}
	}
	if e.sheets[e.file] == nil {
		e.sheets[e.file] = newSheet(e.trees, e.file, live)
	}
	e.sheets[e.file].follow(live)
	return e.sheets[e.file]
}

// Draw paints the panel, and declares its controls.
func (e *Editing) Draw(c *ui.Canvas, box ui.Rect, id world.BodyID, _ bt.NodeID) {
	g := e.Session.Sim.Guard(id)
	s, footer := e.sheet(g), bottomRow(&box)
	parts := columns(box, gutter*3/4, 1.5, 1.25, 0.95)
	e.drawOutline(c, parts[0], s)
	e.drawMoves(&parts[1], s)
	e.drawPorts(c, parts[1], s)
	e.drawPalette(parts[2], s)
	e.drawFooter(c, footer, s, g)
}

// Pick turns to the draft of a tree that a guard is running, and selects there the node that was picked in it.
// If hold is set, the panel stays on that draft when he changes mode.
func (e *Editing) Pick(g *guard.Guard, tree *bt.Tree[*guard.Guard], id bt.NodeID, hold bool) {
	if id == bt.NoNode || tree.Hash() != g.AuthoredTree(g.Mode()).Hash() {
		return
	}
	e.chosen = false
	s := e.sheet(g)
	if s.hash != tree.Hash() {
		id = bt.NodeID(slices.IndexFunc(s.Nodes, func(n bt.NodeInfo) bool { return n.Name == tree.Nodes()[id].Name }))
	}
	s.Selected, e.chosen = max(0, id), hold
}

// Point gives the outline one update of the mouse.
func (e *Editing) Point(in treeview.Input) {
	if s := e.sheets[e.file]; s != nil {
		if e.showOutline(s); e.view.Update(in) {
			s.Selected, e.chosen, e.refusal = e.view.Selected(), true, nil
		}
	}
}

func (e *Editing) showOutline(s *sheet) {
	if e.view.Show(treeview.Tree{Nodes: s.Nodes}); e.view.Selected() != s.Selected {
		e.view.Select(s.Selected)
	}
}

// edit returns the callback of a control that changes a draft.
func (e *Editing) edit(s *sheet, change func() error) func() {
	return func() {
		e.chosen, e.refusal = true, change()
		s.check()
	}
}

func (e *Editing) drawOutline(c *ui.Canvas, box ui.Rect, s *sheet) {
	e.Kit.Choice("edit.file", topRow(&box), e.files, slices.Index(e.files, s.file), func(i int) { e.file, e.chosen, e.refusal = e.files[i], true, nil })
	e.Kit.Area("edit.outline", box, nil, widgets.Steer(func(step image.Point) bool {
		to := s.Selected + bt.NodeID(step.Y)
		if step.Y == 0 || to < 0 || int(to) >= len(s.Nodes) {
			return false
		}
		s.Selected, e.chosen, e.refusal = to, true, nil
		return true
	}))
	e.showOutline(s)
	e.view.Draw(c, box)
}

func (e *Editing) drawMoves(box *ui.Rect, s *sheet) {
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
	for i, cell := range columns(topRow(box), gap, 0.8, 1, 0.7, 1.3, 1.2) {
		e.Kit.Button("edit."+moves[i].label, cell, moves[i].label, e.edit(s, moves[i].do), widgets.Tip(moves[i].tip))
	}
}

func (e *Editing) drawFooter(c *ui.Canvas, row ui.Rect, s *sheet, g *guard.Guard) {
	cells := columns(row, gap, 8.4, 0.9, 0.9, 1.3, 1)
	message, ink := "The guards run this tree.", ui.Faint
	switch {
	case e.refusal != nil:
		message, ink = "Not done: "+e.refusal.Error()+".", ui.Amber
	case s.fault != nil:
		message, ink = s.fault.Error(), ui.Red
	case s.hash != s.live:
		message, ink = "Apply closes the old tree in every guard who runs it, and installs this one.", ui.Gold
	case g.Kind() == guard.Hound && s.file == g.TreeFile(g.Mode()):
		message = "Other guards run this tree. A hound runs a state machine in its place."
	case len(g.Work.Installed.Steps) > 0 && s.file == g.TreeFile(g.Mode()):
		message = "Other guards run this tree. This one runs a plan in its place, so an edit will not change him."
	}
	lines := c.Wrap(message, look.Small, cells[0].W)
	if len(lines) > 2 { // the cause comes last, and matters most
		lines = []string{c.Fit(lines[0]+" "+lines[1], look.Small, cells[0].W), lines[len(lines)-1]}
	}
	for i, line := range lines {
		c.Text(line, ui.Pt(row.X, row.Centre().Y+13*(float64(i)-float64(len(lines)-1)/2)), look.Small, ink)
	}
	done, undone := s.Edits()
	e.Kit.Button("edit.undo", cells[1], "Undo", e.edit(s, func() error { s.Undo(); return nil }), widgets.Disabled(done == 0))
	e.Kit.Button("edit.redo", cells[2], "Redo", e.edit(s, func() error { s.Redo(); return nil }), widgets.Disabled(undone == 0))
	e.Kit.Button("edit.export", cells[3], "Export XML", func() {
		text, _ := s.xml() // check has tried it
		e.Export(path.Base(s.file), []byte(text))
	}, widgets.Disabled(s.fault != nil))
	ready := s.fault == nil && s.hash != s.live
	e.Kit.Button("edit.apply", cells[4], "Apply", e.edit(s, func() error {
		text, _ := s.xml()
		return e.Session.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: s.file, Value: text})
	}), widgets.Primary(ready), widgets.Disabled(!ready))
}

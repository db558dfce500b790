package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/script"
	"offguard/ai/scxml"
	"offguard/ai/utility"
	"offguard/game/screens/debug"
	"offguard/game/simulation/guard"
	"offguard/levels/kinds"
	"offguard/overlay/edit"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// modesPage has what a kind can want, and how much.
type modesPage struct {
	chosen     string
	list, form edit.Form
	bending    *bend
	formulas   map[string]*script.Script[*guard.Guard]
}

// The pages of a compact screen.
const modePage = 1

// mode returns the chosen one, with all that it inherits.
func (f frame) mode() kinds.Mode {
	return f.kind.Whole.Modes[max(0, findMode(f.kind.Whole, f.modes.chosen))]
}

func (f frame) drawModes(box ui.Rect) {
	m := f.mode()
	f.columns.Draw(f.c.Canvas, f.Kit, "workshop.modes", box, gutter,
		look.Column{Title: "Modes", Share: 1, Draw: func(box ui.Rect) { f.modes.list.Draw(f.c, "workshop", "modes", box, f.drawList) }},
		look.Column{Title: "This mode", Share: 3.5, Draw: func(box ui.Rect) {
			f.modes.form.Draw(f.c, "workshop", "mode."+m.Name, box, func(r *edit.Rows) { f.drawMode(r, m) })
		}})
}

func (f frame) choose(mode string) {
	f.modes.chosen, f.file, f.columns.Page = mode, "", modePage
}

func (f frame) drawList(r *edit.Rows) {
	r.Heading("Modes", "score now")
	for i, m := range f.kind.Whole.Modes {
		row, score := r.Rest.Cut(42), float64(f.g.Options()[i].Score(f.g))/float64(utility.One)
		r.Rest.Cut(gap / 2)
		fill, border, ink := ui.Raised, ui.Raised, debug.ModeColor(m.Standard())
		if r.Kit.Area(r.ID("mode."+m.Name), row, func() { f.choose(m.Name) }).Hot {
			fill = ui.Hovered
		}
		if m.Name == f.mode().Name {
			border = ui.Gold
		}
		r.Framed(row, 6, fill, border)
		row = ui.Box(row.X+10, row.Y+4, row.W-20, row.H)
		title := row.Cut(22)
		title.CutRight(r.RightAligned(fmt.Sprintf("%.2f", score), ui.Pt(title.Right(), title.Centre().Y), look.Heavy, ui.Bright), gap)
		if m.Name == f.g.ModeName() {
			r.Mark(look.Running.Shape, title.CutLeft(10, 5).Centre(), 10, look.Running.Ink)
		}
		r.Label(m.Name, title, ui.Bold(13), ui.Bright)
		r.Fill(ui.Box(row.X, row.Y+3, row.W, 4), ui.Night)
		if score > 0 {
			r.Fill(ui.Box(row.X, row.Y+3, row.W*score, 4), ink)
		}
	}
	r.Rest.Cut(gap)
	r.Buttons(edit.Button{Label: "Add a mode", Click: f.addMode})
	r.Rest.Cut(gap)
	r.Note("He follows whichever scores highest. A score is its mode's base times each of its curves.", ui.Faint)
}

// addMode adds one that is switched off, so that nothing changes until it is wanted.
func (f frame) addMode() {
	name := freeName("new", func(name string) bool { return findMode(f.kind.Whole, name) >= 0 })
	err := f.revise(f.kind.Name, "the new mode", func(own, _ *kinds.File) error {
		own.Modes = append(own.Modes, kinds.Mode{Name: name, When: "false", Score: "0.5", Tree: "patrol.xml"})
		return nil
	})
	if f.history.Report(err); err == nil {
		f.choose(name)
	}
}

// editMode changes the kind's own entry for a mode.
func (f frame) editMode(name, what string, change func(*kinds.Mode), first ...step) error {
	return f.revise(f.kind.Name, what, func(own, _ *kinds.File) error { change(ownMode(own, name)); return nil }, first...)
}

// editScore is editMode for the score and the considerations, which are inherited only together.
func (f frame) editScore(name, what string, change func(*kinds.Mode)) error {
	return f.revise(f.kind.Name, what, func(own, whole *kinds.File) error {
		at := findMode(whole, name)
		if at < 0 {
			return fmt.Errorf("he no longer has a mode called %s", name)
		}
		m := ownMode(own, name)
		m.Score, m.Consider = whole.Modes[at].Score, slices.Clone(whole.Modes[at].Consider)
		if change(m); m.Score == "" && len(m.Consider) == 0 {
			m.Score = "1"
		}
		return nil
	})
}

// pair draws two groups of rows side by side, if there is room.
func pair(r *edit.Rows, left, right func(*edit.Rows)) {
	if r.Rest.W < 560 {
		left(r)
		right(r)
		return
	}
	halves, a, b := look.Divide(r.Rest, gutter, 1, 1), *r, *r
	a.Rest, b.Rest = halves[0], halves[1]
	left(&a)
	right(&b)
	r.Rest.Cut(max(a.Rest.Y, b.Rest.Y) - r.Rest.Y)
}

func (f frame) drawMode(r *edit.Rows, m kinds.Mode) {
	inherited := f.inherits(f.kind, m.Name)
	r.LabelWidth = 66
	r.Heading(m.Name, map[bool]string{true: "from " + f.kind.Own.Like}[inherited])
	pair(r, func(r *edit.Rows) {
		r.Field("Name", m.Name, func(name string) error { return f.renameMode(m, name) }, widgets.Disabled(inherited))
		r.Expression("When", m.When, " && ", f.words, func(text string) error {
			if text == "" && inherited { // an empty one would be inherited again
				text = "true"
			}
			return f.editMode(m.Name, "the condition", func(m *kinds.Mode) { m.When = text })
		}, f.history.Report, widgets.Placeholder("always"), widgets.Tip("Unless this holds, it scores 0"))
		r.Expression("Base", m.Score, " * ", f.words, func(text string) error {
			return f.editScore(m.Name, "the score", func(m *kinds.Mode) { m.Score = text })
		}, f.history.Report, widgets.Placeholder("1"), widgets.Tip("A number from 0 to 1, or a formula"))
	}, func(r *edit.Rows) {
		r.Choose("Looks like", m.Standard(), kinds.StandardModes, func(standard string) {
			f.history.Report(f.editMode(m.Name, "what it counts as", func(m *kinds.Mode) { m.CountsAs = standard }))
		}, widgets.Tip("The colour of his cone, the music, and how others take it"))
		r.Menu("Does", cmp.Or(m.Tree, m.Machine, m.Task, "a plan for "+strings.Join(m.Goal, ", ")), func() []widgets.Item { return f.works(m) })
		r.Buttons(edit.Button{Label: "Edit its work", Click: func() { f.page, f.file = workTab, "" }, Disabled: f.workOf(f.kind, m) == ""}, f.removal(m, inherited))
	})
	f.explainWhen(r, m)
	r.Rest.Cut(gap)
	f.drawCurves(r, m)
}

// explainWhen says what holds a mode at 0, if its condition does.
func (f frame) explainWhen(r *edit.Rows, m kinds.Mode) {
	if m.When == "false" {
		r.Note("It is switched off. Say When he should want it, such as wounded or thief_distance < 3.", ui.Amber)
	} else if test := f.formula(m.When); test != nil && test.Explain(f.g) != "" {
		note := fmt.Sprintf("When is true now: %s.", test.Explain(f.g))
		if holds, _ := test.Holds(f.g); !holds { // a fault counts as false
			part, values := test.Unmet(f.g)
			note = inspect.Because("When is false now, at “"+part+"”", values) + "."
		}
		r.Note(note, ui.Muted)
	}
}

// formula compiles an expression, or returns nil.
func (f frame) formula(text string) *script.Script[*guard.Guard] {
	compiled, known := f.modes.formulas[text]
	if !known {
		if f.modes.formulas == nil {
			f.modes.formulas = map[string]*script.Script[*guard.Guard]{}
		}
		compiled, _ = script.Formula(text, guard.Scope) // the kind has been checked, so only an empty one fails
		f.modes.formulas[text] = compiled
	}
	return compiled
}

func (f frame) renameMode(m kinds.Mode, name string) error {
	name = strings.Join(strings.Fields(name), "_")
	if err := kinds.CheckName(name); err != nil {
		return err
	} else if name != m.Name && findMode(f.kind.Whole, name) >= 0 {
		return fmt.Errorf("he already has a mode called %s", name)
	}
	err := f.editMode(m.Name, "the new name", func(own *kinds.Mode) {
		if own.Name = name; own.Standard() != m.Standard() && !slices.Contains(kinds.StandardModes, name) {
			own.CountsAs = m.Standard()
		}
	})
	if err == nil {
		f.modes.chosen = name
	}
	return err
}

// removal deletes a mode, or switches off one that would be inherited again.
func (f frame) removal(m kinds.Mode, inherited bool) edit.Button {
	if inherited {
		return edit.Button{Label: "Switch off", Tip: "Sets When to false", Disabled: m.When == "false", Click: func() {
			f.history.Report(f.editMode(m.Name, "the condition", func(m *kinds.Mode) { m.When = "false" }))
		}}
	}
	return edit.Button{Label: "Delete", Click: func() {
		f.history.Report(f.revise(f.kind.Name, "the deletion", func(own, _ *kinds.File) error {
			own.Modes = slices.DeleteFunc(own.Modes, func(other kinds.Mode) bool { return other.Name == m.Name })
			return nil
		}))
	}}
}

// What a new tree and a new machine start as.
const (
	newTree = `<root BTCPP_format="4">
  <BehaviorTree ID="Main">
    <Sequence>
      <LookAround msec="2000"/>
    </Sequence>
  </BehaviorTree>
</root>
`
	newMachine = `<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0">
  <state id="Look">
    <invoke><content><LookAround msec="2000"/></content></invoke>
    <transition event="done failed" target="Wait"/>
  </state>
  <state id="Wait">
    <invoke><content><Sleep msec="1000"/></content></invoke>
    <transition event="done" target="Look"/>
  </state>
</scxml>
`
)

// works offers what can do a mode's work.
func (f frame) works(m kinds.Mode) []widgets.Item {
	run := func(file string, first ...step) error {
		err := f.editMode(m.Name, "the new work", func(m *kinds.Mode) { give(f.kind, m, file) }, first...)
		f.history.Report(err)
		return err
	}
	begin := func(extension, text string) func() {
		return func() {
			if file := f.newFile(f.kind, m.Name, extension); run(file, f.write(file, text)) == nil {
				f.page, f.file = workTab, ""
			}
		}
	}
	items := []widgets.Item{
		{Label: "A new machine", Note: "States, and the transitions between them", Pick: begin(scxml.Extension, newMachine)},
		{Label: "A new tree", Note: "Steps in order, with conditions", Pick: begin(".xml", newTree)},
	}
	for _, file := range f.workFiles() {
		items = append(items, widgets.Item{Label: file, Note: describe(file), Pick: func() { _ = run(file) }}) // which reports it
	}
	return items
}

func describe(file string) string {
	if scxml.IsFile(file) {
		return "a machine"
	}
	return "a tree"
}

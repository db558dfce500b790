package edit

import (
	"errors"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/inspect"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// History makes changes to a running game, and takes them back. Its zero value is ready.
type History struct {
	done, undone []change
	news         string
	refusal      error
}

type change struct {
	what     string
	do, undo func() error
}

// Do makes a change, unless do refuses it. what names it, as in "the new state".
func (h *History) Do(what string, do, undo func() error) error {
	if err := do(); err != nil {
		return err
	}
	h.done, h.undone, h.news, h.refusal = append(h.done, change{what, do, undo}), nil, "Applied "+what+".", nil
	return nil
}

// Replace is [History.Do] for a new text of a file. It does nothing if that is the same as the old.
func (h *History) Replace(what string, replace func(file, text string) error, file, old, text string) error {
	if text == old {
		return nil
	}
	return h.Do(what, func() error { return replace(file, text) }, func() error { return replace(file, old) })
}

// Report shows why a change was refused, for a control that cannot say so itself. err may be nil.
func (h *History) Report(err error) { h.refusal = err }

// Undo takes back the last change, if there is one.
func (h *History) Undo() {
	h.move(&h.done, &h.undone, "Took back ", func(c change) error { return c.undo() })
}

// Redo makes the last change that was undone again, if there is one.
func (h *History) Redo() {
	h.move(&h.undone, &h.done, "Applied ", func(c change) error { return c.do() })
}

func (h *History) move(from, to *[]change, verb string, run func(change) error) {
	if last := len(*from) - 1; last >= 0 {
		c := (*from)[last]
		if h.refusal = run(c); h.refusal == nil {
			*from, *to, h.news = (*from)[:last], append(*to, c), verb+c.what+"."
		}
	}
}

// DrawFooter takes room off the bottom of a box for Undo, Redo, Export and what became of the last change.
func (h *History) DrawFooter(c Context, box *ui.Rect, id string, export func()) {
	const lines = 2
	height := c.Target(rowHeight + 6)
	box.H -= height + gap
	row := ui.Box(box.X, box.Bottom()+gap, box.W, height)
	buttons := row.CutRight(min(row.W, 200), gap*2)
	buttons = ui.Around(buttons.Centre(), buttons.W, c.Target(rowHeight))
	cells := look.Divide(buttons, gap, 1, 1, 1.1)
	c.Kit.Button(id+".undo", cells[0], "Undo", h.Undo, widgets.Disabled(len(h.done) == 0))
	c.Kit.Button(id+".redo", cells[1], "Redo", h.Redo, widgets.Disabled(len(h.undone) == 0))
	c.Kit.Button(id+".export", cells[2], "Export", export, widgets.Tip("Save this file"))
	message, ink := h.news, ui.Muted
	if h.refusal != nil {
		message, ink = "Nothing was changed: "+h.refusal.Error(), ui.Amber
	} else if message == "" {
		message, ink = "Each change applies at once.", ui.Faint
	}
	text := c.Wrap(message, look.Small, row.W)
	if len(text) > lines { // it needs the whole width
		text = c.WrapTo(message, look.Small, box.W, 2*lines)
		box.H -= float64(len(text))*look.Small.LineHeight() + gap
		row = ui.Box(box.X, box.Bottom()+gap, box.W, float64(len(text))*look.Small.LineHeight())
	}
	row.Cut((row.H - float64(len(text))*look.Small.LineHeight()) / 2)
	c.Paragraph(text, row, look.Small, ink, false)
}

// Cause drops an error's place if that is in the file being edited, where the control that was used says it better.
func Cause(err error, file string) error {
	var inTree *bt.Error
	var inFile *btxml.Error
	switch {
	case errors.As(err, &inTree) && inspect.IsFile(inTree.Source, file):
		return inTree.Err
	case errors.As(err, &inFile) && inspect.IsFile(inFile.Source, file):
		return inFile.Err
	default:
		return err
	}
}

package workshop

import (
	"slices"
	"strings"

	"offguard/ai/scxml"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// workFile returns the tree or the machine on show: the one that was picked, or else the chosen mode's, or else any of his.
func (f frame) workFile() string {
	for _, file := range append([]string{f.file, f.workOf(f.kind, f.mode())}, f.run(f.kind)...) {
		if f.text(file) != "" {
			return file
		}
	}
	return f.workFiles()[0] // the game's own are always there
}

func (f frame) drawWork(box ui.Rect) {
	c, file := f.c, f.workFile()
	row := box.Cut(c.Target(rowHeight))
	box.Cut(gap)
	note, ink := "Only this kind runs it.", ui.Faint
	switch others := f.sharers(f.kind, file); {
	case !slices.Contains(f.run(f.kind), file):
		note = "None of his modes runs it."
	case len(others) > 0:
		note, ink = "A change also affects: "+strings.Join(others, ", ")+".", ui.Amber
		f.Kit.Button("workshop.own", row.CutRight(min(150, row.W/2), gap), "Make his own copy", func() {
			copied, err := f.ownCopy(f.kind, file)
			if f.history.Report(err); err == nil {
				f.file = copied
			} else if !scxml.IsFile(file) { // a tree's editor has a footer of its own
				f.Notify("Nothing was changed: " + err.Error() + ".")
			}
		}, widgets.Tip("So that a change affects only this kind"))
	}
	if !c.Compact() {
		c.Label(note, row.CutRight(row.W-250-2*gap, 2*gap), look.Body, ink)
	}
	f.Kit.Menu("workshop.file", row, file, f.fileChoices)
	if f.showsTree = !scxml.IsFile(file); !f.showsTree {
		f.machines.Draw(c, box, file)
	} else {
		f.Debugger.TreeEditor().DrawFile(c, box, file)
	}
}

// fileChoices offers the kind's own files first.
func (f frame) fileChoices() (items []widgets.Item) {
	his, runnable := f.run(f.kind), f.workFiles()
	for _, file := range slices.Concat(his, slices.DeleteFunc(slices.Clone(runnable), func(file string) bool { return slices.Contains(his, file) })) {
		var modes []string
		for _, m := range f.kind.Whole.Modes {
			if f.workOf(f.kind, m) == file {
				modes = append(modes, m.Name)
			}
		}
		note := describe(file)
		if modes != nil {
			note += ", for " + strings.Join(modes, ", ")
		} else if slices.Contains(his, file) {
			note += " that his others use"
		}
		if slices.Contains(runnable, file) {
			items = append(items, widgets.Item{Label: file, Note: note, Pick: func() { f.file = file }})
		}
	}
	return items
}

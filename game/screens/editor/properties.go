package editor

import (
	"fmt"
	"slices"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/overlay/ui"
)

// mostWarnings bounds a form's list, and the signs on the map.
const mostWarnings = 50

// drawProperties shows what can be done to an object, and what is wrong with it.
func (e *Editor) drawProperties(c *ui.Canvas, r ui.Rect, o levels.Object) {
	e.drawForm(c, r, form{
		id: "editor.properties", heading: sandbox.Title(o), icon: new(e.lookOf(o)), fields: e.box.Fields(), set: e.box.Set, buttons: e.buttonsFor(o),
		warnings: slices.DeleteFunc(slices.Clone(e.run.warnings()), func(w levels.Warning) bool { return w.Object != o.ID }),
	})
}

func (e *Editor) buttonsFor(o levels.Object) (buttons []button) {
	if sandbox.Unique(o) {
		return nil
	}
	if levels.Is(o, "guard") {
		buttons = append(buttons, button{"newroute", "", "Draw him a new route", func() { e.use(sandbox.Route) }},
			button{"kind", "", "Edit or copy his kind", func() { e.EditKind(o.ID) }})
	}
	what := "Delete"
	if e.box.Vertex() != 0 && len(o.Points) > 2 {
		what = "Delete this point"
	}
	return append(buttons, button{"duplicate", "Ctrl+D", "Duplicate", e.do(e.box.Duplicate)}, button{"delete", "Del", what, e.do(e.box.Delete)})
}

// drawMapForm shows the map's name, size and warnings.
func (e *Editor) drawMapForm(c *ui.Canvas, r ui.Rect) {
	warnings, heading := e.run.warnings(), "The map"
	switch {
	case len(warnings) == 1:
		heading += " has a warning"
	case len(warnings) > 1:
		heading += fmt.Sprintf(" has %d warnings", len(warnings))
	}
	var buttons []button
	if c.Compact() { // the toolbar has no room
		buttons = append(buttons, button{"share", "", "Share", e.share})
	}
	e.drawForm(c, r, form{
		id: "editor.about", buttons: buttons, heading: heading, fields: e.box.MapFields(), set: e.box.SetMap, warnings: warnings[:min(len(warnings), mostWarnings)],
	})
}

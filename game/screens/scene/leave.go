package scene

import (
	"slices"

	"offguard/game/screens/menu"
)

// putRunAway saves the run, and leaves it.
func (g *Game) putRunAway() {
	if g.session == nil {
		return
	}
	if g.editing() {
		g.editor.Toggle()
	}
	g.autosave()
	g.keepReplay()
	g.session = nil
}

func (g *Game) showTitle(list menu.Screen) {
	g.putRunAway()
	g.classroom = nil
	g.describeRecords()
	g.view.Camera.ResetZoom()
	g.menu.Show(slices.Compact([]menu.Screen{menu.Title, list})...)
}

// unsaved reports whether the player has edits that are in no map file.
func (g *Game) unsaved() bool { return g.session != nil && !g.session.Watching() && g.editor.Unsaved() }

// leaving does something that ends the run, but asks first if that would lose edits.
func (g *Game) leaving(then func()) {
	if !g.unsaved() {
		then()
		return
	}
	g.menu.Ask("Save your map?", "You have changed “"+g.session.Level().Name+"” since it was last saved as a map.",
		menu.Answer{ID: "save", Label: "Save the map", Do: func() {
			if g.editor.Save() {
				then()
			}
		}},
		menu.Answer{ID: "discard", Label: "Do not save", Do: then},
		menu.Answer{ID: "cancel", Label: "Go back to it"},
	)
}

// Leave ends the run, for the title or one of its lists.
func (g *Game) Leave(to menu.Screen) { g.leaving(func() { g.showTitle(to) }) }

// Quit closes the window.
func (g *Game) Quit() { g.leaving(func() { g.quitting = true }) }

package scene

import (
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
)

// command acts on the keys that belong to the window.
func (g *Game) command(f input.Frame, inMenu bool) {
	s := g.session
	inRun := !inMenu || g.menu.Showing() == menu.Pause
	switch {
	case f.Fullscreen:
		g.settings.Fullscreen = !g.settings.Fullscreen
		g.SettingsChanged()
	case inMenu && (f.Menu || f.Controls.Back):
		if g.menu.Back() {
			g.sound.MenuBack()
		}
	case g.menu.Showing() == menu.Question:
	case f.QuickLoad:
		g.QuickLoad()
	case g.classroom != nil && (f.Menu || f.Controls.Back):
		g.showTitle(menu.Lessons)
	case s == nil:
	case f.QuickSave:
		g.QuickSave()
	case f.Menu && (!g.editing() || !g.editor.Back()):
		g.pause()
	case !inRun:
	case f.Edit && inMenu:
		g.Edit()
	case f.Edit:
		g.toggleEditor()
	case g.editing() && !inMenu: // the letters are the editor's
	case f.Restart && s.Started:
		g.Restart()
	case f.Next && (inMenu || !s.Started || s.Paused || g.showsResults()):
		g.openNext()
	}
}

func (g *Game) pause() {
	g.menu.Show(menu.Pause)
	g.autosave()
}

// LoseFocus stops a game that a person is playing. With panels open it leaves them in view.
func (g *Game) LoseFocus() {
	switch s := g.session; {
	case s == nil || !s.Started || s.Paused || s.ByBot() || s.Watching() || g.menu.Showing() != menu.None || g.showsResults():
	case g.panelsOpen():
		s.Paused = true
	default:
		g.pause()
	}
}

// Resume closes the menu, and lets the game go on unless panels are holding it.
func (g *Game) Resume() {
	g.menu.Show()
	if g.session != nil && !g.panelsOpen() {
		g.session.Paused = false
	}
}

// Edit opens the editor.
func (g *Game) Edit() {
	if g.menu.Show(); g.session != nil && !g.editing() {
		g.toggleEditor()
	}
}

func (g *Game) toggleEditor() {
	g.session.Started = true
	g.editor.Show(g.session)
	g.editor.Toggle()
}

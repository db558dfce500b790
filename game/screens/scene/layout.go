package scene

import (
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/overlay/ui"
)

// resize keeps the interface to its usual scale at most while panels are open, because they need the room.
func (g *Game) resize(width, height int) {
	g.screen = ui.Screen{Width: width, Height: height, Density: g.density, Touch: g.byTouch()}
	scale := g.settings.Interface(g.screen.Scale() / g.density)
	if g.panelsOpen() && g.menu.Showing() == menu.None {
		scale = min(scale, 1)
	}
	g.screen.Interface = scale
}

func (g *Game) panelsOpen() bool { return g.classroom != nil || g.editing() || g.debugging() }
func (g *Game) editing() bool    { return g.session != nil && g.editor.Open() }
func (g *Game) debugging() bool  { return g.session != nil && !g.editing() && g.overlay.Open }

// free is the part of the window that panels leave.
func (g *Game) free() ui.Rect {
	window := g.screen.Bounds()
	switch {
	case g.session == nil && g.menu.Showing() != menu.Settings:
		return besideMenu(window)
	case g.menu.Showing() != menu.None:
		return window
	case g.editing():
		return g.editor.Free(window)
	}
	return g.overlay.Free(g.screen)
}

// inView is where the camera keeps its subject: clear of panels, and of the player's thumbs.
func (g *Game) inView() ui.Rect {
	const thumb = 220
	free := g.free()
	if g.session != nil && !g.editing() && g.byTouch() {
		free.X, free.W = free.X+thumb, free.W-2*thumb
	}
	return free
}

func (g *Game) byTouch() bool { return g.reader.Prompts().Device() == input.Touch }

func (g *Game) belowTopBar() ui.Rect {
	free := g.free()
	return ui.Box(free.X+4, free.Y+hud.TopBar, free.W-8, free.H-hud.TopBar-hud.BottomBar)
}

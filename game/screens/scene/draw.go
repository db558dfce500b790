package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/hud"
	"offguard/game/screens/menu"
	"offguard/game/screens/view"
	"offguard/overlay/ui"
)

// Draw paints one frame, and declares its controls.
func (g *Game) Draw(target *ebiten.Image) {
	defer g.survive()
	g.meter.start()
	defer g.meter.drew()
	c := &g.canvas
	g.resize(target.Bounds().Dx(), target.Bounds().Dy())
	c.Screen = g.screen
	c.Begin(target)
	if g.drawn = true; g.view.Camera.Screen() != c.Screen {
		g.view.Update(g.screen, g.inView(), true)
	}
	g.kit.Begin(c)
	switch {
	case g.classroom != nil:
		g.classroom.Draw(c)
	case g.session == nil || g.menu.Showing() != menu.None:
		g.view.DrawFloor(c)
		g.view.DrawAbove(c, view.Aim{})
	case g.editing():
		g.view.DrawFloor(c)
		g.view.DrawAbove(c, view.Aim{})
		g.editor.DrawMarks(c)
		g.editor.DrawPanels(c)
	default:
		g.drawPlay(c)
	}
	g.menu.Draw(c)
	g.notices.Draw(c, g.belowTopBar())
	g.kit.End()
}

func (g *Game) drawPlay(c *ui.Canvas) {
	s, f := g.session, g.frame
	c.Clipped(g.free(), func() { // the panels cover the rest
		g.view.DrawFloor(c)
		g.overlay.DrawMarks(c)
		g.view.DrawAbove(c, view.Aim{Offset: s.Sim.World.Thief.AimOf(f.Thief), ByMouse: f.Pointing, Holding: f.Throwing})
	})
	signs := g.view.DrawSigns(c, g.belowTopBar(), append(g.notices.Boxes(), g.costsBox())...)
	g.overlay.DrawLabels(c, g.belowTopBar(), signs)

	h := hud.HUD{Canvas: c, Free: g.free(), Sim: s.Sim, View: g.view, Prompts: g.reader.Prompts()}
	h.DrawFlash()
	h.DrawVitals()
	if g.drawHeadline(h); g.showsCosts() {
		g.drawCosts(c)
	}
	switch {
	case g.resultsHaveFocus():
		g.kit.Modal(resultsModal)
		g.menu.DrawResult(c, h.Free, g.result())
	case g.showsResults():
		g.menu.DrawBriefResult(c, h.Free, g.result())
	case s.Fault != nil:
		g.drawFault(c, h.Free)
	case !s.Started:
		g.drawOpening(h)
	case s.Watching():
		g.drawVerdict(c, h.Free)
	case !s.ByBot():
		h.DrawAtHand()
		if !g.debugging() {
			h.DrawHint(&g.run.advice)
		}
		h.DrawControls(g.reader.TouchPad(h.Free))
	}
	g.drawCornerButtons(h)
	g.overlay.DrawPanels(c)
}

// Package hud draws what the player needs to know while playing. Everything
// that it tells by colour, it also tells by a word or a shape.
package hud

import (
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// The heights of the strips that the HUD keeps for itself.
const (
	TopBar    = 72
	BottomBar = 48
)

const edge, cornerWidth = 12, 264

var plate = ui.Fade(ui.Night, 0.88)

// HUD is one frame's display.
type HUD struct {
	*ui.Canvas
	Free    ui.Rect // the part of the window that panels leave
	Sim     *sim.Sim
	View    *view.View
	Prompts input.Prompts
}

// DrawFlash reddens the screen for a moment after the thief is hit, or only its edges if the view is calm.
func (h HUD) DrawFlash() {
	const flashTime, border = 20, 5
	w, free := h.Sim.World, h.Free
	age := w.Tick - w.Bodies[world.ThiefBody].LastHit.Tick
	if age >= flashTime {
		return
	}
	left := 1 - float64(age)/flashTime
	if !h.View.Calm {
		h.Fill(free, ui.Fade(ui.Red, 0.2*left))
		return
	}
	for _, x := range [...]float64{free.X, free.Right() - border} {
		h.Fill(ui.Box(x, free.Y, border, free.H), ui.Fade(ui.Red, 0.6*left))
	}
}

// DrawGoal says what to do next, and what the guards are doing about it.
func (h HUD) DrawGoal() {
	w := h.Sim.World
	goal, ink := "Steal the "+w.Level().LootName(), ui.Gold
	if w.Thief.HasLoot {
		goal, ink = "You have the "+w.Level().LootName()+". Reach the exit", ui.Teal
	}
	h.DrawBanner(ui.Diamond, ink, goal)
	if word, shape, ink := h.alarm(); word != "" {
		h.drawPill(h.Free.Y+edge+46, 22, shape, ink, word, ui.Bold(12))
	}
}

// DrawBanner puts a line where the goal would be.
func (h HUD) DrawBanner(shape ui.Shape, ink ui.Color, text string) {
	h.drawPill(h.Free.Y+edge+16, 32, shape, ink, text, ui.Bold(14))
}

func (h HUD) drawPill(y, height float64, shape ui.Shape, ink ui.Color, text string, font ui.Font) {
	text = h.Fit(text, font, h.Free.W-2*cornerWidth-44)
	box := ui.Around(ui.Pt(h.Free.Centre().X, y), h.Measure(text, font)+44, height)
	h.Rounded(box, 8, plate)
	h.Mark(shape, ui.Pt(box.X+17, y), 11, ink)
	h.Text(text, ui.Pt(box.X+31, y), font, ui.Bright)
}

// alarm puts into words what the music says.
func (h HUD) alarm() (word string, shape ui.Shape, ink ui.Color) {
	guards := h.Sim.Neighbours()
	doing := func(mode guard.Mode) bool {
		for _, g := range guards {
			if g.Mode() == mode && g.Body().Alive() {
				return true
			}
		}
		return false
	}
	switch {
	case doing(guard.Engage):
		return "They are after you", ui.Bolt, ui.Red
	case doing(guard.Search):
		return "They are searching", ui.Ring, ui.Amber
	case doing(guard.Investigate):
		return "Someone is suspicious", ui.Ring, ui.Gold
	}
	return "", 0, ui.Color{}
}

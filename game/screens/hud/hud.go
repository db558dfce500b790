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

var (
	plate     = ui.Fade(ui.Night, 0.88)
	alarmFont = ui.Bold(12)
)

// HUD is one frame's display.
type HUD struct {
	*ui.Canvas
	Layout
	Sim     *sim.Sim
	View    *view.View
	Prompts input.Prompts
	Taken   []ui.Rect // by what has been drawn so far
}

// Plate paints a background, and takes its room.
func (h *HUD) Plate(box ui.Rect) {
	h.Rounded(box, 8, plate)
	h.Taken = append(h.Taken, box)
}

// DrawFlash reddens the screen for a moment after the thief is hit, or only its edges if the view is calm.
func (h *HUD) DrawFlash() {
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
func (h *HUD) DrawGoal() {
	w := h.Sim.World
	goal, ink := "Steal the "+w.Level().LootName(), ui.Gold
	if w.Thief.HasLoot {
		if goal, ink = "You have the "+w.Level().LootName()+". Reach the exit", ui.Teal; h.Measure(goal, h.headlineFont())+pillPadding > h.headline.W {
			goal = "Reach the exit"
		}
	}
	h.DrawBanner(ui.Diamond, ink, goal)
	if word, shape, ink := h.alarmSign(); word != "" && h.alarm.W > 0 {
		h.drawPill(h.alarm, shape, ink, word, alarmFont)
	}
}

// DrawBanner puts a line where the goal would be.
func (h *HUD) DrawBanner(shape ui.Shape, ink ui.Color, text string) {
	h.drawPill(h.headline, shape, ink, text, h.headlineFont())
}

func (h *HUD) headlineFont() ui.Font {
	if h.Compact() {
		return ui.Bold(13)
	}
	return ui.Bold(14)
}

const pillPadding = 36

// drawPill puts a line into a room, as near to the middle of the screen as it can, or at the side if the rows are stacked.
func (h *HUD) drawPill(room ui.Rect, shape ui.Shape, ink ui.Color, text string, font ui.Font) {
	text = h.Fit(text, font, room.W-pillPadding)
	middle := h.Free.Centre().X
	if h.stacked {
		if middle = h.Free.X; room.X > h.vitals.X {
			middle = h.Free.Right()
		}
	}
	box := ui.Around(ui.Pt(middle, room.Centre().Y), h.Measure(text, font)+pillPadding, room.H).Inside(room)
	h.Plate(box)
	h.Mark(shape, ui.Pt(box.X+14, box.Centre().Y), 11, ink)
	h.Text(text, ui.Pt(box.X+26, box.Centre().Y), font, ui.Bright)
}

// alarmSign puts into words what the music says.
func (h *HUD) alarmSign() (word string, shape ui.Shape, ink ui.Color) {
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
	case h.Sim.World.Thief.ExitIsHeld():
		if word = "They hold the exit: stun them, blind them or draw them off"; h.Measure(word, alarmFont)+pillPadding > h.alarm.W {
			word = "Exit held: stun or smoke"
		}
		return word, ui.Bolt, ui.Red
	case doing(guard.Engage):
		return "They are after you", ui.Bolt, ui.Red
	case doing(guard.Search):
		return "They are searching", ui.Ring, ui.Amber
	case doing(guard.Investigate):
		return "Someone is suspicious", ui.Ring, ui.Gold
	}
	return "", 0, ui.Color{}
}

package hud

import (
	"fmt"

	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// prompt is a control and what it does.
type prompt struct{ Key, Does string }

// DrawControls shows what the thief has to throw and which controls do what, or the stick and buttons for fingers.
func (h *HUD) DrawControls(pad input.TouchPad) {
	p := h.Prompts
	if p.Device() == input.Touch {
		h.drawTouchPad(pad)
		return
	}
	slot := ui.Box(h.Free.X+h.edge, h.Free.Bottom()-h.edge-32, 0, 32)
	for _, throw := range input.Throws {
		slot.W = h.drawSlot(slot, throw.Action, throw.Item)
		slot.X += slot.W + 4
	}
	row := []prompt{
		{p.Move(), "move"}, {p.For(input.Sneak), "sneak"}, {p.For(input.Sprint), "sprint"},
		{p.For(input.Strike), "strike"}, {p.For(input.Use), "use"},
	}
	for len(row) > 0 && h.rowWidth(row) > h.Free.Right()-h.edge-slot.X {
		row = row[:len(row)-1]
	}
	if len(row) > 0 {
		h.drawPrompts(ui.Pt(h.Free.Right()-h.edge-h.rowWidth(row)/2, slot.Centre().Y), row...)
	}
}

// DrawPaused says where the game stands still, and which keys move it, in place of the goal.
func (h *HUD) DrawPaused() {
	tick := fmt.Sprint("tick ", h.Sim.World.Tick)
	row := []prompt{{"Paused", tick}, {"P", "resume"}, {".", "step"}}
	if h.Prompts.Device() != input.Keyboard || h.stacked || h.rowWidth(row) > h.headline.W {
		h.DrawBanner(ui.Hourglass, ui.Gold, "Paused at "+tick)
		return
	}
	h.drawPrompts(ui.Around(h.Free.Centre(), h.rowWidth(row), 32).Inside(h.headline).Centre(), row...)
}

// drawSlot shows one item's key and count, and returns the width that it took.
func (h *HUD) drawSlot(slot ui.Rect, action input.Action, item world.Item) float64 {
	key, count, ink := h.Prompts.For(action), h.Sim.World.Thief.Stock[item], ui.Bright
	if count == 0 || h.Sim.World.Thief.Wait(item) > 0 {
		ink = ui.Faint
	}
	number, y := fmt.Sprint("×", count), slot.Centre().Y
	name := string(action)
	if h.Free.W < 480 {
		name = ""
	}
	slot.W = h.KeyWidth(key) + h.Measure(name, ui.Regular(13)) + h.Measure(number, ui.Bold(14)) + 52
	h.Plate(slot)
	x := slot.X + 14 + h.Key(ui.Pt(slot.X+8, y), key)
	h.Sprite(h.View.ItemIcon(item), ui.Pt(x+8, y), 2)
	x += 22
	x += h.Text(name, ui.Pt(x, y), ui.Regular(13), ink) + 6
	h.Text(number, ui.Pt(x, y), ui.Bold(14), ink)
	return slot.W
}

const promptGap, promptSpacing = 6, 14

func (h *HUD) rowWidth(row []prompt) float64 {
	width := 4.0
	for _, p := range row {
		width += h.KeyWidth(p.Key) + promptGap + h.Measure(p.Does, ui.Regular(13)) + promptSpacing
	}
	return width
}

// drawPrompts draws a row of controls centred on a point.
func (h *HUD) drawPrompts(at ui.Point, row ...prompt) {
	box := ui.Around(at, h.rowWidth(row), 32).Inside(h.Free)
	h.Plate(box)
	h.drawRow(box, 1, row...)
}

func (h *HUD) drawRow(box ui.Rect, opacity float64, row ...prompt) {
	x, y := box.X+8, box.Centre().Y
	for _, p := range row {
		x += h.FadedKey(ui.Pt(x, y), p.Key, opacity) + promptGap
		x += h.Text(p.Does, ui.Pt(x, y), ui.Regular(13), ui.Fade(ui.Bright, opacity)) + promptSpacing
	}
}

// NoteAtHand asks for room to say what Use would do, beside the thing that it would do it to.
func (h *HUD) NoteAtHand(notes *ui.Notes) {
	w, camera := h.Sim.World, &h.View.Camera
	usable := w.Hands.AtHand()
	if usable.Act == world.NoAct {
		return
	}
	row, thing, thief := []prompt{{h.Prompts.For(input.Use), usable.Verb}}, camera.Point(usable.Pos), camera.Point(w.ThiefPos())
	if usable.Act == world.BarDoor { // or he would take Use for the way to open it
		row = append([]prompt{{h.Prompts.Move(), "open"}}, row...)
	}
	below := ui.Around(ui.Pt(thing.X, max(thing.Y, thief.Y)+0.5*camera.TileSize()+26), h.rowWidth(row), 32)
	over := ui.Around(ui.Pt(thing.X, min(thing.Y, thief.Y)-1.5*camera.TileSize()-26), below.W, below.H)
	notes.Add(ui.Note{Rank: ui.Urgent, Forms: notes.Docked(view.PromptDock, ui.Pt(below.W, below.H), below, over), Draw: func(s ui.Shown) {
		h.Rounded(s.Box, 8, ui.Fade(plate, s.Opacity))
		h.drawRow(s.Box, s.Opacity, row...)
	}})
}

func (h *HUD) drawTouchPad(pad input.TouchPad) {
	if pad.Steering || !pad.Cramped {
		h.drawStick(pad)
	}
	for _, button := range pad.Buttons {
		h.drawTouchButton(button)
	}
}

func (h *HUD) drawStick(pad input.TouchPad) {
	const knobSize = 34
	faint := ui.Fade(ui.Bright, 0.3)
	if !pad.Steering {
		h.Taken = append(h.Taken, ui.Box(pad.Stick.X-input.SprintRadius, pad.Stick.Y-input.SprintRadius-18, 2*input.SprintRadius, 2*input.SprintRadius+18))
	}
	h.Mark(ui.Disc, pad.Stick, 2*input.SneakRadius, ui.Fade(ui.Night, 0.45))
	h.Mark(ui.Ring, pad.Stick, 2*input.SneakRadius, faint)
	h.Mark(ui.Ring, pad.Stick, 2*input.SprintRadius, faint)
	push := pad.Knob.Sub(pad.Stick)
	h.Mark(ui.Disc, pad.Stick.Add(push.Mul(min(1, 1.1*input.SprintRadius/max(1, push.Len())))), knobSize, ui.Fade(ui.Teal, 0.55))
	for word, up := range map[string]float64{"sneak": input.SneakRadius - 12, "walk": (input.SneakRadius + input.SprintRadius) / 2, "sprint": input.SprintRadius + 10} {
		h.Centred(word, pad.Stick.Sub(ui.Pt(0, up)), ui.Bold(12), ui.Fade(ui.Bright, 0.8))
	}
}

func (h *HUD) drawTouchButton(button input.TouchButton) {
	w, fill, label := h.Sim.World, ui.Fade(ui.Night, 0.65), button.At
	if button.Held {
		fill = ui.Fade(ui.Teal, 0.6)
	}
	h.Mark(ui.Disc, button.At, 2*button.Radius, fill)
	h.Taken = append(h.Taken, button.Box())
	ink := ui.Bright
	if button.Action == input.Use && w.Hands.AtHand().Act == world.NoAct {
		ink = ui.Faint
	}
	for _, throw := range input.Throws {
		if throw.Action == button.Action {
			if label.Y -= 6; w.Thief.Stock[throw.Item] == 0 {
				ink = ui.Faint
			}
			h.Centred(fmt.Sprint("×", w.Thief.Stock[throw.Item]), label.Add(ui.Pt(0, 16)), ui.Bold(13), ink)
		}
	}
	h.Mark(ui.Ring, button.At, 2*button.Radius, ui.Fade(ink, 0.6))
	h.Centred(h.Prompts.For(button.Action), label, ui.Bold(13), ink)
}

package hud

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/view"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// DrawVitals shows the thief's health, how lit he is, what he stands on, his breath and what he carries.
func (h *HUD) DrawVitals() {
	w := h.Sim.World
	thief, body := &w.Thief, &w.Bodies[world.ThiefBody]
	box := h.vitals
	h.Plate(box)
	for i := range max(world.ThiefHealth, body.Health) {
		h.Sprite(h.View.Heart(i < body.Health), ui.Pt(box.X+18+float64(i)*20, box.Y+15), 2)
	}
	h.drawFooting(ui.Pt(box.Right()-10, box.Y+16))
	h.drawLight(ui.Box(box.X+10, box.Y+32, box.W-20, 18))

	below := ui.Box(box.X, max(box.Bottom(), h.headline.Bottom())+4, 0, 22)
	carried := func(icon *ebiten.Image, label string) {
		below.W = h.Measure(label, ui.Regular(12)) + 42
		h.Plate(below)
		h.Sprite(icon, ui.Pt(below.X+17, below.Centre().Y), 2)
		h.Text(label, ui.Pt(below.X+33, below.Centre().Y), ui.Regular(12), ui.Bright)
		below.Y += below.H + 3
	}
	if taken, all := w.Valuables(); all > 0 {
		carried(h.View.ValuableIcon(levels.Valuables[0]), fmt.Sprintf("%d of %d", taken, all))
	}
	for _, key := range [...]levels.Key{levels.Brass, levels.Iron, levels.Silver, levels.Gold} {
		if thief.Keys.Has(key) {
			carried(h.View.KeyIcon(key), key.String()+" key")
		}
	}
	if below.W = box.W; thief.Breath < world.FullBreath && w.ThiefAbout() {
		h.drawBreath(below)
	}
}

// drawLight is the gauge: a ramp of bars that fills as the thief is lit.
func (h *HUD) drawLight(r ui.Rect) {
	const bars = 10
	pitch, font := 11.0, ui.Bold(14)
	if h.Compact() {
		pitch, font = 7, ui.Bold(12)
	}
	w := h.Sim.World
	light, word, ink := w.Thief.Light, "In shadow", ui.Muted
	switch view.LightingOf(w) {
	case view.InShadow:
	case view.Hidden:
		light, word, ink = 0, "Hidden", ui.Teal
	case view.InBrightLight:
		word, ink = "Brightly lit", ui.Gold
	case view.InLight:
		word, ink = "In the light", ui.Amber
	}
	for i := range bars {
		height, fill := 6+(r.H-6)*float64(i)/(bars-1), ui.Rule
		if light*bars > i*world.FullLight {
			fill = ink
		}
		h.Fill(ui.Box(r.X+float64(i)*pitch, r.Bottom()-height, pitch*0.72, height), fill)
	}
	h.RightAligned(word, ui.Pt(r.Right(), r.Centre().Y+2), font, ink)
}

func (h *HUD) drawFooting(end ui.Point) {
	w := h.Sim.World
	switch w.Terrain.FootingAt(w.ThiefPos()) {
	case world.Quiet:
		h.RightAligned("Soft floor", end, ui.Regular(12), ui.Teal)
	case world.Loud:
		h.RightAligned("Loud floor", end, ui.Bold(12), ui.Amber)
	}
}

func (h *HUD) drawBreath(box ui.Rect) {
	thief, word, ink := &h.Sim.World.Thief, "Breath", ui.Teal
	if thief.Winded {
		word, ink = "Winded", ui.Amber
	}
	h.Plate(box)
	h.RightAligned(word, ui.Pt(box.Right()-10, box.Centre().Y), ui.Bold(12), ink)
	bar := ui.Box(box.X+10, box.Centre().Y-3, box.W-76, 6)
	h.Fill(bar, ui.Rule)
	bar.W *= float64(thief.Breath) / world.FullBreath
	h.Fill(bar, ink)
}

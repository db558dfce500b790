package overlay

import (
	"fmt"
	"slices"

	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// DrawLabels says what each guard is doing. Labels keep inside bounds, and off the characters and what is taken.
func (o *Overlay) DrawLabels(c *ui.Canvas, bounds ui.Rect, taken []ui.Rect) {
	camera := o.camera
	if !o.Open {
		return
	}
	var targets []target
	selected := o.Selected()
	tile := camera.TileSize()
	outline := func(feet ui.Point) ui.Rect { return ui.Around(feet.Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3) }
	thief := outline(camera.Point(o.session.Sim.World.ThiefPos()))
	thief.H += tile // his breath is shown under him
	taken = append(taken, thief)
	for _, g := range o.inView() {
		if feet := camera.Point(g.Body().Pos); camera.Free.Contains(feet) {
			taken, targets = append(taken, outline(feet)), append(targets, target{outline(feet), g, true})
		}
	}
	// In a crowd the selected guard gets the first choice of room.
	if i := slices.IndexFunc(targets, func(t target) bool { return t.guard == selected }); i > 0 {
		targets[0], targets[i] = targets[i], targets[0]
	}
	bodies := len(targets)
	for _, t := range targets {
		feet := camera.Point(t.guard.Body().Pos)
		box, fits := ui.Around(feet.Add(ui.Pt(0, 20)), labelWidth(c, t.guard), 18).Placed(bounds, taken, 4)
		if !fits && t.guard != selected {
			continue
		}
		if !box.Inset(-16).Contains(feet) { // pushed away by a crowd
			c.Dots(feet, ui.Around(feet, 0, 0).Inside(box).Centre(), 4, 2, 0, ui.Muted)
		}
		taken, targets = append(taken, box), append(targets, target{box, t.guard, false})
	}
	for _, t := range targets {
		o.offerPin(t)
	}
	for _, label := range targets[bodies:] {
		o.drawLabel(c, label.guard, label.box)
	}
	if g := selected; g != nil && g.Body().Alive() && !g.Facts().Visible.Value {
		if place, name := belief(g); place.Known && bounds.Contains(camera.Point(place.Pos)) {
			box, _ := ui.Around(camera.Point(place.Pos).Add(ui.Pt(0, 24)), c.Measure(name, look.Small)+10, 16).Placed(bounds, taken, 4)
			c.Rounded(box, 4, ui.Fade(ui.Night, 0.8))
			c.Centred(name, box.Centre(), look.Small, view.ModeColor(g.Mode()))
		}
	}
}

// target is a guard's label or body on screen.
type target struct {
	box    ui.Rect
	guard  *guard.Guard
	isBody bool
}

// offerPin lets a click pin a guard, or unpin him. A body that is near enough to fight is left for striking.
func (o *Overlay) offerPin(t target) {
	const fightingDistance = 3
	id, name := t.guard.BodyID, "debug.label."
	if t.isBody {
		name = "debug.body."
	}
	if !t.isBody || o.session.Paused || o.distance(t.guard) > fightingDistance {
		o.kit.Area(name+t.guard.Name(), t.box, func() {
			wasPinned := o.pinned && o.selected == id
			o.Pin(id)
			o.pinned = !wasPinned
		})
	}
}

const labelGap = 6

var labelBold = ui.Bold(11)

func labelWords(c *ui.Canvas, g *guard.Guard) (number, mode, leaf string) {
	return fmt.Sprint(int(g.BodyID)), modePath(g), c.Fit(g.Activity(), look.Small, 160)
}

func labelWidth(c *ui.Canvas, g *guard.Guard) float64 {
	number, mode, leaf := labelWords(c, g)
	width := c.Measure(number, labelBold) + c.Measure(mode, look.Small) + c.Measure(leaf, labelBold) + 4*labelGap
	if rate := rateTag(g); rate != "" {
		width += c.Measure(rate, labelBold) + labelGap
	}
	return width
}

func (o *Overlay) drawLabel(c *ui.Canvas, g *guard.Guard, box ui.Rect) {
	number, mode, leaf := labelWords(c, g)
	border := ui.Rule
	if g == o.Selected() {
		border = ui.Teal
	}
	c.Framed(box, 5, ui.Night, border)
	p := ui.Pt(box.X+labelGap, box.Centre().Y)
	p.X += c.Text(number, p, labelBold, ui.Bright) + labelGap
	p.X += c.Text(mode, p, look.Small, view.ModeColor(g.Mode())) + labelGap
	p.X += c.Text(leaf, p, labelBold, ui.Bright) + labelGap
	c.Text(rateTag(g), p, labelBold, ui.Gold)
}

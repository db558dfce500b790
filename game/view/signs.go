package view

import (
	"fmt"
	"math"
	"unicode"
	"unicode/utf8"

	"offguard/game/geom"
	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/world"
)

// DrawSigns paints what the player must be able to read: the way to the goal,
// and each guard's suspicion, wounds and words. They keep inside bounds; it returns the room that they take.
func (v *View) DrawSigns(c *ui.Canvas, bounds ui.Rect) (taken []ui.Rect) {
	tile := v.Camera.TileSize()
	thief := ui.Around(v.above(v.sim.World.Bodies[world.ThiefBody].Pos, 0.6), tile*0.8, tile*1.3)
	taken = append(taken, thief, v.drawGoal(c, bounds))
	var speakers []*guard.Guard
	for _, g := range v.sim.Guards {
		if !g.Body().Alive() {
			v.drawSnores(c, g.Body())
			continue
		}
		sign, ink := alertSign(g)
		feet, head := v.Camera.Point(g.Body().Pos), v.above(g.Body().Pos, heightOf(g))
		if !bounds.Contains(head.Sub(ui.Pt(0, 13))) {
			if sign != "" && (g.Senses.Suspicion > 0 || g.Facts().Visible.Value) {
				at := v.drawEdgeArrow(c, bounds, head, ink)
				v.drawBadge(c, at, g, sign, ink)
				taken = append(taken, ui.Around(at, 26, 26))
			}
			continue
		}
		taken = append(taken, ui.Box(feet.X-12, head.Y, 24, feet.Y-head.Y))
		if ui.Around(head.Sub(ui.Pt(0, 9)), 26, 30).Overlaps(thief) { // step aside, and do not hide him
			head.X = thief.Centre().X + math.Copysign(thief.W/2+16, head.X-thief.Centre().X)
		}
		drawWounds(c, head.Add(ui.Pt(0, 3)), g)
		if !g.CanSee() {
			for i := range 3 {
				star := ui.Polar(v.clock/9+float64(i)*2*math.Pi/3, 12)
				c.Mark(ui.Diamond, head.Add(ui.Pt(star.X, star.Y*0.4-4)), 8, ui.Gold)
			}
		} else if sign != "" {
			v.drawBadge(c, head.Sub(ui.Pt(0, 13)), g, sign, ink)
			taken = append(taken, ui.Around(head.Sub(ui.Pt(0, 9)), 26, 30))
		}
		speakers = append(speakers, g)
	}
	for _, g := range speakers {
		taken = v.drawSpeech(c, g, bounds, taken)
	}
	return taken
}

func (v *View) above(pos geom.Vec, tiles float64) ui.Point {
	return v.Camera.Point(pos).Sub(ui.Pt(0, tiles*v.Camera.TileSize()))
}

// heightOf is how many tiles above his feet a guard's signs begin.
func heightOf(g *guard.Guard) float64 {
	return map[*guard.Kind]float64{guard.Swordsman: 1.65, guard.Archer: 1.6, guard.Captain: 1.85, guard.Hound: 1.15}[g.Kind()]
}

func alertSign(g *guard.Guard) (string, ui.Color) {
	switch mode := g.Mode(); {
	case g.Facts().Tracking.Value:
		return "!", ui.Red
	case mode == guard.Search:
		return "?", ui.Amber
	case mode == guard.Investigate || g.Senses.Suspicion > 0:
		return "?", ui.Gold
	default:
		return "", ui.Color{}
	}
}

// drawBadge shows ? inside a ring of dots that fills with suspicion, and then a solid !.
func (v *View) drawBadge(c *ui.Canvas, at ui.Point, g *guard.Guard, sign string, ink ui.Color) {
	const dots = 24
	c.Mark(ui.Disc, at, 22, ui.Fade(ui.Night, 0.85))
	if sign == "!" {
		c.Mark(ui.Disc, at, 19, ink)
		c.Centred(sign, at, ui.Bold(16), ui.Bright)
		return
	}
	for i := range dots * g.Senses.Suspicion / guard.Certain {
		c.Mark(ui.Disc, at.Add(ui.Polar((float64(i)/dots-0.25)*2*math.Pi, 10)), 4, ui.Amber)
	}
	c.Centred(sign, at, ui.Bold(15), ink)
}

// drawSnores tells a guard who can be woken from one who cannot.
func (v *View) drawSnores(c *ui.Canvas, body *world.Body) {
	if !body.KnockedOut || !body.Lying() || !v.Camera.Sees(body.Pos, geom.Tile) {
		return
	}
	for i := range 3 {
		age := math.Mod(v.clock/150+float64(i)/3, 1)
		at := v.above(body.Pos, 0.5+age*0.8).Add(ui.Pt(12*age+2*math.Sin(age*9), 0))
		c.Centred("z", at.Add(ui.Pt(1, 1)), ui.Bold(14), ui.Fade(ui.Night, 2*(1-age)))
		c.Centred("z", at, ui.Bold(14), ui.Fade(ui.Bright, 2*(1-age)))
	}
}

func drawWounds(c *ui.Canvas, at ui.Point, g *guard.Guard) {
	const pip = 6
	health := g.Body().Health
	if health == g.Kind().Health {
		return
	}
	bar := ui.Around(at, float64(g.Kind().Health*pip+1), 5)
	c.Fill(bar, ui.Night)
	for i := range health {
		c.Fill(ui.Box(bar.X+1+float64(i)*pip, bar.Y+1, pip-1, 3), ui.Red)
	}
}

func (v *View) drawSpeech(c *ui.Canvas, g *guard.Guard, bounds ui.Rect, taken []ui.Rect) []ui.Rect {
	const lifetime, fadeTime = 2.4 * world.Second, 15
	opacity := (lifetime - float64(v.sim.World.Tick-g.Speech.Tick)) / fadeTime
	if opacity <= 0 {
		return taken
	}
	font := ui.Regular(13)
	line := c.Fit(g.Speech.Line, font, 320)
	at := v.above(g.Body().Pos, heightOf(g)).Sub(ui.Pt(0, 36))
	box, fits := ui.Around(at, c.Measure(line, font)+16, 21).Placed(bounds, taken, -4)
	if !fits {
		return taken
	}
	c.Rounded(box, 7, ui.Fade(ui.Bright, min(0.94, opacity)))
	c.Centred(line, box.Centre(), font, ui.Fade(ui.Night, opacity))
	return append(taken, box)
}

func (v *View) drawGoal(c *ui.Canvas, bounds ui.Rect) ui.Rect {
	w := v.sim.World
	if !w.ThiefAbout() {
		return ui.Rect{}
	}
	name, ink := capitalised(v.level.LootName()), ui.Gold
	if w.Thief.HasLoot {
		name, ink = "Exit", ui.Teal
	}
	if at := v.above(w.Goal(), 1.7+0.1*math.Sin(v.clock/10)); bounds.Contains(at) {
		c.Turned(ui.Dart, at.Add(ui.Pt(0, 1)), 20, math.Pi/2, ui.Night)
		c.Turned(ui.Dart, at, 16, math.Pi/2, ink)
		return ui.Around(at, 20, 20)
	}
	at := v.drawEdgeArrow(c, bounds, v.Camera.Point(w.Goal()), ink)
	label := fmt.Sprintf("%s %.0f m", name, w.Goal().Dist(w.Bodies[world.ThiefBody].Pos).Tiles())
	box := ui.Around(at, c.Measure(label, ui.Bold(12))+14, 20).Inside(bounds.Inset(26))
	c.Rounded(box, 10, ui.Fade(ui.Night, 0.85))
	c.Centred(label, box.Centre(), ui.Bold(12), ink)
	return box
}

func capitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// drawEdgeArrow points from the edge of bounds at something outside, and returns a place for its label.
func (v *View) drawEdgeArrow(c *ui.Canvas, bounds ui.Rect, target ui.Point, ink ui.Color) ui.Point {
	inner := bounds.Inset(12)
	from := ui.Around(v.Camera.Point(v.sim.World.Bodies[world.ThiefBody].Pos), 0, 0).Inside(inner.Inset(1)).Centre()
	way := target.Sub(from)
	reach := min(
		max((inner.X-from.X)/way.X, (inner.Right()-from.X)/way.X),
		max((inner.Y-from.Y)/way.Y, (inner.Bottom()-from.Y)/way.Y),
	)
	tip, angle := from.Add(way.Mul(reach)), math.Atan2(way.Y, way.X)
	c.Turned(ui.Dart, tip, 24, angle, ui.Night)
	c.Turned(ui.Dart, tip, 18, angle, ink)
	return tip.Sub(ui.Polar(angle, 24))
}

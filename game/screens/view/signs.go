package view

import (
	"math"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// DrawSigns paints each guard's suspicion, wounds and words. They keep inside
// bounds and clear of what is taken, to which it adds their own room.
func (v *View) DrawSigns(c *ui.Canvas, bounds ui.Rect, taken ...ui.Rect) []ui.Rect {
	thief := v.ThiefBox()
	v.drawBars(c)
	v.drawRackets(c)
	taken = append(taken, thief)
	type speaker struct {
		*guard.Guard
		badge ui.Point
	}
	var speakers []speaker
	for _, g := range v.guards {
		if !g.Body().Alive() {
			if body := g.Body(); body.KnockedOut && body.Lying() { // he can be woken
				v.drawSnores(c, body.Pos, 0.5)
			}
			continue
		}
		sign, ink := alertSign(g)
		feet, head := v.Camera.Point(g.Body().Pos), v.above(g.Body().Pos, costumeOf(g.Kind().Costume).height)
		if !bounds.Contains(head.Sub(ui.Pt(0, 13))) {
			if sign != "" && (g.Senses.Suspicion > 0 || g.Facts().Visible.Value || g.Mode() == guard.Investigate && v.Camera.Sees(g.Body().Pos, 6*geom.Tile)) {
				_, at := v.drawEdgeArrow(c, bounds, head, ink)
				v.drawBadge(c, at, g, sign, ink)
				taken = v.drawReason(c, g, at, bounds, append(taken, ui.Around(at, 26, 26)))
			}
			continue
		}
		taken = append(taken, ui.Box(feet.X-12, head.Y, 24, feet.Y-head.Y))
		if ui.Around(head.Sub(ui.Pt(0, 9)), 26, 30).Overlaps(thief) { // step aside, and do not hide him
			head.X = thief.Centre().X + math.Copysign(thief.W/2+16, head.X-thief.Centre().X)
		}
		drawWounds(c, head.Add(ui.Pt(0, 3)), g)
		switch {
		case g.Doing("doze") != nil && sign == "":
			v.drawSnores(c, g.Body().Pos, 1.2)
		case !g.CanSee():
			for i := range 3 {
				star := ui.Polar(v.clock/9+float64(i)*2*math.Pi/3, 12)
				c.Mark(ui.Diamond, head.Add(ui.Pt(star.X, star.Y*0.4-4)), 8, ui.Gold)
			}
		case sign != "":
			v.drawBadge(c, head.Sub(ui.Pt(0, 13)), g, sign, ink)
			taken = append(taken, ui.Around(head.Sub(ui.Pt(0, 9)), 26, 30))
		case g.Facts().Wary.Value:
			c.Sprite(v.sprites.texture(v.sprites.wary), head.Sub(ui.Pt(0, 9)), 2)
		}
		speakers = append(speakers, speaker{g, head.Sub(ui.Pt(0, 13))})
	}
	for _, s := range speakers {
		if s.CanSee() {
			taken = v.drawReason(c, s.Guard, s.badge, bounds, taken)
		}
	}
	for _, s := range speakers {
		taken = v.drawSpeech(c, s.Guard, bounds, taken)
	}
	return taken
}

// ThiefBox is where the thief is on screen.
func (v *View) ThiefBox() ui.Rect {
	tile := v.Camera.TileSize()
	return ui.Around(v.above(v.sim.World.ThiefPos(), 0.6), tile*0.8, tile*1.3)
}

func (v *View) above(pos geom.Vec, tiles float64) ui.Point {
	return v.Camera.Point(pos).Sub(ui.Pt(0, tiles*v.Camera.TileSize()))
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

// drawSnores lets them rise from a height, in tiles.
func (v *View) drawSnores(c *ui.Canvas, pos geom.Vec, height float64) {
	if !v.Camera.Sees(pos, geom.Tile) {
		return
	}
	for i := range 3 {
		age := math.Mod(v.clock/150+float64(i)/3, 1)
		at := v.above(pos, height+age*0.8).Add(ui.Pt(12*age+2*math.Sin(age*9), 0))
		c.Centred("z", at.Add(ui.Pt(1, 1)), ui.Bold(14), ui.Fade(ui.Night, 2*(1-age)))
		c.Centred("z", at, ui.Bold(14), ui.Fade(ui.Bright, 2*(1-age)))
	}
}

// drawBars shows how much is left of each bar that is being battered.
func (v *View) drawBars(c *ui.Canvas) {
	for _, i := range v.near.doors {
		if door := &v.sim.World.Doors.All[i]; door.State == world.Barred && door.Pushed > 0 {
			gauge := ui.Around(v.above(v.level.Doors[i].Centre(), 1.2), 38, 7)
			c.Fill(gauge, ui.Night)
			gauge = gauge.Inset(1.5)
			gauge.W *= 1 - float64(door.Pushed)/world.BarTime
			c.Fill(gauge, ui.Gold)
		}
	}
}

// racketWords are the captions of the noises that come from nobody who is drawn.
var racketWords = map[world.Sound]string{world.Yowl: "Miaow!", world.Cry: "Stop, thief!"}

func (v *View) drawRackets(c *ui.Canvas) {
	w := v.sim.World
	for i := range w.Noises.All {
		if n := &w.Noises.All[i]; v.Camera.Sees(n.Pos, geom.Tile) && racketWords[n.Sound] != "" {
			age := float64(w.Tick-n.Tick) / world.Second
			at := v.above(n.Pos, 0.4+0.6*easeOut(age))
			c.Centred(racketWords[n.Sound], at.Add(ui.Pt(1, 1)), ui.Bold(14), ui.Fade(ui.Night, 4*(1-age)))
			c.Centred(racketWords[n.Sound], at, ui.Bold(14), ui.Fade(ui.Gold, 4*(1-age)))
		}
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
	line := c.Fit(g.Speech.Line, font, min(320, bounds.W-16))
	at := v.above(g.Body().Pos, costumeOf(g.Kind().Costume).height).Sub(ui.Pt(0, 36))
	box, fits := ui.Around(at, c.Measure(line, font)+16, 21).Placed(bounds, taken, -4)
	if !fits {
		return taken
	}
	c.Rounded(box, 7, ui.Fade(ui.Bright, min(0.94, opacity)))
	c.Centred(line, box.Centre(), font, ui.Fade(ui.Night, opacity))
	return append(taken, box)
}

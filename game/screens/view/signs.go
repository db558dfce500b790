package view

import (
	"math"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// signs asks for room for what is written over the world.
type signs struct {
	*brush
	errand errand
}

// note adds the way to the goal, and each guard's suspicion, reasons and words.
func (sg *signs) note(c *ui.Canvas, notes *ui.Notes) {
	var sightings []turn
	for _, g := range sg.guards {
		if spotting := &g.Senses.Spotting; spotting.Happened {
			sightings = append(sightings, turnAt(g, spottingOf(g, sg.sim.World), spotting.Tick))
		}
	}
	spotter, _ := whoseTurn(sightings, sg.sim.World.Tick, wordsTime)
	var badges []badge
	for _, g := range sg.guards {
		if b, shown := sg.noteSign(c, notes, g, g == spotter.Guard); shown {
			badges = append(badges, b)
		}
	}
	sg.noteBars(c, notes)
	sg.noteGoal(c, notes)
	sg.noteReasons(c, notes, badges, spotter)
	sg.noteSpeech(c, notes)
	sg.noteRackets(c, notes)
}

// badge is the room for a guard's sign, beside which his reason goes.
type badge struct {
	*guard.Guard
	box ui.Rect
}

const badgeSize = 24

// noteSign shows what state a guard is in. It reports whether he is one whose reasons should be given.
func (sg *signs) noteSign(c *ui.Canvas, notes *ui.Notes, g *guard.Guard, isSpotter bool) (badge, bool) {
	body, head := g.Body(), sg.badgePlace(g)
	sign, ink := alertSign(g)
	onScreen := notes.Bounds.Contains(head)
	small := func(rank ui.Rank, fade float64, box ui.Rect, draw func(ui.Shown)) {
		if onScreen {
			notes.Add(ui.Note{Rank: rank, Fade: fade, Forms: ui.Boxes(box), Draw: draw})
		}
	}
	crowding, rank := notes.Arena.Crowding(sg.middleOf(g)), ui.Urgent
	if !g.Facts().Tracking.Value { // in a fight, what the rest suspect can wait
		crowding = notes.Arena.Heat
	}
	if notes.Arena.Heat > 0.5 { // then the rows beside the fight come first
		rank = ui.Useful
	}
	switch {
	case !body.Alive():
		if body.KnockedOut && body.Lying() { // he can be woken
			small(ui.Incidental, crowding, ui.Around(sg.above(body.Pos, 1).Add(ui.Pt(6, -4)), 24, 32), sg.snores(c))
		}
	case g.Doing(guard.TaskDoze) != nil && sign == "":
		small(ui.Useful, 0, ui.Around(head.Add(ui.Pt(6, -2)), 24, 32), sg.snores(c))
	case !g.CanSee():
		small(ui.Useful, 0, ui.Around(head.Add(ui.Pt(0, 6)), 32, 16), func(s ui.Shown) {
			for i := range 3 {
				star := ui.Polar(sg.clock/9+float64(i)*2*math.Pi/3, 12)
				c.Mark(ui.Diamond, s.Box.Centre().Add(ui.Pt(star.X, star.Y*0.35)), 8, ui.Fade(ui.Gold, s.Opacity))
			}
		})
	case sign == "":
		if g.Facts().Wary.Value {
			small(ui.Incidental, crowding, ui.Around(head, 20, 12), func(s ui.Shown) {
				c.FadedSprite(sg.sprites.texture(sg.sprites.wary), s.Box.Centre(), 2, s.Opacity)
			})
		}
		return badge{g, ui.Around(head, badgeSize, badgeSize)}, onScreen
	case onScreen:
		// In the thick of a fight a sign says nothing that his cone does not, once there has been time to see the first appear.
		if isSpotter {
			crowding *= ui.Ramp(float64(sg.sim.World.Tick-g.Senses.Spotting.Tick), world.Second/2, world.Second)
		}
		aside := ui.Pt(sg.Camera.TileSize()*0.4+badgeSize/2+2*ui.NoteGap, 0)
		at := func(p ui.Point) ui.Rect { return ui.Around(p, badgeSize, badgeSize) }
		heat := notes.Arena.Heat
		notes.Add(ui.Note{
			Rank: rank, Fade: crowding, Forms: []ui.Form{{Box: at(head)}, {Box: at(sg.middleOf(g).Add(aside)), Fade: heat}, {Box: at(sg.middleOf(g).Sub(aside)), Fade: heat}},
			Draw: func(s ui.Shown) { drawBadge(c, s.Box.Centre(), g, s.Opacity) },
		})
		return badge{g, at(head)}, true
	case g.Senses.Suspicion > 0 || g.Mode() == guard.Investigate && sg.Camera.Sees(body.Pos, 6*geom.Tile):
		p := sg.pointTo(notes.Bounds, head)
		forms := p.forms(ui.Pt(2*badgeSize, 2*badgeSize))
		notes.Add(ui.Note{Rank: rank, Fade: crowding, Forms: forms, Draw: func(s ui.Shown) {
			p.drawDart(c, s.Box.Centre().Add(ui.Polar(p.angle, badgeSize/2)), ink, s.Opacity)
			drawBadge(c, s.Box.Centre().Sub(ui.Polar(p.angle, badgeSize/2)), g, s.Opacity)
		}})
		return badge{g, forms[0].Box.Inside(notes.Bounds)}, true
	}
	return badge{}, false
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
func drawBadge(c *ui.Canvas, at ui.Point, g *guard.Guard, opacity float64) {
	const dots = 24
	sign, ink := alertSign(g)
	c.Mark(ui.Disc, at, 22, ui.Fade(ui.Night, 0.85*opacity))
	if sign == "!" {
		c.Mark(ui.Disc, at, 19, ui.Fade(ink, opacity))
		c.Centred(sign, at, ui.Bold(16), ui.Fade(ui.Bright, opacity))
		return
	}
	for i := range dots * g.Senses.Suspicion / guard.Certain {
		c.Mark(ui.Disc, at.Add(ui.Polar((float64(i)/dots-0.25)*2*math.Pi, 10)), 4, ui.Fade(ui.Amber, opacity))
	}
	c.Centred(sign, at, ui.Bold(15), ui.Fade(ink, opacity))
}

// snores lets them rise through a box.
func (sg *signs) snores(c *ui.Canvas) func(ui.Shown) {
	return func(s ui.Shown) {
		for i := range 3 {
			age := math.Mod(sg.clock/150+float64(i)/3, 1)
			at := ui.Pt(s.Box.X+6+10*age+math.Sin(age*9), s.Box.Bottom()-7-(s.Box.H-15)*age)
			c.Centred("z", at.Add(ui.Pt(1, 1)), ui.Bold(13), ui.Fade(ui.Night, 2*(1-age)*s.Opacity))
			c.Centred("z", at, ui.Bold(13), ui.Fade(ui.Bright, 2*(1-age)*s.Opacity))
		}
	}
}

// noteBars shows how much is left of each bar that is being battered.
func (sg *signs) noteBars(c *ui.Canvas, notes *ui.Notes) {
	for _, i := range sg.near.doors {
		door, middle := &sg.sim.World.Doors.All[i], sg.level.Doors[i].Centre()
		if door.State != world.Barred || door.Pushed == 0 || !notes.Bounds.Contains(sg.Camera.Point(middle)) {
			continue
		}
		notes.Add(ui.Note{
			Rank: ui.Urgent, Forms: ui.Boxes(ui.Around(sg.above(middle, 1.2), 38, 7), ui.Around(sg.above(middle, -0.6), 38, 7)),
			Draw: func(s ui.Shown) {
				c.Fill(s.Box, ui.Fade(ui.Night, s.Opacity))
				gauge := s.Box.Inset(1.5)
				gauge.W *= 1 - float64(door.Pushed)/world.BarTime
				c.Fill(gauge, ui.Fade(ui.Gold, s.Opacity))
			},
		})
	}
}

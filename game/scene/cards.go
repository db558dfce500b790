package scene

import (
	"fmt"
	"math"

	"offguard/game/ui"
	"offguard/game/world"
)

// showsEnding waits a moment after the run ends, so that the last blow is seen.
func (g *Game) showsEnding() bool {
	return g.endedAt != 0 && g.session.Sim.World.Tick-g.endedAt >= world.Second/2
}

// endingCard sits low, so that it does not hide how the run ended.
func endingCard(free ui.Rect) ui.Rect {
	const width, height = 540, 200
	return ui.Box(free.Centre().X-width/2, free.Bottom()-bottomBar-height-6, width, height)
}

func endingButtons(free ui.Rect) (again, next ui.Rect) {
	card := endingCard(free)
	middle := ui.Pt(card.Centre().X, card.Bottom()-34)
	return ui.Around(middle.Sub(ui.Pt(80, 0)), 148, 32), ui.Around(middle.Add(ui.Pt(80, 0)), 148, 32)
}

// drawCard draws whichever message lies over the game.
func (g *Game) drawCard(c *ui.Canvas, free ui.Rect) {
	switch s := g.session; {
	case s.Fault != nil:
		card := ui.Around(free.Centre(), 700, 190)
		drawMessage(c, card, "A guard's tree has an error", ui.Red, s.Fault.Error())
		c.Centred("P carries on without him", ui.Pt(card.Centre().X, card.Bottom()-22), ui.Regular(13), ui.Muted)
	case !s.Started:
		g.drawOpening(c, free)
	case g.showsEnding():
		g.drawEnding(c, free)
	}
}

// drawOpening keeps to the half of the screen that the thief is not in.
func (g *Game) drawOpening(c *ui.Canvas, free ui.Rect) {
	thief := g.view.Camera.Point(g.session.Sim.World.Bodies[world.ThiefBody].Pos)
	card := ui.Box(free.Right()-470-40, free.Bottom()-bottomBar-174-16, 470, 174)
	if thief.X > free.Centre().X {
		card.X = free.X + 40
	}
	c.Framed(card, 12, ui.Panel, ui.Rule)
	x := card.Centre().X
	c.Centred("O F F G U A R D", ui.Pt(x, card.Y+38), ui.Bold(34), ui.Teal)
	c.Centred("Guards see only inside their cones, and lamplight gives", ui.Pt(x, card.Y+76), ui.Regular(14), ui.Muted)
	c.Centred("you away faster. They hear whatever makes a ring.", ui.Pt(x, card.Y+95), ui.Regular(14), ui.Muted)
	c.Centred("Press any key or click to begin", ui.Pt(x, card.Y+127), ui.Bold(15), ui.Gold)
	c.Centred("or N for the level “"+g.session.NextLevel()+"”", ui.Pt(x, card.Y+150), ui.Regular(12), ui.Faint)

	you := thief.Sub(ui.Pt(0, 1.6*g.view.Camera.TileSize()))
	c.Turned(ui.Dart, you, 14, math.Pi/2, ui.Teal)
	c.Centred("You", you.Sub(ui.Pt(0, 17)), ui.Bold(13), ui.Teal)
}

func (g *Game) drawEnding(c *ui.Canvas, free ui.Rect) {
	title, ink, detail := "Caught", ui.Red, g.session.Ending()
	if g.session.Sim.World.Thief.Outcome == world.Won {
		seconds := g.endedAt / world.Second
		title, ink = "The crown is yours", ui.Gold
		detail = fmt.Sprintf("Out in %d:%02d. %s", seconds/60, seconds%60, detail)
	}
	c.Fill(free, ui.Fade(ui.Night, 0.45))
	drawMessage(c, endingCard(free), title, ink, detail)
	again, next := endingButtons(free)
	c.Button(again, "R", "Play again", again.Contains(g.frame.Cursor))
	c.Button(next, "N", "Play "+g.session.NextLevel(), next.Contains(g.frame.Cursor))
}

func drawMessage(c *ui.Canvas, card ui.Rect, title string, ink ui.Color, detail string) {
	const mostLines, lineHeight = 4, 21
	c.Framed(card, 12, ui.Panel, ui.Rule)
	c.Centred(title, ui.Pt(card.Centre().X, card.Y+42), ui.Bold(28), ink)
	lines := c.Wrap(detail, ui.Regular(15), card.W-56)
	lines = lines[:min(len(lines), mostLines)]
	for i, line := range lines {
		y := card.Y + 102 + (float64(i)-float64(len(lines)-1)/2)*lineHeight
		c.Centred(line, ui.Pt(card.Centre().X, y), ui.Regular(15), ui.Bright)
	}
}

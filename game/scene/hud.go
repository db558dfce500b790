package scene

import (
	"fmt"

	"offguard/game/session"
	"offguard/game/ui"
	"offguard/game/world"
)

// The heights of the strips that the HUD keeps for itself.
const (
	topBar    = 50
	bottomBar = 42
)

var plate = ui.Fade(ui.Night, 0.9)

type hint struct{ key, does string }

// controls lists the keys, with the wait for anything that is not ready.
func controls(w *world.World) []hint {
	item := func(name string, i world.Item) string {
		if wait := w.Wait(i); wait > 0 {
			return fmt.Sprintf("in %d s", (wait+world.Second-1)/world.Second)
		}
		return name
	}
	return []hint{
		{"WASD", "move"}, {"C", "sneak"}, {"Shift", "sprint"}, {"Click", "strike"}, {"Right click", "pebble"},
		{"Q", item("smoke", world.Smoke)}, {"X", item("stun", world.Flash)}, {"P", "pause"}, {"R", "restart"},
	}
}

func (g *Game) drawHUD(c *ui.Canvas, free ui.Rect) {
	w := g.session.Sim.World
	const flashTime = 20
	if age := w.Tick - w.Bodies[world.ThiefBody].LastHit.Tick; age < flashTime {
		c.Fill(free, ui.Fade(ui.Red, 0.2*(1-float64(age)/flashTime)))
	}
	g.drawVitals(c, ui.Box(free.X+12, free.Y+12, 214, 32))

	if g.session.Paused {
		drawHints(c, ui.Pt(free.Centre().X+20, free.Y+28), []hint{
			{"Paused", fmt.Sprint("tick ", w.Tick)}, {"P", "resume"}, {".", "step"}, {"N", g.session.NextLevel()},
		})
	} else {
		drawGoal(c, ui.Pt(free.Centre().X, free.Y+28), w)
	}

	drawHints(c, ui.Pt(free.Centre().X, free.Bottom()-23), controls(w))
	if door := w.DoorAtHand(); door >= 0 && w.ThiefAbout() {
		does := [...]string{world.Open: "shut the door", world.Shut: "bar the door", world.Barred: "lift the bar"}[w.Doors[door].State]
		drawHints(c, ui.Pt(free.Centre().X, free.Bottom()-bottomBar-16), []hint{{"F", does}})
	}
}

func drawGoal(c *ui.Canvas, at ui.Point, w *world.World) {
	goal, ink := "Steal the crown, then slip away", ui.Gold
	if w.Thief.HasLoot {
		goal, ink = "You have the crown. Reach the exit", ui.Teal
	}
	box := ui.Around(at, c.Measure(goal, ui.Bold(14))+46, 32)
	c.Rounded(box, 8, plate)
	c.Mark(ui.Diamond, ui.Pt(box.X+18, box.Centre().Y), 11, ink)
	c.Text(goal, ui.Pt(box.X+32, box.Centre().Y), ui.Bold(14), ui.Bright)
}

func (g *Game) drawVitals(c *ui.Canvas, box ui.Rect) {
	w := g.session.Sim.World
	c.Rounded(box, 8, plate)
	middle := box.Centre().Y
	for i := range world.ThiefHealth {
		heart := g.view.Heart(i < w.Bodies[world.ThiefBody].Health)
		c.Sprite(heart, ui.Pt(box.X+19+float64(i)*23, middle), 2)
	}
	label, ink := "In shadow", ui.Muted
	if w.Thief.Light >= session.LitFrom {
		label, ink = "In the light", ui.Gold
	}
	gem := ui.Pt(box.X+119, middle)
	c.Mark(ui.Ring, gem, 16, ink)
	c.Mark(ui.Disc, gem, 10, ui.Fade(ui.Gold, float64(w.Thief.Light)/world.FullLight*1.5))
	c.Text(label, gem.Add(ui.Pt(14, 0)), ui.Regular(13), ink)
}

// drawHints draws a row of keys, centred on p.
func drawHints(c *ui.Canvas, p ui.Point, row []hint) {
	const gap, spacing = 6, 16
	font, width := ui.Regular(12), 0.0
	for _, h := range row {
		width += c.KeyWidth(h.key) + gap + c.Measure(h.does, font) + spacing
	}
	box := ui.Around(p, width+4, 30)
	c.Rounded(box, 8, plate)
	x := box.X + 10
	for _, h := range row {
		x += c.Key(ui.Pt(x, p.Y), h.key) + gap
		x += c.Text(h.does, ui.Pt(x, p.Y), font, ui.Muted) + spacing
	}
}

package scene

import (
	"cmp"
	"fmt"
	"math"

	"offguard/game/screens/hud"
	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// cards draws what lies over a run, besides the HUD and the results.
type cards struct {
	*playScreen
	hud hud.HUD
}

// drawHeadline says what the goal is, unless something else matters more.
func (k cards) drawHeadline() {
	h := k.hud
	s := k.Session
	switch {
	case s.Watching() && !s.Behind():
		h.DrawBanner(ui.Square, ui.Gold, "The replay has ended")
	case s.Paused:
		h.DrawPrompts(ui.Pt(h.Free.Centre().X, h.Free.Y+28),
			hud.Prompt{Key: "Paused", Does: fmt.Sprint("tick ", s.Sim.World.Tick)}, hud.Prompt{Key: "P", Does: "resume"}, hud.Prompt{Key: ".", Does: "step"})
	case s.ByBot():
		h.DrawBanner(ui.Triangle, ui.Teal, "The bot is playing")
	case s.Sim.World.ThiefAbout():
		h.DrawGoal()
	}
}

// drawCornerButtons gives the pointer and fingers what keys otherwise do.
func (k cards) drawCornerButtons() {
	h := k.hud
	const overlayButton = 164
	box := ui.Box(h.Free.Right()-12-84, h.Free.Y+12, 84, 32)
	if !k.overlay.Open {
		box.X -= overlayButton
	}
	k.kit.Button("hud.menu", box, "Menu", k.pause, widgets.Key(h.Prompts.Pick("Esc", "Start")))
	if k.byTouch() && k.controlling() && !k.Watching() {
		for i, label := range []string{"−", "+"} {
			zoom := ui.Box(h.Free.Centre().X-46+48*float64(i), h.Free.Bottom()-hud.BottomBar, 44, 40)
			k.kit.Button("hud.zoom"+[]string{"out", "in"}[i], zoom, label, func() { k.view.Camera.Zoom(2*i - 1) })
		}
	}
}

// drawOpening waits for the player, in the half of the screen that the thief is not in.
func (k cards) drawOpening() {
	h := k.hud
	const width, padding = 440, 22
	w, c, font := k.Sim.World, h.Canvas, ui.Regular(14)
	mission, number := missionNamed(w.Level().Name), missionNumber(w.Level().Name)
	above, verb := "Your own map", "begin"
	if number > 0 {
		above = fmt.Sprintf("Mission %d of %d", number, len(missionEntries))
	} else if mission == crowdEntry {
		above = words.Thousands(len(k.Sim.Guards)) + " guards"
	}
	idea := c.Wrap(cmp.Or(mission.Idea, "Guards see only inside their cones, and lamplight gives you away faster."), font, width-2*padding)
	if w.Tick > 0 {
		above, verb, idea = "Saved at "+words.Clock(w.Tick), "carry on", nil
	}
	thief, height := k.view.Camera.Point(w.ThiefPos()), 126+font.LineHeight()*float64(len(idea))
	card := ui.Box(h.Free.Right()-width-24, h.Free.Bottom()-height-24, width, height)
	if thief.X > h.Free.Centre().X {
		card.X = h.Free.X + 24
	}
	c.Framed(card, 12, ui.Panel, ui.Rule)
	x := card.Centre().X
	c.Centred(above+"  ·  "+w.Difficulty.String(), ui.Pt(x, card.Y+24), ui.Regular(12), ui.Muted)
	c.Centred(c.Fit(mission.Title, ui.Bold(28), width-2*padding), ui.Pt(x, card.Y+53), ui.Bold(28), ui.Teal)
	c.Paragraph(idea, ui.Box(card.X, card.Y+78, width, 0), font, ui.Bright, true)
	how := cmp.Or(h.Prompts.Pick("Press any key or click", "Press any button"), "Touch the screen")
	c.Centred(how+" to "+verb, ui.Pt(x, card.Bottom()-26), ui.Bold(15), ui.Gold)

	you := thief.Sub(ui.Pt(0, 1.6*k.view.Camera.TileSize()))
	c.Turned(ui.Dart, you, 14, math.Pi/2, ui.Teal)
	c.Centred("You", you.Sub(ui.Pt(0, 17)), ui.Bold(13), ui.Teal)
}

func (k cards) drawFault() {
	c, free := k.hud.Canvas, k.hud.Free
	const width, mostLines = 700, 4
	font := ui.Regular(15)
	lines := c.Wrap(k.Fault.Error(), font, width-56)
	lines = lines[:min(len(lines), mostLines)]
	card := ui.Around(free.Centre(), width, 130+font.LineHeight()*float64(len(lines)))
	k.kit.Panel(card)
	c.Centred("A guard's tree has an error", ui.Pt(card.Centre().X, card.Y+36), ui.Bold(24), ui.Red)
	c.Paragraph(lines, ui.Box(card.X, card.Y+62, width, 0), font, ui.Bright, true)
	k.kit.Button("fault.resume", ui.Around(ui.Pt(card.Centre().X, card.Bottom()-34), 220, 32), "Carry on without him",
		func() { k.Paused = false }, widgets.Key("P"))
}

func (k cards) verdictMark(verified bool) ui.Shape {
	switch {
	case verified:
		return ui.Tick
	case k.Behind():
		return ui.Triangle
	}
	return ui.Cross
}

// drawVerdict shows how far a replay has got, and how it compares with its recording.
func (k cards) drawVerdict() {
	c, free := k.hud.Canvas, k.hud.Free
	s, font := k.Session, ui.Regular(14)
	verdict, verified := s.Verdict()
	_, last := s.Span()
	width := min(720, free.W-24)
	lines := c.Wrap(verdict, font, width-200)
	height := 42 + font.LineHeight()*float64(len(lines))
	card := ui.Box(free.Centre().X-width/2, free.Bottom()-height-12, width, height)
	k.kit.Panel(card)
	c.Mark(k.verdictMark(verified), ui.Pt(card.X+24, card.Centre().Y), 16, ui.Gold)
	c.Text("Replay  "+words.Clock(s.Sim.World.Tick)+" of "+words.Clock(last), ui.Pt(card.X+46, card.Y+20), ui.Bold(14), ui.Gold)
	c.Paragraph(lines, ui.Box(card.X+46, card.Y+31, 0, 0), font, ui.Bright, false)
	k.kit.Button("replay.play", ui.Around(ui.Pt(card.Right()-78, card.Centre().Y), 128, 34), "Play from here", func() {
		s.TakeOver()
		s.Paused, s.Started = false, false
	})
}

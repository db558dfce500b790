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
	hud *hud.HUD
}

// drawFixed paints all that keeps its place on screen, and takes its room and the thief's.
func (k cards) drawFixed() {
	h := k.hud
	if !k.results.haveFocus() || !h.Compact() { // the results need the room
		h.DrawVitals()
		k.drawHeadline()
		k.drawCornerButtons()
	}
	if k.controlling() {
		h.DrawControls(k.reader.TouchPad(h.Free))
	}
	h.Taken = append(append(h.Taken, k.kit.Taken()...), k.view.ThiefBox())
	costsPanel{k.Session, &k.meter}.draw(h)
}

// drawHeadline says what the goal is, unless something else matters more.
func (k cards) drawHeadline() {
	h := k.hud
	s := k.Session
	switch {
	case s.Watching() && !s.Behind():
		h.DrawBanner(ui.Square, ui.Gold, "The replay has ended")
	case s.Paused:
		h.DrawPaused()
	case s.ByBot() && !s.Finished():
		h.DrawBanner(ui.Triangle, ui.Teal, "The "+s.Player()+" is playing")
	case s.Sim.World.ThiefAbout():
		h.DrawGoal()
	}
}

// drawCornerButtons gives the pointer and fingers what keys otherwise do.
func (k cards) drawCornerButtons() {
	h := k.hud
	if h.Menu.W > 0 {
		k.kit.Button("hud.menu", h.Menu, "Menu", k.pause, widgets.Key(h.Prompts.Pick("Esc", "Start")))
	}
	if k.toWorkshop != nil && k.overlay.Open && !h.Compact() && k.overlay.Selected() != nil {
		k.kit.Button("hud.workshop", ui.Box(h.Menu.Right()-140, h.Menu.Bottom()+4, 140, h.Menu.H), "Edit his kind", k.toWorkshop,
			widgets.Key(h.Prompts.Pick("F10", "")), widgets.Tip("Change this guard's body and mind, or make a new kind from him"))
	}
	if h.Zoom[0].W > 0 && !k.results.showing() {
		k.kit.Button("hud.zoomout", h.Zoom[0], "−", func() { k.view.Camera.Zoom(-1) })
		k.kit.Button("hud.zoomin", h.Zoom[1], "+", func() { k.view.Camera.Zoom(1) })
	}
}

// drawOpening waits for the player, clear of the thief.
func (k cards) drawOpening() {
	h := k.hud
	w, c := k.Sim.World, h.Canvas
	font, heavy, padding, bounds := ui.Regular(14), ui.Bold(28), 22.0, h.Free.Inset(24)
	width := 440.0
	if c.Compact() {
		font, heavy, padding, bounds = ui.Regular(13), ui.Bold(20), 12, h.Free.Inset(8)
		if width = min(width, bounds.W); !c.Upright() {
			width = min(bounds.W, max(250, bounds.W/2-24)) // so that it fits on one side of him
		}
	}
	mission, number := missionNamed(w.Level().Name), missionNumber(w.Level().Name)
	above, verb := "Your own map", "begin"
	if number > 0 {
		above = fmt.Sprintf("Mission %d of %d", number, len(missionEntries))
	} else if h, ok := heistOf(mission.Name); ok {
		above = heistCaption(h)
	} else if mission == crowdEntry {
		above = words.Thousands(len(k.Sim.Guards)) + " guards"
	}
	idea := c.Wrap(cmp.Or(mission.Idea, "Guards see only inside their cones, and lamplight gives you away faster."), font, width-2*padding)
	if k.overlay.Open && c.Compact() {
		idea = nil
	}
	if w.Tick > 0 {
		above, verb, idea = "Saved at "+words.Clock(w.Tick), "carry on", nil
	}
	you := k.view.Camera.Point(w.ThiefPos()).Sub(ui.Pt(0, 1.6*k.view.Camera.TileSize()))
	c.Turned(ui.Dart, you, 14, math.Pi/2, ui.Teal)
	c.Centred("You", you.Sub(ui.Pt(0, 17)), ui.Bold(13), ui.Teal)
	thief := k.view.ThiefBox().Union(ui.Around(you.Sub(ui.Pt(0, 12)), 30, 30))

	height := 3*padding + 32 + heavy.LineHeight() + font.LineHeight()*float64(len(idea))
	card := ui.Box(bounds.Right()-width, bounds.Bottom()-height, width, height)
	if you.X > bounds.Centre().X {
		card.X = bounds.X
	}
	if moved, found := card.Nearest(bounds, append(h.Taken, thief), 4); found {
		card = moved
	} else {
		card, _ = card.Nearest(bounds, []ui.Rect{thief, h.Menu}, 4)
	}
	h.Taken = append(h.Taken, card, thief)
	c.Framed(card, 12, ui.Panel, ui.Rule)
	rest := card.Inset(padding)
	c.Centred(above+"  ·  "+w.Difficulty.String(), rest.Cut(14).Centre(), ui.Regular(12), ui.Muted)
	c.Centred(c.Fit(mission.Title, heavy, rest.W), rest.Cut(heavy.LineHeight()+padding/2).Centre(), heavy, ui.Teal)
	rest.Cut(c.Paragraph(idea, rest, font, ui.Bright, true) + padding/2)
	how := cmp.Or(h.Prompts.Pick("Press any key or click", "Press any button"), "Touch the screen")
	c.Centred(how+" to "+verb, rest.Centre(), ui.Bold(14), ui.Gold)
}

func (k cards) drawFault() {
	const padding, titleHeight = 16, 36
	c, free, font := k.hud.Canvas, k.hud.Free.Inset(8), ui.Regular(14)
	width, button := min(700, free.W), c.Target(32)
	frame := 3*padding + titleHeight + button
	lines := c.WrapTo(k.Fault.Error(), font, width-2*padding, min(8, int((free.H-frame)/font.LineHeight())))
	card := ui.Around(free.Centre(), width, frame+font.LineHeight()*float64(len(lines)))
	k.kit.Panel(card)
	rest := card.Inset(padding)
	c.Centred("A guard's tree has an error", rest.Cut(titleHeight).Centre(), ui.Bold(20), ui.Red)
	rest.Cut(c.Paragraph(lines, rest, font, ui.Bright, true) + padding)
	k.kit.Button("fault.resume", ui.Around(rest.Centre(), 220, button), "Carry on without him", func() { k.Paused = false }, widgets.Key("P"))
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
	width, button := min(720, free.W-16), ui.Pt(128, c.Target(34))
	if c.Compact() {
		font, button.X = ui.Regular(12), 100
	}
	lines := c.WrapTo(verdict, font, width-button.X-56, int(free.H/3/font.LineHeight()))
	height := max(button.Y+12, 40+font.LineHeight()*float64(len(lines)))
	card := ui.Box(free.Centre().X-width/2, free.Bottom()-height-8, width, height)
	k.kit.Panel(card)
	c.Mark(k.verdictMark(verified), ui.Pt(card.X+20, card.Centre().Y), 16, ui.Gold)
	c.Text("Replay  "+words.Clock(s.Sim.World.Tick)+" of "+words.Clock(last), ui.Pt(card.X+38, card.Y+20), ui.Bold(14), ui.Gold)
	c.Paragraph(lines, ui.Box(card.X+38, card.Y+31, 0, 0), font, ui.Bright, false)
	k.kit.Button("replay.play", ui.Around(ui.Pt(card.Right()-button.X/2-10, card.Centre().Y), button.X, button.Y), "Play from here", func() {
		s.TakeOver()
		s.Paused, s.Started = false, false
	})
}

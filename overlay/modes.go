package overlay

import (
	"cmp"
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

func (o *Overlay) drawModes(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	y := box.Y + 12
	x := box.X + c.Text(session.GuardTitle(g), ui.Pt(box.X, y), ui.Bold(17), ui.Bright) + 10
	c.Text(modePath(g), ui.Pt(x, y+1), ui.Bold(13), view.ModeColor(g.Mode()))
	chosen := "matters most"
	if o.Pinned() {
		chosen = "pinned"
	}
	c.RightAligned(chosen, ui.Pt(box.Right(), y+1), look.Small, ui.Faint)
	c.Text(c.Fit(o.knowledge(g), look.Body, box.W), ui.Pt(box.X, y+21), look.Body, ui.Muted)

	const gap = 4
	calm := ui.Box(box.X, box.Y+46, box.W*0.43, 52)
	combat := ui.Box(calm.Right()+gap, calm.Y, box.W-calm.W-gap, calm.H)
	o.drawModeGroup(c, calm, g, guard.Calm, guard.Patrol, guard.Investigate)
	o.drawModeGroup(c, combat, g, guard.Combat, guard.Engage, guard.Search, guard.Retreat)
}

func modePath(g *guard.Guard) string {
	if !g.Body().Alive() {
		return "fallen"
	}
	return g.Mode().Path()
}

// knowledge says what the guard knows, and how he knows it.
func (o *Overlay) knowledge(g *guard.Guard) string {
	facts, now := g.Facts(), o.now()
	seconds := func(age int64) float64 { return float64(age) / world.Second }
	switch {
	case g.Fault != "":
		return g.Fault
	case !g.Body().Alive():
		return "Struck down."
	case g.MindIsDown():
		return "His mind is down, and will recover from its last commit."
	case !g.CanSee():
		return "Stunned."
	case facts.Tracking.Value && facts.Visible.Value:
		return "Sees you."
	case facts.Tracking.Value:
		return fmt.Sprintf("Tracking you; last placed by %s, %.1f s ago.", facts.LastKnown.Source, seconds(facts.LastKnown.Age(now)))
	case g.Senses.Suspicion > 0:
		return fmt.Sprintf("Has glimpsed something: %d%% sure.", 100*g.Senses.Suspicion/guard.Certain)
	case g.Mode() != guard.Patrol && facts.Lead.Value.Known:
		return fmt.Sprintf("His lead came from %s, %.1f s ago.", facts.Lead.Source, seconds(facts.Lead.Age(now)))
	case g.Hold.Hold != 0:
		return fmt.Sprintf("Suspects nothing. Hold %v.", g.Hold.Station)
	default:
		return "Suspects nothing."
	}
}

func (o *Overlay) drawModeGroup(c *ui.Canvas, box ui.Rect, g *guard.Guard, parent guard.Mode, children ...guard.Mode) {
	const inset = 4
	ink, border := ui.Faint, ui.Raised
	if g.Mind.Mode.Active && g.InCombat() == (parent == guard.Combat) {
		ink, border = ui.Bright, view.ModeColor(g.Mode())
	}
	c.Framed(box, 7, ui.Panel, border)
	c.Text(parent.String(), ui.Pt(box.X+9, box.Y+12), look.Small, ink)
	width := (box.W-inset)/float64(len(children)) - inset
	for i, mode := range children {
		chip := ui.Box(box.X+inset+float64(i)*(width+inset), box.Bottom()-inset-24, width, 24)
		active, name := g.Mind.Mode.Active && g.Mode() == mode, g.Name()
		if active {
			o.link(c, "mode."+mode.String(), chip, "Why this mode?", func() { o.ask(cmp.Or(o.latest(name, mind.EventChoose), o.latest(name, trace.Mode))) })
		} else {
			o.link(c, "mode."+mode.String(), chip, "Why not?", func() {
				o.tree.Select(bt.NoNode)
				o.ShowTab(nodeTab)
			})
		}
		look.State(c, chip, mode.String(), active, view.ModeColor(mode))
		if next, waiting := g.NextMode(); waiting && next == mode {
			c.Mark(ui.Hourglass, ui.Pt(chip.Centre().X, chip.Y-9), 10, view.ModeColor(mode))
		}
	}
}

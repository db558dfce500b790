package overlay

import (
	"fmt"
	"reflect"
	"strings"

	"offguard/ai/mind"
	"offguard/ai/utility"
	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/view"
	"offguard/game/world"
)

const lineHeight = 15

// drawUtility draws each mode's score as a bar, beside the considerations that make it.
func drawUtility(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const barAt, barWidth = 70, 62
	box = drawHeading(c, box, "UTILITY", "a score is the product of its considerations")
	for i, option := range g.Desires() {
		mode, score := guard.Mode(i), g.Mind.Scores[i]
		y, font, ink := box.Y+(float64(i)+0.5)*lineHeight, small, ui.Muted
		if mode == g.Mode() {
			font, ink = ui.Bold(11), view.ModeColor(mode)
		}
		c.Text(option.Name, ui.Pt(box.X, y), font, ink)
		c.Fill(ui.Box(box.X+barAt, y-4, barWidth, 8), ui.Raised)
		if score > 0 {
			c.Fill(ui.Box(box.X+barAt, y-4, barWidth*float64(score)/float64(utility.One), 8), view.ModeColor(mode))
		}
		c.Text(score.String(), ui.Pt(box.X+barAt+barWidth+5, y), font, ink)
		var factors []string
		for _, factor := range option.Explain(g) {
			if factor.Score == 0 {
				factors = append(factors, factor.Name+": no")
			} else if factor.Score != utility.One {
				factors = append(factors, factor.Name+" "+factor.Score.String())
			}
		}
		const factorsAt = barAt + barWidth + 36
		c.Text(c.Fit(strings.Join(factors, " × "), small, box.W-factorsAt), ui.Pt(box.X+factorsAt, y), small, ui.Faint)
	}
}

// drawPlan draws the steps in a flow, with the current one lit.
func drawPlan(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const height, gap = 19, 4
	plan, current := &g.Work.Installed, g.CurrentStep()
	box = drawHeading(c, box, "PLAN", fmt.Sprintf("%s, generation %d", g.Kind().Brain, g.Mind.Generation))
	write := func(text string, ink ui.Color) {
		for i, line := range c.Wrap(text, body, box.W) {
			if y := box.Y + (float64(i)+0.5)*lineHeight; y < box.Bottom() {
				c.Text(line, ui.Pt(box.X, y), body, ink)
			}
		}
	}
	switch {
	case g.Mind.NoPlan != "":
		write(g.Mind.NoPlan, ui.Amber)
		return
	case g.Kind() == guard.Hound:
		write("It makes no plans: each state of its machine registers an action.", ui.Muted)
		return
	case len(plan.Steps) == 0:
		write("No steps: he runs the tree that was written for "+plan.Mode.String()+".", ui.Muted)
		return
	}
	c.Text(c.Fit(plan.Method, small, box.W), ui.Pt(box.X, box.Y+5), small, ui.Faint)
	chip := ui.Box(box.X, box.Y+lineHeight, 0, height)
	for i, step := range plan.Steps {
		if chip.W = c.Measure(step.Name, heavy) + 12; chip.Right() > box.Right() {
			chip.X, chip.Y = box.X, chip.Y+height+gap
		}
		drawState(c, chip, step.Name, i == current && g.Mind.Stage == mind.Acting, ui.Teal)
		chip.X += chip.W + gap
	}
}

// drawBlackboard lists every entry of the guard's facts, whatever its type.
func (o *Overlay) drawBlackboard(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const valueAt, sourceAt, ageEnds = 72, 190, 322
	box = drawHeading(c, box, "BLACKBOARD", fmt.Sprint("snapshot ", g.Board.Snapshot, ": value, source, age, version"))
	facts, y := reflect.ValueOf(g.Facts()).Elem(), box.Y-lineHeight/2
	for field, fact := range facts.Fields() {
		y += lineHeight
		value, version := fact.FieldByName("Value"), fact.FieldByName("Version").Uint()
		age := float64(o.sim.World.Tick-fact.FieldByName("Updated").Int()) / world.Second
		ink := ui.Bright
		if value.IsZero() {
			ink = ui.Faint
		}
		if version > 0 && age < 1 {
			c.Fill(ui.Box(box.X-4, y-lineHeight/2, box.W+8, lineHeight-1), ui.Fade(ui.Teal, 0.2*(1-age)))
		}
		c.Text(field.Name, ui.Pt(box.X, y), small, ui.Muted)
		c.Text(c.Fit(fmt.Sprint(value.Interface()), small, sourceAt-valueAt-4), ui.Pt(box.X+valueAt, y), small, ink)
		if version > 0 {
			c.Text(c.Fit(fact.FieldByName("Source").String(), small, ageEnds-sourceAt-40), ui.Pt(box.X+sourceAt, y), small, ui.Muted)
			c.RightAligned(fmt.Sprintf("%.1f s", age), ui.Pt(box.X+ageEnds, y), small, ui.Muted)
		}
		c.RightAligned(fmt.Sprint("v", version), ui.Pt(box.Right(), y), small, ui.Faint)
	}
}

func drawIdentities(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = drawHeading(c, box, "IDENTITIES", fmt.Sprint(g.Kind().Name, ", version ", g.Kind().Version))
	command, instance := "none", "none"
	for _, e := range g.Commands() {
		command = fmt.Sprint("C", e.Command)
		if e.Instance != 0 {
			instance = fmt.Sprint("#", e.Instance)
		}
	}
	rows := [...]struct {
		name  string
		value any
	}{
		{"NPC instance", g.Instance}, {"mode instance", g.Mind.ModeInstance},
		{"plan generation", g.Mind.Generation}, {"tree instance", g.Mind.TreeInstance},
		{"command", command}, {"action instance", instance},
		{"hold", g.Hold.Station}, {"epoch, attempt", fmt.Sprint(g.Mind.Epoch, ", ", g.Mind.Query.Attempt)},
	}
	const gutter = 20
	width := (box.W - gutter) / 2
	for i, row := range rows {
		p := ui.Pt(box.X+float64(i%2)*(width+gutter), box.Y+(float64(i/2)+0.5)*lineHeight)
		c.Text(row.name, p, small, ui.Muted)
		c.RightAligned(fmt.Sprint(row.value), p.Add(ui.Pt(width, 0)), ui.Bold(11), ui.Bright)
	}
}

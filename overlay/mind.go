package overlay

import (
	"fmt"
	"math"
	"reflect"

	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/why"
)

// drawUtility draws each mode's score as a bar, beside the considerations that make it.
func drawUtility(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const barAt, barWidth = 70, 62
	box = look.Heading(c, box, "UTILITY", "a score is the product of its considerations")
	for i, option := range g.Desires() {
		mode, score := guard.Mode(i), g.Mind.Scores[i]
		y, font, ink := box.Y+(float64(i)+0.5)*lineHeight, look.Small, ui.Muted
		if mode == g.Mode() {
			font, ink = ui.Bold(11), view.ModeColor(mode)
		}
		c.Text(option.Name, ui.Pt(box.X, y), font, ink)
		c.Fill(ui.Box(box.X+barAt, y-4, barWidth, 8), ui.Raised)
		if score > 0 {
			c.Fill(ui.Box(box.X+barAt, y-4, barWidth*float64(score)/float64(utility.One), 8), view.ModeColor(mode))
		}
		c.Text(score.String(), ui.Pt(box.X+barAt+barWidth+5, y), font, ink)
		const factorsAt = barAt + barWidth + 36
		c.Text(c.Fit(why.Factors(option.Explain(g)), look.Small, box.W-factorsAt), ui.Pt(box.X+factorsAt, y), look.Small, ui.Faint)
	}
}

// drawPlan draws the steps in a flow, with the current one lit, and takes the space that they need off the box.
func drawPlan(c *ui.Canvas, box *ui.Rect, g *guard.Guard) {
	const height, gap, mostLines = 19, 4, 4
	plan, current := &g.Work.Installed, g.CurrentStep()
	*box = look.Heading(c, *box, "PLAN", fmt.Sprintf("%s, generation %d", g.Kind().Brain, g.Mind.Generation))
	rest := *box
	switch {
	case g.Mind.NoPlan != "":
		writeLines(c, g.Mind.NoPlan, &rest, mostLines, look.Body, ui.Amber)
	case g.Kind() == guard.Hound:
		writeLines(c, "It makes no plans: each state of its machine registers an action.", &rest, mostLines, look.Body, ui.Muted)
	case len(plan.Steps) == 0:
		writeLines(c, "No steps: he runs the tree that was written for "+plan.Mode.String()+".", &rest, mostLines, look.Body, ui.Muted)
	default:
		c.Label(plan.Method, rest.Cut(lineHeight), look.Small, ui.Faint)
		widths := make([]float64, len(plan.Steps))
		for i, step := range plan.Steps {
			widths[i] = c.Measure(step.Name, look.Heavy) + 12
		}
		chips, total := flow(widths, rest.W, height, gap)
		for i, step := range plan.Steps {
			look.State(c, moved(chips[i], rest), step.Name, i == current && g.Mind.Stage == mind.Acting, ui.Teal)
		}
		rest.Cut(total)
	}
	box.Cut(max(lineHeight+height, rest.Y-box.Y) + 3) // a short plan or none leaves the sections below where they were
}

// drawBlackboard lists every entry of the guard's facts, whatever its type.
func (o *Overlay) drawBlackboard(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = look.Heading(c, box, "BLACKBOARD", fmt.Sprint("snapshot ", g.Board.Snapshot, ": value, source, age, version"))
	facts := reflect.ValueOf(g.Facts()).Elem()
	const tightest = 12
	count := float64(facts.NumField())
	height := max(tightest, min(lineHeight, math.Floor(box.H/count)))
	o.kit.Scroll("debug.facts", box, count*height, func(content ui.Rect) {
		for field, fact := range facts.Fields() {
			o.drawFact(c, content.Cut(height), guard.FactName(field.Name), fact)
		}
	})
}

func (o *Overlay) drawFact(c *ui.Canvas, row ui.Rect, name string, fact reflect.Value) {
	value, version, y := fact.FieldByName("Value"), fact.FieldByName("Version").Uint(), row.Centre().Y
	age := float64(o.now()-fact.FieldByName("Updated").Int()) / world.Second
	o.askable(c, "fact."+name, row, trace.ID(fact.FieldByName("Event").Uint()))
	if version > 0 && age < 1 {
		c.Fill(ui.Box(row.X, row.Y, row.W, row.H-1), ui.Fade(ui.Teal, 0.2*(1-age)))
	}
	c.Label(name, row.CutLeft(70, 2), look.Small, ui.Muted)
	cell, ink := row.CutLeft(114, 4), ui.Bright
	if value.IsZero() {
		ink = ui.Faint
	}
	if fact.FieldByName("Pinned").Bool() {
		ink = ui.Gold
		c.Turned(ui.Dart, cell.CutLeft(9, 3).Centre(), 9, math.Pi/2, ink)
	}
	c.Label(fmt.Sprint(value.Interface()), cell, look.Small, ink)
	c.RightAligned(fmt.Sprint("v", version), ui.Pt(row.CutRight(32, 2).Right(), y), look.Small, ui.Faint)
	if version > 0 {
		c.RightAligned(fmt.Sprintf("%.1f s", age), ui.Pt(row.CutRight(38, 2).Right(), y), look.Small, ui.Muted)
		c.Label(fact.FieldByName("Source").String(), row, look.Small, ui.Muted)
	}
}

func drawIdentities(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = look.Heading(c, box, "IDENTITIES", fmt.Sprint(g.Kind().Name, ", version ", g.Kind().Version))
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
		c.Text(row.name, p, look.Small, ui.Muted)
		c.RightAligned(fmt.Sprint(row.value), p.Add(ui.Pt(width, 0)), ui.Bold(11), ui.Bright)
	}
}

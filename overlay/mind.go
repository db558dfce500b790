package overlay

import (
	"fmt"
	"math"
	"reflect"

	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/mind"
	"offguard/ai/utility"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

func sectionHeight(lines int) float64 { return look.HeadingHeight + 3 + lineHeight*float64(lines) }

// drawThinking draws utility, the plan and the identities, if the agent has them, and takes the space that they need off the box.
func drawThinking(f *frame, box *ui.Rect) {
	if len(f.a.Modes) > 0 {
		drawUtility(f, box.Cut(sectionHeight(len(f.a.Modes))))
		drawPlan(f, box)
	}
	if rows := (len(f.a.Identities) + 1) / 2; rows > 0 {
		drawIdentities(f, box.Cut(sectionHeight(rows)))
	}
}

// drawUtility draws each mode's score as a bar, beside the considerations that make it.
func drawUtility(f *frame, box ui.Rect) {
	const barWidth = 62
	c := f.c
	box = look.Heading(c, box, "UTILITY", "the product of its considerations")
	for _, mode := range f.a.Modes {
		row, font, ink := box.Cut(lineHeight), look.Small, ui.Muted
		if mode.Active {
			font, ink = ui.Bold(11), f.modeInk(mode.Path)
		}
		c.Label(mode.Name(), row.CutLeft(68, 2), font, ink)
		bar := ui.Around(row.CutLeft(barWidth, 5).Centre(), barWidth, 8)
		c.Fill(bar, ui.Raised)
		if bar.W *= float64(mode.Score) / float64(utility.One); mode.Score > 0 {
			c.Fill(bar, f.modeInk(mode.Path))
		}
		c.Label(mode.Score.String(), row.CutLeft(31, 0), font, ink)
		c.Label(why.Factors(mode.Factors), row, look.Small, ui.Faint)
	}
}

// drawPlan draws the steps in a flow, with the current one lit, and takes the space that they need off the box.
func drawPlan(f *frame, box *ui.Rect) {
	const height, gap, mostLines = 19, 4, 4
	c, plan := f.c, &f.a.Plan
	note := fmt.Sprint("generation ", plan.Generation)
	if plan.Planner != "" {
		note = plan.Planner + ", " + note
	}
	*box = look.Heading(c, *box, "PLAN", note)
	rest := *box
	switch {
	case plan.Failure != "":
		writeLines(c, plan.Failure, &rest, mostLines, look.Body, ui.Amber)
	case f.a.Machine != nil:
		writeLines(c, "No steps: each state of the machine registers an action.", &rest, mostLines, look.Body, ui.Muted)
	case len(plan.Steps) == 0 && plan.Method != "":
		writeLines(c, plan.Method, &rest, mostLines, look.Body, ui.Bright)
	case len(plan.Steps) == 0:
		writeLines(c, "No steps: this mode runs the tree that was written for it.", &rest, mostLines, look.Body, ui.Muted)
	default:
		c.Label(plan.Method, rest.Cut(lineHeight), look.Small, ui.Faint)
		widths := make([]float64, len(plan.Steps))
		for i, step := range plan.Steps {
			widths[i] = c.Measure(step, look.Heavy) + 12
		}
		chips, total := flow(widths, rest.W, height, gap)
		for i, step := range plan.Steps {
			look.State(c, moved(chips[i], rest), step, i == plan.Current && f.a.Stage == mind.Acting, ui.Teal)
		}
		rest.Cut(total)
	}
	box.Cut(max(lineHeight+height, rest.Y-box.Y) + 3) // a short plan or none leaves the sections below where they were
}

func drawBlackboard(f *frame, box ui.Rect) {
	const tightest = 12
	box = look.Heading(f.c, box, "BLACKBOARD", fmt.Sprint("snapshot ", f.a.Snapshot, ": value, source, age, version"))
	count := float64(len(f.a.Facts))
	height := f.target(max(tightest, min(lineHeight, math.Floor(box.H/count))))
	f.Kit.Scroll("debug.facts", box, count*height, func(content ui.Rect) {
		for _, fact := range f.a.Facts {
			drawFact(f, content.Cut(height), fact)
		}
	})
}

func drawFact(f *frame, row ui.Rect, fact inspect.Fact) {
	c, y, age := f.c, row.Centre().Y, f.seconds(f.record.Now()-fact.Updated)
	f.askable("fact."+fact.Name, row, fact.Event)
	if fact.Version > 0 && age < 1 {
		c.Fill(ui.Box(row.X, row.Y, row.W, row.H-1), ui.Fade(ui.Teal, 0.2*(1-age)))
	}
	c.Label(fact.Name, row.CutLeft(70, 2), look.Small, ui.Muted)
	const trimmings = 72 // the age and the version
	value := fmt.Sprint(fact.Value)
	cell, ink := row.CutLeft(min(row.W*0.4, max(row.W-trimmings-c.Measure(fact.Source, look.Small)-8, c.Measure(value, look.Small)+12)), 4), ui.Bright
	if fact.Value == nil || reflect.ValueOf(fact.Value).IsZero() {
		ink = ui.Faint
	}
	if fact.Pinned {
		ink = ui.Gold
		c.Turned(ui.Dart, cell.CutLeft(9, 3).Centre(), 9, math.Pi/2, ink)
	}
	c.Label(value, cell, look.Small, ink)
	c.RightAligned(fmt.Sprint("v", fact.Version), ui.Pt(row.CutRight(32, 2).Right(), y), look.Small, ui.Faint)
	if fact.Version > 0 {
		c.RightAligned(fmt.Sprintf("%.1f s", age), ui.Pt(row.CutRight(38, 2).Right(), y), look.Small, ui.Muted)
		if row.W >= min(trimmings/2, c.Measure(fact.Source, look.Small)) {
			c.Label(fact.Source, row, look.Small, ui.Muted)
		}
	}
}

func drawIdentities(f *frame, box ui.Rect) {
	const gutter = 20
	box = look.Heading(f.c, box, "IDENTITIES", f.a.Kind)
	width := (box.W - gutter) / 2
	for i, identity := range f.a.Identities {
		p := ui.Pt(box.X+float64(i%2)*(width+gutter), box.Y+(float64(i/2)+0.5)*lineHeight)
		f.c.Text(identity.Name, p, look.Small, ui.Muted)
		f.c.RightAligned(identity.Value, p.Add(ui.Pt(width, 0)), ui.Bold(11), ui.Bright)
	}
}

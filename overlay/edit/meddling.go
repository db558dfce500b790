package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Meddling is the panel that does things to one agent.
type Meddling struct {
	inspect.Meddler
	columns look.Columns
}

// Title names the panel's tab.
func (*Meddling) Title() string { return "Meddle" }

// Draw paints the panel, and declares its controls.
func (m *Meddling) Draw(c Context, box ui.Rect) {
	m.columns.Draw(c.Canvas, c.Kit, "meddle.page", box, gutter,
		look.Column{Title: "Faults", Share: 0.8, Draw: func(box ui.Rect) { m.drawFaults(c, box) }},
		look.Column{Title: "Facts", Share: 1.2, Draw: func(box ui.Rect) { m.drawFacts(c, box) }},
		look.Column{Title: "Conditions", Share: 1.2, Draw: func(box ui.Rect) { m.drawConditions(c, box) }})
}

func (m *Meddling) drawFaults(c Context, box ui.Rect) {
	box = look.Heading(c.Canvas, box, "DO TO THIS "+strings.ToUpper(c.Noun), "")
	faults := m.Faults(c.Agent.Name)
	c.Kit.Scroll("meddle.faults", box, c.rows(len(faults)), func(rest ui.Rect) {
		for _, fault := range faults {
			c.Kit.Button("meddle."+fault.Name, c.topRow(&rest), fault.Label, func() { c.report(m.Inject(c.Agent.Name, fault.Name)) },
				widgets.Tip(fault.Tip), widgets.Selected(fault.Pending), widgets.Disabled(c.Agent.Fallen))
		}
	})
}

func (m *Meddling) drawFacts(c Context, box ui.Rect) {
	box = look.Heading(c.Canvas, box, "EDIT A FACT", "it holds until you free it")
	c.Kit.Scroll("meddle.facts", box, c.rows(len(c.Agent.Facts)), func(rest ui.Rect) {
		for _, fact := range c.Agent.Facts {
			set := func(text string) error { return m.SetFact(c.Agent.Name, fact.Name, text) }
			cells, id, text, ink := look.Divide(c.topRow(&rest), gap, 1, 1.5, 0.6), "meddle.fact."+fact.Name, fmt.Sprint(fact.Value), ui.Muted
			if fact.Pinned {
				ink = ui.Gold
			}
			c.Label(fact.Name, cells[0], look.Body, ink)
			switch holds, isBool := fact.Value.(bool); {
			case !m.CanSet(c.Agent.Name, fact):
				c.Label(text, cells[1], look.Body, ui.Faint)
			case isBool:
				c.Kit.Toggle(id, cells[1], text, holds, func(on bool) { c.report(set(strconv.FormatBool(on))) })
			default:
				c.Kit.Field(id, cells[1], text, set)
			}
			if fact.Pinned {
				c.Kit.Button("meddle.free."+fact.Name, cells[2], "Free", func() { c.report(set("")) }, widgets.Tip("Give it back to the senses"))
			}
		}
	})
}

// conditions names those in all of an agent's trees, other than the constants.
func conditions(a *inspect.Agent) (names []string) {
	for _, t := range a.Trees() {
		for _, node := range t.Nodes {
			if node.Kind == bt.KindCondition && node.ID != "AlwaysSuccess" && node.ID != "AlwaysFailure" {
				names = append(names, node.Name)
			}
		}
	}
	for _, forcing := range a.Forcings { // so that one whose node has been deleted can be freed
		names = append(names, forcing.Node)
	}
	slices.SortFunc(names, func(a, b string) int { // those of a machine's transitions, which are several words, come last
		return cmp.Or(cmp.Compare(strings.Count(a, " "), strings.Count(b, " ")), cmp.Compare(a, b))
	})
	return slices.Compact(names)
}

// drawConditions lists first the one that is selected in the tree.
func (m *Meddling) drawConditions(c Context, box ui.Rect) {
	box = look.Heading(c.Canvas, box, "FORCE A CONDITION", "in every tree")
	names := conditions(c.Agent)
	if i := slices.Index(names, c.Node); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, c.Node)
	}
	c.Kit.Scroll("meddle.conditions", box, c.rows(len(names)), func(rest ui.Rect) {
		for _, name := range names {
			chosen, ink := 0, ui.Muted
			if forced := c.Agent.Forced(name); forced != nil && forced.Answer {
				chosen, ink = 1, ui.Gold
			} else if forced != nil {
				chosen, ink = 2, ui.Gold
			}
			cells := look.Divide(c.topRow(&rest), gap, 1, 1.6)
			c.Label(name+"?", cells[0], look.Body, ink)
			c.Kit.Tabs("meddle.force."+name, cells[1], []string{"free", "true", "false"}, chosen, func(i int) {
				c.report(m.Force(c.Agent.Name, name, [...]string{"", "true", "false"}[i]))
			})
		}
	})
}

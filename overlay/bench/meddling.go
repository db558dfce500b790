package bench

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Meddling is the panel that does things to one guard.
type Meddling struct{ *Bench }

// Title names the panel's tab.
func (Meddling) Title() string { return "Meddle" }

// Draw paints the panel for a guard, and declares its controls.
func (m Meddling) Draw(c *ui.Canvas, box ui.Rect, id world.BodyID, node bt.NodeID) {
	g, parts := m.Session.Sim.Guard(id), columns(box, gutter, 0.8, 1.2, 1.2)
	m.drawFaults(look.Heading(c, parts[0], "DO TO HIM", ""), g)
	m.drawFacts(c, look.Heading(c, parts[1], "EDIT A FACT", "it holds until you free it"), g)
	selected := ""
	if tree := g.Mind.Tree.Tree(); tree != nil && node >= 0 && int(node) < len(tree.Nodes()) {
		selected = tree.Nodes()[node].Name
	}
	m.drawConditions(c, look.Heading(c, parts[2], "FORCE A CONDITION", "in all his trees"), g, selected)
}

func (m Meddling) drawFaults(box ui.Rect, g *guard.Guard) {
	for _, fault := range [...]struct {
		kind       sim.MeddleKind
		label, tip string
		laid       bool
	}{
		{sim.Hurt, "Hurt", "One blow, as if from you", false},
		{sim.Stun, "Stun", "As your flash does", m.Session.Sim.World.IsStunned(g.BodyID)},
		{sim.DelayResult, "Delay his next result", "It reaches the ledger a second late", g.Delays.NextResult.Ticks > 0},
		{sim.JamCancel, "Jam his next cancel", "It times out, and is acknowledged after three seconds", g.Delays.NextCancel.Ticks > 0},
		{sim.RestartMind, "Restart his mind", "It is down for half a second, and recovers from its last commit", g.MindIsDown()},
	} {
		meddle := sim.Meddle{Kind: fault.kind, Guard: g.BodyID}
		m.Kit.Button("meddle."+string(fault.kind), topRow(&box), fault.label, func() { m.send(meddle) },
			widgets.Tip(fault.tip), widgets.Selected(fault.laid), widgets.Disabled(!g.Body().Alive()))
	}
}

func (m Meddling) drawFacts(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	facts, id := reflect.ValueOf(g.Facts()).Elem(), g.BodyID
	m.Kit.Scroll("meddle.facts", box, float64(facts.NumField()*(rowHeight+gap)), func(rest ui.Rect) {
		for field, fact := range facts.Fields() {
			name, value, pinned := guard.FactName(field.Name), fact.FieldByName("Value").Interface(), fact.FieldByName("Pinned").Bool()
			set := func(text string) { m.send(sim.Meddle{Kind: sim.SetFact, Guard: id, Name: name, Value: text}) }
			cells := columns(topRow(&rest), gap, 1, 1.5, 0.6)
			ink := ui.Muted
			if pinned {
				ink = ui.Gold
			}
			c.Label(name, cells[0], look.Body, ink)
			_, refusal := g.SetFact(name, "")
			if holds, isBool := value.(bool); isBool {
				m.Kit.Toggle("meddle.fact."+name, cells[1], fmt.Sprint(holds), holds, func(on bool) { set(strconv.FormatBool(on)) })
			} else if refusal == nil {
				m.Kit.Field("meddle.fact."+name, cells[1], fmt.Sprint(value), func(text string) error {
					return m.Session.Meddle(sim.Meddle{Kind: sim.SetFact, Guard: id, Name: name, Value: text})
				})
			} else {
				c.Label(fmt.Sprint(value), cells[1], look.Body, ui.Faint)
			}
			if pinned {
				m.Kit.Button("meddle.free."+name, cells[2], "Free", func() { set("") }, widgets.Tip("Give it back to his senses"))
			}
		}
	})
}

// drawConditions lists first the one that is selected in the tree.
func (m Meddling) drawConditions(c *ui.Canvas, box ui.Rect, g *guard.Guard, selected string) {
	names, id := g.Conditions(), g.BodyID
	if g.Kind() == guard.Hound { // of the trees, it runs only the fallback
		names = slices.DeleteFunc(names, func(name string) bool {
			return !slices.ContainsFunc(g.Mind.Fallback.Tree().Nodes(), func(n bt.NodeInfo) bool { return n.Name == name })
		})
	}
	if i := slices.Index(names, selected); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, selected)
	}
	m.Kit.Scroll("meddle.conditions", box, float64(len(names)*(rowHeight+gap)), func(rest ui.Rect) {
		for _, name := range names {
			chosen, ink := 0, ui.Muted
			if answer, forced := g.Forced(name); forced && answer {
				chosen, ink = 1, ui.Gold
			} else if forced {
				chosen, ink = 2, ui.Gold
			}
			cells := columns(topRow(&rest), gap, 1, 1.6)
			c.Label(name+"?", cells[0], look.Body, ink)
			m.Kit.Tabs("meddle.force."+name, cells[1], []string{"free", "true", "false"}, chosen, func(i int) {
				m.send(sim.Meddle{Kind: sim.Force, Guard: id, Name: name, Value: [...]string{"", "true", "false"}[i]})
			})
		}
	})
}

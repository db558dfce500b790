package overlay

import (
	"fmt"
	"path"
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/tape"
	"offguard/overlay/ui"
	"offguard/overlay/why"
)

func (o *Overlay) drawResources(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = look.Heading(c, box, "RESOURCES", "owner, generation and who waits")
	height := box.H / float64(len(g.Resources))
	for resource := range guard.Resource(len(g.Resources)) {
		row, symbol := box.Cut(height), look.Resource(resource.String())
		row.Cut(2)
		row.H -= 6
		c.Mark(symbol.Shape, row.CutLeft(12, 6).Centre(), 10, symbol.Ink)
		c.Label(symbol.Name, row.CutLeft(72, 0), look.Heavy, symbol.Ink)

		const usual, widest, trimmings = 154, 200, 76 // a long name takes room from whoever waits
		held := o.holding(g, resource)
		slot := row.CutLeft(max(usual, min(widest, c.Measure(held.owner, look.Heavy)+trimmings)), 5)
		o.askable(c, "owner."+symbol.Name, slot, held.event)
		look.Owner(c, slot, symbol, held.owner, held.generation, held.stopping)
		if text, ink := o.waiter(g, resource); text != "" {
			c.Mark(ui.Hourglass, row.CutLeft(10, 4).Centre(), 9, ink)
			c.Label(text, row, look.Small, ink)
		}
	}
}

// holding is who has a resource.
type holding struct {
	owner      string // "" if it is free
	generation uint32
	stopping   bool
	event      trace.ID // that made it so
}

// holding gives a resource as it stood at the event that has been stepped to, by undoing the rest of the tick.
func (o *Overlay) holding(g *guard.Guard, resource guard.Resource) holding {
	held := holding{generation: g.Generation(resource)}
	if owner := g.Owner(resource); owner != nil {
		held.owner, held.stopping, held.event = owner.Owner(), owner.Phase.Stopping(), owner.Event
	}
	var cancelled uint64 // an instance, whose releases come just before
	for _, e := range slices.Backward(o.restOfTick()) {
		switch {
		case e.Kind == trace.Cancelled:
			cancelled = e.Instance
		case e.Kind == trace.Cancel && tape.Owner(&e) == held.owner:
			held.stopping = false
		case e.Agent != g.Name() || path.Base(e.Resource) != resource.String():
		case e.Kind == trace.Release:
			held = holding{e.Owner, e.Generation, e.Instance == cancelled, e.Cause}
		case e.Kind == trace.Acquire || e.Kind == trace.Handoff:
			held = holding{owner: e.From, generation: e.Generation - 1}
		}
	}
	return held
}

// waiter names who waits for a resource. Waits are short, so the last one lingers, dimmed.
func (o *Overlay) waiter(g *guard.Guard, resource guard.Resource) (string, ui.Color) {
	for _, e := range g.Commands() {
		if e.Phase.Waiting() && slices.Contains(e.Needs[:], g.Resources[resource]) {
			return fmt.Sprintf("%s C%d", e.Action, e.Command), ui.Gold
		}
	}
	if next, waiting := g.NextMode(); waiting && g.Owner(resource) != nil {
		return next.String() + " mode", ui.Gold
	}
	if wait, ok := o.historyOf(g).Waits[resource.String()]; ok && o.now()-wait.Until < 2*world.Second {
		return "waited " + why.Ticks(wait.Ticks), ui.Faint
	}
	return "", ui.Color{}
}

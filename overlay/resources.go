package overlay

import (
	"fmt"
	"slices"

	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/overlay/look"
	"offguard/overlay/why"
)

func (o *Overlay) drawResources(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = look.Heading(c, box, "RESOURCES", "owner, generation and who waits")
	height := box.H / float64(len(g.Resources))
	for resource := range guard.Resource(len(g.Resources)) {
		row, symbol := cut(&box, height), look.Resource(resource.String())
		cut(&row, 2)
		row.H -= 6
		c.Mark(symbol.Shape, cutLeft(&row, 12, 6).Centre(), 10, symbol.Ink)
		write(c, symbol.Name, cutLeft(&row, 72, 0), look.Heavy, symbol.Ink)

		slot, name, stopping := cutLeft(&row, 154, 5), "", false
		if owner := g.Owner(resource); owner != nil {
			name, stopping = owner.Owner(), owner.Phase.Stopping()
			o.askable(c, "owner."+symbol.Name, slot, owner.Event)
		}
		look.Owner(c, slot, symbol, name, g.Generation(resource), stopping)
		if text, ink := o.waiter(g, resource); text != "" {
			c.Mark(ui.Hourglass, cutLeft(&row, 10, 4).Centre(), 9, ink)
			write(c, text, row, look.Small, ink)
		}
	}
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

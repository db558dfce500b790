package overlay

import (
	"fmt"
	"slices"

	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/world"
)

// resourceLooks gives each resource one colour and one shape, used everywhere.
var resourceLooks = [...]symbol{
	guard.Mover:     {ui.Disc, ui.Hex(0x5cb8ff), guard.Mover.String()},
	guard.Weapon:    {ui.Diamond, ui.Hex(0xff7eb6), guard.Weapon.String()},
	guard.Animation: {ui.Square, ui.Hex(0xb99cff), guard.Animation.String()},
	guard.Hands:     {ui.Dart, ui.Hex(0xd3e267), guard.Hands.String()},
}

func (o *Overlay) drawResources(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const ownerAt, waitingAt = 90, 250
	box = drawHeading(c, box, "RESOURCES", "owner, generation and who waits")
	height := box.H / float64(len(resourceLooks))
	for i, look := range resourceLooks {
		resource := guard.Resource(i)
		row := ui.Box(box.X, box.Y+float64(i)*height, box.W, height-4)
		y := row.Centre().Y
		c.Mark(look.shape, ui.Pt(row.X+6, y), 10, look.ink)
		c.Text(look.name, ui.Pt(row.X+18, y), heavy, look.ink)

		slot := ui.Box(row.X+ownerAt, row.Y+2, waitingAt-ownerAt-6, row.H-4)
		name, font, fill, ink := "free", body, ui.Raised, ui.Faint
		if owner := g.Owner(resource); owner != nil {
			name, font, fill, ink = owner.Owner(), heavy, look.ink, ui.Night
			if owner.Phase.Stopping() {
				fill, ink = ui.Fade(look.ink, 0.3), ui.Bright
				slot.X, slot.W = slot.X+14, slot.W-14
				c.Mark(aborted.shape, ui.Pt(slot.X-8, y), 12, aborted.ink)
			}
		}
		c.Rounded(slot, 4, fill)
		generation := c.RightAligned(fmt.Sprint("gen ", g.Generation(resource)), ui.Pt(slot.Right()-6, y), ui.Regular(10), ink)
		c.Text(c.Fit(name, font, slot.W-generation-16), ui.Pt(slot.X+7, y), font, ink)

		if text, ink := o.waiter(g, resource); text != "" {
			c.Mark(ui.Hourglass, ui.Pt(row.X+waitingAt+4, y), 9, ink)
			c.Text(c.Fit(text, small, row.W-waitingAt-8), ui.Pt(row.X+waitingAt+13, y), small, ink)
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
	if wait, ok := o.history.Of(g.Name()).Waits[resource.String()]; ok && o.sim.World.Tick-wait.Until < 2*world.Second {
		return "waited " + ticks(wait.Ticks), ui.Faint
	}
	return "", ui.Color{}
}

func ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprint(n, " ticks")
}

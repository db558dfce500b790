package overlay

import (
	"fmt"
	"strconv"
	"strings"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// rateTag is what a guard's label says of how often he thinks. It is "" if he does on every tick.
func rateTag(g *guard.Guard) string {
	if g.Interval() == 1 || !g.Body().Alive() {
		return ""
	}
	return fmt.Sprint("1/", g.Interval())
}

// drawRate says how often a guard thinks and how far off he is, with the means to reach any guard wherever he is.
func (o *Overlay) drawRate(c *ui.Canvas, row ui.Rect, g *guard.Guard) {
	o.kit.Field("debug.find", row.CutRight(62, 6), "", o.find, widgets.Placeholder("Find no."), widgets.Tip("Type a guard's number to pin and follow him"))
	o.kit.Toggle("debug.follow", row.CutRight(78, 4), "Follow", o.following && o.Pinned(), func(on bool) {
		o.Pin(g.BodyID)
		o.following = on
	}, widgets.Tip("Keep the camera on him"))
	rate, ink := "Thinks every tick", ui.Muted
	if rateTag(g) != "" {
		rate, ink = fmt.Sprintf("Thinks every %d ticks", g.Interval()), ui.Gold
	}
	c.Label(fmt.Sprintf("%s, %.0f tiles off", rate, o.distance(g)), row, look.Body, ink)
}

// find pins and follows the guard whose number has been typed.
func (o *Overlay) find(typed string) error {
	if typed = strings.TrimSpace(typed); typed == "" {
		return nil
	}
	number, err := strconv.ParseInt(strings.TrimPrefix(typed, "guard"), 10, 32)
	if err != nil || o.guard(world.BodyID(number)) == nil {
		return fmt.Errorf("there is no guard %.20q; they are numbered from 1 to %d", typed, len(o.session.Sim.Guards))
	}
	o.Follow(world.BodyID(number))
	return nil
}

// Follow pins a guard, and keeps the camera on him while the overlay is open.
func (o *Overlay) Follow(id world.BodyID) {
	o.Pin(id)
	o.following = true
}

package overlay

import (
	"offguard/game/guard"
	"offguard/game/world"
)

type selection struct {
	selected *guard.Guard
	pinned   bool
	first    *guard.Guard // where a round of PinNext began
	since    int64        // the tick on which he was selected
}

// Selected returns the guard whom the panels show, or nil if the level has none.
func (o *Overlay) Selected() *guard.Guard { return o.selected }

// Pinned reports whether the player chose that guard.
func (o *Overlay) Pinned() bool { return o.pinned }

// Pin keeps the panels on one guard.
func (o *Overlay) Pin(g *guard.Guard) { o.selected, o.first, o.pinned = g, g, true }

// Reveal opens the overlay on the guard who has a name.
func (o *Overlay) Reveal(name string) {
	for _, g := range o.sim.Guards {
		if g.Name() == name {
			o.Open = true
			o.Pin(g)
		}
	}
}

// PinNext opens the overlay and pins the guard on show, then each of the
// others in turn, and then none.
func (o *Overlay) PinNext() {
	o.Open = true
	switch guards := o.sim.Guards; {
	case o.selected == nil:
	case !o.pinned:
		o.Pin(o.selected)
	default:
		o.selected = guards[int(o.selected.BodyID)%len(guards)]
		o.pinned = o.selected != o.first
	}
}

// reselect follows the guard who matters most. To take over, another must
// matter clearly more, and the present one must have had his moment.
func (o *Overlay) reselect() {
	const margin, moment = 5, 2 * world.Second
	now := o.sim.World.Tick
	best := o.selected
	for _, g := range o.sim.Guards {
		if best == nil || o.importance(g) > o.importance(best) {
			best = g
		}
	}
	if o.selected == nil || !o.pinned && now-o.since >= moment && o.importance(best) > o.importance(o.selected)+margin {
		o.selected, o.since = best, now
	}
}

// importance is in tiles: a guard in a fight counts as that much nearer than one on patrol.
func (o *Overlay) importance(g *guard.Guard) float64 {
	if !g.Body().Alive() {
		return -1e6
	}
	urgency := [...]float64{guard.Patrol: 0, guard.Investigate: 10, guard.Search: 14, guard.Retreat: 14, guard.Engage: 30}[g.Mode()]
	if g.Senses.Suspicion > 0 {
		urgency += 8
	}
	return urgency - o.distance(g)
}

func (o *Overlay) distance(g *guard.Guard) float64 {
	return g.Body().Pos.Dist(o.sim.World.Bodies[world.ThiefBody].Pos).Tiles()
}

package overlay

import (
	"iter"
	"slices"

	"offguard/game/guard"
	"offguard/game/world"
)

type selection struct {
	selected world.BodyID
	pinned   bool
	first    world.BodyID // where a round of pinNext began
	since    int64        // the tick on which he was selected
}

// guards yields those who have not been removed from the level.
func (o *Overlay) guards() iter.Seq[*guard.Guard] {
	return func(yield func(*guard.Guard) bool) {
		for _, g := range o.session.Sim.Guards {
			if !g.Body().Gone && !yield(g) {
				return
			}
		}
	}
}

// Selected returns the guard whom the panels show, or nil if the level has none.
func (o *Overlay) Selected() *guard.Guard {
	for g := range o.guards() {
		if g.BodyID == o.selected {
			return g
		}
	}
	return o.mostImportant()
}

// Pinned reports whether the player chose that guard.
func (o *Overlay) Pinned() bool {
	g := o.Selected()
	return o.pinned && g != nil && g.BodyID == o.selected
}

// Pin keeps the panels on one guard.
func (o *Overlay) Pin(id world.BodyID) { o.selected, o.first, o.pinned = id, id, true }

// pinNext opens the overlay and pins the guard on show, then each of the
// others in turn, and then none.
func (o *Overlay) pinNext() {
	o.Open = true
	switch shown := o.Selected(); {
	case shown == nil:
	case !o.Pinned():
		o.Pin(shown.BodyID)
	default:
		guards := slices.Collect(o.guards())
		o.selected = guards[(slices.Index(guards, shown)+1)%len(guards)].BodyID
		o.pinned = o.selected != o.first
	}
}

// reselect follows the guard who matters most. To take over, another must
// matter clearly more, and the present one must have had his moment.
func (o *Overlay) reselect() {
	const margin, moment = 5, 2 * world.Second
	shown, best := o.Selected(), o.mostImportant()
	o.since = min(o.since, o.now())
	switch {
	case best == nil:
	case shown.BodyID != o.selected:
		o.selection = selection{selected: best.BodyID, since: o.now()}
	case !o.pinned && o.now()-o.since >= moment && o.importance(best) > o.importance(shown)+margin:
		o.selected, o.since = best.BodyID, o.now()
	}
}

// film turns the camera to the pinned guard while he is studied in the dock, and back when the player needs it.
func (o *Overlay) film() {
	subject, s := world.ThiefBody, o.session
	if o.Open && o.docked && o.Pinned() && (s.Paused || s.ByBot() || s.Watching()) {
		subject = o.selected
	}
	if subject != o.filmed {
		o.filmed = subject
		o.camera.Follow(subject)
	}
}

func (o *Overlay) mostImportant() (best *guard.Guard) {
	for g := range o.guards() {
		if best == nil || o.importance(g) > o.importance(best) {
			best = g
		}
	}
	return best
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
	return g.Body().Pos.Dist(o.session.Sim.World.Bodies[world.ThiefBody].Pos).Tiles()
}

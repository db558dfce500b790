package overlay

import (
	"math"
	"slices"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

type selection struct {
	selected  world.BodyID
	pinned    bool
	following bool         // the camera stays with him while he is pinned
	first     world.BodyID // where a round of pinNext began
	since     int64        // the tick on which he was selected
}

// guard returns the one who has an ID, or nil if there is none or he has been removed from the level.
func (o *Overlay) guard(id world.BodyID) *guard.Guard {
	if run := o.session.Sim; id > 0 && int(id) <= len(run.Guards) && !run.Guard(id).Body().Gone {
		return run.Guard(id)
	}
	return nil
}

// after returns the next guard after an ID, going round, or nil if the level has none.
func (o *Overlay) after(id world.BodyID) *guard.Guard {
	count := world.BodyID(len(o.session.Sim.Guards))
	for i := range count {
		if g := o.guard((id+i)%count + 1); g != nil {
			return g
		}
	}
	return nil
}

// inView lists the guards whom the camera shows or nearly does, and the selected one wherever he is.
func (o *Overlay) inView() []*guard.Guard {
	guards := o.camera.Guards(o.session.Sim)
	if g := o.Selected(); g != nil && !slices.Contains(guards, g) {
		guards = append(guards, g)
	}
	return guards
}

// Selected returns the guard whom the panels show, or nil if the level has none.
func (o *Overlay) Selected() *guard.Guard {
	if g := o.guard(o.selected); g != nil {
		return g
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
		o.selected = o.after(shown.BodyID).BodyID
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

// film turns the camera to the pinned guard while he is followed or studied in the dock, and back when the player needs it.
func (o *Overlay) film() {
	subject, s := world.ThiefBody, o.session
	o.following, s.Focus = o.following && o.Pinned(), o.selected
	if o.Open && o.Pinned() && (o.following || o.docked && (s.Paused || s.ByBot() || s.Watching())) {
		subject = o.selected
	}
	if subject != o.filmed {
		o.filmed = subject
		o.camera.Follow(subject)
	}
}

// mostImportant chooses among the thief's neighbours, if he has any.
func (o *Overlay) mostImportant() *guard.Guard {
	best, most := o.after(world.ThiefBody), math.Inf(-1)
	for _, g := range o.session.Sim.Neighbours() {
		if importance := o.importance(g); importance > most {
			best, most = g, importance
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
	return g.Body().Pos.Dist(o.session.Sim.World.ThiefPos()).Tiles()
}

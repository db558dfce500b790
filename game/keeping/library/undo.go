package library

import "offguard/game/simulation/world"

// mostUndone is how many runs in a row can be gone back to with all their past. Each may hold tens of megabytes.
const mostUndone = 3

// Supersede sets aside the run that this one has taken the place of, by a restart or a load, so that [Run.Undo] can go back to it.
func (r *Run) Supersede(old *Run) {
	old.SetAside()
	r.earlier, old.earlier = old.earlier, nil
	// A second press of the key must not bury what the first gave up.
	if _, last := old.Session.Span(); !old.Session.Watching() && last > 0 && (last >= world.Second || len(r.earlier) == 0) {
		r.earlier = append(r.earlier[max(0, len(r.earlier)-mostUndone+1):], old)
	}
}

// Earlier returns the run that [Run.Undo] would go back to, or nil.
func (r *Run) Earlier() *Run {
	if len(r.earlier) == 0 {
		return nil
	}
	return r.earlier[len(r.earlier)-1]
}

// Undo sets this run aside, and returns the [Run.Earlier] one, of which there must be one.
func (r *Run) Undo() *Run {
	old := r.Earlier()
	r.SetAside()
	old.earlier = r.earlier[:len(r.earlier)-1]
	old.Save()
	return old
}

package save

import "offguard/game/simulation/world"

// Bookmark has a replay open on its last tick, with the overlay on one guard.
type Bookmark struct {
	Guard world.BodyID
	Note  string // what there is to see
}

// Marked returns a copy of the replay that has a bookmark.
func (r *Replay) Marked(b *Bookmark) *Replay {
	marked := r.UpTo(r.Last())
	marked.open().Bookmark = b
	return marked
}

// Bookmark returns nil for a replay that opens at its start.
func (r *Replay) Bookmark() *Bookmark { return r.open().Bookmark }

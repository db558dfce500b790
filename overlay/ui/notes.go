package ui

import (
	"cmp"
	"slices"
)

// Notes shares out the room over a game's world among the labels, captions and signs of one frame.
// None covers another, or anything that is kept clear. Those that matter most choose first, and the rest
// take a smaller form or wait.
//
// It remembers nothing from frame to frame, so one state always gives one picture. It does not flicker because
// that picture changes gradually with the state: a note never jumps to dodge something, but fades out as the
// thing comes near, and only then does another form, or another note, fade in.
type Notes struct {
	Bounds Rect
	// Clear is what nothing may cover.
	Clear []Rect
	Arena Arena

	notes []Note
}

// Rank says how much a note matters. Within a rank, the first to be added chooses first.
type Rank uint8

// The ranks.
const (
	Incidental Rank = iota
	Useful
	Important
	Urgent
)

// Note is something to show beside a thing in the world.
type Note struct {
	Rank Rank
	// Topic, unless it is empty, lets only one of the notes that share it be seen.
	Topic string
	// Fade hides it by degrees: at a half it is no longer seen, and at 1 it has given up its room.
	Fade float64
	// Forms are the places and sizes that would do, the best first. One at most is seen.
	Forms []Form
	Draw  func(Shown)
}

// Form is one way to show a note.
type Form struct {
	Box  Rect
	Fade float64 // as a [Note]'s
}

// Shown is where a note has been put.
type Shown struct {
	Form    int
	Box     Rect
	Opacity float64
}

// NoteGap is the room that a note needs around it to be fully opaque.
const NoteGap = 4

// Add asks for room for a note.
func (n *Notes) Add(note Note) { n.notes = append(n.notes, note) }

// Ramp goes from 0 to 1 as x goes from one value to another, and no further.
func Ramp(x, from, to float64) float64 { return fraction((x - from) / (to - from)) }

// claim is room that a form has taken. With a strength over a half it is seen, and nothing under it can be.
type claim struct {
	box      Rect
	strength float64
}

// Draw places the notes, and paints those that are seen.
func (n *Notes) Draw() {
	seen, shown := n.place()
	for i, note := range seen {
		note.Draw(shown[i])
	}
}

// place returns the notes that are seen, and how.
func (n *Notes) place() (seen []Note, shown []Shown) {
	slices.SortStableFunc(n.notes, func(a, b Note) int { return cmp.Compare(b.Rank, a.Rank) })
	claims, topics := make([]claim, 0, len(n.Clear)+len(n.notes)), map[string]float64{}
	for _, box := range n.Clear {
		if box.W > 0 && box.H > 0 {
			claims = append(claims, claim{box, 1})
		}
	}
	for _, note := range n.notes {
		others, strongest := len(claims), 0.0
		for i, form := range note.Forms {
			box := form.Box.Inside(n.Bounds)
			strength := 1 - max(note.Fade, form.Fade, strongest, topics[note.Topic])
			for _, other := range claims[:others] {
				strength = min(strength, max(1-other.strength, Ramp(box.gapTo(other.box), -NoteGap, NoteGap)))
			}
			if strength <= 0 || box.W > n.Bounds.W || box.H > n.Bounds.H {
				continue
			}
			claims, strongest = append(claims, claim{box, strength}), max(strongest, strength)
			if strength > 0.5 {
				seen, shown = append(seen, note), append(shown, Shown{i, box, 2*strength - 1})
			}
		}
		if note.Topic != "" {
			topics[note.Topic] = max(topics[note.Topic], strongest)
		}
	}
	return seen, shown
}

// gapTo returns the room between two boxes, which is less than zero if they overlap.
func (r Rect) gapTo(s Rect) float64 {
	return max(s.X-r.Right(), r.X-s.Right(), s.Y-r.Bottom(), r.Y-s.Bottom())
}

// Boxes returns a form for each.
func Boxes(boxes ...Rect) []Form {
	forms := make([]Form, len(boxes))
	for i, box := range boxes {
		forms[i].Box = box
	}
	return forms
}

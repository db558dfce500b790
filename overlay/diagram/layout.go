// Package diagram lays a state machine out as cards joined by arrows. Each card lists its state's
// transitions, and each arrow leaves from its own line, so that no arrow needs a label.
package diagram

import (
	"math"

	"offguard/ai/scxml"
	"offguard/overlay/ui"
)

// Layout is where a machine's states and transitions lie, measured from its top left.
type Layout struct {
	Cards  []Card // parents first
	Height float64
}

// Card is one state.
type Card struct {
	State   *scxml.State
	Initial bool
	Box     ui.Rect // its head and its lines
	Head    ui.Rect
	Frame   ui.Rect // round the card and the states inside it; zero if it has none
	Lines   []Line  // by transition
}

// Line is one transition.
type Line struct {
	Box ui.Rect
	// Arrow is the corners of its way to the head of its target. It is nil if that is the state itself, or there is none.
	Arrow []ui.Point
}

// Sizes in points. Boxes lie on a grid, along whose middles the arrows run.
const (
	pitch      = 6
	headHeight = 7 * pitch
	lineHeight = 3 * pitch
	margin     = 4 * pitch  // beside the cards, and inside a frame
	gutter     = 12 * pitch // between columns
	rowGap     = 5 * pitch
	leastWidth = 34 * pitch
	mostWidth  = 56 * pitch
)

func down(length float64) float64 { return math.Floor(length/pitch) * pitch }

// Lay arranges a machine within a width, in the order of its file. A line is at least target high.
func Lay(d *scxml.Document, width, target float64) *Layout {
	l := &Layout{}
	p := placer{Layout: l, document: d, line: max(lineHeight, -down(-target))}
	width = max(down(width), leastWidth)
	l.Height = p.place(nil, ui.Box(0, 2*pitch, width, 0))
	route(l, width)
	return l
}

type placer struct {
	*Layout
	document *scxml.Document
	line     float64
}

// place fills rows with the children of a state, from the top of room, and returns where they end.
func (p *placer) place(parent *scxml.State, room ui.Rect) (bottom float64) {
	side := float64(margin)
	if room.W < leastWidth+2*margin {
		side = margin / 2
	}
	if room.W < leastWidth/2 { // deep in a narrow window
		side = pitch
	}
	room.X, room.W = room.X+side, room.W-2*side
	states, _ := p.document.Within(parent)
	columns := max(1, math.Floor((room.W+gutter)/(leastWidth+gutter)))
	width := min(mostWidth, down((room.W+gutter)/columns-gutter))
	left := room.X + down((room.W+gutter-columns*(width+gutter))/2)
	column, top := 0.0, room.Y
	bottom = top
	for i := range *states {
		s := &(*states)[i]
		if column == columns || len(s.States) > 0 {
			column, top = 0, bottom
		}
		if len(s.States) == 0 {
			bottom = max(bottom, p.add(s, parent, ui.Pt(left+column*(width+gutter), top), width).Bottom()+rowGap)
			column++
			continue
		}
		index := len(p.Cards)
		card := p.add(s, parent, ui.Pt(room.X, top), width)
		end := p.place(s, ui.Box(room.X, card.Bottom()+rowGap, room.W, 0))
		p.Cards[index].Frame = ui.Box(room.X, top, room.W, end-top-pitch)
		bottom = end + rowGap - pitch
		top = bottom
	}
	return bottom
}

func (p *placer) add(s, parent *scxml.State, at ui.Point, width float64) ui.Rect {
	card := Card{State: s, Initial: p.document.First(parent) == s, Head: ui.Box(at.X, at.Y, width, headHeight)}
	card.Box = card.Head
	for range s.Transitions {
		card.Lines = append(card.Lines, Line{Box: ui.Box(at.X, card.Box.Bottom(), width, p.line)})
		card.Box.H += p.line
	}
	if len(card.Lines) > 0 {
		card.Box.H += pitch
	}
	p.Cards = append(p.Cards, card)
	return card.Box
}

// At returns the innermost card at a point, or nil.
func (l *Layout) At(p ui.Point) (found *Card) {
	for i := range l.Cards {
		if card := &l.Cards[i]; card.Box.Contains(p) || card.Frame.Contains(p) {
			found = card
		}
	}
	return found
}

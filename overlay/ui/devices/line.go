package devices

import (
	"slices"
	"strings"
	"unicode"
)

// Line is one line of text with a caret and a selection. Places in it are counted in characters.
type Line struct {
	Composing string // what an input method has not finished; it stands in for the selection

	text          []rune
	anchor, caret int // the selection lies between them
}

// Set replaces the whole line, and puts the caret between its two parts.
func (l *Line) Set(before, after string) {
	l.text, l.caret = []rune(before+after), len([]rune(before))
	l.anchor = l.caret
}

// String returns the text, as it would be if any composition ended now.
func (l *Line) String() string {
	if l.Composing == "" {
		return string(l.text)
	}
	before, after := l.Around()
	return before + l.Composing + after
}

// Len is the place at the end of the line.
func (l *Line) Len() int { return len(l.text) }

// Caret is the end of the selection that moves.
func (l *Line) Caret() int { return l.caret }

// Prefix returns the text before a place.
func (l *Line) Prefix(place int) string { return string(l.text[:place]) }

// Selection returns the places between which text is selected.
func (l *Line) Selection() (from, to int) { return min(l.anchor, l.caret), max(l.anchor, l.caret) }

// Selected returns the text that is selected.
func (l *Line) Selected() string {
	from, to := l.Selection()
	return string(l.text[from:to])
}

// Around returns the text on each side of the selection.
func (l *Line) Around() (before, after string) {
	from, to := l.Selection()
	return string(l.text[:from]), string(l.text[to:])
}

// MoveTo puts the caret as near to a place as it can go, and selects the way there if asked.
func (l *Line) MoveTo(place int, selecting bool) {
	if l.caret = max(0, min(place, len(l.text))); !selecting {
		l.anchor = l.caret
	}
}

// SelectAll selects the whole line.
func (l *Line) SelectAll() { l.anchor, l.caret = 0, len(l.text) }

// Insert replaces the selection. Line breaks and tabs become spaces, or are dropped at the ends, as after a copied cell.
func (l *Line) Insert(text string) {
	added := []rune(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
	from, to := l.Selection()
	l.text = slices.Replace(l.text, from, to, added...)
	l.MoveTo(from+len(added), false)
}

// WordEdge returns the far end of the next word from the caret, to the left (-1) or the right (1).
func (l *Line) WordEdge(way int) int {
	place := l.caret
	for _, word := range [...]bool{false, true} {
		for next := place + min(way, 0); next >= 0 && next < len(l.text) && word == isAlphanumeric(l.text[next]); next += way {
			place += way
		}
	}
	return place
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

package nav

import "image"

// heading is the direction of a step. The first four are straight and turn
// clockwise; heading diagonals+h lies between h and the straight one after it.
type heading uint8

const (
	east heading = iota
	south
	west
	north
	diagonals
	unmoved heading = 8 // how a search arrives at its start
)

var steps = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// right and left are the straight headings beside a straight one.
func (h heading) right() heading { return (h + 1) % diagonals }
func (h heading) left() heading  { return (h + 3) % diagonals }

// neighbourhood has a bit for each open cell of a 3 by 3 square, row by row.
type neighbourhood uint16

func (n neighbourhood) has(step image.Point) bool { return n>>(4+3*step.Y+step.X)&1 != 0 }

// onward has a bit for each heading worth taking from a cell, given how it was reached.
// Of all equally short ways it keeps the one that takes its diagonal steps first.
var onward = func() (table [unmoved + 1][1 << 9]uint8) {
	for arrival := range unmoved + 1 {
		for n := range neighbourhood(1 << 9) {
			table[arrival][n] = n.legal() & n.useful(arrival)
		}
	}
	return table
}()

func (n neighbourhood) legal() (headings uint8) {
	for h, step := range steps {
		if n.has(step) && n.has(image.Pt(step.X, 0)) && n.has(image.Pt(0, step.Y)) {
			headings |= 1 << h
		}
	}
	return headings
}

// useful carries on ahead, and turns from a straight line only round the end of a wall.
func (n neighbourhood) useful(arrival heading) uint8 {
	quadrant := func(h heading) uint8 { return 1<<h | 1<<h.right() | 1<<(diagonals+h) }
	if arrival == unmoved {
		return 0xff
	}
	if arrival >= diagonals {
		return quadrant(arrival - diagonals)
	}
	headings := uint8(1) << arrival
	if !n.has(steps[arrival.right()].Sub(steps[arrival])) {
		headings |= quadrant(arrival)
	}
	if !n.has(steps[arrival.left()].Sub(steps[arrival])) {
		headings |= quadrant(arrival.left())
	}
	return headings
}

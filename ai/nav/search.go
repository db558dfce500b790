package nav

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
)

// search is a jump point search: A* that slides along straight and diagonal lines, and
// queues only the cells where a shortest path may turn. A line that leads well away from
// the goal is queued unfinished, so a short query stays near its ends.
//
// Nodes are ordered by their detour: how much a path through them must exceed the distance.
type search struct {
	board   *board
	goal    image.Point
	direct  int64 // the distance from the start to the goal
	nodes   []node
	queue   queue
	current int32 // the node being expanded
	horizon int64 // the detour beyond which a line is left for later

	steps    int
	work     int // the steps of every query so far
	progress progress
}

// node is a cell reached from its parent by diagonal steps and then straight ones.
type node struct {
	x, y    int32
	parent  int32
	arrival heading
}

func (n node) point() image.Point { return image.Pt(int(n.x), int(n.y)) }

type progress uint8

const (
	searching progress = iota
	arrived
	exhausted
)

func (s *search) begin(from, to image.Point) {
	s.goal, s.direct, s.nodes, s.current = to, distance(from, to), s.nodes[:0], 0
	s.steps, s.progress = 0, searching
	s.queue.reset()
	s.add(from, unmoved, 0)
}

func (s *search) detour(p image.Point, cost int64) int64 {
	return cost + distance(p, s.goal) - s.direct
}

// inLine reports whether p shares a row or a column with the goal.
func (s *search) inLine(p image.Point) bool { return p.X == s.goal.X || p.Y == s.goal.Y }

func (s *search) add(p image.Point, arrival heading, detour int64) {
	s.queue.push(detour, int32(len(s.nodes)))
	s.nodes = append(s.nodes, node{int32(p.X), int32(p.Y), s.current, arrival})
}

// run goes on until the search is over, or has taken so many steps in all.
func (s *search) run(budget int) progress {
	for ; s.progress == searching && s.steps < budget; s.steps++ {
		s.progress = s.step()
		s.work++
	}
	return s.progress
}

// step expands one cell.
func (s *search) step() progress {
	for !s.queue.isEmpty() {
		s.current = s.queue.pop()
		n := s.nodes[s.current]
		p := n.point()
		if p == s.goal {
			return arrived
		}
		at := s.board.at(p)
		if !at.settle() {
			continue
		}
		detour := s.queue.least
		cost := detour - s.detour(p, 0)
		s.horizon = detour + detour/2 + Straight
		for headings := onward[n.arrival][at.neighbourhood()]; headings != 0; headings &= headings - 1 {
			if h := heading(bits.TrailingZeros8(headings)); h < diagonals {
				across, along := at.facing(h)
				if l := &at.lanes[h][across]; l.leadsOn(along) || s.inLine(p) {
					s.slide(p, h, l, along, cost)
				}
			} else {
				s.sweep(p, at, h-diagonals, cost)
			}
		}
		return searching
	}
	return exhausted
}

// slide goes straight on from p, and queues the cell where it stops unless that is a wall.
// l is the lane that p is in.
func (s *search) slide(p image.Point, h heading, l *lane, along uint, cost int64) {
	for step := steps[h%diagonals]; ; along = 1 {
		run := l.run(along)
		if s.inLine(p) && s.goal == p.Add(step.Mul(min(int(run), abs(s.goal.X-p.X+s.goal.Y-p.Y)))) {
			s.add(s.goal, h, s.detour(s.goal, cost+distance(p, s.goal)))
			return
		}
		if !l.leadsOn(along) {
			return
		}
		p, cost = p.Add(step.Mul(int(run))), cost+int64(run)*Straight
		// A line that has cost no detour is cheap to queue, and in the open it is rarely needed again.
		if detour := s.detour(p, cost); l.turns>>((along+run)&last)&1 != 0 || detour > s.horizon || detour == s.queue.least {
			s.add(p, h, detour)
			return
		}
		at := s.board.at(p)
		across, _ := at.facing(h)
		l = &at.lanes[h%diagonals][across]
	}
}

// sweep goes along the diagonal between h and its right, sliding both ways from each cell.
// The first step must be legal.
func (s *search) sweep(p image.Point, at place, h heading, cost int64) {
	step, right := steps[diagonals+h%diagonals], h.right()
	across, along := at.facing(h)
	for {
		p, cost, across, along = p.Add(step), cost+Diagonal, across+1, along+1
		if detour := s.detour(p, cost); detour > s.horizon || s.inLine(p) {
			s.add(p, diagonals+h, detour)
			return
		}
		if across == last || along == last {
			at = s.board.at(p)
			across, along = at.facing(h)
		}
		lanes := &at.lanes[h%diagonals]
		if l := &lanes[across&last]; l.leadsOn(along) {
			s.slide(p, h, l, along, cost)
		}
		if l := &at.lanes[right][^along&last]; l.leadsOn(across) {
			s.slide(p, right, l, across, cost)
		}
		if (lanes[across&last].open&lanes[(across+1)&last].open)>>(along&last)&3 != 3 {
			return
		}
	}
}

// path appends every cell from the start to the current node.
func (s *search) path(buffer []image.Point) []image.Point {
	length := 1
	for n := s.nodes[s.current]; n.arrival != unmoved; n = s.nodes[n.parent] {
		leg := n.point().Sub(s.nodes[n.parent].point())
		length += max(abs(leg.X), abs(leg.Y))
	}
	buffer = slices.Grow(buffer, length)[:len(buffer)+length]
	i, p := len(buffer)-1, s.goal
	for n := s.nodes[s.current]; n.arrival != unmoved; n = s.nodes[n.parent] {
		leg := p.Sub(s.nodes[n.parent].point())
		slanted, slant := min(abs(leg.X), abs(leg.Y)), image.Pt(cmp.Compare(leg.X, 0), cmp.Compare(leg.Y, 0))
		for range max(abs(leg.X), abs(leg.Y)) - slanted {
			buffer[i], i, p = p, i-1, p.Sub(steps[n.arrival])
		}
		for range slanted {
			buffer[i], i, p = p, i-1, p.Sub(slant)
		}
	}
	buffer[i] = p
	return buffer
}

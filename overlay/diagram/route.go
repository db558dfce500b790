package diagram

import (
	"image"
	"math"
	"slices"

	"offguard/overlay/ui"
)

// What a step of an arrow costs. Arrows to one state may join; others keep apart where they can.
const (
	joinedCost   = 2
	stepCost     = 3
	crampedCost  = 3 // more, beside a card
	bendCost     = 14
	crossingCost = 16
	overlapCost  = 60
	guessedCost  = 5 // of each step that is left; more than the least, since a good way will do
)

// mostEffort bounds the cells that are searched for one machine. Past it, the lines name their targets and have no arrows.
const mostEffort = 2_000_000

var steps = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

type cell struct {
	solid, cramped bool
	taken          [2]int16 // across and down: the target, from 1, of the arrow that runs through, or -1 for a frame
}

// router finds ways between cards on a grid. A place is a cell and the direction in which it is entered.
type router struct {
	size   image.Point
	cells  []cell
	best   []visit // by place
	search int32
	open   queue
	effort int
}

type visit struct {
	search, cost, from int32
	closed             bool
}

func cellsOf(box ui.Rect) image.Rectangle {
	in := func(v float64) int { return int(math.Round(v / pitch)) }
	return image.Rect(in(box.X), in(box.Y), in(box.Right()), in(box.Bottom()))
}

func route(l *Layout, width float64) {
	r := router{size: cellsOf(ui.Box(0, 0, width, l.Height)).Max}
	r.cells, r.best = make([]cell, r.size.X*r.size.Y), make([]visit, 4*r.size.X*r.size.Y)
	targets := map[string]int{}
	for i, card := range l.Cards {
		targets[card.State.ID] = i
		r.each(cellsOf(card.Box).Inset(-1), func(c *cell) { c.cramped = true })
		r.each(cellsOf(card.Box), func(c *cell) { c.solid = true })
		if f := cellsOf(card.Frame); !f.Empty() {
			for _, y := range [...]int{f.Min.Y, f.Max.Y} {
				r.each(image.Rect(f.Min.X, y-1, f.Max.X, y+1), func(c *cell) { c.taken[0] = -1 })
			}
			for _, x := range [...]int{f.Min.X, f.Max.X} {
				r.each(image.Rect(x-1, f.Min.Y, x+1, f.Max.Y), func(c *cell) { c.cramped = true })
			}
		}
	}
	for _, card := range l.Cards {
		for i, t := range card.State.Transitions {
			if target, known := targets[t.Target]; known && t.Target != card.State.ID {
				card.Lines[i].Arrow = r.find(cellsOf(card.Lines[i].Box), cellsOf(l.Cards[target].Head), int16(target+1))
			}
		}
	}
}

func (r *router) each(area image.Rectangle, do func(*cell)) {
	area = area.Intersect(image.Rectangle{Max: r.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			do(&r.cells[y*r.size.X+x])
		}
	}
}

func (r *router) at(place int32) image.Point {
	return image.Pt(int(place/4)%r.size.X, int(place/4)/r.size.X)
}

// find leads from either end of a line to the middle of a side of a head, or of its top.
func (r *router) find(line, head image.Rectangle, target int16) []ui.Point {
	r.search++
	r.open.clear()
	middle := head.Min.Add(head.Max).Div(2)
	goals := [...]image.Point{{head.Min.X - 1, middle.Y}, {middle.X, head.Min.Y - 1}, {head.Max.X, middle.Y}} // by direction
	reach := func(p image.Point, direction int, cost, from int32) {
		if !p.In(image.Rectangle{Max: r.size}) || r.cells[p.Y*r.size.X+p.X].solid {
			return
		}
		index := p.Y*r.size.X + p.X
		place := int32(4*index + direction)
		if cost += r.cells[index].cost(direction%2, target); r.best[place].search == r.search && (r.best[place].closed || r.best[place].cost <= cost) {
			return
		}
		left := math.MaxInt32
		for _, goal := range goals {
			left = min(left, max(p.X-goal.X, goal.X-p.X)+max(p.Y-goal.Y, goal.Y-p.Y))
		}
		r.best[place] = visit{r.search, cost, from, false}
		r.open.push(int(cost)+guessedCost*left, place)
	}
	y := (line.Min.Y + line.Max.Y) / 2
	reach(image.Pt(line.Max.X, y), 0, 0, -1)
	reach(image.Pt(line.Min.X-1, y), 2, 0, -1)
	for ; r.open.size > 0 && r.effort < mostEffort; r.effort++ {
		place := r.open.pop()
		here, p, direction := &r.best[place], r.at(place), int(place%4)
		if here.closed {
			continue
		} else if direction < len(goals) && p == goals[direction] {
			return r.trace(place, target)
		}
		here.closed = true
		reach(p.Add(steps[direction]), direction, here.cost, place)
		for _, turned := range [...]int{(direction + 1) % 4, (direction + 3) % 4} {
			// A corner is on both of its ways.
			reach(p.Add(steps[turned]), turned, here.cost+bendCost+r.cells[place/4].cost(turned%2, target), place)
		}
	}
	return nil
}

func (c *cell) cost(axis int, target int16) int32 {
	cost := int32(stepCost)
	switch along := c.taken[axis]; {
	case along == target:
		return joinedCost
	case along != 0:
		cost = overlapCost
	case c.taken[1-axis] > 0 && c.taken[1-axis] != target:
		cost = crossingCost
	}
	if c.cramped {
		cost += crampedCost
	}
	return cost
}

// trace takes the cells of a way that has been found, and returns its corners, from the edge of one card to the edge of the other.
func (r *router) trace(end int32, target int16) []ui.Point {
	point := func(place int32, beyond float64) ui.Point {
		p, step := r.at(place), steps[place%4]
		return ui.Pt(float64(p.X)+0.5+beyond*float64(step.X), float64(p.Y)+0.5+beyond*float64(step.Y)).Mul(pitch)
	}
	corners := []ui.Point{point(end, 0.5)}
	for place := end; place >= 0; place = r.best[place].from {
		r.cells[place/4].taken[place%2] = target
		if from := r.best[place].from; from < 0 {
			corners = append(corners, point(place, -0.5))
		} else if from%4 != place%4 {
			corners, r.cells[from/4].taken[place%2] = append(corners, point(from, 0)), target
		}
	}
	slices.Reverse(corners)
	return corners
}

// queue gives out places by rank, lowest first. Ranks are small, so each has its own list.
type queue struct {
	ranks        [][]int32
	lowest, size int
}

func (q *queue) clear() {
	for i := range q.ranks {
		q.ranks[i] = q.ranks[i][:0]
	}
	q.lowest, q.size = len(q.ranks), 0
}

func (q *queue) push(rank int, place int32) {
	for rank >= len(q.ranks) {
		q.ranks = append(q.ranks, nil)
	}
	q.ranks[rank], q.lowest, q.size = append(q.ranks[rank], place), min(q.lowest, rank), q.size+1
}

func (q *queue) pop() int32 {
	for len(q.ranks[q.lowest]) == 0 {
		q.lowest++
	}
	places := q.ranks[q.lowest]
	q.ranks[q.lowest], q.size = places[:len(places)-1], q.size-1
	return places[len(places)-1]
}

package goap

import (
	"container/heap"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// The reasons why [Solve] gives no plan.
var (
	ErrNoPlan = errors.New("no plan")
	ErrBudget = errors.New("out of budget")
)

// Solve returns a cheapest plan as indices into p.Actions, which is empty if the
// goal already holds. The same problem always gives the same plan. An error wraps
// [ErrNoPlan] or [ErrBudget], and says why in a short phrase.
func Solve(p Problem) (steps []int, err error) {
	if obstacle := p.obstacle(); obstacle != "" {
		return nil, fmt.Errorf("%w: %s", ErrNoPlan, obstacle)
	}
	useful, facts := p.relevant()
	s := newSearch(&p, facts)
	for expanded := 0; s.open.Len() > 0; {
		at := heap.Pop(&s.open).(*node)
		switch {
		case at.cost > s.cheapest[at.state]:
			continue
		case p.Goal.Holds(at.state):
			return at.steps(), nil
		case expanded >= p.Budget:
			return nil, fmt.Errorf("%w: %d expansions found no way to %s", ErrBudget, expanded, p.describe(p.Goal))
		}
		expanded++
		for _, i := range useful {
			if a := &p.Actions[i]; a.Needs.Holds(at.state) {
				s.reach(node{state: a.Apply(at.state) & facts, cost: at.cost + int64(a.Cost), parent: at, action: i})
			}
		}
	}
	return nil, fmt.Errorf("%w: no order of the actions gives %s", ErrNoPlan, p.describe(p.Goal))
}

// relevant lists the actions that give something that the goal needs, or that another such action
// does, and the facts that are needed. No cheapest plan needs other actions, or turns on other facts.
func (p *Problem) relevant() (actions []int, facts State) {
	wanted := p.Goal
	for before := (Condition{}); before != wanted; {
		before, actions = wanted, actions[:0]
		for i, a := range p.Actions {
			if wanted.without(a.effects()) != wanted {
				wanted, actions = wanted.with(a.Needs), append(actions, i)
			}
		}
	}
	return actions, wanted.True | wanted.False
}

// search is A* over states.
type search struct {
	goal     Condition
	price    [64]int64       // for each fact of the goal, the cheapest action that gives it
	cheapest map[State]int64 // the best cost so far; only looked up, never ranged over
	open     queue
	reached  int
}

func newSearch(p *Problem, relevant State) *search {
	s := &search{goal: p.Goal, cheapest: map[State]int64{}}
	for fact := range s.price {
		s.price[fact] = math.MaxInt64
	}
	for _, a := range p.Actions {
		gives := a.effects()
		for facts := gives.True&p.Goal.True | gives.False&p.Goal.False; facts != 0; facts &= facts - 1 {
			price := &s.price[bits.TrailingZeros64(uint64(facts))]
			*price = min(*price, int64(a.Cost))
		}
	}
	s.reach(node{state: p.Start & relevant})
	return s
}

// remaining is the price of the dearest unmet fact. A sum would overestimate,
// and lose the cheapest plan, whenever one action gives two facts.
func (s *search) remaining(state State) (cost int64, possible bool) {
	for facts := s.goal.unmet(state); facts != 0; facts &= facts - 1 {
		cost = max(cost, s.price[bits.TrailingZeros64(uint64(facts))])
	}
	return cost, cost < math.MaxInt64
}

func (s *search) reach(n node) {
	if known, seen := s.cheapest[n.state]; seen && known <= n.cost {
		return
	}
	if remaining, possible := s.remaining(n.state); possible {
		s.cheapest[n.state] = n.cost
		s.reached++
		kept := n // only a node that is kept is allocated
		kept.estimate, kept.serial = n.cost+remaining, s.reached
		heap.Push(&s.open, &kept)
	}
}

// node is one way to reach a state.
type node struct {
	state          State
	cost, estimate int64
	parent         *node
	action         int // the step from parent
	serial         int
}

func (n *node) steps() []int {
	var steps []int
	for ; n.parent != nil; n = n.parent {
		steps = append(steps, n.action)
	}
	slices.Reverse(steps)
	return steps
}

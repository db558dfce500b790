package htn

import (
	"errors"
	"fmt"
	"slices"
)

// The reasons why [Domain.Plan] gives no plan.
var (
	ErrNoPlan = errors.New("no plan")
	ErrBudget = errors.New("out of budget")
)

// Plan is a task broken down into steps.
type Plan[P any] struct {
	Steps      []P
	Methods    []string // the names of those chosen, in the order of choosing
	Backtracks int      // how often a chosen method was given up for a later one
}

// Plan breaks root down, depth first, with the first methods that work. When a
// task fails, the latest choice that has another method is made again, even if
// its own task had been completed.
//
// budget is the most tasks to try, repeats included; zero allows none. An error
// wraps [ErrNoPlan] or [ErrBudget] and names the task that failed furthest below
// root; the plan then holds only Backtracks.
func (d *Domain[S, P]) Plan(root string, state S, budget int) (Plan[P], error) {
	first, err := d.find(root)
	if err != nil {
		return Plan[P]{}, fmt.Errorf("%w: %w", ErrNoPlan, err)
	}
	p := planner[S, P]{state: state, todo: &agenda[S, P]{task: first}}
	for tried := 0; p.todo != nil; tried++ {
		next := p.todo
		if tried >= budget {
			return Plan[P]{Backtracks: p.plan.Backtracks}, p.outOfBudget(tried)
		}
		if p.attempt(next) {
			continue
		}
		if p.failed == nil || next.depth > p.failed.depth {
			p.failed = next
		}
		if !p.backtrack() {
			return Plan[P]{Backtracks: p.plan.Backtracks}, fmt.Errorf("%w: %s", ErrNoPlan, p.failure())
		}
	}
	return p.plan, nil
}

// agenda is an immutable list of the tasks to do, so a choice can keep its own.
type agenda[S, P any] struct {
	task  *task[S, P]
	depth int
	rest  *agenda[S, P]
}

// choice is what is needed to return to a compound task and try another method.
type choice[S, P any] struct {
	at             *agenda[S, P]
	state          S
	untried        int // the index of the next method
	steps, methods int // the plan's lengths
}

type planner[S, P any] struct {
	state   S
	todo    *agenda[S, P]
	plan    Plan[P]
	choices []choice[S, P]
	failed  *agenda[S, P] // the first of the deepest failures
}

func (p *planner[S, P]) attempt(at *agenda[S, P]) bool {
	if at.task.do == nil {
		return p.decompose(at, 0)
	}
	step, ok := at.task.do(&p.state)
	if ok {
		p.plan.Steps, p.todo = append(p.plan.Steps, step), at.rest
	}
	return ok
}

// decompose replaces a task with the subtasks of its first method that applies, looking from an index on.
func (p *planner[S, P]) decompose(at *agenda[S, P], from int) bool {
	for i := from; i < len(at.task.methods); i++ {
		m := &at.task.methods[i]
		if m.when != nil && !m.when(p.state) {
			continue
		}
		if i+1 < len(at.task.methods) {
			p.choices = append(p.choices, choice[S, P]{at, p.state, i + 1, len(p.plan.Steps), len(p.plan.Methods)})
		}
		p.plan.Methods, p.todo = append(p.plan.Methods, m.name), at.rest
		for _, subtask := range slices.Backward(m.subtasks) {
			p.todo = &agenda[S, P]{subtask, at.depth + 1, p.todo}
		}
		return true
	}
	return false
}

func (p *planner[S, P]) backtrack() bool {
	for len(p.choices) > 0 {
		c := p.choices[len(p.choices)-1]
		p.choices = p.choices[:len(p.choices)-1]
		p.state, p.plan.Steps, p.plan.Methods = c.state, p.plan.Steps[:c.steps], p.plan.Methods[:c.methods]
		if p.decompose(c.at, c.untried) {
			p.plan.Backtracks++
			return true
		}
	}
	return false
}

func (p *planner[S, P]) failure() string {
	if p.failed.task.do == nil {
		return "no method of " + p.failed.task.name + " applies"
	}
	return p.failed.task.name + " is not possible"
}

func (p *planner[S, P]) outOfBudget(tried int) error {
	err := fmt.Errorf("%w: stopped at %s after %d tasks", ErrBudget, p.todo.task.name, tried)
	if p.failed != nil {
		return fmt.Errorf("%w; %s", err, p.failure())
	}
	return err
}

package guard

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/goap"
	"offguard/ai/htn"
	"offguard/game/simulation/world"
	"offguard/levels/kinds"
)

const (
	planLatency = 2
	planBudget  = 400
	highestCost = 1_000_000
)

// Problem is what a guard knew as he began to plan. A worker solves it later, without him.
type Problem struct {
	Start   goap.State
	Offers  []Offer        // the steps that are open to him
	Methods uint64         // a bit for each method whose condition holds
	Men     []world.BodyID `json:",omitempty"` // who are free to take an order, nearest first
}

// Offer is a step that a plan may have. An action that sends a man makes one for each.
type Offer struct {
	Step
	Cost int
}

// pose considers every action or, for a task, those that it could come to.
func (p *planner) pose(g *Guard, task string) *Problem {
	defer g.Log().Because(g.Log().Cause())
	problem, wanted := &Problem{}, map[string]bool{}
	for i, start := range p.starts {
		if start == nil {
			continue
		}
		if is, _ := start.Holds(g); is {
			problem.Start |= 1 << i
		}
	}
	p.explore(g, task, problem, wanted)
	for i := range p.actions {
		a := &p.actions[i]
		if task != "" && !wanted[a.Name] || g.Plans.avoids(a.Name) || !a.when.holds(g) {
			continue
		}
		if !a.Sends {
			problem.offer(g, a, g, 0)
			continue
		}
		if problem.Men == nil {
			problem.Men = menToSpare(g)
		}
		for _, man := range problem.Men {
			problem.offer(g, a, g.env.guard(man), man)
		}
	}
	return problem
}

func (p *planner) explore(g *Guard, task string, problem *Problem, seen map[string]bool) {
	if seen[task] {
		return
	}
	seen[task] = true
	for _, method := range p.tasks[task] {
		if method.when.holds(g) {
			problem.Methods |= method.bit
			for _, step := range method.steps {
				p.explore(g, step, problem, seen)
			}
		}
	}
}

// offer adds an action, if there is a place for whoever is to go there.
func (problem *Problem) offer(g *Guard, a *planAction, goer *Guard, man world.BodyID) {
	place := Place{true, g.Body().Pos}
	if a.at != nil {
		place = a.at.findFor(g, goer)
	}
	if !place.Known {
		return
	}
	_, generation := coverAt(g, place.Pos)
	walk := float64(a.perTile.of(g) * tilesTo(goer, place)) // rounded by itself, on every platform
	problem.Offers = append(problem.Offers, Offer{Step{a.Name, place.Pos, man, generation}, int(min(max(0, a.cost.of(g)+walk), highestCost))})
}

// outlook is an HTN's picture of the world.
type outlook struct {
	*Problem
	facts goap.State
	sent  int // of the men
}

func (a *planAction) attempt(o *outlook) (Step, bool) {
	i := slices.IndexFunc(o.Offers, func(offer Offer) bool {
		return offer.Name == a.Name && (!a.Sends || o.sent < len(o.Men) && offer.Man == o.Men[o.sent])
	})
	if i < 0 || !a.rule.Needs.Holds(o.facts) {
		return Step{}, false
	}
	if o.facts = a.rule.Apply(o.facts); a.Sends {
		o.sent++
	}
	return o.Offers[i].Step, true
}

// solve turns a posed plan into a candidate, and sums that up.
func (p *planner) solve(plan *Plan, goal goap.Condition, task string) (summary string, err error) {
	switch problem := plan.Problem; {
	case problem == nil:
		return "", errors.New("his problem was not saved")
	case task != "":
		var found htn.Plan[Step]
		found, err = p.domain.Plan(task, outlook{Problem: problem, facts: problem.Start}, planBudget)
		plan.Steps, plan.Method = found.Steps, strings.Join(slices.Compact(found.Methods), ", ")
	default:
		plan.Steps, plan.Method, err = p.cheapest(problem, goal)
	}
	switch {
	case err != nil:
	case len(plan.Steps) == 0:
		err = errors.New("there is nothing left to do")
	case len(plan.Steps) > kinds.MaxSteps:
		err = fmt.Errorf("the plan has %d steps, and the most is %d", len(plan.Steps), kinds.MaxSteps)
	}
	return plan.String(), err
}

func (p *planner) cheapest(problem *Problem, goal goap.Condition) (steps []Step, method string, err error) {
	rules, cost := make([]goap.Action, len(problem.Offers)), 0
	for i, offer := range problem.Offers {
		if a := p.action(offer.Name); a != nil {
			rules[i] = a.rule
		}
		rules[i].Cost = max(0, offer.Cost)
	}
	chosen, err := goap.Solve(goap.Problem{Facts: p.facts, Actions: rules, Start: problem.Start, Goal: goal, Budget: planBudget})
	for _, i := range chosen {
		steps, cost = append(steps, problem.Offers[i].Step), cost+rules[i].Cost
	}
	return steps, fmt.Sprint("cost ", cost), err
}

package goap_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/goap"
)

const (
	a goap.State = 1 << iota
	b
	c
)

type condition = goap.Condition

func problem(start goap.State, goal condition, actions ...goap.Action) goap.Problem {
	return goap.Problem{Facts: []string{"a", "b", "c"}, Actions: actions, Start: start, Goal: goal, Budget: 100}
}

func wantSteps(t *testing.T, p goap.Problem, want ...int) {
	t.Helper()
	if got, err := goap.Solve(p); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAGoalThatHoldsNeedsNoStepsAndNoBudget(t *testing.T) {
	wantSteps(t, goap.Problem{Start: a, Goal: condition{True: a, False: b}})
}

func TestALongerPlanWinsIfItIsCheaper(t *testing.T) {
	wantSteps(t, problem(0, condition{True: b},
		goap.Action{Sets: b, Cost: 5}, goap.Action{Sets: a, Cost: 2}, goap.Action{Needs: condition{True: a}, Sets: b, Cost: 2}), 1, 2)
}

func TestTheEarlierOfTwoEqualActionsIsUsed(t *testing.T) {
	wantSteps(t, problem(0, condition{True: a}, goap.Action{Sets: a | b, Cost: 1}, goap.Action{Sets: a | c, Cost: 1}), 0)
}

func TestAnActionCanBeUsedTwice(t *testing.T) {
	wantSteps(t, problem(0, condition{True: a | b},
		goap.Action{Sets: a, Cost: 1}, goap.Action{Needs: condition{True: a}, Sets: b, Clears: a, Cost: 1}), 0, 1, 0)
}

func TestTheBudgetCountsExpansions(t *testing.T) {
	p := problem(0, condition{True: b}, goap.Action{Sets: a}, goap.Action{Needs: condition{True: a}, Sets: b})
	p.Budget = 2
	wantSteps(t, p, 0, 1)
	p.Budget = 1
	if steps, err := goap.Solve(p); steps != nil || !errors.Is(err, goap.ErrBudget) {
		t.Errorf("got %v, %v", steps, err)
	}
}

func TestActionsThatCannotHelpTheGoalCostNoBudget(t *testing.T) {
	p := problem(0, condition{True: c}, goap.Action{Sets: a, Cost: 9},
		goap.Action{Needs: condition{True: a}, Sets: b, Cost: 9}, goap.Action{Needs: condition{True: b}, Sets: c, Cost: 9})
	for fact := 3; fact < 63; fact += 2 {
		p.Actions = append(p.Actions,
			goap.Action{Sets: 1 << fact, Clears: a, Cost: 1}, // it only undoes what is needed
			goap.Action{Sets: a | 2<<fact, Cost: 10},         // its other effect is of no use
		)
	}
	p.Budget = 3
	wantSteps(t, p, 0, 1, 2)
}

func TestAnImpossibleGoalSaysWhy(t *testing.T) {
	shoot := goap.Action{Name: "Shoot", Needs: condition{True: b}, Sets: a}
	for want, p := range map[string]goap.Problem{
		"nothing usable gives a":                     problem(0, condition{True: a}),
		"nothing usable gives not a":                 problem(a, condition{False: a}, goap.Action{Sets: a, Clears: a}),
		"nothing usable gives fact 63":               problem(0, condition{True: 1 << 63}),
		"Shoot needs b, and nothing usable gives it": problem(0, condition{True: a}, shoot),
		"Shoot needs b, and nothing usable gives c": problem(0, condition{True: a}, shoot,
			goap.Action{Needs: condition{True: c}, Sets: b}, goap.Action{Needs: condition{True: b}, Sets: c}),
		"no order of the actions gives a and b": problem(0, condition{True: a | b},
			goap.Action{Sets: a, Clears: b}, goap.Action{Sets: b, Clears: a}),
		"the goal wants a and not a": problem(0, condition{True: a, False: a}),
		"Nap has a negative cost":    problem(0, condition{True: a}, goap.Action{Name: "Nap", Sets: a, Cost: -1}),
	} {
		if _, err := goap.Solve(p); !errors.Is(err, goap.ErrNoPlan) || err.Error() != "no plan: "+want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

const states = 64

func holds(c condition, s goap.State) bool { return s&c.True == c.True && s&c.False == 0 }

// bruteForce relaxes every action in every state until nothing improves. It returns -1 for no plan.
func bruteForce(p goap.Problem) int {
	costs := slices.Repeat([]int{-1}, states)
	costs[p.Start] = 0
	for range states {
		for s, cost := range costs {
			for _, action := range p.Actions {
				next := &costs[goap.State(s)&^action.Clears|action.Sets]
				if cost >= 0 && holds(action.Needs, goap.State(s)) && (*next < 0 || cost+action.Cost < *next) {
					*next = cost + action.Cost
				}
			}
		}
	}
	best := -1
	for s, cost := range costs {
		if cost >= 0 && holds(p.Goal, goap.State(s)) && (best < 0 || cost < best) {
			best = cost
		}
	}
	return best
}

func drawProblem(t *rapid.T) goap.Problem {
	facts := func(least, most int) (s goap.State) {
		for _, bit := range rapid.SliceOfN(rapid.IntRange(0, 5), least, most).Draw(t, "facts") {
			s |= 1 << bit
		}
		return s
	}
	p := goap.Problem{Start: facts(0, 2), Goal: condition{True: facts(2, 4)}, Budget: states}
	p.Goal.False = facts(0, 2) &^ p.Goal.True
	for range rapid.IntRange(6, 16).Draw(t, "actions") {
		p.Actions = append(p.Actions, goap.Action{
			Needs: condition{True: facts(0, 2), False: facts(0, 1)},
			Sets:  facts(1, 3), Clears: facts(0, 2), Cost: rapid.IntRange(0, 9).Draw(t, "cost"),
		})
	}
	return p
}

func TestPlansAreValidAndAsCheapAsBruteForceFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			checkOptimal(t, drawProblem(t))
		}
	})
}

func checkOptimal(t *rapid.T, p goap.Problem) {
	steps, err := goap.Solve(p)
	want := bruteForce(p)
	if want < 0 {
		if !errors.Is(err, goap.ErrNoPlan) {
			t.Fatalf("got %v, %v for an impossible goal", steps, err)
		}
		return
	}
	state, cost := p.Start, 0
	for _, i := range steps {
		if !holds(p.Actions[i].Needs, state) {
			t.Fatalf("step %d of %v is not possible", i, steps)
		}
		state, cost = p.Actions[i].Apply(state), cost+p.Actions[i].Cost
	}
	if err != nil || !holds(p.Goal, state) || cost != want {
		t.Fatalf("%v, %v ends in %b at a cost of %d, want %d", steps, err, state, cost, want)
	}
}

package htn_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/htn"
)

// The state is a purse of coins, and a step is the name of its task.
type (
	task   = htn.Task[int, string]
	method = htn.Method[int, string]
)

// spend changes the state even when it fails.
func spend(name string, coins int) task {
	return task{Name: name, Do: func(purse *int) (string, bool) {
		*purse -= coins
		return name, *purse >= 0
	}}
}

func compound(name string, methods ...method) task { return task{Name: name, Methods: methods} }

func by(name string, subtasks ...string) method { return method{Name: name, Subtasks: subtasks} }

func atLeast(coins int, m method) method {
	m.When = func(purse int) bool { return purse >= coins }
	return m
}

var evening = htn.MustDomain(
	compound("Evening", by("out", "Dine", "Cab")),
	compound("Dine", atLeast(3, by("well", "Soup", "Roast")), atLeast(1, by("lightly", "Soup"))),
	spend("Soup", 1), spend("Roast", 4), spend("Cab", 2),
)

func wantPlan(t *testing.T, d *htn.Domain[int, string], root string, purse int, want string) {
	t.Helper()
	if plan, err := d.Plan(root, purse, 100); err != nil || fmt.Sprint(plan) != want {
		t.Errorf("got %v, %v; want %s", plan, err, want)
	}
}

func TestTheFirstMethodThatWorksIsChosen(t *testing.T) {
	wantPlan(t, evening, "Evening", 7, "{[Soup Roast Cab] [out well] 0}")
}

func TestAFailedMethodLeavesNoStepsOrEffects(t *testing.T) {
	wantPlan(t, evening, "Evening", 3, "{[Soup Cab] [out lightly] 1}")
}

func TestALaterFailureRetriesATaskThatWasComplete(t *testing.T) {
	wantPlan(t, evening, "Evening", 6, "{[Soup Cab] [out lightly] 1}")
}

func TestAPrimitiveTaskCanBeTheRoot(t *testing.T) { wantPlan(t, evening, "Cab", 2, "{[Cab] [] 0}") }

func TestRecursionSeesTheEffectsOfEarlierSteps(t *testing.T) {
	d := htn.MustDomain(compound("Spree", atLeast(2, by("more", "Buy", "Spree")), by("stop")), spend("Buy", 2))
	wantPlan(t, d, "Spree", 5, "{[Buy Buy] [more more stop] 0}")
}

func TestAnErrorNamesTheTaskThatFailedDeepest(t *testing.T) {
	deep := htn.MustDomain(
		compound("Root", by("", "Before"), by("", "Middle"), by("", "After")),
		compound("Middle", by("", "Deep")), spend("Before", 1), spend("Deep", 1), spend("After", 1),
	)
	for _, c := range []struct {
		domain     *htn.Domain[int, string]
		root, want string
		budget     int
		is         error
	}{
		{deep, "Root", "no plan: Deep is not possible", 5, htn.ErrNoPlan},
		{deep, "Root", "out of budget: stopped at After after 4 tasks; Deep is not possible", 4, htn.ErrBudget},
		{evening, "Evening", "no plan: no method of Dine applies", 9, htn.ErrNoPlan},
		{evening, "Evning", `no plan: unknown task "Evning"; did you mean "Evening"?`, 9, htn.ErrNoPlan},
	} {
		if plan, err := c.domain.Plan(c.root, 0, c.budget); !errors.Is(err, c.is) || err.Error() != c.want || plan.Steps != nil {
			t.Errorf("got %v, %v; want %s", plan, err, c.want)
		}
	}
}

func TestEndlessRecursionRunsOutOfBudget(t *testing.T) {
	d := htn.MustDomain(compound("Loop", by("again", "Loop")))
	if _, err := d.Plan("Loop", 0, 100_000); !errors.Is(err, htn.ErrBudget) {
		t.Errorf("got %v", err)
	}
}

func TestABadDomainIsRefused(t *testing.T) {
	both := spend("Both", 1)
	both.Methods = []method{{}}
	for want, tasks := range map[string][]task{
		`task "Dine", method "well": unknown task "Suop"; did you mean "Soup"?`: {compound("Dine", by("well", "Suop")), spend("Soup", 1)},

		`two tasks are named "Soup"`: {spend("Soup", 1), spend("Soup", 2)},
		`"Idle" must have either`:    {{Name: "Idle"}},
		`"Both" must have either`:    {both},
		`task 1 has no name`:         {spend("", 1)},
	} {
		if _, err := htn.NewDomain(tasks...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMustDomainPanicsOnABadDomain(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	htn.MustDomain(task{Name: "Idle"})
}

// firstPlan tries every decomposition in order, by plain recursion.
func firstPlan(tasks map[string]task, todo []string, purse int) (steps, methods []string, ok bool) {
	if len(todo) == 0 {
		return nil, nil, true
	}
	next := tasks[todo[0]]
	if next.Do != nil {
		step, ok := next.Do(&purse)
		if !ok {
			return nil, nil, false
		}
		steps, methods, ok = firstPlan(tasks, todo[1:], purse)
		return append([]string{step}, steps...), methods, ok
	}
	for _, m := range next.Methods {
		if !m.When(purse) {
			continue
		}
		if steps, methods, ok = firstPlan(tasks, slices.Concat(m.Subtasks, todo[1:]), purse); ok {
			return steps, append([]string{m.Name}, methods...), true
		}
	}
	return nil, nil, false
}

func TestBacktrackingFindsTheFirstDecompositionThatWorks(t *testing.T) {
	backtracks := 0
	rapid.Check(t, func(t *rapid.T) {
		tasks := []task{spend("two", 2), spend("five", 5), spend("earn", -1)}
		names := []string{"two", "five", "earn"}
		for i := range 3 {
			c := task{Name: fmt.Sprint("task", i)}
			for j := range rapid.IntRange(1, 3).Draw(t, "methods") {
				subtasks := rapid.SliceOfN(rapid.SampledFrom(names), 1, 3).Draw(t, "subtasks")
				c.Methods = append(c.Methods, atLeast(rapid.IntRange(0, 4).Draw(t, "least"), by(fmt.Sprint(i, j), subtasks...)))
			}
			tasks, names = append(tasks, c), slices.Insert(names, 0, c.Name)
		}
		byName := map[string]task{}
		for _, each := range tasks {
			byName[each.Name] = each
		}
		for purse := range 16 {
			plan, err := htn.MustDomain(tasks...).Plan(names[0], purse, 1<<24)
			steps, methods, ok := firstPlan(byName, names[:1], purse)
			if ok != (err == nil) || errors.Is(err, htn.ErrBudget) || !slices.Equal(plan.Steps, steps) || !slices.Equal(plan.Methods, methods) {
				t.Fatalf("with %d coins got %v, %v; want %v by %v", purse, plan, err, steps, methods)
			}
			backtracks += plan.Backtracks
		}
	})
	if backtracks == 0 {
		t.Error("no case had to backtrack")
	}
}

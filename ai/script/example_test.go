package script_test

import (
	"fmt"

	"offguard/ai/script"
)

func Example() {
	type sentry struct {
		wounds int
		post   int
	}
	names := script.Names[*sentry]{
		"wounds": script.Var(func(s *sentry) int { return s.wounds }, nil),
		"post":   script.Enum([]string{"gate", "tower"}, func(s *sentry) int { return s.post }),
	}
	flees, _ := script.Condition("post == gate && wounds > 2", names)
	s := &sentry{wounds: 1}
	holds, _ := flees.Holds(s)
	fmt.Println(holds, "because", flees.Explain(s))

	_, err := script.Formula("wound / 4", names)
	fmt.Println(err)
	// Output:
	// false because post = 'gate', wounds = 1
	// column 1, at "wound / 4": unknown name "wound"; did you mean "wounds"?
}

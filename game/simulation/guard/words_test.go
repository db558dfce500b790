package guard_test

import (
	"testing"

	"offguard/ai/script"
	"offguard/game/simulation/guard"
)

// holds evaluates an expression for the first guard.
func (s *stage) holds(expression string) bool {
	s.t.Helper()
	compiled, err := script.Compile(expression, guard.Scope)
	must(s.t, err)
	holds, err := compiled.Holds(s.g)
	must(s.t, err)
	return holds
}

func TestWordsSayWhatAGuardKnows(t *testing.T) {
	s := play(t, `
		s...P.B#s
		.s..*..#.`, nil)
	for _, before := range []string{
		"!knows_of_thief && thief_distance > 1000 && sighting_age > 1000", "bell_distance == 6 && post_distance == 0",
		"allies_near == 1 && allies_fighting == 0", "health == 5 && injury == 0 && kind == 'swordsman' && difficulty == normal",
	} {
		s.expect(s.holds(before), "at first, %s is false", before)
	}
	s.until("both fight", func() bool { return s.holds("mode == 'engage' && allies_fighting == 1") })
	s.expect(s.holds("knows_of_thief && in_combat && thief_distance <= 4 && sighting_age == 0 && mode_time < 1 && time > 0.5"), "he should know of the thief")
}

func TestEveryWordHasHelpAndCanBeReadWithoutAllocating(t *testing.T) {
	s := play(t, "s.s.P.B", nil)
	s.wait(second)
	for _, word := range guard.Words() {
		if allocs := testing.AllocsPerRun(1, func() { word.Get(s.g) }); allocs > 0 || word.Help == "" {
			t.Errorf("%s allocates %v times, and its help is %q", word.Name, allocs, word.Help)
		}
	}
}

package sim_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// withTree starts the first level with one tree file of the user's own.
func withTree(t *testing.T, file, root string) (*sim.Sim, error) {
	t.Helper()
	dir := t.TempDir()
	xml := `<root BTCPP_format="4"><BehaviorTree ID="Own">` + root + `</BehaviorTree></root>`
	if err := os.WriteFile(filepath.Join(dir, file), []byte(xml), 0o600); err != nil {
		t.Fatal(err)
	}
	trees, err := guard.OpenTrees(dir)
	level, err2 := levels.Open(levels.First)
	if err != nil || err2 != nil {
		t.Fatal(err, err2)
	}
	return sim.New(level, sim.Options{Trees: trees, Trace: true})
}

func TestWaitingAsHisTreeSaysIsNotAStallButFailingForEverIs(t *testing.T) {
	for root, stalls := range map[string]bool{
		`<LookAround msec="30000"/>`: false, `<Sleep msec="60000"/>`: false, `<AlwaysSuccess/>`: false, `<Winch/>`: true,
	} {
		s, err := withTree(t, "patrol.xml", root)
		if err != nil {
			t.Fatal(err)
		}
		checker, found := sim.NewChecker(s), []string(nil)
		for range 25 * world.Second {
			if err := s.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
			found = append(found, checker.Check(s.Events())...)
		}
		if len(found) > 0 != stalls {
			t.Errorf("%s gave %q", root, found)
		}
	}
}

func TestAMisnamedTreeFileIsNotSilentlyIgnored(t *testing.T) {
	if _, err := withTree(t, "patrl.xml", `<Reel/>`); err == nil || !strings.Contains(err.Error(), `did you mean "patrol.xml"?`) {
		t.Errorf("patrl.xml gave %v", err)
	}
	for _, file := range []string{"ferry.xml", "sentry.xml"} {
		if _, err := withTree(t, file, `<Reel/>`); err != nil {
			t.Errorf("%s gave %v", file, err)
		}
	}
}

func TestEndingARunClosesEveryEnterAndReleasesEveryResource(t *testing.T) {
	s, counts := courtyard(sim.Options{Trace: true}), map[trace.Kind]int{}
	count := func(e trace.Event) { counts[e.Kind]++ }
	play(t, s, bot.New(1), 600, count)
	if err := s.End(); err != nil {
		t.Fatal(err)
	}
	for _, e := range s.Events() {
		count(e)
	}
	if counts[trace.Enter] != counts[trace.Exit]+counts[trace.Abort] || counts[trace.Acquire] != counts[trace.Release] || counts[sim.EventEnd] != 1 {
		t.Errorf("the events add up to %v", counts)
	}
}

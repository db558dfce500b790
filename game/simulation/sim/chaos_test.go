package sim_test

import (
	"flag"
	"fmt"
	"runtime"
	"testing"

	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

var soak = flag.Int("soak", 400_000, "how many guard-ticks the soak test runs")

const crowd = 24

func TestEveryFaultStrikesUnderChaosAndNoRuleBreaks(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			seen := map[string]bool{}
			run := func(level *levels.Level, ticks int) {
				s := must(sim.New(level, sim.Options{Seed: seed, Trace: true, Chaos: true}))
				play(t, s, bot.New(seed), ticks, func(e trace.Event) {
					if seen[string(e.Kind)] = true; e.Kind == trace.Chaos {
						seen[e.Reason] = true
					}
				})
			}
			want := func(all ...string) {
				for _, what := range all {
					if !seen[what] {
						t.Errorf("no trace has %q", what)
					}
				}
			}
			run(must(sim.Fill(must(levels.Open("courtyard")), crowd, seed)), 12000)
			run(must(sim.Fill(must(levels.Open("ferry")), crowd, seed)), 12000)
			want("reject", "stale", "fault", "handoff", "cancelled")
			want("a late result", "a duplicated result", "late admissions", "a slow cancel", "a stuck cancel", "a stale path",
				"a rejected command", "the agent is destroyed and rebuilt", "the mind crashes", "the mind crashes before sending", "the mind crashes before an acknowledgement", "resend", "recover", "a shove", "a stun")

			// Only a planner in a fight waits for a plan, and the bot may not have met one.
			archers := must(sim.Fill(must(levels.Open("courtyard")), crowd, seed))
			for i := range archers.Guards {
				archers.Guards[i].Kind = "archer"
			}
			run(archers, 6000)
			want("a stale plan")
		})
	}
}

func TestARunRestoredAtAnyTickEndsAsAnUnbrokenOneDoes(t *testing.T) {
	for _, name := range levels.Names() {
		for seed := range (*seeds + 1) / 2 {
			t.Run(fmt.Sprint(name, " seed ", seed), func(t *testing.T) {
				t.Parallel()
				level := must(sim.Fill(must(levels.Open(name)), crowd, seed))
				options := sim.Options{Seed: seed, Chaos: seed%2 == 0, Trees: must(guard.OpenTrees(""))}
				unbroken, restored := must(sim.New(level, options)), must(sim.New(level, options))
				player, cuts := bot.New(seed), random.New(seed, 1)
				for range 6000 {
					if cuts.Below(150) == 0 {
						snapshot := must(restored.Snapshot())
						restored = must(sim.Load(level, sim.Options{Seed: seed + 1, Trees: options.Trees}, snapshot))
					}
					input := player.Input(unbroken)
					if err, err2 := unbroken.Step(input), restored.Step(input); err != nil || err2 != nil {
						t.Fatal(err, err2)
					}
				}
				if got, want := must(restored.Hash()), must(unbroken.Hash()); got != want {
					t.Errorf("restoring gave %s, and never stopping gave %s", got, want)
				}
			})
		}
	}
}

func TestASnapshotOfAnotherRunIsRefused(t *testing.T) {
	snapshot := must(filled("courtyard", 3, sim.Options{}).Snapshot())
	loads := func(name string, guards int, snapshot []byte) bool {
		run := filled(name, guards, sim.Options{})
		_, err := sim.Load(run.World.Level(), sim.Options{Trees: run.Trees()}, snapshot)
		return err == nil
	}
	if !loads("courtyard", 3, snapshot) {
		t.Error("a snapshot was refused by its own run")
	}
	if loads("courtyard", 4, snapshot) {
		t.Error("a snapshot of three guards was restored into four")
	}
	if loads("ferry", 3, snapshot) {
		t.Error("a snapshot of the courtyard was restored into the ferry")
	}
	if loads("courtyard", 3, snapshot[:len(snapshot)/2]) {
		t.Error("half a snapshot was restored")
	}
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// It is not parallel, because it measures the whole heap.
func TestASoakInChaosBreaksNoRuleAndKeepsMemoryFlat(t *testing.T) {
	const allowance = 768 << 10 // for what fills at the first big alarm: echoes and searches
	ticks := *soak/crowd/len(levels.Names()) + 1
	// A first run, whose heap is not judged, builds the planned trees that all runs share.
	for run, name := range append([]string{levels.First}, levels.Names()...) {
		s := filled(name, crowd, sim.Options{Seed: 1, Trace: true, Chaos: true})
		player, checker := bot.New(1), sim.NewChecker(s)
		var early int64
		for tick := range ticks {
			if tick == ticks/4 {
				early = liveHeap()
			}
			if err := s.Step(player.Input(s)); err != nil {
				t.Fatal(err)
			}
			if found := checker.Check(s.Events()); len(found) > 0 {
				t.Fatalf("%s, tick %d: %v", name, s.World.Tick, found)
			}
		}
		late := liveHeap()
		runtime.KeepAlive(checker)
		t.Logf("%s: %d guard-ticks; the heap was %d KiB after a quarter of them and %d KiB after all", name, ticks*crowd, early>>10, late>>10)
		if run > 0 && late-early > allowance {
			t.Errorf("%s: the heap grew by %d KiB", name, (late-early)>>10)
		}
	}
}

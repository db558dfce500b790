package rewind_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/rewind"
)

func TestEverySeekShowsWhatThatTickLastWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := rewind.Limits[cart]{
			Ticks: rapid.Int64Range(0, 300).Draw(t, "ticks"), Bytes: rapid.IntRange(0, 6).Draw(t, "bytes"), Size: func(cart) int { return 1 },
		}
		game, truth := &cart{}, []cart{{}}
		r, _ := rewind.NewRecorder(game, rapid.Int64Range(1, 200).Draw(t, "every"), limits)
		step := func(pushes ...int) {
			if len(pushes) > 0 {
				truth = truth[:game.Tick+1]
			}
			if _ = r.Step(pushes...); int(game.Tick) == len(truth) {
				truth = append(truth, *game)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				for range rapid.IntRange(1, 150).Draw(t, "ticks") {
					step()
				}
			},
			"push": func(t *rapid.T) {
				branch, behind := r.Branch(), int(game.Tick) < len(truth)-1
				if step(rapid.SliceOfN(rapid.IntRange(-3, 3), 1, 2).Draw(t, "pushes")...); behind != (r.Branch() != branch) {
					t.Fatal("the branch must change just when a future is given up")
				}
			},
			"seek": func(t *rapid.T) {
				first, last := r.Span()
				tick := rapid.Int64Range(-5, last+5).Draw(t, "tick")
				if err := r.GoTo(tick); err != nil || game.Tick != min(max(tick, first), last) {
					t.Fatalf("a seek to %d in %d..%d reached %d: %v", tick, first, last, game.Tick, err)
				}
			},
			"": func(t *rapid.T) {
				first, last := r.Span()
				if *game != truth[game.Tick] || int(last) != len(truth)-1 || limits.Ticks == 0 && first != 0 {
					t.Fatalf("it shows %v in %d..%d, not %v", *game, first, last, truth[game.Tick])
				}
				for _, e := range r.Events() {
					if int(e.Index) != truth[e.Tick].Pos {
						t.Fatalf("an event of tick %d is from a future that was given up", e.Tick)
					}
				}
			},
		})
	})
}

func TestCheckpointsThinOutEvenlyAndKeepTheSpan(t *testing.T) {
	h := rewind.History[int]{Limits: rewind.Limits[int]{Ticks: 1000, Bytes: 100, Size: func(size int) int { return size }}}
	for tick := int64(0); tick <= 5000; tick += 10 {
		h.Add(tick, 10)
	}
	kept := h.Checkpoints()
	if len(kept) > 10 || h.First() > 4000 || h.First() < 3600 {
		t.Fatal(kept)
	}
	for i := 1; i < len(kept); i++ {
		if kept[i].Tick-kept[i-1].Tick > 350 {
			t.Error("a seek would be long:", kept)
		}
	}
}

// counted is a game that counts the ticks that it runs.
type counted struct {
	cart
	steps int
}

func (c *counted) Step(pushes ...int) error { c.steps++; return c.cart.Step(pushes...) }

func TestSteppingBackAfterALongSeekIsQuick(t *testing.T) {
	game := &counted{}
	r, _ := rewind.NewRecorder(game, 1000, rewind.Limits[cart]{})
	for range 990 {
		_ = r.Step()
	}
	_ = r.GoTo(900)
	game.steps = 0
	if _ = r.GoTo(899); game.steps > 30 {
		t.Errorf("one step back ran %d ticks", game.steps)
	}
}

func TestOldEventsMakeRoom(t *testing.T) {
	r, _ := rewind.NewRecorder(&cart{}, 1000, rewind.Limits[cart]{Events: 50})
	for range 500 {
		_ = r.Step()
	}
	if events := r.Events(); len(events) > 50 || len(events) < 25 || events[len(events)-1].Tick != 500 {
		t.Error(len(events), "events are kept")
	}
}

func TestAHeldValueIsStoredOnlyWhenItChanges(t *testing.T) {
	var log rewind.Log[string]
	for tick, value := range []string{"walk", "walk", "run", "run", "walk"} {
		rewind.Hold(&log, int64(tick+1), value)
	}
	got := []string{log.Latest(0), log.Latest(2), log.Latest(4), log.Latest(9)}
	if len(log) != 3 || !slices.Equal(got, []string{"", "walk", "run", "walk"}) {
		t.Error(log, got)
	}
}

func TestRecentCheckpointsAreTheLastToThinOut(t *testing.T) {
	h := rewind.History[int]{Limits: rewind.Limits[int]{Recent: 100, Bytes: 20, Size: func(size int) int { return size }}}
	for tick := int64(0); tick <= 1000; tick += 10 {
		h.Add(tick, 1)
	}
	if all := h.Checkpoints(); len(all) != 20 || len(all.UpTo(880)) != 8 || h.First() != 0 {
		t.Errorf("it kept %v", all)
	}
}

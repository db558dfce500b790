package rewind

import (
	"slices"
	"testing"

	"offguard/ai/random"
	"offguard/ai/trace"
)

func TestAJournalIsAListWhateverItsPages(t *testing.T) {
	for seed := range uint64(20) {
		var j journal
		var want []trace.Event
		dice, tick, id := random.New(seed, 0), int64(0), trace.ID(0)
		for range 200 {
			switch dice.Below(12) {
			case 0:
				count := dice.Below(len(want) + 1)
				j.drop(count)
				want = want[count:]
			case 1:
				tick -= int64(dice.Below(5))
				j.cut(tick)
				want = slices.DeleteFunc(want, func(e trace.Event) bool { return e.Tick > tick })
			case 2:
				if got := j.all(); !slices.Equal(got, want) {
					t.Fatalf("seed %d: it has %d events, which are not the %d that it should", seed, len(got), len(want))
				}
			default:
				tick++
				events := make([]trace.Event, dice.Below(2)*dice.Below(700))
				for i := range events {
					id++
					events[i] = trace.Event{Tick: tick, ID: id}
				}
				j.add(events)
				want = append(want, events...)
			}
			if j.count != len(want) || j.upTo(tick) != len(want) {
				t.Fatalf("seed %d: it counts %d and %d, and has %d", seed, j.count, j.upTo(tick), len(want))
			}
		}
	}
}

package sim_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"offguard/game/bot"
	"offguard/game/sim"
	"offguard/levels"
)

func BenchmarkCrowd(b *testing.B) {
	for _, guards := range []int{1000, 10000} {
		b.Run(fmt.Sprint(guards), func(b *testing.B) {
			s, player := must(sim.New(must(levels.Crowd(guards, 1)), sim.Options{Seed: 1, Workers: 1})), bot.New(1)
			var last time.Time
			var phases [sim.PhaseCount]time.Duration
			var ticks []time.Duration
			s.OnPhase = func(p sim.Phase) { now := time.Now(); phases[p] += now.Sub(last); last = now }
			alert, rounds, queries := 0, 0, 0
			var m0, m1 runtime.MemStats
			runtime.ReadMemStats(&m0)
			for b.Loop() {
				input := player.Input(s)
				last = time.Now()
				start := last
				if err := s.Step(input); err != nil {
					b.Fatal(err)
				}
				ticks = append(ticks, time.Since(start))
				if len(ticks)%20 == 0 {
					alert += 20 * s.Alert()
				}
				rounds += s.Work.Rounds
				queries += s.Work.Queries
			}
			runtime.ReadMemStats(&m1)
			slices.Sort(ticks)
			n := float64(b.N * guards)
			b.Log("median", float64(ticks[len(ticks)/2])/float64(guards), "p99", float64(ticks[len(ticks)*99/100])/float64(guards), "alert", float64(alert)/n, s.Alert(), "rounds", float64(rounds)/n, "queries", queries/b.N, "allocs", (m1.Mallocs-m0.Mallocs)/uint64(b.N), "heapMB", m1.HeapAlloc>>20)
			b.Log(float64(phases[0])/n, float64(phases[1])/n, float64(phases[2])/n, float64(phases[3])/n)
		})
	}
}

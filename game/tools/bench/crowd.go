package main

import (
	"fmt"
	"runtime"

	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

const (
	ticksInACrowdLap = 60
	// By then the first alarms have spread.
	crowdWarmUp = 900
)

// crowd is a run of the game's crowd level on one core, which the bot plays.
type crowd struct {
	lane
	sim   *sim.Sim
	bot   *bot.Bot
	ticks []float64 // ns for each
	alert int
}

func newCrowd(guards int, options sim.Options) *crowd {
	empty := memory()
	options.Workers = 1
	c := &crowd{sim: must(sim.New(must(levels.Crowd(guards, options.Seed)), options)), bot: bot.New(options.Seed)}
	for range crowdWarmUp {
		c.tick()
	}
	c.heapBytes = float64(memory().HeapAlloc-empty.HeapAlloc) / float64(guards)
	return c
}

// tick returns the time of the simulation alone, in ns.
func (c *crowd) tick() float64 {
	input := c.bot.Input(c.sim)
	start := processorTime()
	check(c.sim.Step(input))
	return float64(processorTime() - start)
}

func (c *crowd) lap() {
	c.tick() // refills the cache that the others have used
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	total, guardTicks := 0.0, float64(ticksInACrowdLap*len(c.sim.Guards))
	for range ticksInACrowdLap {
		c.ticks = append(c.ticks, c.tick())
		total += c.ticks[len(c.ticks)-1]
	}
	runtime.ReadMemStats(&after)
	c.times, c.alert = append(c.times, total/guardTicks), c.alert+c.sim.Alert()
	c.allocations += float64(after.Mallocs-before.Mallocs) / guardTicks
}

func reportCrowd(laps int, seed uint64) {
	const row = "%-26v %9v %9v  %-20v %6v %11v %9v %14v\n"
	peer := prepare(peerPerAgent(guardShape), 10_000)
	small, large := newCrowd(1000, sim.Options{Seed: seed}), newCrowd(10_000, sim.Options{Seed: seed})
	crowds := []*crowd{small, large, newCrowd(10_000, sim.Options{Seed: seed, Tireless: true}), newCrowd(10_000, sim.Options{Seed: seed, Trace: true})}
	for range laps {
		peer.lap(period)
		for _, c := range crowds {
			c.lap()
		}
	}
	fmt.Printf("\nThe crowd, on one core. The peer's bare tree tick, at 10,000 agents, took %s ns. The goal is at most 3x that.\n", nanoseconds(peer))
	fmt.Printf("\n"+row, "guards", "ns/guard", "ms/tick", "beside the peer", "alert", "p99/median", "KB/guard", "allocs/guard-s")
	for i, name := range []string{"1,000", "10,000", "10,000, all on every tick", "10,000, traced"} {
		c := crowds[i]
		guards := float64(len(c.sim.Guards))
		fmt.Printf(row, name, nanoseconds(&c.lane), fmt.Sprintf("%.2f", c.median()*guards/1e6), ratio(&c.lane, peer),
			fmt.Sprintf("%.0f%%", 100*float64(c.alert)/guards/float64(laps)), fmt.Sprintf("%.2fx", quantile(c.ticks, 0.99)/quantile(c.ticks, 0.5)),
			fmt.Sprintf("%.1f", c.heapBytes/1000), fmt.Sprintf("%.3f", 60*c.allocations/float64(laps)))
	}
	fmt.Printf("\nTen times the guards take %.1fx the time and %.1fx the memory. The goal is at most 12x.\n",
		10*quantile(large.over(&small.lane), 0.5), 10*large.heapBytes/small.heapBytes)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

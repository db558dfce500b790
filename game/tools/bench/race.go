package main

import (
	"errors"
	"runtime"
	"slices"
)

// entrant gives each guard a mind, and returns a function that runs them all for some ticks.
type entrant func([]guard) (run func(ticks int))

// period is the number of ticks after which every guard's story repeats.
const period = 16

// lane is one entrant's guards and measurements.
type lane struct {
	guards      []guard
	run         func(ticks int)
	heapBytes   float64   // for each agent, after setting up
	allocations float64   // for each agent-tick
	times       []float64 // ns for each agent-tick, one for each lap
}

// race times the entrants in turn, lap after lap, so that a noisy machine slows
// them alike. A lap has at least agentTicks. It fails if their decisions differ.
func race(agents, laps, agentTicks int, entrants ...entrant) ([]*lane, error) {
	ticks := period * (1 + (agentTicks-1)/(period*agents))
	lanes := make([]*lane, len(entrants))
	for i, e := range entrants {
		lanes[i] = prepare(e, agents)
	}
	runtime.GC()
	for lap := range laps {
		for i := range lanes {
			lanes[(lap+i)%len(lanes)].lap(ticks)
		}
	}
	for _, l := range lanes[1:] {
		if !slices.EqualFunc(l.guards, lanes[0].guards, func(a, b guard) bool { return a.decisions == b.decisions }) {
			return nil, errors.New("the libraries made different decisions")
		}
	}
	return lanes, nil
}

func prepare(e entrant, agents int) *lane {
	l := &lane{guards: newGuards(agents)}
	empty := memory()
	l.run = e(l.guards)
	l.heapBytes = (float64(memory().HeapAlloc) - float64(empty.HeapAlloc)) / float64(agents)
	l.run(period)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	l.run(period)
	runtime.ReadMemStats(&after)
	l.allocations = float64(after.Mallocs-before.Mallocs) / float64(period*agents)
	return l
}

func (l *lane) lap(ticks int) {
	l.run(2) // refills the cache that the other lanes have used
	start := processorTime()
	l.run(ticks)
	l.times = append(l.times, float64(processorTime()-start)/float64(ticks*len(l.guards)))
}

func (l *lane) median() float64 { return quantile(l.times, 0.5) }

// over returns, for each lap, how many times longer l took than other.
func (l *lane) over(other *lane) []float64 {
	ratios := make([]float64, len(l.times))
	for i := range ratios {
		ratios[i] = l.times[i] / other.times[i]
	}
	return ratios
}

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)-1))]
}

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"offguard/ai/goap"
	"offguard/ai/htn"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// chore is work that should take time in proportion to its size. prepare returns one go at it.
type chore struct {
	name, unit string
	size       int
	prepare    func(size int) func()
}

func played(guards int) *session.Session {
	s := must(session.New(must(levels.Crowd(guards, 1)), sim.Options{Seed: 1}, true))
	for range 10 * world.Second {
		check(s.Step(world.Input{}))
	}
	return s
}

var chores = []chore{
	{"load a level", "guards", 24, func(guards int) func() {
		file := must(levels.Crowd(guards, 1)).TMX()
		return func() { must(session.New(must(levels.Parse("crowd", file)), sim.Options{}, false)) }
	}},
	{"save", "guards", 24, func(guards int) func() {
		s := played(guards)
		return func() { must(s.Save()) }
	}},
	{"load a save", "guards", 24, func(guards int) func() {
		file := must(played(guards).Save())
		return func() { must(session.Resume(file)) }
	}},
	{"seek", "guards", 24, func(guards int) func() {
		s, tick := played(guards), int64(0)
		return func() {
			tick = (tick + 457) % (10 * world.Second) // mostly backwards
			check(s.GoTo(tick))
		}
	}},
	{"a second, recorded", "guards", 24, func(guards int) func() {
		s := played(guards)
		return func() {
			for range world.Second {
				check(s.Step(world.Input{}))
			}
		}
	}},
	{"GOAP", "steps", 6, func(steps int) func() {
		problem := goap.Problem{Start: 1, Goal: goap.Condition{True: 1 << steps}, Budget: 1 << 20}
		for i := range steps {
			problem.Actions = append(problem.Actions, goap.Action{Needs: goap.Condition{True: 1 << i}, Sets: 2 << i, Clears: 1 << i, Cost: 1})
		}
		return func() { must(goap.Solve(problem)) }
	}},
	{"HTN", "steps", 6, func(steps int) func() {
		type task = htn.Task[int, int]
		domain := htn.MustDomain(
			task{Name: "Deploy", Methods: []htn.Method[int, int]{{Name: "one more", Subtasks: []string{"Send", "Deploy"}}, {Name: "done"}}},
			task{Name: "Send", Do: func(men *int) (int, bool) { *men--; return *men, *men >= 0 }},
		)
		return func() { must(domain.Plan("Deploy", steps, 1<<20)) }
	}},
}

// reportGrowth times the chores whose names hold some text.
func reportGrowth(matching string) {
	const laps, leastLap, row = 5, 20e6, "%-30v %-22v %10v %10v  %v\n"
	scratch = must(os.MkdirTemp("", "offguard-bench"))
	defer func() { check(os.RemoveAll(scratch)) }()
	fmt.Printf("\nGrowth. Times are µs of processor time, the median of %d interleaved laps.\n", laps)
	fmt.Printf("\n"+row, "work", "sizes", "small", "ten times", "ratio")
	for _, c := range slices.Concat(chores, libraryChores, commandChores) {
		if !strings.Contains(c.name, matching) {
			continue
		}
		works, lanes := [...]func(){c.prepare(c.size), c.prepare(10 * c.size)}, [2]lane{}
		for range laps {
			for i, work := range works {
				start, count := processorTime(), 0
				for batch := 1; processorTime()-start < leastLap; batch *= 2 {
					for range batch {
						work()
					}
					count += batch
				}
				lanes[i].times = append(lanes[i].times, float64(processorTime()-start)/1000/float64(count))
			}
		}
		fmt.Printf(row, c.name, fmt.Sprint(c.size, " and ", 10*c.size, " ", c.unit), nanoseconds(&lanes[0]), nanoseconds(&lanes[1]), ratio(&lanes[1], &lanes[0]))
	}
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
)

const (
	crowdLap      = 120 // ticks
	mostCrowdLaps = 11
	crowdWarmUp   = 900 // by then the first alarms have spread
)

// runner is a process that runs laps of one setting, so that it shares no heap with the others.
type runner struct {
	lane
	setting
	wall     lane
	results  []lapResult
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *json.Decoder
}

func startRunner(program string, cores int, s setting) *runner {
	r := &runner{setting: s, process: exec.Command(program, "-only", "laps")}
	r.process.Env, r.process.Stderr = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores)), os.Stderr
	r.requests, r.replies = must(r.process.StdinPipe()), json.NewDecoder(must(r.process.StdoutPipe()))
	check(r.process.Start())
	r.ask(s)
	return r
}

func (r *runner) ask(request any) (result lapResult) {
	check(json.NewEncoder(r.requests).Encode(request))
	check(r.replies.Decode(&result))
	return result
}

func (r *runner) lap() {
	result := r.ask("lap")
	r.results, r.times, r.wall.times = append(r.results, result), append(r.times, result.Processor), append(r.wall.times, result.Wall)
}

func (r *runner) stop() {
	check(r.requests.Close())
	check(r.process.Wait())
}

func (r *runner) percent(of func(lapResult) float64) string {
	sum := 0.0
	for _, result := range r.results {
		sum += of(result)
	}
	return fmt.Sprintf("%.1f%%", 100*sum/float64(len(r.results)))
}

const crowdRow = "%-42v %9v %8v  %-22v %6v %7v %9v %9v\n"

func (r *runner) print(name, beside string) {
	fmt.Printf(crowdRow, name, nanoseconds(&r.lane), fmt.Sprintf("%.2f", r.median()*float64(r.Guards)/1e6), beside,
		r.percent(func(l lapResult) float64 { return l.Alert }), r.percent(func(l lapResult) float64 { return l.Moving }),
		r.percent(func(l lapResult) float64 { return l.Thinking }), r.percent(func(l lapResult) float64 { return l.Fighting }))
}

// inTurn runs some laps of each, and then stops them.
func inTurn(laps int, peer *lane, runners ...*runner) {
	for range laps {
		peer.lap(agentTicksInALap)
		for _, r := range runners {
			r.lap()
		}
	}
	for _, r := range runners {
		r.stop()
	}
}

func reportCrowd(laps int, seed uint64) {
	dir := must(os.MkdirTemp("", "offguard-released"))
	defer func() { check(os.RemoveAll(dir)) }()
	released, err := buildReleased(dir)
	if err != nil {
		fmt.Printf("\nThe crowd is timed beside commit %s, which could not be built: %v\n", releasedCommit, err)
		return
	}
	self, peer := must(os.Executable()), prepare(peerPerAgent(guardShape), 1)
	crowd := func(guards int, recorded bool) setting {
		return setting{Level: "crowd", Guards: guards, Seed: seed, Recorded: recorded, WarmUp: crowdWarmUp, Lap: crowdLap}
	}
	fmt.Printf("\nThe crowd, on one core, beside commit %s. Shares are of all guards, on one tick.\n\n", releasedCommit)
	fmt.Printf(crowdRow, "", "ns/guard", "ms/tick", "speed-up", "alert", "moving", "thinking", "fighting")
	beside := func(name string, s setting, others ...*runner) *runner {
		ours, theirs := startRunner(self, 1, s), startRunner(released, 1, s)
		peer.times = nil
		inTurn(laps, peer, append(others, ours, theirs)...)
		ours.print(name, ratio(&theirs.lane, &ours.lane))
		theirs.print("  "+releasedCommit, "")
		return ours
	}
	beside("10,000, recorded as in the window (goal 3x)", crowd(10_000, true))
	beside("a fight of 200 in the courtyard, recorded", setting{Level: "courtyard", Guards: 200, Seed: seed, Recorded: true, Fight: true, WarmUp: crowdWarmUp, Lap: crowdLap})
	small, paired, largest := startRunner(self, 1, crowd(1000, false)), startRunner(self, 2, crowd(10_000, false)), startRunner(self, 1, crowd(20_000, true))
	fast := beside("10,000, with --fast (goal 2.5x)", crowd(10_000, false), small, paired, largest)
	small.print("1,000, with --fast", "")
	largest.print("20,000, recorded", "")

	if !slices.EqualFunc(paired.results, fast.results, func(a, b lapResult) bool { return a.Pulse == b.Pulse }) {
		check(errors.New("the crowd went differently on two cores"))
	}
	fmt.Printf("\nA whole guard with --fast takes %s the peer's bare tree tick at one agent, which took %s ns.\n", ratio(&fast.lane, peer), nanoseconds(peer))
	fmt.Printf("Ten times the guards take %.1fx the time (goal 11x).\n", 10*quantile(fast.over(&small.lane), 0.5))
	fmt.Printf("Two cores are %s as fast as one, by the clock (goal 1.6x).\n", ratio(&fast.wall, &paired.wall))
	heap := fast.results[0]
	fmt.Printf("The heap for a guard is %.1f KB, of which his share of the level is %.1f (goal 3).\n", heap.Heap/1000, heap.LevelHeap/1000)
}

// Command bench times package bt and whole guards beside github.com/joeycumines/go-behaviortree,
// and package nav beside codeberg.org/anaseto/gruid, on the same work and in one run.
// It is a module of its own so that the peers stay out of the game's dependencies.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/pprof"

	"offguard/ai/trace"
)

const agentTicksInALap = 50_000

func main() {
	laps := flag.Int("laps", 31, "how many times to time each entrant on each tree")
	only := flag.String("only", "", fmt.Sprint("time only one of ", reports))
	seed := flag.Uint64("seed", 1, "the seed of the generated maps")
	work := flag.String("work", "", "time only the rows of growth whose names hold this text")
	profile := flag.String("cpuprofile", "", "write a profile to this file")
	guards := flag.Int("guards", 10_000, "the size of the crowd that is kept")
	flag.Parse()
	if *laps < 1 {
		log.Fatal("-laps must be at least 1")
	}
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	parts := map[string]func(){
		"trees":   func() { reportTrees(*laps) },
		"paths":   func() { reportPaths(*seed) },
		"crowd":   func() { reportCrowd(min(*laps, mostCrowdLaps), *seed) },
		"wasm":    func() { reportWasm(*seed) },
		"growth":  func() { reportGrowth(*work) },
		"heists":  func() { reportHeists(*seed) },
		"laps":    runLaps,
		"ticks":   func() { timeTicks(*seed) },
		"keeping": func() { reportKeeping(*guards, *seed) },
	}
	switch {
	case parts[*only] != nil:
		parts[*only]()
	case *only != "":
		check(fmt.Errorf("-only is %q; use one of %v", *only, reports))
	default:
		fmt.Printf("%s %s/%s. Ratios are medians of each lap's ratio, with their quartiles.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH)
		for _, name := range reports {
			parts[name]()
		}
	}
}

var reports = []string{"trees", "paths", "crowd", "keeping", "wasm", "growth", "heists"}

func reportTrees(laps int) {
	fmt.Printf("\nTrees. Times are ns per agent-tick, the median of %d interleaved laps.\n", laps)
	reportSpeed(laps)
	reportMemory()
	reportTracing(laps)
}

func reportSpeed(laps int) {
	const row = "%-6v %5v %6v %7v %7v  %-19v %-4v %12v  %v\n"
	fmt.Printf("\n"+row, "tree", "nodes", "agents", "ours", "peer", "speed-up", "goal", "peer, shared", "speed-up")
	for _, c := range []struct {
		shape  shape
		agents int
		goal   string
	}{
		{guardShape, 1, "2x"}, {guardShape, 1000, "2x"}, {guardShape, 10_000, "8x"},
		{deepShape, 1, ""}, {deepShape, 1000, ""}, {wideShape, 1, ""}, {wideShape, 1000, ""},
	} {
		lanes, err := race(c.agents, laps, agentTicksInALap, ours(c.shape, nil), peerPerAgent(c.shape), peerShared(c.shape))
		check(err)
		us, them, shared := lanes[0], lanes[1], lanes[2]
		fmt.Printf(row, c.shape, len(ourTree(c.shape).Nodes()), c.agents,
			nanoseconds(us), nanoseconds(them), ratio(them, us), c.goal, nanoseconds(shared), ratio(shared, us))
	}
}

func reportMemory() {
	const row = "%-6v %11v %15v %15v %16v %16v\n"
	fmt.Printf("\n"+row, "tree", "state bytes", "our heap/agent", "peer heap/agent", "our allocs/tick", "peer allocs/tick")
	for _, s := range []shape{guardShape, deepShape, wideShape} {
		us, them := prepare(ours(s, nil), 1000), prepare(peerPerAgent(s), 1000)
		fmt.Printf(row, s, ourTree(s).StateSize(), int(us.heapBytes), int(them.heapBytes), us.allocations, them.allocations)
	}
}

func reportTracing(laps int) {
	const row = "%-25v %7v  %-19v %v\n"
	fmt.Printf("\n"+row, "trace, 1000 guards", "ours", "cost", "allocs/tick")
	lanes, err := race(1000, laps, agentTicksInALap,
		ours(guardShape, nil), ours(guardShape, nil), ours(guardShape, &trace.Log{}), ours(guardShape, &trace.Log{Recording: true}))
	check(err)
	for i, name := range []string{"no log", "no log again (the noise)", "log, not recording", "log, recording"} {
		fmt.Printf(row, name, nanoseconds(lanes[i]), ratio(lanes[i], lanes[0]), lanes[i].allocations)
	}
}

func nanoseconds(l *lane) string { return fmt.Sprintf("%.1f", l.median()) }

func ratio(a, b *lane) string {
	ratios := a.over(b)
	return fmt.Sprintf("%.2fx (%.2f-%.2f)", quantile(ratios, 0.5), quantile(ratios, 0.25), quantile(ratios, 0.75))
}

package main

import (
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"slices"
	"testing"

	"codeberg.org/anaseto/gruid"

	"offguard/ai/nav"
	"offguard/ai/nav/movingai"
)

const (
	pathLaps    = 9
	pathQueries = 16 * pathLaps
)

func reportPaths(seed uint64) {
	const row = "%-24v %9v %7v %9v %9v  %-24v %-7v %9v  %-22v %v\n"
	var maps []movingai.Map
	if folder := os.Getenv(movingai.FolderVariable); folder != "" {
		var err error
		maps, err = movingai.Read(folder)
		check(err)
	}
	for i, m := range maps {
		maps[i].Queries = sample(m.Queries, pathQueries)
	}
	fmt.Printf("\nPaths. Times are µs of processor time per query, the median of %d interleaved laps. The goal is 15x over A*.\n", pathLaps)
	fmt.Println("The peer's JPS has other rules: it cuts corners, and a diagonal step costs the same as a straight one.")
	if maps == nil {
		fmt.Printf("To add Moving AI maps, set %s to their folder.\n", movingai.FolderVariable)
	}
	fmt.Printf("\n"+row, "map", "size", "queries", "ours", "peer A*", "speed-up", "allocs", "peer JPS", "speed-up", "JPS paths illegal for us")
	for _, m := range append(maps, generatedMaps(seed, pathQueries)...) {
		r, err := racePaths(m, pathLaps)
		check(err)
		micro := func(l *lane) string { return fmt.Sprintf("%.1f", l.median()/1000) }
		fmt.Printf(row, m.Name, fmt.Sprintf("%dx%d", m.Grid.Width, m.Grid.Height), len(m.Queries),
			micro(&r.ours), micro(&r.astar), ratio(&r.astar, &r.ours), fmt.Sprintf("%.2f", r.ours.allocations),
			micro(&r.jps), ratio(&r.jps, &r.ours), fmt.Sprintf("%d%%", 100*r.cutCorners/len(m.Queries)))
	}
}

// sample picks count queries, evenly spaced. Published ones are in order of length.
func sample(queries []movingai.Query, count int) (picked []movingai.Query) {
	for i := range count {
		picked = append(picked, queries[i*len(queries)/count])
	}
	return picked
}

type pathRace struct {
	ours, astar, jps lane
	cutCorners       int // the paths of jps that do
}

// racePaths deals a map's queries out to the laps, and times the three searches on each lap in turn. It fails unless
// ours and A* find legal paths of the same, published cost, and JPS one of no more steps.
func racePaths(m movingai.Map, laps int) (*pathRace, error) {
	r, finder, peerPath, peerJump := new(pathRace), nav.NewFinder(m.Grid), peerFinder(m.Grid), peerJumper(m.Grid)
	var path []image.Point
	ourPath := func(q movingai.Query) { path, _ = finder.Path(path[:0], q.From, q.To, math.MaxInt) }
	dealt := make([][]movingai.Query, laps)
	for i, q := range m.Queries {
		ourPath(q)
		ourCost, peerCost := pathCost(m.Grid, q, path), pathCost(m.Grid, q, peerPath(q.From, q.To))
		if ourCost < 0 || ourCost != peerCost || !q.Accepts(ourCost) {
			return nil, fmt.Errorf("%s, %+v: our path costs %d and the peer's %d", m.Name, q, ourCost, peerCost)
		}
		if jumped := peerJump(q.From, q.To); len(jumped) == 0 || len(jumped) > len(path) {
			return nil, fmt.Errorf("%s, %+v: our path has %d cells and that of JPS %d", m.Name, q, len(path), len(jumped))
		} else if pathCost(m.Grid, q, jumped) < 0 {
			r.cutCorners++
		}
		dealt[i%laps] = append(dealt[i%laps], q)
	}
	r.ours.allocations = testing.AllocsPerRun(1, func() {
		for _, q := range m.Queries {
			ourPath(q)
		}
	}) / float64(len(m.Queries))
	runtime.GC()
	for _, lap := range dealt {
		r.ours.timeQueries(lap, ourPath)
		r.astar.timeQueries(lap, func(q movingai.Query) { peerPath(q.From, q.To) })
		r.jps.timeQueries(lap, func(q movingai.Query) { peerJump(q.From, q.To) })
	}
	return r, nil
}

func (l *lane) timeQueries(queries []movingai.Query, find func(movingai.Query)) {
	start := processorTime()
	for _, q := range queries {
		find(q)
	}
	l.times = append(l.times, float64(processorTime()-start)/float64(len(queries)))
}

// pathCost returns -1 unless the path joins the query's ends by legal steps.
func pathCost[Point image.Point | gruid.Point](grid *nav.Grid, q movingai.Query, path []Point) (cost int64) {
	if len(path) == 0 || image.Point(path[0]) != q.From || image.Point(path[len(path)-1]) != q.To {
		return -1
	}
	rules := peerRules{grid: grid}
	for i := 1; i < len(path); i++ {
		from, to := gruid.Point(path[i-1]), gruid.Point(path[i])
		if !slices.Contains(rules.Neighbors(from), to) {
			return -1
		}
		cost += int64(rules.Cost(from, to))
	}
	return cost
}

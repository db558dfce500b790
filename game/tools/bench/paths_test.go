package main

import (
	"image"
	"math"
	"testing"

	"offguard/ai/nav"
	"offguard/ai/nav/movingai"
)

func TestBothLibrariesFindPathsOfTheSameCost(t *testing.T) {
	for _, m := range generatedMaps(1, 2) {
		if _, err := racePaths(m, 1); err != nil {
			t.Error(err)
		}
	}
}

func TestAPathRaceFailsWhenALengthIsNotThePublishedOne(t *testing.T) {
	m := movingai.Map{Grid: movingai.Grid("..."), Queries: []movingai.Query{{To: image.Pt(2, 0), Length: 3}}}
	if _, err := racePaths(m, 1); err == nil {
		t.Error("a path of length 2 was accepted")
	}
}

// BenchmarkPath is for profiling: go test -bench Path/maze -cpuprofile cpu.prof.
func BenchmarkPath(b *testing.B) {
	for _, m := range generatedMaps(2, 200) {
		finder, path := nav.NewFinder(m.Grid), []image.Point(nil)
		b.Run(m.Name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				q := m.Queries[i%len(m.Queries)]
				path, _ = finder.Path(path[:0], q.From, q.To, math.MaxInt)
			}
		})
	}
}

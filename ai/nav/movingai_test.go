package nav_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"offguard/ai/nav"
)

// OFFGUARD_PATHS names a folder of Moving AI benchmarks: NAME.map and NAME.map.scen.
func TestPathsMatchTheMovingAIBenchmarks(t *testing.T) {
	const samples = 100 // from each map
	folder := os.Getenv("OFFGUARD_PATHS")
	if folder == "" {
		t.Skip("OFFGUARD_PATHS is not set")
	}
	files, err := filepath.Glob(filepath.Join(folder, "*.map"))
	if len(files) == 0 {
		t.Fatalf("no maps in %s: %v", folder, err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			grid, scenarios := gridOf(linesAfter(t, file, 4)...), linesAfter(t, file+".scen", 1)
			finder := nav.NewFinder(grid)
			for i := 0; i < len(scenarios); i += max(1, len(scenarios)/samples) {
				var (
					ignored  string
					from, to image.Point
					want     float64
				)
				if _, err := fmt.Sscan(scenarios[i], &ignored, &ignored, &ignored, &ignored, &from.X, &from.Y, &to.X, &to.Y, &want); err != nil {
					t.Fatalf("%q: %v", scenarios[i], err)
				}
				cost, err := walk(finder, grid, from, to)
				// The files give six significant figures.
				if got := float64(cost) / nav.Straight; err != nil || math.Abs(got-want) > want*1e-5 {
					t.Errorf("%v to %v: got %f, %v; want %f", from, to, got, err, want)
				}
			}
		})
	}
}

func linesAfter(t *testing.T, file string, header int) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	lines := strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' || c == '\r' })
	if len(lines) <= header {
		t.Fatalf("nothing to read in %s: %v", file, err)
	}
	return lines[header:]
}

// Package movingai reads the Moving AI path benchmarks, for the tests and timings of package nav.
package movingai

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"

	"offguard/ai/nav"
)

// FolderVariable is the environment variable that names a folder of NAME.map and NAME.map.scen files.
const FolderVariable = "OFFGUARD_PATHS"

// Map is a grid with queries on it.
type Map struct {
	Name    string
	Grid    *nav.Grid
	Queries []Query
}

// Query asks for a path.
type Query struct {
	From, To image.Point
	Length   float64 // the published optimum, in cells; 0 if there is none
}

// Accepts reports whether a cost is the published one, which has six significant figures.
func (q Query) Accepts(cost int64) bool {
	return q.Length == 0 || math.Abs(float64(cost)/nav.Straight-q.Length) <= q.Length*1e-5
}

// Read returns every map in a folder.
func Read(folder string) ([]Map, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var maps []Map
	for _, entry := range entries {
		if name, isMap := strings.CutSuffix(entry.Name(), ".map"); isMap {
			m, file := Map{Name: name}, filepath.Join(folder, entry.Name())
			if m.Grid, err = readGrid(file); err != nil {
				return nil, err
			}
			if m.Queries, err = readQueries(file + ".scen"); err != nil {
				return nil, err
			}
			maps = append(maps, m)
		}
	}
	if len(maps) == 0 {
		return nil, fmt.Errorf("%s has no .map files", folder)
	}
	return maps, nil
}

// Grid makes a grid from rows of equal length, in which '.', 'G' and 'S' are open.
func Grid(rows ...string) *nav.Grid {
	grid := &nav.Grid{Width: len(rows[0]), Height: len(rows)}
	for _, c := range []byte(strings.Join(rows, "")) {
		grid.Open = append(grid.Open, c == '.' || c == 'G' || c == 'S')
	}
	return grid
}

func readGrid(file string) (*nav.Grid, error) {
	rows, err := linesAfter(file, 4)
	if err != nil {
		return nil, err
	}
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("%s: row %d has %d cells, but row 0 has %d", file, y, len(row), len(rows[0]))
		}
	}
	return Grid(rows...), nil
}

func readQueries(file string) ([]Query, error) {
	lines, err := linesAfter(file, 1)
	if err != nil {
		return nil, err
	}
	queries := make([]Query, len(lines))
	for i, line := range lines {
		q, ignored := &queries[i], new(string)
		if _, err := fmt.Sscan(line, ignored, ignored, ignored, ignored, &q.From.X, &q.From.Y, &q.To.X, &q.To.Y, &q.Length); err != nil {
			return nil, fmt.Errorf("%s: %q: %w", file, line, err)
		}
	}
	return queries, nil
}

func linesAfter(file string, header int) ([]string, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' || c == '\r' })
	if len(lines) <= header {
		return nil, fmt.Errorf("%s has nothing after its header", file)
	}
	return lines[header:], nil
}

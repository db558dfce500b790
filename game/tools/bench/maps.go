package main

import (
	"image"
	"math/rand/v2"

	"offguard/ai/nav"
	"offguard/ai/nav/movingai"
)

// generatedMaps makes maps of several kinds, with count queries on each, or more where they are quick.
func generatedMaps(seed uint64, count int) []movingai.Map {
	const size, huge, nearby, more = 512, 1000, 30, 20
	random := rand.New(rand.NewPCG(seed, 0))
	on := func(name string, grid *nav.Grid, count, reach int) movingai.Map {
		return movingai.Map{Name: name, Grid: grid, Queries: randomQueries(random, grid, count, reach)}
	}
	town := rooms(random, huge, 12)
	return []movingai.Map{
		on("rooms", rooms(random, size, 20), count, size),
		on("maze", maze(random, size, 6), count, size),
		on("buildings", scatter(random, size, 24, 25), count, size),
		on("empty", scatter(random, size, 1, 0), more*count, size),
		on("noise, 10%", scatter(random, size, 1, 10), count, size),
		on("noise, 30%", scatter(random, size, 1, 30), count, size),
		on("huge rooms", town, count, huge),
		on("huge rooms, nearby", town, more*count, nearby),
		on("huge buildings, nearby", scatter(random, huge, 8, 20), more*count, nearby),
	}
}

// randomQueries picks pairs of open cells at most reach apart on each axis. Both are
// in a region with over a quarter of the map, since a walled-in goal would flatter us.
func randomQueries(random *rand.Rand, grid *nav.Grid, count, reach int) (queries []movingai.Query) {
	anywhere := func() image.Point { return image.Pt(random.IntN(grid.Width), random.IntN(grid.Height)) }
	region := newGrid(grid.Width)
	for cells := 0; cells <= len(grid.Open)/4; {
		cells = 0
		clear(region.Open)
		for p := range nav.NewFinder(grid).Flood(anywhere()) {
			region.Open[p.Y*grid.Width+p.X] = true
			cells++
		}
	}
	for len(queries) < count {
		from := anywhere()
		to := from.Add(image.Pt(random.IntN(2*reach+1)-reach, random.IntN(2*reach+1)-reach))
		if region.IsOpen(from) && region.IsOpen(to) {
			queries = append(queries, movingai.Query{From: from, To: to})
		}
	}
	return queries
}

func newGrid(size int) *nav.Grid {
	return &nav.Grid{Width: size, Height: size, Open: make([]bool, size*size)}
}

// fill sets a rectangle of cells, and returns how many changed.
func fill(grid *nav.Grid, corner image.Point, width, height int, open bool) (changed int) {
	for y := corner.Y; y < min(corner.Y+height, grid.Height); y++ {
		for x := corner.X; x < min(corner.X+width, grid.Width); x++ {
			if cell := &grid.Open[y*grid.Width+x]; *cell != open {
				*cell = open
				changed++
			}
		}
	}
	return changed
}

// scatter covers a percentage of open ground with rectangles, whose sides are at most largest.
func scatter(random *rand.Rand, size, largest, percent int) *nav.Grid {
	grid := newGrid(size)
	fill(grid, image.Point{}, size, size, true)
	for left := size * size * percent / 100; left > 0; {
		left -= fill(grid, image.Pt(random.IntN(size), random.IntN(size)), 1+random.IntN(largest), 1+random.IntN(largest), false)
	}
	return grid
}

// rooms makes square rooms, one every pitch cells, with a door in four walls out of five.
func rooms(random *rand.Rand, size, pitch int) *nav.Grid {
	grid := newGrid(size)
	for y := 0; y < size; y += pitch {
		for x := 0; x < size; x += pitch {
			fill(grid, image.Pt(x+1, y+1), pitch-1, pitch-1, true)
			for _, door := range []image.Point{{x, y + 1 + random.IntN(pitch-1)}, {x + 1 + random.IntN(pitch-1), y}} {
				fill(grid, door, 1, 1, random.IntN(5) > 0)
			}
		}
	}
	return grid
}

// maze digs corridors, one every pitch cells, with one way between any two places.
func maze(random *rand.Rand, size, pitch int) *nav.Grid {
	grid := newGrid(size)
	var dig func(p image.Point)
	dig = func(p image.Point) {
		for _, i := range random.Perm(4) {
			q := p.Add([]image.Point{{pitch, 0}, {0, pitch}, {-pitch, 0}, {0, -pitch}}[i])
			if q.In(image.Rect(0, 0, size, size)) && !grid.IsOpen(q) {
				span := image.Rectangle{p, q}.Canon()
				fill(grid, span.Min, span.Dx()+pitch-1, span.Dy()+pitch-1, true)
				dig(q)
			}
		}
	}
	dig(image.Pt(1, 1))
	return grid
}

package levels_test

import (
	"image"
	"slices"
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

// along returns points a quarter of a tile apart or closer, from a to b.
func along(a, b geom.Vec) []geom.Vec {
	steps := 1 + b.Sub(a).Len()/(geom.Tile/4)
	points := []geom.Vec{b}
	for i := range steps {
		points = append(points, geom.Vec{X: a.X + (b.X-a.X)*i/steps, Y: a.Y + (b.Y-a.Y)*i/steps})
	}
	return points
}

// haunts returns where a level's guards go while they are calm.
func haunts(level *levels.Level) []geom.Vec {
	var points []geom.Vec
	for _, g := range level.Guards {
		stops := append([]geom.Vec{g.Pos}, g.Route...)
		if g.Loop {
			stops = append(stops, g.Route[0])
		}
		if g.Crew > 0 {
			for _, dock := range level.Platforms[g.Crew-1].Docks {
				middle := dock.Min.Add(dock.Max.Sub(image.Pt(1, 1))).Div(2)
				stops = append(stops, geom.Centre(middle.X, middle.Y))
			}
		}
		for i, stop := range stops {
			points = append(points, along(stops[max(i-1, 0)], stop)...)
		}
	}
	return points
}

func TestEveryShippedLevelStartsUnlitAndOutOfSight(t *testing.T) {
	const sight = geom.Tile * 15 / 2
	for _, name := range levels.Names() {
		level, err := levels.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		reaches := func(from geom.Vec, reach geom.Length) bool {
			return from.Within(level.Player, reach) &&
				!slices.ContainsFunc(along(from, level.Player), func(p geom.Vec) bool { return level.At(p.Cell()).Opaque })
		}
		for _, p := range haunts(level) {
			if reaches(p, sight) {
				t.Errorf("%s: a guard can see the start from %v", name, image.Pt(p.Cell()))
				break
			}
		}
		for _, lamp := range level.Lamps {
			if reaches(lamp.Pos, lamp.Radius) {
				t.Errorf("%s: the lamp at %v lights the start", name, image.Pt(lamp.Pos.Cell()))
			}
		}
	}
}

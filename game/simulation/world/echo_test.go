package world

import (
	"image"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
)

func TestSoundGoesRoundCornersButNotThroughWalls(t *testing.T) {
	w := drawn(
		"P..#.",
		"##.#.",
		"...#.")
	preview := maps.Collect(w.Noises.WouldReach(w.thiefPos(), 5*geom.Tile))
	if w.Noises.Make(Clatter, w.thiefPos(), 5*geom.Tile, Word{}); !maps.Equal(preview, maps.Collect(w.Noises.Earshot(0))) {
		t.Errorf("the preview was %v", preview)
	}
	for tile, want := range map[image.Point]bool{{2, 2}: true, {1, 2}: true, {0, 2}: false, {4, 0}: false} {
		if w.Noises.Hears(0, geom.Centre(tile.X, tile.Y)) != want {
			t.Errorf("heard at %v is %t", tile, !want)
		}
	}
}

func TestAShutDoorMufflesANoiseEvenAfterItOpens(t *testing.T) {
	w := drawn("P.D.......")
	w.Noises.Make(Clatter, w.thiefPos(), 7*geom.Tile, Word{})
	w.Doors.Set(0, Open)
	w.run(Second/2, Input{})
	w.Noises.Make(Clatter, w.thiefPos(), 7*geom.Tile, Word{})
	if !w.Noises.Hears(0, geom.Centre(4, 0)) || w.Noises.Hears(0, geom.Centre(5, 0)) || !w.Noises.Hears(1, geom.Centre(7, 0)) {
		t.Errorf("shut, it reached %v; open, %v", maps.Collect(w.Noises.Earshot(0)), maps.Collect(w.Noises.Earshot(1)))
	}
}

func TestEarshotIsExactlyWhereANoiseIsHeard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(t)
		for range 5 {
			w.run(25, Input{Move: randomVec(t, 1), Sprint: true})
			for i := range w.Noises.All {
				reached := maps.Collect(w.Noises.Earshot(i))
				w.Refresh()
				p := w.thiefPos().Add(randomVec(t, 6*geom.Tile))
				if _, drawn := reached[image.Pt(p.Cell())]; drawn != w.Noises.Hears(i, p) {
					t.Fatalf("at %v noise %d is drawn: %t", p, i, drawn)
				}
			}
		}
	})
}

func TestFloorsDifferInLoudness(t *testing.T) {
	var last geom.Length
	for _, tile := range []levels.Tile{{Floor: levels.Marble, Soft: true}, {Floor: levels.Flagstone}, {Floor: levels.Gravel}} {
		w := drawn("P..")
		w.level.Tiles[0] = tile
		if w.run(1, Input{Move: east}); w.Noises.All[0].Radius <= last {
			t.Errorf("%+v is heard only %d away", tile, w.Noises.All[0].Radius)
		}
		last = w.Noises.All[0].Radius
	}
}

package world

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels/geom"
)

// room is the tiles that a body at p can walk to without opening a door.
func room(w *World, p geom.Vec) map[image.Point]bool {
	found := map[image.Point]bool{}
	var visit func(x, y int)
	visit = func(x, y int) {
		if !found[image.Pt(x, y)] && w.Terrain.blocksAt(x, y)&solid == 0 {
			found[image.Pt(x, y)] = true
			visit(x-1, y)
			visit(x+1, y)
			visit(x, y-1)
			visit(x, y+1)
		}
	}
	visit(p.Cell())
	return found
}

func TestNoSpeedShoveOrCrowdPutsABodyInOrThroughAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(t)
		for door := range w.Doors.All {
			w.Doors.Set(door, Barred)
		}
		rooms := []map[image.Point]bool{room(w, w.thiefPos())}
		for range rapid.IntRange(1, 30).Draw(t, "guards") {
			rooms = append(rooms, room(w, w.Bodies[w.AddBody(randomSpot(t, w), 0, 1)].Pos))
		}
		for range 40 {
			w.Begin(Input{Move: randomVec(t, geom.Tile), Sprint: true})
			anyone := rapid.IntRange(1, len(w.Bodies)-1)
			w.Bodies[anyone.Draw(t, "runner")].Velocity = randomVec(t, 20*geom.Tile)
			w.Shove(BodyID(anyone.Draw(t, "shoved")), randomVec(t, geom.Tile))
			w.End()
			for id, body := range w.Bodies {
				if w.overlapsSolid(body.Pos) || !rooms[id][image.Pt(body.Pos.Cell())] {
					t.Fatalf("body %d got to %#v", id, body.Pos)
				}
			}
		}
	})
}

func TestNoSpeedCrossesAThinWallOrADiagonalSeam(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawn(
			"P..#..",
			"..#...",
			"##....",
			"......",
		)
		guard := w.AddBody(geom.Centre(1, 1), 0, 1)
		w.Bodies[guard].Velocity = randomVec(t, 50*geom.Tile)
		w.run(10, Input{})
		if x, y := w.Bodies[guard].Pos.Cell(); x+y > 2 {
			t.Fatalf("he got out to %v", w.Bodies[guard].Pos)
		}
	})
}

func TestABodySlidesAlongAWallWithoutCatchingOnItsSeams(t *testing.T) {
	w := drawn("############", "P...........")
	intoWall := Input{Move: geom.Vec{X: 1, Y: -1}}
	w.run(20, intoWall)
	for range 150 {
		before := w.thiefPos()
		w.run(1, intoWall)
		if moved, want := w.thiefPos().Sub(before), (geom.Vec{X: w.Bodies[ThiefBody].Velocity.X}); moved != want || want.X <= 0 {
			t.Fatalf("at %v he moved %#v, want %#v", before, moved, want)
		}
	}
}

func TestAHeapOfBodiesIsPushedApartButTheFallenLieStill(t *testing.T) {
	w := drawn(".....", ".....", "..P..", ".....", ".....")
	heap := w.thiefPos()
	for range 6 {
		w.AddBody(heap, 0, 1)
	}
	fallen := w.AddBody(heap, 0, 0)
	w.run(2*Second, Input{})
	for i, a := range w.Bodies[:fallen] {
		for _, b := range w.Bodies[:i] {
			if a.Pos.Within(b.Pos, 2*BodyRadius-geom.Tile/64) {
				t.Errorf("the bodies at %v and %v overlap", a.Pos, b.Pos)
			}
		}
	}
	if w.Bodies[fallen].Pos != heap {
		t.Error("the fallen guard was pushed")
	}
}

func TestOverlappingBodiesAreFoundAnywhereOnTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const row = "............"
		w := drawn("P"+row[1:], row, row, row, row, row, row, row, row, row, row, row)
		a := w.AddBody(geom.Centre(6, 6), 0, 1)
		b := w.AddBody(geom.Centre(2, 9), 0, 1)
		for range 20 {
			w.Bodies[a].Pos = geom.Centre(6, 6).Add(randomVec(t, rapid.SampledFrom([]geom.Length{geom.Tile / 2, 4 * geom.Tile}).Draw(t, "range")))
			w.Bodies[b].Pos = w.Bodies[a].Pos.Add(randomVec(t, 2*BodyRadius).Limit(2*BodyRadius - 16))
			before := w.Bodies[a].Pos.Dist(w.Bodies[b].Pos)
			if w.run(1, Input{}); w.Bodies[a].Pos.Dist(w.Bodies[b].Pos) <= before {
				t.Fatalf("bodies at %v and %v were not pushed apart", w.Bodies[a].Pos, w.Bodies[b].Pos)
			}
		}
	})
}

package world

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
)

const pixel = geom.Tile / 16

func inFan(origin geom.Vec, edge []geom.Vec, p geom.Vec) bool {
	for i := range len(edge) - 1 {
		a, b, q := edge[i].Sub(origin), edge[i+1].Sub(origin), p.Sub(origin)
		if a.Cross(b) > 0 && a.Cross(q) >= 0 && q.Cross(b) >= 0 && b.Sub(a).Cross(q.Sub(a)) >= 0 {
			return true
		}
	}
	return false
}

func distanceToSegment(p, a, b geom.Vec) geom.Length {
	line := b.Sub(a)
	length := max(1, line.Dot(line))
	return p.Dist(a.Add(line.Scale(max(0, min(length, p.Sub(a).Dot(line))), length)))
}

func distanceToBorder(origin geom.Vec, edge []geom.Vec, p geom.Vec) geom.Length {
	least, previous := geom.Length(math.MaxInt32), origin
	for _, corner := range edge {
		least, previous = min(least, distanceToSegment(p, previous, corner)), corner
	}
	return min(least, distanceToSegment(p, previous, origin))
}

func TestTheDrawnConeIsWhereYouCanBeSeenToWithinAPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(t)
		for range rapid.IntRange(0, 2).Draw(t, "clouds") {
			w.Clouds = append(w.Clouds, Cloud{Pos: w.level.Player.Add(randomVec(t, 5*geom.Tile))})
		}
		w.Refresh()
		cone := Sector{
			Origin: randomSpot(t, w), Gaze: rapid.Bool().Draw(t, "gaze"),
			Facing: geom.Angle(rapid.IntRange(0, 359).Draw(t, "facing")) * geom.Degree,
			Spread: rapid.SampledFrom([]geom.Angle{45, 20, 60, 85}).Draw(t, "spread") * geom.Degree,
			Reach:  rapid.SampledFrom([]geom.Length{7, 2, 5}).Draw(t, "reach") * geom.Tile,
		}
		covered := slices.Collect(w.Terrain.Covered(cone))
		for tile := range levels.TilesIn(w.level.Bounds()) {
			if w.Terrain.Covers(cone, geom.Centre(tile.X, tile.Y)) != slices.Contains(covered, tile) {
				t.Fatalf("Covers and Covered differ at %v, for %#v", tile, cone)
			}
		}
		edge := w.Terrain.Outline(nil, cone)
		check := func(p geom.Vec) {
			seen, aside := w.Terrain.Covers(cone, p), p.Sub(cone.Origin).Right().Resize(pixel/8)
			if seen == inFan(cone.Origin, edge, p) || distanceToBorder(cone.Origin, edge, p) <= pixel {
				return
			}
			// A line of sight that just threads two corners is too thin to draw.
			if hairline := seen && !w.Terrain.Covers(cone, p.Add(aside)) && !w.Terrain.Covers(cone, p.Sub(aside)); !hairline {
				t.Fatalf("at %#v Covers says %t and the outline of %#v does not", p, seen, cone)
			}
		}
		// A lattice that takes in every tile's middle and the points just inside its corners.
		for i := range 9 * randomSide * randomSide {
			along := func(n int) geom.Length { return geom.Length(n/3)*geom.Tile + 3 + geom.Length(n%3)*(geom.Tile/2-3) }
			check(geom.Vec{X: along(i % (3 * randomSide)), Y: along(i / (3 * randomSide))})
		}
		// Points just either side of the far edge.
		for i := range len(edge) - 1 {
			middle := edge[i].Add(edge[i+1]).Scale(1, 2)
			out := edge[i+1].Sub(edge[i]).Right().Resize(pixel + 8)
			check(middle.Add(out))
			check(middle.Sub(out))
		}
	})
}

func TestAConeInSmokeIsDrawnToTheCornersOfItsOwnTile(t *testing.T) {
	w := drawn("...", ".P.", "...")
	w.Clouds = []Cloud{{Pos: w.thiefPos()}}
	w.Refresh()
	cone := Sector{Origin: w.thiefPos(), Facing: 10 * geom.Degree, Spread: 85 * geom.Degree, Reach: 7 * geom.Tile, Gaze: true}
	corner := geom.Vec{X: 2*geom.Tile - 8, Y: 2*geom.Tile - 8}
	if !w.Terrain.Covers(cone, corner) || !inFan(cone.Origin, w.Terrain.Outline(nil, cone), corner) {
		t.Error("the corner is not both seen and drawn")
	}
}

func TestWallsAndShutDoorsStopLightAndWaterDoesNot(t *testing.T) {
	for between, lit := range map[string]bool{".": true, "~": true, "d": true, "#": false, "D": false} {
		w := drawn("*." + between + "P")
		if light := w.Lamps.Light(w.thiefPos()); light > 0 != lit || w.Thief.Light != light {
			t.Errorf("behind %q the light is %d, and the thief's is %d", between, light, w.Thief.Light)
		}
	}
}

func TestLightFadesToNothingAtALampsRadius(t *testing.T) {
	w := drawn("*......P")
	last := FullLight + 1
	for x := range 7 {
		light := w.Lamps.Light(geom.Centre(x, 0))
		if light >= last || (light == 0) != (x == 6) {
			t.Errorf("%d tiles away the light is %d, after %d", x, light, last)
		}
		last = light
	}
}

func TestSmokeStopsAGazeUntilItClearsButNeverABlade(t *testing.T) {
	w := drawn("P........")
	blade := Sector{Origin: geom.Centre(8, 0), Facing: geom.West, Spread: 45 * geom.Degree, Reach: 9 * geom.Tile}
	gaze := blade
	gaze.Gaze = true
	w.run(1, Input{Throw: Smoke, Aim: east.Scale(4, 1)})
	if w.run(Second, Input{}); w.Terrain.Covers(gaze, w.thiefPos()) || !w.Terrain.Covers(blade, w.thiefPos()) {
		t.Error("smoke must stop the gaze, and only that")
	}
	if w.run(CloudTime, Input{}); !w.Terrain.Covers(gaze, w.thiefPos()) {
		t.Error("the smoke did not clear")
	}
}

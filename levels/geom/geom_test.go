package geom_test

import (
	"math"
	"testing"

	"offguard/levels/geom"
)

func TestDirectionsAgreeWithFloatingPoint(t *testing.T) {
	const length = 100 * geom.Tile
	for i := range 1 << 16 {
		a := geom.Angle(i)
		v := a.Vec(length)
		sin, cos := math.Sincos(a.Radians())
		if miss := math.Hypot(v.X.Tiles()/100-cos, v.Y.Tiles()/100-sin); miss > 0.0004 {
			t.Fatalf("angle %d points at %v, %.5f off", a, v, miss)
		}
		if back := v.Angle(); back.Gap(a) > geom.Degree/8 {
			t.Fatalf("angle %d came back as %d", a, back)
		}
	}
}

func TestTurnTakesTheShortWayAndStopsAtTheGoal(t *testing.T) {
	if got := geom.East.Turn(geom.North, 100); got != 1<<16-100 {
		t.Errorf("east towards north gave %d", got)
	}
	if got := geom.Angle(1<<16-10).Turn(20, 100); got != 20 {
		t.Errorf("turned past the goal, to %d", got)
	}
}

func TestResizeKeepsTheDirectionOfATinyVector(t *testing.T) {
	if got := (geom.Vec{X: 1, Y: 1}).Resize(1000); got != (geom.Vec{X: 707, Y: 707}) {
		t.Errorf("got %v", got)
	}
}

func TestCellRoundsDownOnBothSidesOfZero(t *testing.T) {
	if x, y := (geom.Vec{X: -1, Y: 2*geom.Tile - 1}).Cell(); x != -1 || y != 1 {
		t.Errorf("got %d, %d", x, y)
	}
}

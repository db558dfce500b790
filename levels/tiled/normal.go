package tiled

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// grain is the number of steps to a tile in a normal object. A power of two
// keeps every sum and every conversion to pixels exact.
const grain = 4096

var errOutOfRange = errors.New("its position is out of range")

// normal returns a copy of o whose points are whole 4,096ths of a tile, whose
// box is upright and has two corners, and whose text holds only what XML can.
func (o Object) normal() (Object, error) {
	switch {
	case o.Shape > Polygon:
		return o, fmt.Errorf("unknown shape %d", o.Shape)
	case len(o.Points) == 0:
		return o, errors.New("it has no position")
	case len(o.Points) > MaxParts:
		return o, errTooManyParts
	case slices.ContainsFunc(o.Points, func(p Point) bool { return !p.inRange() }):
		return o, errOutOfRange
	}
	o.Points = slices.Clone(o.Points)
	for i, p := range o.Points {
		o.Points[i] = Point{snap(p.X), snap(p.Y)}
	}
	if lo, hi := o.Bounds(); !o.Shape.IsPath() {
		o.Points = []Point{lo, hi}
		if lo == hi || o.Shape == Dot {
			o.Shape, o.Points = Dot, o.Points[:1]
		}
	}
	o.Class, o.Name, o.Text = strings.TrimSpace(clean(o.Class)), clean(o.Name), clean(o.Text)
	return o, nil
}

func snap(tiles float64) float64 { return float64(int64(math.Round(tiles*grain))) / grain }

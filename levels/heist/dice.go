package heist

import (
	"image"
	"iter"
	"slices"

	"offguard/ai/random"
)

type dice struct{ random.Stream }

func (d *dice) chance(percent int) bool { return d.Below(100) < percent }

func pick[T any](d *dice, from []T) T { return from[d.Below(len(from))] }

func shuffled[T any](d *dice, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := d.Between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// best returns the first of those that score most, or false if there are none.
func best[T any](list []T, score func(T) int) (winner T, found bool) {
	most := 0
	for _, item := range list {
		if points := score(item); !found || points > most {
			winner, most, found = item, points, true
		}
	}
	return winner, found
}

func those[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

type (
	point = image.Point
	rect  = image.Rectangle
)

var (
	north, east, south, west = point{Y: -1}, point{X: 1}, point{Y: 1}, point{X: -1}
	compass                  = []point{east, south, west, north} // clockwise, as a guard's facing is
)

func tilesIn(r rect) iter.Seq[point] {
	return func(yield func(point) bool) {
		for i := 0; !r.Empty() && i < r.Dx()*r.Dy(); i++ {
			if !yield(r.Min.Add(point{X: i % r.Dx(), Y: i / r.Dx()})) {
				return
			}
		}
	}
}

func box(corner point, width, height int) rect {
	return rect{Min: corner, Max: corner.Add(image.Pt(width, height))}
}

func one(tile point) rect { return box(tile, 1, 1) }

// around returns a rectangle whose middle is a tile.
func around(tile point, width, height int) rect {
	return box(tile.Sub(image.Pt(width/2, height/2)), width, height)
}

func middle(r rect) point  { return r.Min.Add(r.Max).Div(2) }
func area(r rect) int      { return r.Dx() * r.Dy() }
func abs(n int) int        { return max(n, -n) }
func apart(a, b point) int { return abs(a.X-b.X) + abs(a.Y-b.Y) }

// edge returns the tiles of r that are within some depth of one side.
func edge(r rect, side point, depth int) rect {
	return r.Intersect(r.Add(image.Pt(side.X*(r.Dx()-depth), side.Y*(r.Dy()-depth))))
}

// beyond returns the tiles outside r that are within some depth of one side.
func beyond(r rect, side point, depth int) rect {
	next := edge(r, side, 1).Add(side)
	return next.Union(next.Add(side.Mul(depth - 1)))
}

// trimmed returns r without its edge on one side.
func trimmed(r rect, side point, depth int) rect { return r.Intersect(r.Sub(side.Mul(depth))) }

func opposite(side point) point  { return side.Mul(-1) }
func clockwise(side point) point { return image.Pt(-side.Y, side.X) }

// mirrored returns the reflection of r from east to west within a frame, and flipped from north to south.
func mirrored(r, frame rect) rect {
	return r.Add(point{X: frame.Min.X + frame.Max.X - r.Min.X - r.Max.X})
}
func flipped(r, frame rect) rect {
	return r.Add(point{Y: frame.Min.Y + frame.Max.Y - r.Min.Y - r.Max.Y})
}

// fourfold returns r and its reflections within a frame.
func fourfold(r, frame rect) []rect {
	return []rect{r, mirrored(r, frame), flipped(mirrored(r, frame), frame), flipped(r, frame)}
}

// bearing names the way from one tile to another.
func bearing(from, to point) string {
	way := to.Sub(from)
	across, down := "east", "south"
	if way.X < 0 {
		across = "west"
	}
	if way.Y < 0 {
		down = "north"
	}
	switch {
	case abs(way.X) > 2*abs(way.Y):
		return across
	case abs(way.Y) > 2*abs(way.X):
		return down
	}
	return down + "-" + across
}

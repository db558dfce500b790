// Package way finds a thief's way: across the whole map by a [Field], and through the next few seconds,
// between the guards' looks, by a [Planner]. Costs are in ticks, and all the arithmetic is in integers.
package way

import (
	"image"
	"slices"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Toll is what a tile costs besides the time to cross it. Sixteen about doubles that, and the cost of more grows faster.
type Toll = uint8

// Closed is the toll of a tile that cannot be entered.
const Closed Toll = 255

// Chart is a map as a thief judges it. It is plain data.
type Chart struct {
	Width   int
	Tolls   []Toll  // row by row
	Ferries []Ferry `json:",omitempty"`
}

// Ferry joins each tile of one dock to the same tile of the other.
type Ferry struct {
	Docks [2]image.Rectangle
	Ticks int32
}

// Clone returns a chart whose tolls can be changed.
func (c Chart) Clone() Chart {
	c.Tolls = slices.Clone(c.Tolls)
	return c
}

// Index returns a tile's place in a list that goes row by row, or -1 if it is off the map.
func (c *Chart) Index(tile image.Point) int {
	if i := tile.Y*c.Width + tile.X; uint(tile.X) < uint(c.Width) && uint(i) < uint(len(c.Tolls)) {
		return i
	}
	return -1
}

// Toll returns a tile's toll. Everything off the map is closed.
func (c *Chart) Toll(tile image.Point) Toll {
	if i := c.Index(tile); i >= 0 {
		return c.Tolls[i]
	}
	return Closed
}

// Clear reports whether a body can go straight from one point to another, over tiles that are all open.
func Clear(from, to geom.Vec, open func(image.Point) bool) bool {
	line := to.Sub(from)
	side, samples := line.Right().Resize(world.BodyRadius*9/10), int64(line.Len()/(geom.Tile/4))+1
	for i := range samples {
		if p := from.Add(line.Scale(i+1, samples)); !open(TileOf(p.Add(side))) || !open(TileOf(p.Sub(side))) {
			return false
		}
	}
	return true
}

// TileOf returns the tile that holds a point.
func TileOf(p geom.Vec) image.Point { return image.Pt(p.Cell()) }

// Centre returns the middle of a tile.
func Centre(tile image.Point) geom.Vec { return geom.Centre(tile.X, tile.Y) }

// steps lead to a tile's neighbours. Diagonal i passes between sides i-4 and (i-3)%4.
var steps = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// exits returns, as bits, the steps from a tile that enter an open one and cut no corner.
func (c *Chart) exits(tile image.Point) (open uint8) {
	for i, step := range &steps {
		if c.Toll(tile.Add(step)) != Closed {
			open |= 1 << i
		}
	}
	sides := open & 15
	return open & (sides&(sides>>1|sides<<3)<<4 | 15)
}

// walkTime is the ticks that a step takes at a walk.
func walkTime(step int) int32 { return [...]int32{19, 27}[step/4] }

// tolled is the cost of moving for some ticks. It is a little more than that of waiting, or he would pace to and fro.
func tolled(ticks int32, toll Toll) int32 { return ticks*5/4 + surcharge(ticks, toll) }

func surcharge(ticks int32, toll Toll) int32 {
	return ticks * int32(toll) * (64 + int32(toll)) / (64 * 16)
}

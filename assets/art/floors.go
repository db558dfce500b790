package art

import (
	"image"

	"offguard/levels"
)

const (
	flagstoneInk ink = 0xc4b8a6
	grassInk     ink = 0x8cb866
	plankInk     ink = 0xc8986a
)

// paintFloor paves one tile, letting earth, grass and water wander across its edges.
func paintFloor(c canvas, l site, col, row int) {
	tile := l.At(col, row)
	if tile.Wall {
		return
	}
	var near floorSet
	eachTile(image.Rect(col-1, row-1, col+2, row+2), func(x, y int) {
		if t := l.At(x, y); !t.Wall {
			near |= 1 << t.Floor
		}
	})
	mixed := near != 1<<tile.Floor
	c.each(col*TileSize, row*TileSize, TileSize, TileSize, func(x, y int) {
		if mixed {
			c.dot(x, y, borderPixel(l, tile.Floor, near, x, y))
		} else {
			c.dot(x, y, l.floorPixel(tile.Floor, x, y))
		}
	})
	if mixed && (tile.Floor == levels.Marble || tile.Floor == levels.Planks) {
		paintThresholds(c.onTile(col, row), l, col, row)
	}
}

// floorSet has one bit for each kind of floor.
type floorSet uint

func (s floorSet) has(f levels.Floor) bool { return s&(1<<f) != 0 }

func (t *theme) floorPixel(floor levels.Floor, x, y int) ink {
	switch floor {
	case levels.Grass:
		return t.grass(x, y)
	case levels.Dirt:
		return t.dirt(x, y)
	case levels.Gravel:
		return t.gravel(x, y)
	case levels.Planks:
		return t.planks(x, y)
	case levels.Marble:
		return t.marble(x, y)
	case levels.Water:
		return t.waterPixel(x, y)
	default:
		return t.flagstone(x, y)
	}
}

// borderPixel colours a pixel of a tile that has other floors around it.
func borderPixel(l site, own levels.Floor, near floorSet, x, y int) ink {
	if near.has(levels.Water) && own != levels.Planks {
		if colour, ok := shorePixel(l, x, y); ok {
			return colour
		}
	}
	if own == levels.Planks || own == levels.Marble {
		return l.floorPixel(own, x, y)
	}
	// Gravel is loud, so it keeps close to its own tiles.
	if near.has(levels.Gravel) && share(l, 1<<levels.Gravel, 1<<levels.Flagstone|1<<levels.Dirt|1<<levels.Grass, x, y)+speck(x>>1, y>>1, 24) > 60 {
		return l.gravel(x, y)
	}
	// Grass grows over earth, which lies over stone.
	under := levels.Flagstone
	if near.has(levels.Dirt) {
		soil := share(l, 1<<levels.Dirt, 1<<levels.Flagstone, x, y) + cloud(2*x, 2*y)/2
		if soil+speck(x>>1, y, 16) > 52 {
			under = levels.Dirt
		}
	}
	if !near.has(levels.Grass) {
		return l.floorPixel(under, x, y)
	}
	cover := share(l, 1<<levels.Grass, 1<<levels.Flagstone|1<<levels.Dirt, x, y) + cloud(3*x, 3*y)/3 + speck(x, y>>1, 16)
	switch {
	case cover > 58:
		return l.grass(x, y)
	case cover > 50:
		return l.grass(x, y).tone(-12)
	case cover > 42:
		return l.floorPixel(under, x, y).tone(-14)
	}
	return l.floorPixel(under, x, y)
}

// share returns, as a smoothly varying percentage, how much of the floor around
// a pixel is of the given kinds rather than their rivals.
func share(l site, kinds, rivals floorSet, x, y int) int {
	col, u := divide(x-TileSize/2, TileSize)
	row, v := divide(y-TileSize/2, TileSize)
	east, south := 2*u+1, 2*v+1
	west, north := 2*TileSize-east, 2*TileSize-south
	found, total := 0, 0
	for i, weight := range [4]int{west * north, east * north, west * south, east * south} {
		switch t := l.At(col+i%2, row+i/2); {
		case t.Wall:
		case kinds.has(t.Floor):
			found, total = found+weight, total+weight
		case rivals.has(t.Floor):
			total += weight
		}
	}
	return 100 * found / max(total, 1)
}

// paintThresholds edges a laid floor where it meets another.
func paintThresholds(c canvas, l site, col, row int) {
	floor, colour := l.At(col, row).Floor, stone
	if floor == levels.Planks {
		colour = plankInk.tone(-14)
	}
	differs := func(dx, dy int) bool {
		t := l.At(col+dx, row+dy)
		return !t.Wall && t.Floor != floor
	}
	if differs(-1, 0) {
		c.panel(0, 0, 3, TileSize, colour)
	}
	if differs(1, 0) {
		c.panel(TileSize-3, 0, 3, TileSize, colour)
	}
	if differs(0, -1) {
		c.panel(0, 0, TileSize, 3, colour)
	}
	if differs(0, 1) {
		c.box(0, TileSize-5, TileSize, 3, 2, colour)
	}
}

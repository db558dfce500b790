package art

import (
	"image"

	"offguard/levels"
)

const (
	flagstoneInk ink = 0xc4b8a6
	grassInk     ink = 0x8cb866
	dirtInk      ink = 0xc0a078
	plankInk     ink = 0xc8986a
)

// paintFloor paves one tile, letting earth, grass and water wander across its edges.
func paintFloor(c canvas, l *levels.Level, col, row int) {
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
			c.dot(x, y, floorPixel(tile.Floor, x, y))
		}
	})
	if mixed && (tile.Floor == levels.Marble || tile.Floor == levels.Planks) {
		paintThresholds(c.onTile(col, row), l, col, row)
	}
}

// floorSet has one bit for each kind of floor.
type floorSet uint

func (s floorSet) has(f levels.Floor) bool { return s&(1<<f) != 0 }

func floorPixel(floor levels.Floor, x, y int) ink {
	switch floor {
	case levels.Grass:
		return grassPixel(x, y)
	case levels.Dirt:
		return dirtPixel(x, y)
	case levels.Planks:
		return plankPixel(x, y)
	case levels.Marble:
		return marblePixel(x, y)
	case levels.Water:
		return waterPixel(x, y)
	default:
		return flagstonePixel(x, y)
	}
}

// borderPixel colours a pixel of a tile that has other floors around it.
func borderPixel(l *levels.Level, own levels.Floor, near floorSet, x, y int) ink {
	if near.has(levels.Water) && own != levels.Planks {
		if colour, ok := shorePixel(l, x, y); ok {
			return colour
		}
	}
	if own == levels.Planks || own == levels.Marble {
		return floorPixel(own, x, y)
	}
	// Grass grows over earth, which lies over stone.
	under := levels.Flagstone
	if near.has(levels.Dirt) {
		earth := share(l, 1<<levels.Dirt, 1<<levels.Flagstone, x, y) + cloud(2*x, 2*y)/2
		if earth+speck(x>>1, y, 16) > 52 {
			under = levels.Dirt
		}
	}
	if !near.has(levels.Grass) {
		return floorPixel(under, x, y)
	}
	turf := share(l, 1<<levels.Grass, 1<<levels.Flagstone|1<<levels.Dirt, x, y) + cloud(3*x, 3*y)/3 + speck(x, y>>1, 16)
	switch {
	case turf > 58:
		return grassPixel(x, y)
	case turf > 50:
		return grassPixel(x, y).tone(-12)
	case turf > 42:
		return floorPixel(under, x, y).tone(-14)
	}
	return floorPixel(under, x, y)
}

// share returns, as a smoothly varying percentage, how much of the floor around
// a pixel is of the given kinds rather than their rivals.
func share(l *levels.Level, kinds, rivals floorSet, x, y int) int {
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
func paintThresholds(c canvas, l *levels.Level, col, row int) {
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

func flagstonePixel(x, y int) ink {
	b := blockAt(x, y, 13, 9, 6)
	d := b.dice()
	colour := d.pick(flagstoneInk, flagstoneInk, flagstoneInk, 0xc8b49c, 0xbcb6ac).
		tone(d.spread(4) + cloud(b.centreX/2, b.centreY/2)/9)
	damp := cloud(x+90, y+40)
	switch {
	case b.isJoint() || b.isCorner() && d.roll(3) > 0:
		if damp+speck(x, y, 20) > 42 {
			return moss.tone(-16)
		}
		return colour.tone(-17)
	case damp+speck(x, y, 14) > 60:
		return colour.mix(moss, 50)
	case b.y == 0:
		return colour.tone(6)
	case d.roll(11) == 0 && b.x == 2+d.roll(5)+(b.y+speck(b.centreX, y, 2))*2/3:
		return colour.tone(-16) // a crack
	case speck(x>>1, y, 22) == 0:
		return colour.tone(-6)
	}
	return colour
}

func grassPixel(x, y int) ink {
	switch lush := cloud(x, y+speck(x, y>>2, 4)) + speck(x, y>>1, 12); {
	case lush > 30:
		return grassInk.mix(0xb8d078, 45)
	case lush < -16:
		return grassInk.mix(0x5c9860, 45)
	}
	return grassInk.tone(-6 * (speck(x, (y+x&1)>>1, 7) / 6))
}

func dirtPixel(x, y int) ink {
	colour := dirtInk.tone((cloud(x+50, 2*y) + speck(x, y, 14)) / 22 * 4)
	switch {
	case speck(x>>1, y, 48) == 0:
		return colour.tone(12)
	case speck(x>>1, y-1, 48) == 0:
		return colour.tone(-14)
	}
	return colour
}

func plankPixel(x, y int) ink {
	b := blockAt(x, y, 38, 5, 18)
	d := b.dice()
	colour := plankInk.tone(d.spread(6))
	switch {
	case b.isJoint():
		return colour.tone(-24)
	case (b.x == 1 || b.x == b.width-3) && b.y == 2:
		return colour.tone(-20) // a nail
	case b.y == 0:
		return colour.tone(5)
	case speck((x+y*3)>>3, y, 5) == 0:
		return colour.tone(-6)
	}
	return colour
}

// marblePixel lays a veined chequer on the diagonal.
func marblePixel(x, y int) ink {
	a, u := divide(x+y, TileSize)
	b, v := divide(x-y, TileSize)
	colour := ink(0xe6dccc)
	if (a+b)&1 == 0 {
		colour = 0xbcb0ac
	}
	switch {
	case u == 0 || v == 0:
		return 0xaca09c
	case abs(cloud(2*x+37*a, 2*y+59*b)) < 2:
		return colour.tone(-7)
	}
	return colour.tone(speck(a, b, 5) - 2)
}

package art

import (
	"image"

	"offguard/levels"
)

// coverings paints the flat props that lie on the floor, given their size in pixels.
var coverings = map[levels.PropKind]func(c canvas, w, h int){
	"rug":     func(c canvas, w, h int) { paintCarpet(c, w, h, 0xb85058) },
	"carpet":  func(c canvas, w, h int) { paintCarpet(c, w, h, 0x7868b8) },
	"cobbles": paintCobbles,
	"tiles":   paintClayTiles,
	"pelt":    paintPelt,
	"mosaic":  paintMosaic,
}

// strewings paints the flat props that are strewn one tile at a time.
var strewings = map[levels.PropKind]func(c canvas, d *dice){
	"flowers":    paintFlowers,
	"reeds":      paintReeds,
	"rope":       paintRope,
	"straw":      paintStraw,
	"bones":      paintBones,
	"toadstools": paintToadstools,
	"papers":     paintPapers,
}

func paintFloorCovering(c canvas, prop levels.Prop, within image.Rectangle) {
	if paint, ok := coverings[prop.Kind]; ok {
		size := pixelsOf(prop.Tiles).Size()
		paint(c.onTile(prop.Tiles.Min.X, prop.Tiles.Min.Y), size.X, size.Y)
	}
	if paint, ok := strewings[prop.Kind]; ok {
		eachTile(prop.Tiles.Intersect(within), func(col, row int) {
			d := diceAt(col, row, 5)
			paint(c.onTile(col, row), &d)
		})
	}
}

func paintCarpet(c canvas, w, h int, colour ink) {
	thread := gold.mix(colour, 30)
	c.each(1, 1, w-2, h-2, func(x, y int) {
		edge := min(x-2, y-2, w-3-x, h-3-y)
		diamond := abs(wrap(x-w/2+8, 16)-8) + abs(wrap(y-h/2+8, 16)-8)
		switch {
		case edge < 0 && (x+y)%2 == 0:
			c.dot(x, y, linen.tone(-10)) // the fringe
		case edge < 0:
			c.dot(x, y, shadowInk.faint(25))
		case edge == 1 || edge == 5 || edge == 3 && (x+y)%4 < 2 || edge > 6 && diamond < 2:
			c.dot(x, y, thread)
		case edge < 5:
			c.dot(x, y, colour.tone(-30))
		case diamond == 4:
			c.dot(x, y, colour.tone(20))
		case diamond == 8:
			c.dot(x, y, colour.tone(-16))
		default:
			c.dot(x, y, colour)
		}
	})
}

// paintCobbles lays round stones that thin out at the edges.
func paintCobbles(c canvas, w, h int) {
	c.each(-4, -4, w+8, h+8, func(x, y int) {
		b := blockAt(x+c.origin.X, y+c.origin.Y, 6, 5, 2)
		d := b.dice()
		u, v := b.centreX-c.origin.X, b.centreY-c.origin.Y
		if min(u, v, w-u, h-v) < d.roll(7) {
			return
		}
		colour := d.pick(0xc0b4a8, 0xc0b4a8, 0xc8b09c, 0xb0aca8).tone(d.spread(6))
		switch {
		case b.isJoint() || b.isCorner():
			colour = ink(0x948878).mix(moss, min(max(cloud(x, y), 0), 50))
		case b.y == 0:
			colour = colour.tone(9)
		}
		c.dot(x, y, colour)
	})
}

func paintClayTiles(c canvas, w, h int) {
	c.each(0, 0, w, h, func(x, y int) {
		colour := ink(0xd09c78)
		if (x/8+y/8)%2 == 0 {
			colour = 0xd8b894
		}
		colour = colour.tone(speck(x/8, y/8, 9) - 4)
		switch {
		case x%8 == 7 || y%8 == 7:
			colour = 0xa88468
		case y%8 == 0:
			colour = colour.tone(6)
		}
		c.dot(x, y, colour)
	})
}

// paintMosaic inlays a compass star in rings of coloured stone.
func paintMosaic(c canvas, w, h int) {
	const field ink = 0x9494b4
	rings := [...]ink{stone.tone(-36), stone, stone, stone.tone(-30), clay, clay, stone, field}
	for i, colour := range rings {
		c.eachInOval(i, i, w-2*i, h-2*i, func(x, y int) { c.dot(x, y, colour.tone(speck(x/3, y/3, 12)-6)) })
	}
	c.eachInOval(7, 7, w-14, h-14, func(x, y int) {
		u, v := (2*x+1-w)*100/(w-14), (2*y+1-h)*100/(h-14)
		long, short := max(abs(u), abs(v)), min(abs(u), abs(v))
		switch {
		case long+3*short < 104 && (u*v > 0) == (abs(u) > abs(v)):
			c.dot(x, y, linen)
		case long+3*short < 104:
			c.dot(x, y, straw.tone(-14))
		case 4*long-2*short < 124:
			c.dot(x, y, clay)
		}
	})
}

func paintFlowers(c canvas, d *dice) {
	petal := d.pick(0xffffff, 0xffa8c8, 0xffe078, 0xd8b8ff)
	for i := range 4 {
		x, y := i%2*7+d.roll(3), i/2*7+d.roll(3)
		c.ball(x-1, y+1, 8, 6, leaf.tone(-14))
		paintBlossom(c.at(x+1, y+1+d.roll(2)), petal)
		paintBlossom(c.at(x+5, y+2+d.roll(2)), petal.tone(-8))
	}
}

func paintStraw(c canvas, d *dice) {
	for range 15 {
		x, y := d.roll(TileSize), d.roll(TileSize)
		toX, toY := x+d.spread(4), y+d.spread(2)
		c.line(x, y+1, toX, toY+1, 1, darkWood.faint(30))
		c.line(x, y, toX, toY, 1, straw.tone(d.spread(10)))
	}
}

func paintPapers(c canvas, d *dice) {
	for range 2 {
		c.stamp(d.roll(11), d.roll(10), `llll. lTTll lllll lTTTl lllll LLLLL`, materials)
	}
}

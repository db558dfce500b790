package art

import (
	"image"

	"offguard/levels"
)

const (
	brickInk  ink = 0xa09088
	copingInk ink = 0xc0b4ac
	slateInk  ink = 0x6c6070
)

// faceHeight returns how many pixels at the bottom of a tile are a wall's south
// face. A thin wall has to leave room for its cap in the same tile.
func faceHeight(l *levels.Level, col, row int) int {
	hasFace := func(col int) bool { return l.At(col, row).Wall && !l.At(col, row+1).Wall }
	isThin := func(col int) bool { return hasFace(col) && (row == 0 || !l.At(col, row-1).Wall) }
	switch {
	case !hasFace(col):
		return 0
	case isThin(col) || isThin(col-1) || isThin(col+1):
		return 11
	}
	return TileSize
}

func paintWall(c canvas, l *levels.Level, col, row int) {
	height := faceHeight(l, col, row)
	paintWallTop(c, l, col, row, TileSize-height)
	if height > 0 {
		paintWallFace(c, l, col, row, height)
	}
}

// paintWallFace builds the face in the style of the room that it looks into.
func paintWallFace(c canvas, l *levels.Level, col, row, height int) {
	style := brickPixel
	switch l.At(col, row+1).Floor {
	case levels.Planks:
		style = timberPixel
	case levels.Marble:
		style = ashlarPixel
	default:
	}
	left, top := col*TileSize, (row+1)*TileSize-height
	c.each(left, top, TileSize, height, func(x, y int) { c.dot(x, y, style(x, y)) })

	c = c.at(left, top)
	c.rect(0, 0, TileSize, 1, shadowInk.faint(55))
	c.rect(0, 1, TileSize, 2, shadowInk.faint(24))
	c.rect(0, height-1, TileSize, 1, shadowInk.faint(40))
	for side, edge := range map[int]int{-1: 0, 1: TileSize - 1} {
		if l.At(col+side, row).Wall {
			continue
		}
		for y := height - 4; y > 0; y -= 4 { // corner stones, long and short by turns
			width := 4 + (height-y)/4%2*2
			c.panel(min(edge, TileSize-width), y, width, 4, copingInk.tone(-8))
		}
		c.rect(edge, 0, 1, height, outlineInk.faint(75))
	}
}

func brickPixel(x, y int) ink {
	b := blockAt(x, y, 8, 4, 2)
	d := b.dice()
	colour := d.pick(brickInk, brickInk, 0xa88c7c, 0x949090).tone(d.spread(9))
	switch {
	case b.isJoint():
		return brickInk.tone(-38)
	case b.y == 0:
		return colour.tone(14)
	case wrap(y, TileSize) > 10 && cloud(x+90, y+40)+speck(x, y, 30) > 30:
		return colour.mix(moss, 55)
	}
	return colour
}

// timberPixel is plaster between posts, above a boarded wainscot.
func timberPixel(x, y int) ink {
	u, v := wrap(x, 2*TileSize), wrap(y, TileSize)
	switch {
	case u == 0 || v == 9:
		return darkWood.tone(24)
	case u == 31 || u == 1 || v < 2 || v < 7 && (u == 8-v || u == 24+v):
		return darkWood.tone(-10)
	case v == 10 || v > 10 && u%4 == 0:
		return darkWood.tone(-30)
	case v > 10:
		return darkWood
	}
	return ink(0xd0bc9c).tone(cloud(3*x, 3*y) / 24 * 5)
}

// ashlarPixel is dressed stone carved into a blind arcade.
func ashlarPixel(x, y int) ink {
	const colour ink = 0xb8aca4
	u, v := abs(2*wrap(x, 8)-7), wrap(y, TileSize)
	switch arch := 5 + u/2; {
	case v == 3 || v == 13:
		return colour.tone(16)
	case u == 7 || v < arch || v > 13:
		return colour
	case v == arch:
		return colour.tone(-48)
	}
	return colour.tone(-28)
}

// paintWallTop paints the first rows of a wall tile: battlements along every
// drop, and slates behind them.
func paintWallTop(c canvas, l *levels.Level, col, row, rows int) {
	var drops []image.Rectangle
	eachTile(image.Rect(col-1, row-1, col+2, row+2), func(x, y int) {
		drop := pixelsOf(image.Rect(x, y, x+1, y+1))
		if l.At(x, y).Wall {
			drop.Min.Y = drop.Max.Y - faceHeight(l, x, y)
		}
		if !drop.Empty() {
			drops = append(drops, drop)
		}
	})
	c.each(col*TileSize, row*TileSize, TileSize, rows, func(x, y int) {
		depth, along := TileSize, 0
		for _, drop := range drops {
			switch dx, dy := gapTo(drop, x, y); {
			case max(dx, dy) >= depth:
			case dx > dy:
				depth, along = dx, y
			default:
				depth, along = dy, x
			}
		}
		c.dot(x, y, wallTopPixel(x, y, depth, along))
	})
}

// wallTopPixel colours a pixel that is depth pixels in from the nearest drop.
func wallTopPixel(x, y, depth, along int) ink {
	const parapet = 5
	merlon, u := divide(along+2, 8)
	colour := copingInk.tone(speck(merlon, (x+y-along)>>4, 12) - 6)
	switch {
	case depth > parapet+3:
		return slatePixel(x, y)
	case depth > parapet:
		return slatePixel(x, y).tone(-14 * (parapet + 4 - depth))
	case depth == 1:
		return colour.tone(-58)
	case u == 5:
		return colour.tone(-48)
	case u > 5 || depth == parapet:
		return colour.tone(-28)
	case u == 0 || depth == 2:
		return colour.tone(14)
	}
	return colour
}

func slatePixel(x, y int) ink {
	b := blockAt(x, y, 6, 5, 0)
	d := b.dice()
	colour := slateInk.tone(d.spread(7) + cloud(b.centreX/2, b.centreY/2)/4)
	if cloud(b.centreX, b.centreY+99)+d.roll(30) > 52 {
		colour = colour.mix(moss, 22)
	}
	switch {
	case b.isJoint() || b.y == 3 && b.isCorner():
		return colour.tone(-30)
	case b.y == 0:
		return colour.tone(-14)
	case b.y == 3:
		return colour.tone(12)
	}
	return colour
}

package art

import (
	"image"

	"offguard/levels"
)

const copingInk ink = 0xc0b4ac

const parapet = 5 // the width of the rim of a wall's top, in pixels

// faceHeight returns how many pixels at the bottom of a tile are a wall's south
// face. A thin wall has to leave room for its cap in the same tile.
func faceHeight(l site, col, row int) int {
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

func paintWall(c canvas, l site, col, row int) {
	height := faceHeight(l, col, row)
	paintWallTop(c, l, col, row, TileSize-height)
	if height > 0 {
		paintWallFace(c, l, col, row, height)
	}
}

// paintWallFace builds the face in the style of the room that it looks into.
func paintWallFace(c canvas, l site, col, row, height int) {
	style := l.face
	switch l.At(col, row+1).Floor {
	case levels.Planks:
		style = l.panelling
	case levels.Marble:
		style = l.hall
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
			c.panel(min(edge, TileSize-width), y, width, 4, l.coping.tone(-8))
		}
		c.rect(edge, 0, 1, height, outlineInk.faint(75))
	}
}

// paintWallTop paints the first rows of a wall tile: a rim along every
// drop, and the roof behind it.
func paintWallTop(c canvas, l site, col, row, rows int) {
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
		c.dot(x, y, l.wallTopPixel(x, y, depth, along))
	})
}

// wallTopPixel colours a pixel that is depth pixels in from the nearest drop.
func (t *theme) wallTopPixel(x, y, depth, along int) ink {
	coping := t.coping.tone(speck((along+2)>>3, (x+y-along)>>4, 12) - 6)
	switch {
	case depth > parapet+3:
		return t.roof(x, y)
	case depth > parapet:
		return t.roof(x, y).tone(-14 * (parapet + 4 - depth))
	case depth == 1:
		return coping.tone(-58)
	}
	return t.rim(coping, depth, along)
}

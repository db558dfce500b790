package art

import (
	"image"
	"image/draw"

	"offguard/levels"
)

// Ground paints, unlit, everything in a rectangle of tiles that lies under the
// characters: floors, walls, flat props, shadows, sconces, ferry ropes, the
// loot's pedestal and the exit.
//
// The result's bounds are tiles scaled by [TileSize]. A map
// painted in chunks has the same pixels as one painted whole. Tiles outside the
// map are wall, which fades into the night.
func Ground(level *levels.Level, tiles image.Rectangle) *image.RGBA {
	l := site{level, themes[level.Theme]}
	c := newCanvas(pixelsOf(tiles))
	whole := image.Rect(0, 0, l.Width, l.Height)
	if !tiles.Overlaps(whole.Inset(-duskTiles)) {
		draw.Draw(c.img, c.img.Rect, image.NewUniform(shadowInk.opaque()), image.Point{}, draw.Src)
		return c.img
	}
	// Details overhang their own tile, but never by more than one.
	nearby := tiles.Inset(-1)
	props := propsTouching(level, nearby)

	eachTile(tiles, func(col, row int) { paintFloor(c, l, col, row) })
	eachTile(tiles, func(col, row int) { paintPierEdges(c, l, col, row) })
	eachTile(nearby, func(col, row int) { scatterOnFloor(c, l, col, row) })
	for _, prop := range props {
		paintFloorCovering(c, prop, nearby)
	}
	for _, prop := range props {
		paintPropShadow(c, prop, nearby)
	}
	eachTile(tiles, func(col, row int) {
		if l.At(col, row).Wall {
			paintWall(c, l, col, row)
		} else {
			paintContactShadow(c, level, col, row)
		}
	})
	eachTile(nearby, func(col, row int) { weatherWall(c, l, col, row) })
	for _, prop := range props {
		paintHanging(c, l, prop, nearby)
	}
	for _, platform := range l.Platforms {
		paintFerryRope(c, platform)
	}
	paintSconces(c, level, nearby)
	paintExit(c, pixelAt(l.Exit))
	paintPedestal(c, pixelAt(level.Loot))
	if !tiles.In(whole) {
		paintDusk(c, pixelsOf(whole))
	}
	return c.img
}

// duskTiles is how far beyond the map anything can be seen.
const duskTiles = 5

func paintDusk(c canvas, whole image.Rectangle) {
	area := c.img.Rect
	c.each(area.Min.X, area.Min.Y, area.Dx(), area.Dy(), func(x, y int) {
		if dx, dy := gapTo(whole, x, y); dx+dy > 0 {
			c.dot(x, y, shadowInk.faint(min(100, (max(dx, dy)+min(dx, dy)/2)*100/(duskTiles*TileSize))))
		}
	})
}

func propsTouching(l *levels.Level, tiles image.Rectangle) []levels.Prop {
	var props []levels.Prop
	for _, prop := range l.Props {
		if prop.Tiles.Overlaps(tiles) {
			props = append(props, prop)
		}
	}
	return props
}

// paintContactShadow darkens a floor tile where it meets walls, most of all to
// their south and east, away from the moon.
func paintContactShadow(c canvas, l *levels.Level, col, row int) {
	var walls []image.Rectangle
	eachTile(image.Rect(-1, -1, 2, 2), func(dx, dy int) {
		if l.At(col+dx, row+dy).Wall {
			walls = append(walls, pixelsOf(image.Rect(dx, dy, dx+1, dy+1)))
		}
	})
	if len(walls) == 0 {
		return
	}
	c = c.onTile(col, row)
	c.each(0, 0, TileSize, TileSize, func(x, y int) {
		opacity := 0
		for _, wall := range walls {
			dx, dy := gapTo(wall, x, y)
			opacity = max(opacity, 34-7*(dx+dy))
			if dx, dy = gapTo(wall, x-3, y-4); dx+dy <= 1 {
				opacity = max(opacity, 28-12*(dx+dy))
			}
		}
		if opacity > 0 {
			c.dot(x, y, shadowInk.faint(opacity))
		}
	})
}

// gapTo returns how far a pixel is from a rectangle along each axis: 1 if it is next to it.
func gapTo(r image.Rectangle, x, y int) (dx, dy int) {
	return max(r.Min.X-x, x-r.Max.X+1, 0), max(r.Min.Y-y, y-r.Max.Y+1, 0)
}

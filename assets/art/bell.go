package art

import "image"

// Bell returns the alarm bell in its frame, anchored at its foot. A swing of
// -1 or 1 throws its mouth to the west or the east.
func Bell(swing int) Sprite {
	const bell grid = `
		....gG....
		...yygG...
		..yyyggG..
		..ywyggG..
		..yyyggG..
		..yygggG..
		.yyygggGG.
		.GGGGGGGG.
		yyyygggggG`
	swing = min(max(swing, -1), 1)
	c := newCanvas(image.Rect(-16, -36, 16, 4))
	for _, x := range [...]int{-11, 8} {
		c.column(x, -27, 3, 26, darkWood.tone(12))
		c.box(x-1, -3, 5, 2, 2, stone)
	}
	c.rect(-11, -26, 22, 2, darkWood.tone(-14))
	for course, inset := range [...]int{4, 2, 0} {
		for x := inset - 13; x < 13-inset; x += 2 {
			c.panel(x, 2*course-32, 2, 3, guardColours['2'].tone(-8*course))
		}
	}
	for y := -16; y < -5; y++ { // the rope
		c.dot(-swing*(y+16)/5, y, straw.tone(-20*(y&1)))
	}
	c.stamp(-1-2*swing, -6, `12 23 23`, guardColours)
	c.stamp(-1+swing, -15, `iI`, materials)
	tilted := bell.sprite(5, 0, materials).rearranged(func(at image.Point) image.Point {
		at.X += swing * (at.Y + 1) / 3
		at.Y -= swing * at.X / 3
		return at
	})
	c.at(0, -24).paste(tilted)
	c.outline(outlineInk)
	return c.sprite()
}

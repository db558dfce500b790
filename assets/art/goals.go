package art

import "image"

// paintPedestal paints the cushion that the loot rests on.
func paintPedestal(c canvas, at image.Point) {
	c = c.at(at.X, at.Y)
	c.oval(-10, 1, 23, 10, shadowInk.faint(30))
	c.outlined(image.Rect(-10, -8, 10, 10), outlineInk, func(c canvas) {
		c.box(-9, -3, 18, 9, 3, stone.tone(8))
		c.rect(-9, 7, 18, 1, gold.tone(-16))
		c.stamp(-7, -5, `
			g.rrrrrrrrrr.g
			.rrRRRRRRRRrr.
			.rRRRRRRRRRRr.
			.rRRRRRRRRRRr.
			.rrRRRRRRRRrr.
			.rrrrrrrrrrrr.
			.GgGgGgGgGgGg.
			g.RRRRRRRRRR.g
			g............g`, materials)
	})
}

// paintExit paints a flight of steps that goes down into the dark.
func paintExit(c canvas, at image.Point) {
	c = c.at(at.X, at.Y)
	c.outlined(image.Rect(-11, -12, 11, 12), outlineInk.faint(70), func(c canvas) {
		c.rect(-8, -9, 16, 19, outlineInk)
		for step := range 5 {
			tread := stone.tone(12 - 19*step)
			c.rect(-8+step/2, 7-3*step, 16-step/2*2, 3, tread.tone(-24))
			c.rect(-8+step/2, 7-3*step, 16-step/2*2, 2, tread)
		}
		for y := -11; y < 6; y += 5 {
			c.panel(-11, y, 3, 5, stone)
			c.panel(8, y, 3, 5, stone)
		}
		c.box(-9, -12, 18, 3, 2, stone.tone(6))
		c.box(-11, 5, 4, 3, 3, stone.tone(10))
		c.box(7, 5, 4, 3, 3, stone.tone(10))
	})
}

package art

import "offguard/levels"

// Plants, and the furniture of yards and gardens.

// paintLeaves dapples a patch with small leaves that catch the light.
func paintLeaves(c canvas, x, y, w, h, count int, colour ink, d *dice) {
	for range count {
		c.stamp(x+d.roll(w-2), y+d.roll(h-1), `aa. .bb`, palette{'a': colour.tone(12 + d.roll(16)), 'b': colour.tone(-20)})
	}
}

func paintHedge(c canvas, p Piece) {
	const height = 11
	d, dark := p.dice(), leaf.tone(-68)
	c.rect(0, -height, TileSize, TileSize, leaf)
	paintLeaves(c, 0, -height, TileSize, TileSize, 26, leaf, &d)
	if p.snowy {
		c.each(0, -height, TileSize, TileSize, func(x, y int) {
			if speck(x>>1, y+p.variant, 24) > 0 {
				c.dot(x, y, snowfield(x, y))
			}
		})
	}
	bottom := TileSize - height
	if !p.south {
		c.rect(0, bottom, TileSize, height, leaf.tone(-36))
		paintLeaves(c, 0, bottom, TileSize, height-2, 16, leaf.tone(-36), &d)
		c.rect(0, TileSize-2, TileSize, 2, dark)
		for x := 0; x < TileSize; x += 4 {
			c.oval(x, bottom-2+d.roll(2), 4, 3, leaf.tone(16))
			c.rect(x+1, TileSize-2, 2, 1, leaf.tone(-44))
		}
		bottom = TileSize - 1
	}
	for x := 0; x < TileSize && !p.north; x += 4 {
		rise := d.roll(2)
		c.oval(x, -height-2-rise+1, 4, 4, dark)
		c.oval(x, -height-rise, 4, 3, leaf.tone(20))
	}
	for y := -height; y < bottom-2; y += 4 {
		if bulge := d.roll(2); !p.west {
			c.oval(-1-bulge, y, 4, 5, dark)
			c.oval(-bulge, y, 4, 4, leaf.tone(8-44*min(max(y-2, 0), 1)))
		}
		if bulge := d.roll(2); !p.east {
			c.oval(13+bulge, y, 4, 5, dark)
			c.oval(12+bulge, y, 4, 4, leaf.tone(-16-24*min(max(y-2, 0), 1)))
		}
	}
}

// paintFoliage paints one rounded mass of leaves.
func paintFoliage(c canvas, x, y, w, h int, colour ink, d *dice) {
	c.oval(x, y+1, w, h, colour.tone(-34))
	c.oval(x, y, w-1, h-2, colour)
	c.oval(x+2, y+1, w/2, h/3, colour.tone(14))
	paintLeaves(c, x, y+1, w, h-2, w*h/16, colour, d)
}

func paintTree(c canvas, p Piece) {
	d := p.dice()
	colour := [variants]ink{leaf, 0x88b850, 0xf0a8bc, 0x60a868}[p.variant]
	c.column(4, -6, 8, 19, darkWood.tone(10))
	c.stamp(1, 9, `...BbB.BB.B... ..BbB..BB.BB.. .BbBB..BB..BB. BB..BB.BB...BB .....B..B.....`, materials)
	c.line(7, -2, 7, 4, 1, darkWood.tone(-34))
	c.rect(4, -4, 8, 6, darkWood.tone(-40))
	for _, mass := range [...]struct{ x, y, tone int }{
		{-7, -13, -18}, {9, -13, -26}, {1, -11, -22}, {-9, -20, -6}, {11, -20, -16},
		{-4, -27, 6}, {6, -27, -2}, {1, -31, 12}, {-3, -18, 0}, {6, -18, -8}, {0, -23, 10},
	} {
		paintFoliage(c, mass.x+d.spread(1), mass.y+d.spread(1), 15, 12, colour.tone(mass.tone), &d)
	}
	for i := 0; i < 7 && p.variant == 1; i++ {
		c.stamp(-4+d.roll(24), -24+d.roll(20), `sr rR`, materials)
	}
}

func paintBush(c canvas, p Piece) {
	d := p.dice()
	paintFoliage(c, 0, 5, 10, 9, leaf.tone(-8), &d)
	paintFoliage(c, 6, 5, 10, 9, leaf.tone(-16), &d)
	paintFoliage(c, 2, 1, 12, 10, leaf.tone(6), &d)
	for range 2 * p.variant {
		paintBlossom(c.at(3+d.roll(10), 3+d.roll(8)), [variants]ink{0, 0xffffff, 0xff90a8, 0xffc8e0}[p.variant])
	}
}

func paintUrn(c canvas, p Piece) {
	if p.theme == levels.Crypt {
		paintBurialUrn(c)
		return
	}
	d := p.dice()
	c.column(4, 12, 8, 3, clay.tone(-16))
	c.ball(2, 3, 12, 11, clay)
	c.column(2, 3, 12, 2, clay.tone(14))
	c.rect(3, 8, 9, 1, linen.tone(-10))
	paintFoliage(c, 2, -4, 12, 7, leaf, &d)
	for x := 4; x < 13; x += 4 {
		paintBlossom(c.at(x, -3+d.roll(3)), d.pick(0xffffff, 0xffa8c8))
	}
}

func paintWell(c canvas, p Piece) {
	w, mouth := p.w-2, p.h*5/8
	top := p.h - mouth - 8
	for drop := 7; drop > 0; drop-- {
		c.eachInOval(1, top+drop, w, mouth, func(x, y int) {
			colour := stone.tone(roundness(x-1, w) - 24)
			if drop%4 == 0 || (x+drop/4*3)%6 == 0 {
				colour = colour.tone(-28)
			}
			c.dot(x, y, colour)
		})
	}
	c.eachInOval(1, top, w, mouth, func(x, y int) { c.dot(x, y, stone.tone(speck(x/4, y/4, 18)-8)) })
	c.oval(5, top+3, w-8, mouth-6, stone.tone(-62))
	c.oval(7, top+mouth/2-1, w-12, mouth/2-2, waterInk.tone(-36))
	c.rect(p.w/2-4, top+mouth/2+2, 3, 1, waterInk.tone(30))

	eaves := top - 7
	for _, x := range [...]int{2, p.w - 5} {
		c.column(x, eaves, 3, mouth/2+8, darkWood.tone(16))
	}
	c.rect(5, eaves+4, p.w-10, 2, wood)
	c.rect(p.w/2-2, eaves+3, 4, 4, straw)
	c.stamp(p.w/2-2, eaves+7, `..L.. ..L.. .m.m. bbbbB mmMMi .bbB.`, materials)
	c.each(0, eaves-10, p.w, 11, func(x, y int) {
		if inset := (eaves - y) / 3; x >= inset && x < p.w-inset {
			shingle := blockAt(x, y-eaves-1, 4, 3, 0)
			colour := clay.tone(speck(shingle.centreX, shingle.centreY, 16) - 8)
			if shingle.isJoint() {
				colour = colour.tone(-28)
			}
			c.dot(x, y, colour)
		}
	})
	c.rect(2, eaves-11, p.w-4, 2, darkWood.tone(20))
}

func paintCart(c canvas, p Piece) {
	d := p.dice()
	c.rect(0, p.h-11, 8, 2, wood)
	c.box(4, -2, p.w-5, p.h-10, 7, wood)
	c.rect(6, 0, p.w-9, p.h-13, darkWood.tone(-20))
	c.rect(4, p.h-9, p.w-5, 1, darkWood.tone(-20))
	c.ball(5, -6, p.w-7, p.h-7, straw)
	for range p.w * p.h / 24 {
		c.rect(7+d.roll(p.w-13), -4+d.roll(p.h-11), 3, 1, straw.tone(d.spread(24)))
	}
	c.rect(6, p.h-5, 2, 4, darkWood)
	wheel := c.at(p.w*3/5-6, p.h-12)
	wheel.oval(0, 0, 11, 11, iron.tone(-30))
	wheel.oval(1, 1, 9, 9, wood.tone(16))
	wheel.stamp(2, 2, `..kbk.. .bkbkb. kkbbbkk bbbmbbb kkbbbkk .bkbkb. ..kbk..`, materials)
}

// paintStall paints a trader's counter under a striped awning, with a cloth at the back.
func paintStall(c canvas, p Piece) {
	d := p.dice()
	stripe := [variants]ink{wine, royal, wine, 0x589868}[p.variant]
	c.rect(2, -8, p.w-4, p.h, darkWood.tone(-46))
	c.box(1, p.h-13, p.w-2, 6, 6, wood)
	for x := 3; x < p.w-7; x += 7 {
		fruit := d.pick(0xe05a48, 0xf0b040, 0xa0c850)
		c.rect(x, p.h-10, 6, 2, darkWood)
		c.stamp(x, p.h-13, `..af.. .afFaf afFafF`, palette{'a': fruit.tone(24), 'f': fruit, 'F': fruit.tone(-30)})
		c.rect(x+3, p.h-6, 1, 4, darkWood.tone(-20))
	}
	c.column(1, -8, 2, p.h+7, wood)
	c.column(p.w-3, -8, 2, p.h+7, wood)
	for x := 0; x < p.w; x += 4 {
		colour := [2]ink{stripe.tone(12), linen}[x/4%2]
		c.rect(x, -17, 4, p.h-6, colour)
		c.rect(x, -17, 4, 3, colour.tone(-10))
		c.rect(x, p.h-23, 4, 3, colour.tone(-24))
		c.rect(x+1, p.h-20, 2, 1, colour.tone(-24))
	}
}

func paintTrough(c canvas, p Piece) {
	c.box(1, 2, p.w-2, p.h-8, 5, wood)
	c.rect(3, 4, p.w-6, p.h-12, waterInk)
	c.rect(3, 4, p.w-6, 1, waterInk.tone(-44))
	c.rect(5, 6, 3, 1, 0xffffff)
	c.rect(3, p.h-6, 2, 5, iron)
	c.rect(p.w-5, p.h-6, 2, 5, iron)
}

func paintHay(c canvas, p Piece) {
	d := p.dice()
	c.box(1, 0, 14, 8, 7, straw)
	for range 16 {
		y := d.roll(14)
		c.rect(d.roll(14), y, 3, 1, straw.tone(d.spread(12)-y/8*26))
	}
	c.rect(4, 0, 1, 15, darkWood)
	c.rect(11, 0, 1, 15, darkWood)
}

func paintLogs(c canvas, _ Piece) {
	for _, end := range [...][2]int{{0, 9}, {5, 9}, {10, 9}, {2, 5}, {8, 5}, {5, 1}} {
		c.column(end[0], end[1]-3, 6, 6, darkWood)
	}
	for _, end := range [...][2]int{{0, 9}, {5, 9}, {10, 9}, {2, 5}, {8, 5}, {5, 1}} {
		c.stamp(end[0], end[1], `.BBBB. BssssB BsbbsB BsbssB BssssB .BBBB.`, materials)
	}
}

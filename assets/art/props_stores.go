package art

// The furniture of storerooms, kitchens and guardrooms.

func paintBarrel(c canvas, p Piece) {
	staves := wood.tone(-4 * p.variant)
	c.column(3, 13, 10, 2, staves.tone(-24))
	c.column(2, 2, 12, 12, staves.tone(-10))
	c.column(1, 5, 14, 6, staves.tone(-10))
	for x := 4; x < 13; x += 3 {
		c.rect(x, 4, 1, 10, outlineInk.faint(24))
	}
	for _, y := range [...]int{6, 11} {
		c.column(2, y, 12, 1, steel.tone(-26))
	}
	c.oval(2, -2, 12, 7, staves.tone(20))
	c.oval(3, -1, 10, 5, staves.tone(-30))
	switch p.variant {
	case 0:
		c.stamp(4, -1, `.sr.sr.. srRsrRsr rRsrRrrR .RrR.RR.`, materials)
	case 1:
		c.oval(3, 0, 10, 4, waterInk)
		c.rect(5, 1, 3, 1, 0xffffff)
	default:
		c.oval(3, 0, 10, 4, staves)
		c.rect(6, 0, 1, 4, staves.tone(-22))
		c.rect(9, 0, 1, 4, staves.tone(-22))
	}
}

// paintCrate stacks two crates, so that they stand taller than a man.
func paintCrate(c canvas, p Piece) {
	crate := func(x, y, size int, colour ink) {
		c.box(x, y-6, size, 6, size-3, colour)
		c.rect(x+1, y-4, size-2, 1, colour.tone(-16))
		c.rect(x+2, y+2, size-4, size-7, colour.tone(-46))
		c.line(x+2, y+size-6, x+size-4, y+1, 2, colour.tone(-18))
		c.frame(x, y, size, size-3, colour.tone(-14))
		for _, corner := range [...][2]int{{0, 0}, {size - 2, 0}, {0, size - 5}, {size - 2, size - 5}} {
			c.rect(x+corner[0], y+corner[1], 2, 2, iron)
		}
	}
	crate(0, 3, 15, wood.tone(4))
	c.rect(p.variant, 0, 12, 1, wood.tone(-50))
	crate(p.variant, -9, 12, wood.mix(straw, 20*p.variant))
}

// paintCask paints a great tun on its side, under a small keg.
func paintCask(c canvas, _ Piece) {
	c.rect(1, 11, 14, 4, darkWood.tone(-16))
	c.oval(0, -11, 16, 14, wood.tone(-18))
	c.column(0, -4, 16, 10, wood.tone(-14))
	c.oval(0, -7, 16, 14, iron)
	c.oval(0, -6, 16, 14, wood.tone(-10))
	c.oval(0, -2, 16, 16, iron.tone(20))
	c.oval(1, -1, 14, 14, wood.tone(-40))
	c.eachInOval(2, 0, 12, 12, func(x, y int) { c.dot(x, y, wood.tone(8-x%3/2*22)) })
	c.stamp(6, 6, `.gg. gyGG .gG. .G..`, materials)
}

func paintSacks(c canvas, p Piece) {
	const hessian ink = 0xdcc49c
	for _, at := range [...][2]int{{4, -1}, {0, 5}, {7, 6}} {
		x, y := at[0], at[1]
		c.oval(x-1, y, 10, 9, hessian.tone(-52))
		c.ball(x, y, 9, 9, hessian.tone(-2*p.variant))
		c.stamp(x+2, y-2, `lLlL .BB. .L..`, materials)
	}
	if p.variant%2 == 0 {
		c.oval(8, 4, 7, 4, hessian.tone(-30))
		c.oval(9, 4, 5, 3, gold)
	}
}

// paintCase paints an empty set of shelves and has each of them filled, given the y of its board.
func paintCase(c canvas, fill func(y int)) {
	c.box(0, -14, 16, 5, 24, wood.tone(-8))
	for y := -1; y < 15; y += 7 {
		c.rect(1, y-6, 14, 6, darkWood.tone(-56))
		c.rect(1, y, 14, 1, wood)
		fill(y)
	}
}

func paintShelf(c canvas, p Piece) {
	d := p.dice()
	goods := [...]grid{`.BB. .ff. affF ffFF`, `.... .ggg gygg GGGG`, `.b.. .v.. vvV. vVV.`, `.... llll lffL .LL.`}
	paintCase(c, func(y int) {
		for x := 1; x < 12; x += 5 {
			glaze := d.pick(clay, waterInk, linen)
			c.stamp(x, y-4, goods[d.roll(len(goods))], materials.with(palette{'a': glaze.tone(20), 'f': glaze, 'F': glaze.tone(-26)}))
		}
	})
}

func paintBookcase(c canvas, p Piece) {
	d := p.dice()
	paintCase(c, func(y int) {
		for x := 1; x < 15; x += 2 {
			if height := 3 + d.roll(3); d.roll(9) > 0 {
				c.column(x, y-height, 2, height, d.pick(wine, royal, leaf, clay, linen, wine).tone(10))
				c.dot(x, y-height+1, gold)
			}
		}
	})
}

func paintChest(c canvas, _ Piece) {
	c.box(1, 2, 14, 6, 7, wood.tone(-6))
	c.rect(1, 9, 14, 1, darkWood.tone(-44))
	for _, x := range [...]int{3, 11} {
		c.rect(x, 2, 2, 6, steel)
		c.rect(x, 8, 2, 7, iron)
	}
	c.stamp(7, 8, `yg gG Gk`, materials)
}

func paintCauldron(c canvas, _ Piece) {
	c.rect(3, 11, 2, 4, iron.tone(-30))
	c.rect(11, 11, 2, 4, iron.tone(-30))
	c.ball(1, 1, 14, 13, iron)
	c.oval(1, 0, 14, 7, iron.tone(40))
	c.oval(2, 1, 12, 5, 0xd8a048)
	c.stamp(4, -3, `.......b ......b. ......b. .....b.. .v...b.. l..r...v ..v..l..`, materials)
}

// paintHearth paints a fireplace with a chimney breast, to stand against a north wall.
func paintHearth(c canvas, p Piece) {
	c.each(1, -8, p.w-2, p.h+6, func(x, y int) { c.dot(x, y, bricks(x, y).tone(16)) })
	c.each(5, -17, p.w-10, 9, func(x, y int) { c.dot(x, y, bricks(x, y).tone(4)) })
	c.box(0, -9, p.w, 3, 2, wood)
	mouth := min(p.w-8, 22)
	x := (p.w - mouth) / 2
	c.oval(x-2, p.h-19, mouth+4, 14, stone)
	c.rect(x-2, p.h-12, mouth+4, 9, stone.tone(-8))
	c.oval(x, p.h-17, mouth, 12, outlineInk)
	c.rect(x, p.h-11, mouth, 8, outlineInk)
	c.oval(x+1, p.h-10, mouth-2, 8, 0x882c20)
	c.oval(x+3, p.h-7, mouth-6, 5, 0xff9030)
	c.line(p.w/2-5, p.h-5, p.w/2+3, p.h-6, 2, darkWood.tone(-20))
	c.box(0, p.h-4, p.w, 2, 2, stone)
	c.stamp(2, -13, `.mm. mhmM mmmM .MM.`, materials)
	c.stamp(p.w-5, -14, `y l l l G`, materials)
}

func paintBrazier(c canvas, _ Piece) {
	c.stamp(1, 0, `
		..m...mm...M..
		.mMMMMMMMMMMi.
		mMRrgrgygrrRMi
		mMrgyrgrygrRMi
		.mmMMMMMMMMii.
		.iMiMiMiiIiII.
		..iiiiiiIIII..
		...GggGGGGG...
		....iiiIII....
		....i.iI.I....
		...i..iI..I...
		..tiTTiITTIT..
		.ottttttttttT.
		.TTTTTTTTTTTu.
		..uuuuuuuuuu..`, materials)
}

func paintRack(c canvas, p Piece) {
	c.box(0, 10, 16, 2, 3, wood)
	c.column(0, 0, 2, 11, wood)
	c.column(14, 0, 2, 11, wood)
	c.rect(0, 2, 16, 2, darkWood.tone(16))
	arms := [...]grid{
		`.h. hmM .M. .b. .b. .b. .b. .b. .b. .b. .b. .b. .b. .b. .B.`,
		`... ... .g. .B. .B. ggG .hM .hM .hM .hM .hM .hM .hM .hM .h.`,
		`... hb. hmM hmM hb. .b. .b. .b. .b. .b. .b. .b. .b. .b. .B.`,
	}
	for i := range 3 {
		c.stamp(2+4*i, -4, arms[(i+p.variant)%len(arms)], materials)
	}
}

func paintDummy(c canvas, _ Piece) {
	c.box(3, 11, 10, 2, 2, wood)
	c.column(7, 0, 2, 12, wood)
	c.rect(0, 1, 16, 2, wood)
	c.ball(3, -1, 10, 10, straw)
	c.oval(5, 1, 6, 6, wine)
	c.oval(6, 2, 4, 4, linen)
	c.rect(7, 3, 2, 2, wine)
	c.stamp(5, -6, `.mmmM. mhmmMM lklkLL .llLL. ..BB..`, materials)
}

func paintBed(c canvas, p Piece) {
	blanket := [variants]ink{0xb85860, 0x7888b8, 0xb85860, 0x90a070}[p.variant]
	c.box(1, -4, p.w-2, 2, 5, wood)
	c.rect(1, 2, p.w-2, p.h-6, linen.tone(-16))
	c.panel(3, 2, p.w-6, 5, linen)
	c.column(1, 9, p.w-2, p.h-13, blanket)
	c.rect(1, 9, p.w-2, 2, linen)
	for y := 14; y < p.h-6; y += 5 {
		c.rect(1, y, p.w-2, 1, linen.faint(30))
	}
	c.box(1, p.h-6, p.w-2, 2, 3, wood)
}

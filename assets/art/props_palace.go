package art

// The furniture of state rooms and bedchambers.

func paintDivan(c canvas, p Piece) {
	velvet := [variants]ink{wine.tone(20), royal, wine.tone(20), 0x58a088}[p.variant]
	c.rect(1, p.h-4, 2, 3, gold.tone(-20))
	c.rect(p.w-3, p.h-4, 2, 3, gold.tone(-20))
	c.oval(1, -7, p.w-2, 10, gold)
	c.oval(2, -5, p.w-4, 9, velvet.tone(-14))
	c.rect(1, -1, p.w-2, 4, velvet.tone(-22))
	c.box(1, 3, p.w-2, p.h-10, 3, velvet)
	for x := 5; x < p.w-4; x += 5 {
		c.dot(x, -1, gold)
	}
	c.rect(1, p.h-5, p.w-2, 1, gold)
	c.box(0, 0, 3, p.h-8, 4, gold)
	c.box(p.w-3, 0, 3, p.h-8, 4, gold)
	c.ball(4, 1, 6, 6, linen)
}

func paintHarp(c canvas, _ Piece) {
	c.stamp(1, -8, `
		ywyg..........
		yggggg........
		.yGGgggg...yg.
		.yGl.GGggggggG
		.yGl.l.GGGGgG.
		.yGl.l.l.l.gG.
		.yGl.l.l.lygG.
		.yGl.l.l.lygG.
		.yGl.l.l.ygG..
		.yGl.l.l.ygG..
		.yGl.l.lyggG..
		.yGl.l.lygG...
		.yGl.l.yggG...
		.yGl.l.ygG....
		.yGl.lyggG....
		.yGl.yggG.....
		.yGlygggG.....
		.yGygggG......
		yyyggggGG.....
		ggggggGGGG....
		GG......GG....`, materials)
}

func paintVase(c canvas, p Piece) {
	glaze := [variants]ink{royal, wine, royal, 0x48a090}[p.variant]
	c.box(3, 10, 10, 2, 3, darkWood)
	c.column(6, -4, 4, 5, 0xf4f4f8)
	c.ball(2, -1, 12, 13, 0xf4f4f8)
	c.column(4, -6, 8, 2, gold)
	c.stamp(3, 2, `aaaaaaaaaa .......... .a..a..a.. aaa.aa.aaa .a..a..a.. .......... .aaaaaaaa.`, palette{'a': glaze})
}

func paintTreasure(c canvas, p Piece) {
	d := p.dice()
	c.ball(0, 6, 16, 9, gold.tone(-8))
	c.ball(3, 1, 10, 10, gold)
	for range 14 {
		c.stamp(2+d.roll(11), 4+d.roll(8), `yy GG`, materials)
	}
	for _, gem := range [...]grid{`wr rR`, `ac cC`, `ae eV`} {
		c.stamp(2+d.roll(10), 4+d.roll(8), gem, jewels)
	}
}

func paintPalm(c canvas, p Piece) {
	c.ball(2, 5, 12, 10, gold.tone(-10))
	c.oval(3, 4, 10, 4, darkWood.tone(-20))
	for y := -12; y < 6; y += 2 {
		c.column(6, y, 4, 2, wood.tone(-10-y&2*8))
	}
	for i, tip := range [...]xy{{X: -7, Y: -9}, {X: 7, Y: -9}, {X: -12, Y: -2}, {X: 12, Y: -2}, {X: -10, Y: 7}, {X: 10, Y: 7}, {X: p.variant - 2, Y: 8}} {
		for step := 1; step <= 8; step++ {
			x, y := 7+tip.X*step/8, -14+tip.Y*step/8-step*(8-step)/4
			c.rect(x, y, 2, 5-abs(step-4)/2, leaf.tone(-30+step%2*10))
			c.rect(x, y, 2, 2, leaf.tone(4*i-6))
		}
	}
}

func paintWardrobe(c canvas, _ Piece) {
	c.box(0, -15, 16, 4, 25, wood.tone(-6))
	c.rect(-1, -11, 18, 2, wood.tone(10))
	for _, x := range [...]int{1, 8} {
		c.panel(x, -8, 7, 20, wood.tone(-8))
		c.frame(x+1, -6, 4, 7, darkWood.tone(-10))
		c.frame(x+1, 4, 4, 6, darkWood.tone(-10))
	}
	c.stamp(6, 1, `y..y G..G`, materials)
	c.rect(0, 13, 3, 2, darkWood.tone(-20))
	c.rect(13, 13, 3, 2, darkWood.tone(-20))
}

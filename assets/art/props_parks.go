package art

// The ornaments of formal gardens.

func paintFountain(c canvas, p Piece) {
	const water ink = 0x98d0f0
	for drop := 4; drop > 0; drop-- {
		c.eachInOval(0, drop, p.w, p.h-5, func(x, y int) { c.dot(x, y, stone.tone(roundness(x, p.w)-14-3*drop)) })
	}
	c.oval(0, 0, p.w, p.h-5, stone.tone(8))
	c.oval(2, 2, p.w-4, p.h-9, water.tone(-40))
	c.oval(2, 4, p.w-4, p.h-11, water.tone(-10))
	c = c.at(p.w/2, p.h/2-2)
	spread := min(p.w/2-4, 11)
	c.oval(-spread, -spread/3, 2*spread, spread*2/3+2, water.tone(22))
	c.oval(2-spread, 1-spread/3, 2*spread-4, spread*2/3, water.tone(-4))
	c.column(-2, -9, 4, 11, stone)
	c.oval(2-spread, -11, 2*spread-4, 6, stone.tone(-20))
	c.oval(2-spread, -13, 2*spread-4, 6, stone.tone(10))
	c.oval(3-spread, -12, 2*spread-6, 4, water)
	for _, x := range [...]int{2 - spread, -2, spread - 3} {
		for y := -8; y < 1; y++ {
			c.dot(x, y, water.mix(0xffffff, 40+y&1*50))
		}
	}
	c.stamp(-3, -19, `..ww.. .waaw. w.wa.w a.wa.a ..wa.. ..wa.. ..wa.. .wwaw.`, palette{'w': 0xffffff, 'a': water})
}

func paintTopiary(c canvas, p Piece) {
	d := p.dice()
	c.box(2, 6, 12, 4, 5, linen.tone(-8))
	c.rect(3, 7, 10, 2, darkWood.tone(-20))
	c.column(7, -10, 2, 18, darkWood)
	if p.variant%2 == 0 {
		paintFoliage(c, 0, -8, 16, 13, leaf, &d)
		paintFoliage(c, 3, -19, 11, 10, leaf.tone(8), &d)
		return
	}
	for tier := range 4 {
		paintFoliage(c, 2*tier-tier/3, -3-5*tier, 16-4*tier+tier/3*2, 9-tier/2, leaf.tone(6*tier-8), &d)
	}
}

func paintSundial(c canvas, _ Piece) {
	c.box(3, 10, 10, 3, 2, stone)
	c.column(5, 3, 6, 9, stone)
	c.oval(1, -1, 14, 8, stone.tone(-24))
	c.oval(1, -3, 14, 8, stone.tone(8))
	c.oval(3, -2, 10, 6, gold.tone(-12))
	c.stamp(6, -5, `...y ..yG .ygG ygGG .GGG ..BB`, materials)
}

func paintToadstool(c canvas, top ink) {
	c.stamp(0, 0, `.aw. waaA .lL. .lL.`, materials.with(palette{'a': top, 'A': top.tone(-24)}))
}

func paintToadstools(c canvas, d *dice) {
	for i := range 4 {
		paintToadstool(c.at(i%2*7+d.roll(5), i/2*7+d.roll(5)), d.pick(0xf06858, 0xf06858, 0xf0b060))
	}
}

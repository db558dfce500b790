package art

// Boats, and the furniture of quays and river banks.

// paintBoat fits a hull to the footprint, bow to the north or the east. One of
// eight tiles or more carries a mast and cargo.
func paintBoat(c canvas, p Piece) {
	strake := [variants]ink{0x5c8cc8, linen, 0x68a070, clay}[p.variant]
	for depth := 4; depth > 0; depth-- {
		colour := darkWood.tone(-6 * depth)
		if depth < 3 {
			colour = strake.tone(-14 * depth)
		}
		eachInHull(p, 0, func(x, y, _, _ int) { c.dot(x, y+depth-4, colour) })
	}
	eachInHull(p, 0, func(x, y, _, _ int) { c.dot(x, y-4, wood.tone(20)) })
	eachInHull(p, 2, func(x, y, along, across int) {
		colour := darkWood.tone(6)
		switch thwart := (along + 6) % 15; {
		case thwart < 3:
			colour = wood.tone(8 - 6*thwart)
		case thwart == 3 || across%4 == 0:
			colour = darkWood.tone(-24)
		}
		c.dot(x, y-4, colour)
	})
	if p.w*p.h < 8*TileSize*TileSize {
		c.line(p.w/4, p.h/4-2, 3*p.w/5, 3*p.h/5-4, 1, straw) // an oar
		c.rect(p.w/4-1, p.h/4-3, 3, 3, straw.tone(-14))
		return
	}
	paintSacks(c.at(p.w/5-4, p.h/2-14), p)
	paintCoil(c.at(2*p.w/3+2, p.h/2-8))
	paintMast(c.at(p.w/2, p.h/2-2))
}

// eachInHull visits the pixels of a boat's plan, with their distances from the stern and the keel.
func eachInHull(p Piece, inset int, visit func(x, y, along, across int)) {
	length, beam := max(p.w, p.h), min(p.w, p.h)
	for along := inset; along < length-2*inset; along++ {
		fromMiddle := 200*along/length - 100
		taper := fromMiddle * fromMiddle / 100
		if fromMiddle < 0 {
			taper /= 2 // the stern is cut square
		}
		half := (beam/2*(100-taper*taper/200-taper/2)+50)/100 - inset
		for across := -half; across < half; across++ {
			if p.w >= p.h {
				visit(along, p.h/2+across, along, abs(across))
			} else {
				visit(p.w/2+across, length-1-along, along, abs(across))
			}
		}
	}
}

// paintMast steps a mast with a striped sail at the origin.
func paintMast(c canvas) {
	c.column(-1, -50, 3, 50, wood)
	for y := range 26 {
		belly := y * (30 - y) / 60
		for x := -14; x < 14; x++ {
			colour := linen
			if (x+14)/4%2 == 1 {
				colour = 0x7c9cd8
			}
			c.dot(x+belly, y-42-(196-x*x)*y/1700, colour.tone(4-y/2-x/3))
		}
	}
	c.box(-16, -44, 33, 1, 1, wood)
	c.stamp(2, -50, `yggg... ggggggG GGGG...`, materials)
}

func paintMooring(c canvas, _ Piece) { paintBollard(c.at(8, 12)) }

func paintCrane(c canvas, p Piece) {
	c.box(1, 6, 14, 5, 3, stone)
	c.line(6, -12, -8, -27, 2, darkWood)
	c.column(5, -32, 5, 41, wood.tone(-12))
	c.box(-15, -30, 30, 2, 2, wood)
	c.ball(7, -6, 8, 8, iron)
	c.rect(-11, -26, 1, 14, ropeInk)
	c.rect(13, -26, 1, 21, ropeInk)
	c.panel(-15, -12, 10, 9, straw.tone(-12-4*p.variant))
	c.rect(-11, -12, 1, 9, darkWood)
	c.rect(-15, -8, 10, 1, darkWood)
}

// paintFishRack hangs the catch out to dry.
func paintFishRack(c canvas, p Piece) {
	d := p.dice()
	c.column(0, -8, 2, p.h+6, darkWood.tone(14))
	c.column(p.w-2, -8, 2, p.h+6, darkWood.tone(14))
	c.box(0, -7, p.w, 1, 1, wood)
	for x := 3; x < p.w-5; x += 5 {
		scales := d.pick(steel, 0xa8c8d8, 0xe8b098)
		c.stamp(x, -5+d.roll(2), `.L. f.F .F. hfF hfF hfF hkF .f.`, materials.with(palette{'f': scales, 'F': scales.tone(-28)}))
	}
}

func paintReeds(c canvas, d *dice) {
	for i := range 9 {
		x, y := 1+d.roll(14), 6+i
		top, lean := y-7-d.roll(6), d.spread(2)
		c.rect(x-1, y+1, 4, 1, shadowInk.faint(22))
		c.line(x+1, y, x+1+lean, top+3, 1, leaf.tone(-48))
		c.line(x, y, x+lean, top, 1, leaf.mix(straw, d.roll(50)))
		if d.roll(3) == 0 {
			c.rect(x+lean, top-1, 2, 4, darkWood)
		}
	}
}

func paintRope(c canvas, d *dice) {
	x, y := 1+d.roll(3), 2+d.roll(3)
	c.line(x+9, y+7, x+3, y+10, 1, ropeInk.tone(-14))
	paintCoil(c.at(x, y))
}

func paintAnchor(c canvas, _ Piece) {
	c.stamp(0, -5, `
		......mMi......
		.....m...i.....
		.....M...I.....
		......MiI......
		..bbbbbbbbbbB..
		..BBBBMiIBBBB..
		......mMI......
		......mMI......
		......lLL......
		......LlL......
		.m....mMI....M.
		mmM...mMI...MMi
		mMMM..mMI..MMii
		.mM...mMI...Mi.
		.mMM..mMI..MiI.
		..mMMMmMIMMiI..
		...MMMMMiiiI...
		.....iiiII.....
		.......I.......`, materials)
}

func paintLobsterPots(c canvas, p Piece) {
	const pot grid = `..bbbbbbb.. .bLkLbLkLB. bLkLkbkLkLB bkLrrbLkLkB bLkLrbkLkLB bbbbbbbbbbB BBBBBBBBBBB`
	c.stamp(0, 4, pot, materials)
	c.stamp(5, 8, pot, materials)
	c.stamp(1+p.variant, -2, pot, materials)
	c.ball(0, 10, 5, 5, 0xe86858)
}

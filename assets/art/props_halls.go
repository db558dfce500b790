package art

// The furniture of halls, libraries and chapels.

// paintTrestle paints a boarded top on legs, filling the footprint.
func paintTrestle(c canvas, p Piece, colour ink) {
	c.rect(2, p.h-6, 3, 5, darkWood.tone(-14))
	c.rect(p.w-5, p.h-6, 3, 5, darkWood.tone(-24))
	c.box(0, -2, p.w, p.h-5, 3, colour)
	for y := 2; y < p.h-8; y += 4 {
		c.rect(1, y, p.w-2, 1, colour.tone(-12))
	}
}

const candle grid = `.y. .g. .l. .l. .L. GgG`

func paintTable(c canvas, p Piece) {
	paintTrestle(c, p, wood.tone(8))
	if p.w > 3*TileSize {
		c.rect(0, (p.h-13)/2-1, p.w, 7, linen)
		c.rect(0, (p.h-13)/2, p.w, 1, wine)
		c.rect(0, (p.h-13)/2+4, p.w, 1, wine)
	}
	d := p.dice()
	dishes := [...]grid{
		candle,
		`....... .mmmmm. mhbbbmM mbsbBBl .MMMMM.`,
		`.... lll. bbBB bbB.B bbBB`,
		`....... ..rvr.. .rgrvr. BbbbbbB .BBBBB.`,
		`...... .GGGG. GgGgGG GGGGGB .BBBB.`,
		`.B.. .v.. vvV. vvV. vVV.`,
	}
	for y := -1; y < p.h-11; y += 10 {
		for x := 3; x < p.w-8; x += 9 {
			c.stamp(x+d.roll(2), y+d.roll(3), dishes[d.roll(len(dishes))], materials)
		}
	}
}

func paintDesk(c canvas, p Piece) {
	paintTrestle(c, p, darkWood.tone(24))
	c.stamp(2, 0, `.lll.lll. llllLllll lTTlLlTTl llllLllll lTTlLlTll RRRRRRRRR`, materials)
	c.stamp(p.w-5, -3, candle, materials)
	if p.w > TileSize {
		c.stamp(15, -3, `...w ..ww ..w. .I.. III. III.`, materials)
		c.stamp(20, 2, `pppp. llll. RRRRR lllll`, materials)
	}
}

func paintBench(c canvas, p Piece) {
	c.rect(2, p.h-6, 2, 4, darkWood.tone(-14))
	c.rect(p.w-4, p.h-6, 2, 4, darkWood.tone(-24))
	c.box(1, 2, p.w-2, p.h-9, 2, wood)
	c.rect(2, 5, p.w-4, 1, wood.tone(-16))
}

func paintAltar(c canvas, p Piece) {
	c.box(0, p.h-6, p.w, 3, 2, stone)
	c.box(1, -3, p.w-2, p.h-7, 8, linen)
	c.rect(1, p.h-9, p.w-2, 1, gold)
	middle := p.w / 2
	c.rect(middle-5, -3, 10, p.h-7, wine.tone(20))
	c.rect(middle-5, p.h-10, 10, 7, wine.tone(-8))
	c.rect(middle-5, p.h-4, 10, 1, gold)
	c.stamp(middle-4, -11, `...yg... .y.yg.g. ..yggG.. yygwygGG ..ggGG.. .g.gG.G. ...gG... ...gG... ...gG... ..ygGG.. .ygggGG.`, materials)
	for x := 3; x < middle-8; x += 6 {
		c.stamp(x, -4-x/6, candle, materials)
		c.stamp(p.w-3-x, -4-x/6, candle, materials)
	}
}

func paintCandles(c canvas, _ Piece) {
	c.stamp(2, -6, `
		.....y.....
		.....g.....
		y....l....y
		g....l....g
		l....L....l
		l...ygG...l
		L....g....L
		gG...g...gG
		.gG..g..gG.
		..gggggGG..
		.....g.....
		.....g.....
		....ygG....
		.....g.....
		.....g.....
		....ygG....
		..yygggGG..`, materials)
	c.box(2, 11, 11, 2, 2, stone)
}

func paintThrone(c canvas, _ Piece) {
	c.oval(2, -13, 12, 10, gold)
	c.panel(1, -9, 14, 16, gold.tone(-8))
	c.oval(4, -10, 8, 6, wine)
	c.rect(4, -7, 8, 12, wine)
	c.stamp(5, -6, `g.gg.g gggggg .GGGG.`, materials)
	c.box(3, 4, 10, 6, 4, wine.tone(24))
	c.box(0, 1, 3, 7, 7, gold)
	c.box(13, 1, 3, 7, 7, gold)
}

func paintPillar(c canvas, _ Piece) {
	c.box(0, 5, 16, 7, 4, stone)
	c.oval(2, 5, 12, 6, stone.tone(-22))
	c.column(3, -13, 10, 22, stone)
	for x := 4; x < 12; x += 3 {
		c.rect(x, -11, 1, 18, shadowInk.faint(14))
	}
	c.column(2, -12, 12, 2, stone.tone(-10))
	c.rect(3, -10, 10, 2, shadowInk.faint(26))
	c.box(1, -21, 14, 6, 3, stone.tone(4))
}

// paintStatue paints a stone king with his sword grounded.
func paintStatue(c canvas, _ Piece) {
	c.box(0, 3, 16, 6, 7, stone)
	c.rect(5, 11, 6, 2, gold.tone(-26))
	c.stamp(2, -16, `
		...o.ot.T...
		...ooottT...
		...TTTTTu...
		...ouotuT...
		...ooottT...
		...tootTu...
		.oottoTuttT.
		ooottTuTttTT
		ootToottTtTu
		ootootttttTu
		oTtttooTTTuu
		otTuoooouuTu
		.otTuoTuTTu.
		.ottToTtTTu.
		.ottToTtTTu.
		.ottToTtTTu.
		.ottToTtTTu.
		.ottToTtTTu.
		oottToTtTTuu
		otttToTtTTTu
		otTtTtutTuTu
		TTuTTuuTTuuu`, materials)
}

func paintArmour(c canvas, _ Piece) {
	c.box(0, 7, 16, 5, 4, darkWood.tone(16))
	c.stamp(1, -14, `
		.....pp......h
		....ppp.....hm
		....hmmM...hhm
		...hhmmMM..hmM
		...hkkkkM...Mb
		...hmkkMM....b
		....mmMM.....b
		.hhmiiiimMM..b
		hhmMhhmMiMMM.b
		.mMihhmmMiMi.b
		.mMihmmmMiMMmM
		.mM.hmmMM..MMi
		.hm.GGgGG....b
		.Mi.hmmMM....b
		...hmmMMMi...b
		...hmM.mMi...b
		...mM...Mi...b
		...hm...mM...b
		...mM...Mi...b
		...mM...Mi...b
		...mM...Mi...b
		..hmM...mMi..b
		..MMi...Mii..B`, materials)
}

// paintTomb paints a stone chest with a sword carved on its lid.
func paintTomb(c canvas, p Piece) {
	c.box(1, -2, p.w-2, p.h-6, 7, stone.tone(-6))
	c.box(0, -3, p.w, p.h-5, 2, stone)
	c.frame(2, -1, p.w-4, p.h-9, stone.tone(-16))
	c.panel(p.w/2-1, 1, 3, p.h-13, stone.tone(-10))
	c.panel(p.w/2-4, 1+p.h/8, 9, 2, stone.tone(-10))
	for x := 3; x < p.w-3; x += 4 {
		c.rect(x, p.h-5, 2, 3, stone.tone(-50))
	}
}

package art

const bone ink = 0xf0e8cc

// crypt is cut from green-black rock, and lined with the dead.
var crypt = theme{
	Mood:     night(0x3c5858, 0xc38828, Mist),
	lootName: "chalice",
	loot: `
		.yyyyyyggG.
		yeeeaeeeeVG
		yyyyyggggGG
		ywygrrggGGG
		.yygrRggGG.
		..yggggGG..
		....ygG....
		...yeeVG...
		....ygG....
		..yyyggGG..
		.ygggggGGG.`,
	flagstone: paving(20, 13, 0xa8b0a0, 0xb0b098, 0x98a8a4, 0x6ca068),
	grass:     turf(0x78a06c, 0x9cc078, 0x4c7c64), dirt: earth(0x9c8c74), planks: boards(0x9c8868),
	gravel: chippings(0xb4b8a0),
	marble: chequer(0xccd4c4, 0x7c8c88, 0x6c7c74), water: 0x60b088,
	face: burialNiches, panelling: cryptStone, hall: arcade(0x94a498),
	roof: bedrock, coping: 0x687870, rim: kerb,
	litter: scatterRemains, sward: scatterFungus, weather: weatherWithSlime,
}

var (
	cryptStone  = masonry(11, 5, 0x8c9888, 0x949880, 0x7c8c88, 0x5c9c58)
	boneColours = materials.with(palette{'n': bone, 'N': bone.tone(-24)})
)

const skull grid = `.nnnN. nnnnnN nknnkN nnnknN .nNnN.`

// burialNiches is masonry with an arched hollow in most tiles.
func burialNiches(x, y int) ink {
	col, u := divide(x, TileSize)
	row, v := divide(y, TileSize)
	switch arch := 6 + max(0, abs(2*u-15)-5)/2; {
	case speck(col, row, 4) == 0 || u < 2 || u > 13 || v < arch || v > 14:
		return cryptStone(x, y)
	case v == 14 || v == arch || u == 2 || u == 13:
		return 0xb0b8a4
	}
	return 0x242c2c
}

func bedrock(x, y int) ink {
	d, offset, lead := nearestTwo(x, y*3/2, 14)
	colour := ink(0x404c4c).tone(d.spread(10) + cloud(x, y)/4)
	switch {
	case lead < 14:
		return colour.tone(-44)
	case lead < 44 && offset.Y < 0:
		return colour.tone(18)
	}
	return colour
}

func scatterRemains(c canvas, d *dice) {
	switch luck := d.roll(50); {
	case luck == 0:
		c.stamp(d.roll(10), d.roll(10), skull, boneColours)
	case luck < 4:
		paintBone(c.at(d.roll(10), d.roll(10)), d)
	case luck < 9:
		paintGrit(c, d)
	case luck < 11:
		x, y := d.roll(6), d.roll(8)
		for range 3 {
			toX, toY := x+1+d.roll(3), max(0, y+d.spread(3))
			c.line(x, y, toX, toY, 1, outlineInk.faint(45))
			x, y = toX, toY
		}
	}
}

func paintBone(c canvas, d *dice) {
	shapes := [...]grid{`n....n nnnnnn N....N`, `nn... Nn... ..n.. ...nn ...NN`, `...nn ...nN ..n.. nn... NN...`, `.nnn. n.N.n .nnn. n.N.n ..N..`}
	c.stamp(0, 0, shapes[d.roll(len(shapes))], boneColours)
}

func scatterFungus(c canvas, d *dice) {
	if d.roll(4) == 0 {
		paintToadstool(c.at(d.roll(12), d.roll(12)), 0xb8f0d8)
	}
}

// weatherWithSlime also lays the dead in their niches.
func weatherWithSlime(c canvas, height, growth int, d *dice) {
	if speck(c.origin.X/TileSize, c.origin.Y/TileSize, 4) != 0 {
		c.stamp(4+d.roll(2), 9, [...]grid{skull, skull, `..BB.. .bbbB. .bGbB. .bbbB. ..bB..`, `...... ...... n...nn nnnnnN NNnnNN`}[d.roll(4)], boneColours)
	}
	for x := d.roll(4); growth > 10 && x < TileSize; x += 2 + d.roll(4) {
		c.rect(x, TileSize-height, 1, 2+d.roll(5), ink(0x78c070).faint(70))
	}
}

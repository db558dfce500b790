package art

import "offguard/levels"

// scatterOnFloor adds the small things that nobody places: tufts, stones, puddles and leaves.
func scatterOnFloor(c canvas, l site, col, row int) {
	tile := l.At(col, row)
	if tile.Wall {
		return
	}
	c = c.onTile(col, row)
	d := diceAt(col, row, 3)
	switch tile.Floor {
	case levels.Grass:
		l.sward(c, &d)
	case levels.Flagstone, levels.Dirt:
		l.litter(c, &d)
	case levels.Water:
		inland := l.At(col-1, row).Floor == levels.Water && l.At(col+1, row).Floor == levels.Water
		sheltered := l.At(col-3, row).Floor == levels.Grass || l.At(col+3, row).Floor == levels.Grass
		if l.Air != Snowfall && inland && sheltered && d.roll(5) < 2 {
			paintLilies(c, &d)
		}
	default:
	}
}

func scatterTufts(c canvas, d *dice) {
	for range 1 + d.roll(3) {
		paintTuft(c.at(2+d.roll(12), 3+d.roll(12)), d)
	}
	if d.roll(6) == 0 {
		paintBlossom(c.at(2+d.roll(12), 2+d.roll(12)), d.pick(0xffffff, 0xfff0a0))
	}
}

func paintGrit(c canvas, d *dice) {
	for range 3 {
		x, y, width := d.roll(14), d.roll(14), 1+d.roll(2)
		c.rect(x, y, width, 1, stone.tone(6))
		c.rect(x, y+1, width+1, 1, shadowInk.faint(30))
	}
}

func scatterDebris(c canvas, d *dice) {
	switch luck := d.roll(70); {
	case luck == 0:
		paintPuddle(c, d)
	case luck < 5:
		paintGrit(c, d)
	case luck < 8:
		for range 3 {
			c.stamp(d.roll(14), d.roll(14), `.ff fF.`, palette{'f': d.pick(clay, straw, moss), 'F': darkWood})
		}
	case luck < 10:
		paintTuft(c.at(2+d.roll(12), 3+d.roll(12)), d)
	}
}

func paintPuddle(c canvas, d *dice) {
	const puddle ink = 0x98acc0
	x := d.roll(7)
	c.oval(0, 3, 15, 7, flagstoneInk.tone(-26))
	c.oval(x, 7, 11, 6, flagstoneInk.tone(-26))
	c.oval(1, 4, 13, 6, puddle)
	c.oval(x+1, 8, 9, 5, puddle)
	c.rect(4, 6, 4, 1, puddle.tone(40))
	c.rect(x+4, 9, 3, 1, puddle.tone(30))
}

// paintTuft grows a few blades from the origin.
func paintTuft(c canvas, d *dice) {
	shapes := [...]grid{`..a.. a.b.a .bbb.`, `.a... .b.a. .b.b.`, `...a. a.b.. .bb.a`}
	c.stamp(-2, -2, shapes[d.roll(len(shapes))], palette{'a': grassInk.tone(22), 'b': grassInk.tone(-24)})
}

func paintBlossom(c canvas, petal ink) {
	c.stamp(-1, -1, `.p. pyp .p. .v.`, palette{'p': petal, 'y': gold, 'v': leaf.tone(-36)})
}

// weatherWall ages a wall tile that faces outdoors.
func weatherWall(c canvas, l site, col, row int) {
	c = c.onTile(col, row)
	d := diceAt(col, row, 4)
	height, floor := faceHeight(l, col, row), l.At(col, row+1).Floor
	if height == 0 || Indoors(floor) {
		return
	}
	growth := cloud(col*9, row*23)
	if floor == levels.Grass {
		growth += 36
	}
	l.weather(c, height, growth, &d)
}

// paintIvy trails strands down from the top of a wall's face.
func paintIvy(c canvas, height int, d *dice) {
	for x := 1; x < TileSize-2; x += 2 + d.roll(2) {
		for y, length := -2, 2+d.roll(height-3); y < length; y += 2 {
			colour := leaf.tone(d.spread(18))
			c.stamp(x+d.spread(1), y, `ab. bbc .c.`, palette{'a': colour.tone(26), 'b': colour, 'c': leaf.tone(-52)})
		}
	}
}

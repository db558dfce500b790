package art

// garden is mown lawns under the moon, within walls of yew and flowering trellis.
var garden = theme{
	Mood:     night(0x4c6498, 0xb38c38, Fireflies),
	lootName: "orchid",
	loot: `
		....ww.....
		.ff.wwf.ff.
		fwwfwffwwfF
		.fwwFyFwfF.
		..fFyrgFF..
		.fwfFRFffF.
		.ffF.v.FFF.
		..v..V..v..
		...vvVvV...
		..ccaccCC..
		...caccC...
		...CCCCC...`,
	flagstone: crazyPaving, grass: lawn, dirt: earth(0xd8c8a4), planks: boards(0xc8a47c),
	gravel: chippings(0xe0d8c4),
	marble: chequer(0xf0ece0, 0xb0c8b4, 0xa4b0a0), water: 0x80b8d8,
	face: trellis, panelling: timbering(0xe4dcc0, 0x688c68), hall: arcade(0xd4d0bc),
	roof: yew, coping: 0xd8d4c0, rim: kerb,
	litter: scatterPetals, sward: scatterMeadow, weather: weatherWithWisteria,
}

var (
	meadow    = turf(0x84c070, 0xa8d484, 0x60a870)
	limestone = masonry(10, 5, 0xc8c0a8, 0xd0bc9c, 0xb8bcac, moss)
)

func lawn(x, y int) ink { return meadow(x, y).tone(wrap(x, 4*TileSize)/(2*TileSize)*9 - 5) }

// nearestTwo scatters one seed in each square of a size. It returns dice for the seed nearest to a pixel,
// the pixel's offset from it, and how much further off the next seed is, in squared pixels.
func nearestTwo(x, y, size int) (owner dice, offset xy, lead int) {
	col, _ := divide(x, size)
	row, _ := divide(y, size)
	best, next := 1<<20, 1<<20
	for i := range 9 {
		d := diceAt(col+i%3-1, row+i/3-1, 7)
		to := pt(x-(col+i%3-1)*size-d.roll(size), y-(row+i/3-1)*size-d.roll(size))
		if far := to.X*to.X + to.Y*to.Y; far < best {
			best, next, owner, offset = far, best, d, to
		} else {
			next = min(next, far)
		}
	}
	return owner, offset, next - best
}

func crazyPaving(x, y int) ink {
	d, _, lead := nearestTwo(x, y*5/4, 12)
	colour := d.pick(0xccc8b8, 0xccc8b8, 0xd4c8b0, 0xbcc0b8).tone(d.spread(4))
	switch {
	case lead >= 12:
		return colour.tone(-5 * (speck(x>>1, y, 18) / 17))
	case cloud(x, y)+speck(x, y, 30) > 12:
		return moss.tone(-8)
	}
	return colour.tone(-18)
}

func trellis(x, y int) ink {
	switch {
	case wrap(y, TileSize) > 13 || wrap(x, 3*TileSize) < 8:
		return limestone(x, y)
	case wrap(x+y, 6) == 0 || wrap(x-y, 6) == 0:
		return linen.tone(-8)
	}
	return leaf.tone(speck(x>>1, y>>1, 24) - 64)
}

// yew is a mass of dark leaves in rounded clumps, with a flower here and there.
func yew(x, y int) ink {
	d, offset, lead := nearestTwo(x, y, 8)
	colour := ink(0x487c50).tone(d.spread(8) + cloud(x/2, y/2)/4 - (offset.X+2*offset.Y)/3*8)
	switch {
	case abs(offset.X)+abs(offset.Y) < 2 && d.roll(14) == 0:
		return d.pick(0xf8b8d8, 0xf0e8f8).tone(-10 * offset.Y)
	case lead < 7:
		return colour.tone(-34)
	}
	return colour.tone(speck((x+y&1)>>1, y, 3)*7 - 7)
}

func scatterPetals(c canvas, d *dice) {
	switch luck := d.roll(16); {
	case luck < 2:
		for range 4 {
			c.rect(d.roll(15), d.roll(15), 1+d.roll(2), 1, d.pick(0xffc0d8, 0xffffff))
		}
	case luck == 2:
		paintTuft(c.at(2+d.roll(12), 3+d.roll(12)), d)
	}
}

func scatterMeadow(c canvas, d *dice) {
	if d.roll(2) == 0 {
		paintTuft(c.at(2+d.roll(12), 3+d.roll(12)), d)
	}
	if d.roll(5) == 0 {
		paintBlossom(c.at(2+d.roll(12), 2+d.roll(12)), d.pick(0xffffff, 0xc8d8ff, 0xffc0e0))
	}
}

func weatherWithWisteria(c canvas, height, growth int, d *dice) {
	if growth < 10 {
		return
	}
	c = c.at(0, TileSize-height)
	paintIvy(c, height/2, d)
	bloom := d.pick(0xd0a8ff, 0xd0a8ff, 0xff9cc0)
	for x := d.roll(3); x < TileSize-2; x += 4 + d.roll(3) {
		c.stamp(x, d.roll(3), `aab bab abb .ab .b. .b.`, palette{'a': bloom.tone(20), 'b': bloom.tone(-12)})
	}
}

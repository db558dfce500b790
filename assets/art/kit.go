package art

import (
	"image"

	"offguard/levels"
)

// bows are the heads of the keys. Each metal has a shape of its own, which its locks show too.
var bows = [...]struct {
	shape grid
	metal ink
}{
	levels.Brass:  {`.aab. a...b a...c b...c .bcc.`, 0xe89850},
	levels.Iron:   {`aaaab a...c a...c a...c bcccc`, 0x9098ac},
	levels.Silver: {`..a.. .aab. aabbc .bbc. ..c..`, 0xe0ecf8},
	levels.Gold:   {`a.a.b aaabb .abc. bbbcc b.c.c`, 0xffd840},
}

func metalOf(key levels.Key) palette {
	metal := bows[key].metal
	return materials.with(palette{'a': metal.tone(22), 'b': metal, 'c': metal.tone(-24)})
}

// Key returns a key that hangs from its bow, anchored at its centre.
func Key(key levels.Key) Sprite {
	return (bows[key].shape + ` ..b.. ..b.. ..bc. ..b.. ..bcc`).sprite(2, 5, metalOf(key))
}

// Padlock returns a lock that bears the shape of its key's bow, anchored at its centre.
func Padlock(key levels.Key) Sprite {
	c := newCanvas(image.Rect(-1, -1, 10, 14))
	c.stamp(0, 0, `...hmM... ..h...M.. ..m...M.. ..m...M..`, materials)
	c.panel(0, 4, 9, 9, bows[key].metal)
	c.rect(1, 5, 7, 7, outlineInk)
	c.stamp(2, 6, bows[key].shape, metalOf(key))
	c.outline(outlineInk)
	return c.at(4, 7).sprite()
}

// Pebbles returns a heap of stones to throw, anchored at its centre.
func Pebbles() Sprite {
	return grid(`...wot... ...otT... ...TTu... .wo.k.wo. wootkwoot ottTkottT .TTu..TTu`).sprite(4, 3, materials)
}

// SmokeBomb returns a round bomb, anchored at its centre.
func SmokeBomb() Sprite {
	return grid(`.....yr ....B.. ..mMi.. .MhMii. MhMiiiI ooootTT MiiiiII .iiIII.`).sprite(3, 4, materials)
}

// StunFlask returns a flask that bursts with a flash, anchored at its centre.
func StunFlask() Sprite {
	return grid(`..bbB.. ..hmM.. ..hmM.. .hyygM. hywyggM hyyggGM .MMMMM.`).sprite(3, 4, materials)
}

// ChalkMark returns the thieves' sign for a hiding place, an empty hood, anchored at its centre.
func ChalkMark() Sprite {
	return grid(`...1... ..122.. .12223. 12kkk23 12kkk23 .2kkk3.`).sprite(3, 3, thief.colours)
}

// Peephole returns the gap through which a hidden thief looks, anchored at its centre.
// gaze is -1, 0 or 1 from west to east; with any other he blinks.
func Peephole(gaze int) Sprite {
	eyes := map[int]grid{
		-1: `2kwwwkwwwk3 2k4wwk4wwk3 2kwwwkwwwk3`,
		0:  `2kwwwkwwwk3 2kw4wkw4wk3 2kwwwkwwwk3`,
		1:  `2kwwwkwwwk3 2kww4kww4k3 2kwwwkwwwk3`,
	}[gaze]
	if eyes == "" {
		eyes = `2kkkkkkkkk3 2kkkkkkkkk3 2kwwwkwwwk3`
	}
	return (`..1122222.. .2kkkkkkk3. ` + eyes + ` .2kkkkkkk3.`).sprite(5, 3, thief.colours)
}

// Boots returns what sticks out of a hiding place with a guard in it, anchored at its centre.
func Boots() Sprite {
	return grid(`hmm..mmM .mM..mM. .mM..mM. .dd..dd. .dd..dd. .122223.`).sprite(4, 2, guardColours)
}

// Cage returns the bars round a flame that cannot be put out, anchored like the flame.
func Cage() Sprite {
	c := newCanvas(image.Rect(0, 0, 9, 13))
	c.stamp(0, 0, `
		....k.... ...kik... .kkiiIkk. kiiiiIIIk .k..k..k. .k..k..k. .k..k..k.
		.k..k..k. .k..k..k. .k..k..k. .k..k..k. kiiiiIIIk .kkkkkkk.`, materials)
	return c.at(4, 10).sprite()
}

// Haze returns a square of thin mist that repeats without seams.
func Haze() Sprite {
	c := newCanvas(image.Rect(0, 0, cloudSize, cloudSize))
	c.each(0, 0, cloudSize, cloudSize, func(x, y int) {
		c.dot(x, y, ink(0xf0fff4).faint(min(60, max(0, cloud(x, 2*y)*3/2+speck(x>>1, y, 6)))/6*6))
	})
	return Sprite{Image: c.img}
}

// WaryEye returns the sign of a guard who is on edge, anchored at its centre.
func WaryEye() Sprite {
	return grid(`..aaaaa.. .awwkwwa. awwkkkwwa .awwkwwa. ..aaaaa..`).sprite(4, 2, materials.with(palette{'a': 0xff9f43}))
}

// Ghost returns the thief's outline, for where the guards believe him to be.
func Ghost() Sprite {
	s := Character(Thief, Walk, Right, 0)
	c := newCanvas(s.Image.Rect)
	solid := func(x, y int) bool { return s.Image.RGBAAt(x, y).A != 0 }
	c.each(0, 0, s.Image.Rect.Dx(), s.Image.Rect.Dy(), func(x, y int) {
		switch {
		case !solid(x, y):
		case solid(x-1, y) && solid(x+1, y) && solid(x, y-1) && solid(x, y+1):
			c.dot(x, y, linen.faint(int(s.Image.RGBAAt(x, y).G)/6))
		default:
			c.dot(x, y, linen)
		}
	})
	return Sprite{c.img, s.Anchor}
}

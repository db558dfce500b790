package art

import "image"

// Shadow returns the translucent oval under a character, anchored at its centre.
func Shadow() Sprite {
	c := newCanvas(image.Rect(-7, -3, 7, 3))
	c.oval(-7, -3, 14, 6, ink(0x080614).faint(22))
	c.oval(-5, -2, 10, 4, ink(0x080614).faint(26))
	return c.sprite()
}

// Heart returns a full or an empty heart, anchored at its centre.
func Heart(full bool) Sprite {
	colours := palette{'w': 0x6c6484, 'r': 0x484058, 'R': 0x383048}
	if full {
		colours = palette{'w': 0xffe0e0, 'r': 0xf05868, 'R': 0xb03050}
	}
	return grid(`
		.rr.rr.
		rwrrrrR
		rrrrrrR
		.rrrrR.
		..rRR..
		...R...`).sprite(3, 3, colours)
}

// Pebble returns the stone that the thief throws, anchored at its centre.
func Pebble() Sprite { return grid(`oot otT .T.`).sprite(1, 1, materials) }

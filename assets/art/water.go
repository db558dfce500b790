package art

import "offguard/levels"

func (t *theme) waterPixel(x, y int) ink {
	colour := t.water.tone((cloud(x, 3*y) + speck(x>>2, y, 10)) / 20 * 5)
	ripple := blockAt(x, y, 14, 4, 8)
	if d := ripple.dice(); ripple.y == 0 && ripple.x < d.roll(12)-4 {
		return colour.mix(0xffffff, 45)
	}
	return colour
}

// shorePixel colours the water near a bank and the kerb stones on it. It
// reports false for dry land. Planks stand over the water and make no bank.
func shorePixel(l site, x, y int) (ink, bool) {
	const kerb, waterline = 36, 60
	wetness := func(y int) int { return share(l, 1<<levels.Water, ^floorSet(1<<levels.Planks), x, y) }
	wet := wetness(y)
	isBank := func(y int) bool {
		col, _ := divide(x, TileSize)
		row, _ := divide(y, TileSize)
		above := l.At(col, row)
		return (above.Wall || above.Floor != levels.Planks) && wetness(y) < waterline
	}
	rock := blockAt(x, y, 6, 5, 2)
	d := rock.dice()
	colour := stone.tone(d.spread(7) - 4)
	switch {
	case wet < kerb-6:
		return 0, false
	case wet < kerb:
		return colour.tone(-44), true
	case wet < waterline && rock.isJoint():
		return colour.tone(-22), true
	case wet < waterline:
		return colour, true
	case isBank(y - 3): // the bank's face, seen from the south
		return colour.tone(-42), true
	case isBank(y - 6):
		return l.waterPixel(x, y).tone(-24), true
	case wet < waterline+7:
		return l.water.mix(0xffffff, 35), true
	}
	return l.waterPixel(x, y), true
}

// paintLilies floats a few pads, and perhaps a flower, on a tile of water.
func paintLilies(c canvas, d *dice) {
	for range 1 + d.roll(2) {
		x, y := 2+d.roll(7), 4+d.roll(6)
		c.oval(x, y+1, 7, 4, waterInk.tone(-26))
		c.oval(x, y, 7, 4, leaf.tone(12+d.spread(10)))
		c.line(x+3, y+2, x+5, y+3, 1, waterInk.tone(-26))
		if d.roll(2) == 0 {
			c.stamp(x+1, y-1, `w.w PyP .P.`, palette{'w': 0xffffff, 'P': 0xffb4d0, 'y': gold})
		}
	}
}

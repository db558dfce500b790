package art

import "image"

// Weapon returns a figure's weapon, pointing east and
// anchored at the grip. The hound carries none.
func Weapon(f Figure) Sprite {
	switch f {
	case Thief:
		return grid(`
			..g......
			BBghhhhhh
			..GmMMM..`).sprite(1, 1, materials)
	case Archer:
		return grid(`
			.......hm...
			......l.mm..
			.....l...m..
			....l....mM.
			bbbbgbbbbbMh
			BB..lBBB.MM.
			.....l...M..
			......l.MM..
			.......MM...`).sprite(2, 4, materials)
	case Captain:
		return grid(`
			....yg..............
			....y...............
			....yhhhhhhhhhhhhh..
			rgBBryyyyggggggmmhhh
			....gmmmmmmmmmmmmM..
			....g...............
			....GG..............`).sprite(2, 3, materials)
	case Sleeper:
		return grid(`
			......bbmb.
			BBBbbbbbbbb
			......BMBB.`).sprite(1, 1, materials)
	case Coward:
		return grid(`
			..M.....
			BBMhhhhm
			..i.....`).sprite(1, 1, materials)
	case Partner:
		return grid(`
			.............2hh...
			BBbbbbbbbbbbb2mmhhh
			.............3MM...`).sprite(5, 1, guardColours)
	case Lookout:
		return grid(`
			.......yyyh
			BBggbbbgggw
			....BBBGGGm`).sprite(1, 1, materials)
	default:
		return grid(`
			...g...........
			...ghhhhhhhhhh.
			gBBgmmmmmmmmmhh
			...G...........`).sprite(1, 2, materials)
	}
}

// Bolt returns a crossbow bolt, pointing east and anchored at its tip.
func Bolt() Sprite { return grid(`wr.....m.. .wrllllhhw wr.....M..`).sprite(9, 1, materials) }

// Puff returns a ball of smoke, anchored at its centre. Each variant is another shape.
func Puff(variant int) Sprite {
	const smoke ink = 0xe4e4ec
	c, d := newCanvas(image.Rect(-13, -13, 13, 13)), diceAt(variant, 0, 6)
	c.oval(-12, -11, 24, 23, smoke.tone(-12).faint(22))
	for _, lobe := range [...]struct{ x, y, tone int }{{1, 0, -14}, {-5, 1, -10}, {-11, -3, -4}, {0, -8, -4}, {-8, -10, 4}, {-5, -5, 2}} {
		x, y, size := lobe.x+d.spread(1), lobe.y+d.spread(1), 10+d.roll(3)
		c.oval(x, y, size, size, smoke.tone(lobe.tone-12).faint(60))
		c.oval(x, y, size-1, size-2, smoke.tone(lobe.tone).faint(70))
		c.oval(x+2, y+1, size/2, size/3, smoke.tone(lobe.tone+8).faint(70))
	}
	return c.sprite()
}

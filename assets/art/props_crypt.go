package art

// The furniture of the dead.

// paintCoffin stands a coffin on end.
func paintCoffin(c canvas, _ Piece) {
	plan := func(inset, rise int, colour ink) {
		for y := inset; y < 28-inset; y++ {
			taper := max((7-y)/2, (y-7)/7) + inset
			c.rect(taper, y-13-rise, TileSize-2*taper, 1, colour)
		}
	}
	plan(0, 3, darkWood.tone(-30))
	plan(0, 0, darkWood.tone(30))
	plan(1, 0, darkWood.tone(-24))
	plan(2, 0, darkWood)
	c.stamp(5, -8, skull, boneColours)
	c.stamp(5, 0, `..mM.. mmmMMM ..mM.. ..mM.. ..mM.. ..mM.. ..Mi..`, materials)
}

func paintGravestone(c canvas, p Piece) {
	colour := stone.tone(-6 * p.variant)
	c.oval(1, 10, 14, 5, darkWood.mix(moss, 30))
	if p.variant == 1 {
		c.oval(3, -3, 10, 9, colour.tone(-26))
		c.panel(6, -5, 4, 18, colour)
		c.panel(1, 0, 14, 4, colour)
		return
	}
	c.oval(2, -4, 12, 10, colour.tone(12))
	c.oval(2, -2, 12, 10, colour.tone(-14))
	c.rect(2, 1, 12, 11, colour.tone(-14))
	c.rect(13, 1, 1, 11, colour.tone(-36))
	c.stamp(5, 1, `..uu.. .uuuu. ..uu.. ...... uu.uuu ...... uuu.u.`, materials)
	c.stamp(2, 9, `v..... Vv...v VVvVvV`, materials)
}

func paintBurialUrn(c canvas) {
	c.column(4, 12, 8, 3, stone.tone(-16))
	c.ball(1, 0, 14, 14, stone)
	c.column(3, -1, 10, 3, stone.tone(-24))
	c.ball(3, -4, 10, 5, stone.tone(6))
	c.column(7, -6, 2, 2, gold.tone(-20))
	c.column(2, 4, 12, 1, gold.tone(-20))
}

func paintSkulls(c canvas, p Piece) {
	c.oval(0, 5, 16, 10, bone.tone(-62))
	for _, at := range [...]xy{{X: 5, Y: -1}, {X: 2, Y: 4}, {X: 8, Y: 4}, {X: -1, Y: 9}, {X: 5, Y: 10}, {X: 11, Y: 9}} {
		c.stamp(at.X, at.Y, skull, boneColours)
	}
	if p.variant%2 == 0 {
		c.stamp(7, -5, `k. lL lL lL`, materials)
	}
}

func paintBones(c canvas, d *dice) {
	for range 3 {
		paintBone(c.at(d.roll(11), d.roll(11)), d)
	}
	if d.roll(2) == 0 {
		c.stamp(d.roll(10), d.roll(10), skull, boneColours)
	}
}

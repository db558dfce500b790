package art

const (
	snowInk   ink = 0xf4f6fc
	snowShade ink = 0xc4d0ec
)

// snowFort is granite and logs on a mountain. Its grass is deep snow, and its dirt is slush.
var snowFort = theme{
	Mood:     night(0x6478a4, 0x9b6800, Snowfall),
	lootName: "sapphire",
	loot: `
		...wwaac...
		..waaaccC..
		.waacaacCC.
		wwwwaaaccCC
		aacaacccCCp
		.acaaccCCp.
		..acaccCp..
		.g.aacCp.G.
		.yg.acp.gG.
		..ygggggG..`,
	flagstone: frostedPaving, grass: snowfield, dirt: earth(0xb0a8a8), planks: boards(0xb88860),
	gravel: chippings(0x9ca0b0),
	marble: chequer(0xdce8f0, 0xa4b8cc, 0x94a4b8), water: 0x5884b8,
	face: masonry(10, 5, 0x84848c, 0x8c8480, 0x747c8c, snowInk), panelling: logWall, hall: arcade(0xa0a8b4),
	roof: snowyRoof, coping: 0xe8ecf8, rim: battlements,
	litter: scatterFrost, sward: scatterOnSnow, weather: weatherWithIcicles,
}

var (
	granite    = paving(14, 10, 0xa8a8ac, 0xb0a8a4, 0x9ca4b0, snowInk)
	darkSlates = slates(0x687088, snowInk)
)

func frostedPaving(x, y int) ink {
	if blockAt(x, y, 14, 10, 7).isJoint() && cloud(x+30, y)+speck(x, y, 20) > 8 {
		return snowShade
	}
	return granite(x, y)
}

// snowfield is ridged by the wind.
func snowfield(x, y int) ink {
	slope := cloud(x, 2*y+4) - cloud(x, 2*y-4) + speck(x, y, 4)
	switch {
	case speck(x, y, 160) == 0:
		return 0xffffff
	case slope < -11:
		return snowInk.mix(snowShade, 70)
	case slope < -4:
		return snowInk.mix(snowShade, 42)
	}
	return snowInk.mix(snowShade, 20)
}

func logWall(x, y int) ink {
	course, v := divide(y, 4)
	return darkWood.tone([4]int{30, 16, -4, -44}[v] + speck((x+course*5)>>3, y, 10) - 5)
}

// snowyRoof is dark slates under patches of shaded snow, so that it is never taken for the ground.
func snowyRoof(x, y int) ink {
	depth := func(y int) int { return cloud(x, y*2) + speck(x>>1, y, 4) + 12 }
	switch {
	case depth(y) > 0 && depth(y-2) <= 0:
		return snowShade.tone(-24)
	case depth(y) > 0:
		return snowShade.tone(-42)
	case depth(y-2) > 0:
		return darkSlates(x, y).tone(-30)
	}
	return darkSlates(x, y)
}

func scatterFrost(c canvas, d *dice) {
	switch luck := d.roll(24); {
	case luck == 0:
		x, y := d.roll(6), d.roll(10)
		c.oval(x, y+1, 9, 4, snowShade)
		c.oval(x, y, 8, 4, snowInk)
	case luck < 3:
		paintGrit(c, d)
	}
}

func scatterOnSnow(c canvas, d *dice) {
	switch d.roll(22) {
	case 0, 1:
		c.stamp(d.roll(11), d.roll(11), `b...b .b.B. .BbB. aaaaa`, materials.with(palette{'a': snowShade}))
	case 2:
		c.stamp(d.roll(10), d.roll(11), `.www.. wwwwu. Tuuuui .aaaaa`, materials.with(palette{'a': snowShade}))
	}
}

func weatherWithIcicles(c canvas, height, _ int, d *dice) {
	if d.roll(7) == 0 {
		paintArrowSlit(c)
	}
	for x := d.roll(2); x < TileSize-1; x += 2 + d.roll(3) {
		length := 1 + d.roll(5)
		c.rect(x, TileSize-height, 1, length, 0xe4f4ff)
		c.rect(x+1, TileSize-height, 1, length/2, 0x98bce0)
	}
	for x := 0; x < TileSize; x += 4 {
		c.oval(x-1, TileSize-2-d.roll(2), 7, 4, snowInk.tone(-4))
	}
}

package art

// palace is honey-coloured stone, damask and gilt.
var palace = theme{
	Mood:     night(0x64507c, 0x9b8c30, Motes),
	lootName: "sceptre",
	loot: `
		........w.y.
		.......yrrg.
		......ywrrRg
		.......rrRR.
		......ygRGG.
		.....ygG.G..
		....ycG.....
		...ygG......
		..ycG.......
		yygG........
		ygG.........
		.GG.........`,
	flagstone: octagons, grass: lawn, dirt: earth(0xdcbc90), planks: parquet,
	gravel: chippings(0xe8d0b0),
	marble: chequer(0xf8ecdc, 0xdcb4a4, 0xd4a858), water: 0x78c4dc,
	face: pilasters(0x6074b8), panelling: pilasters(0x58907c), hall: pilasters(0xb84858),
	roof: slates(0x586078, 0x78a0b0), coping: 0xf0e0c4, rim: gildedCornice,
	litter: func(canvas, *dice) {}, sward: scatterMeadow, weather: weatherWithGarlands,
}

// octagons are matt stone, with a small square between every four.
func octagons(x, y int) ink {
	col, u := divide(x, TileSize)
	row, v := divide(y, TileSize)
	colour := ink(0xd4bc9c).tone(speck(col, row, 7) - 3 + cloud(x, y)/16)
	switch corner := min(u, TileSize-u) + min(v, TileSize-v); {
	case corner < 3:
		return 0xb08c84
	case corner == 3 || u == 0 || v == 0:
		return colour.tone(-14)
	case v == 1:
		return colour.tone(5)
	}
	return colour
}

// parquet weaves squares of short boards.
func parquet(x, y int) ink {
	col, u := divide(x, 12)
	row, v := divide(y, 12)
	if (col+row)&1 == 0 {
		u, v = v, u
	}
	colour := ink(0xc88c5c).tone(speck(col*3+u/4, row, 12) - 6 + (col+row)&1*6)
	if u%4 == 3 || v == 11 {
		return colour.tone(-20)
	}
	return colour
}

// pilasters frames panels of patterned silk or stucco in white stone and gold.
func pilasters(panel ink) pattern {
	const white ink = 0xf4e8d4
	return func(x, y int) ink {
		u, v := wrap(x+2, TileSize), wrap(y, TileSize)
		switch {
		case v == 13 || v == 3 || u < 4 && v == 7:
			return gold.tone(-8)
		case u < 4:
			return white.tone([4]int{4, -4, 0, -26}[u])
		case v > 13 || v < 3:
			return white.tone(-10)
		case abs(wrap(u-1, 6)-3)+abs(wrap(v-2, 6)-3) == 2:
			return panel.mix(gold, 30)
		}
		return panel
	}
}

func gildedCornice(coping ink, depth, along int) ink {
	switch {
	case depth == 2:
		return gold
	case depth == parapet:
		return gold.tone(-30)
	case wrap(along, 4) == 0:
		return coping.tone(-36)
	}
	return coping
}

func weatherWithGarlands(c canvas, _, growth int, _ *dice) {
	if growth > 30 {
		c.stamp(2, 7, `vr........rv VvV......VvV .VvrvV.vrvV. ...VvvrvV...`, materials)
	}
}

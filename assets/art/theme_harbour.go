package art

// harbour is a wet quayside of setts, whitewash and red pantiles.
var harbour = theme{
	Mood:     night(0x48607c, 0xb78014, Rain),
	lootName: "pearl",
	loot: `
		...fFfFfF...
		.ffFfFfFfFF.
		fFfFFRRFFfFF
		fFFRwwaaRFFF
		.FRwwwwaaRF.
		..RwwwaacR..
		ffRaaaaccRFF
		fffRacccRFFF
		.FfffffffFF.
		...FFFFFF...`,
	flagstone: paving(9, 6, 0xb8b8ac, 0xc4b8a0, 0xa4b0b4, 0x78a078),
	grass:     turf(0x98b470, 0xc8cc88, 0x68986c), dirt: earth(0xdcc490), planks: boards(0xb89c7c),
	gravel: chippings(0xb8bcbc),
	marble: chequer(0xe4e4dc, 0x9cb4c4, 0x98a4ac), water: 0x78a4cc,
	face: whitewash, panelling: clapboard, hall: arcade(0xb4bcbc),
	roof: pantiles, coping: 0xe0c4a4, rim: kerb,
	litter: scatterFlotsam, sward: scatterTufts, weather: weatherWithShutters,
}

// whitewash is lime flaking off rubble, above a tarred foot.
func whitewash(x, y int) ink {
	rubble := blockAt(x, y, 6, 4, 2)
	switch flaked := cloud(3*x, 4*y) + speck(x, y, 10); {
	case wrap(y, TileSize) > 12:
		return ink(0x546070).tone(speck(x>>1, y, 16) - 8)
	case flaked > 30 && rubble.isJoint():
		return 0x80685c
	case flaked > 30:
		return 0xb8907c
	case rubble.isJoint():
		return 0xd8d4c8
	}
	return 0xeae6d8
}

func clapboard(x, y int) ink {
	b := blockAt(x, y, 30, 4, 12)
	d := b.dice()
	if b.isJoint() {
		return 0x405460
	}
	return ink(0x7ca0a8).tone(d.spread(7) + 6*b.y - 6)
}

func pantiles(x, y int) ink {
	column, u := divide(x, 5)
	course, v := divide(y+abs(u-2)/2, 6)
	colour := ink(0xe87058).tone(speck(column, course, 18) - 14 + cloud(x/2, y/2)/4)
	if v == 0 {
		return colour.tone(-36)
	}
	return colour.tone([5]int{-6, 12, 4, -10, -32}[u])
}

func scatterFlotsam(c canvas, d *dice) {
	switch luck := d.roll(60); {
	case luck < 3:
		paintPuddle(c, d)
	case luck < 5:
		c.stamp(d.roll(10), d.roll(12), `V..vV. .VvV.V ..V...`, materials)
	case luck < 7:
		c.stamp(d.roll(12), d.roll(12), `.ll. lLlL .LL.`, materials)
	case luck == 7:
		c.stamp(d.roll(10), d.roll(10), `..f.. fffff .fff. .f.f.`, palette{'f': 0xe88868})
	}
}

func weatherWithShutters(c canvas, _, growth int, d *dice) {
	switch {
	case d.roll(4) == 0:
		c.stamp(2, 7, `aAakkBkkaAa aAakIBIkaAa aAaBBBBBaAa aAakIBIkaAa .TTTTTTTTT.`, materials.with(palette{'a': 0x58a0b8, 'A': 0x386c88}))
	case growth > 20:
		for x := d.roll(3); x < TileSize; x += 2 + d.roll(2) {
			c.rect(x, 12+d.roll(3), 1, 3, leaf.tone(-30))
		}
	}
}

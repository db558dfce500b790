package art

// keep is a castle of grey stone, battlements and ivy.
var keep = theme{
	Mood:     night(0x465488, 0xb97c00, Leaves),
	lootName: "crown",
	loot: `
		.....w.....
		w...yyg...w
		yg..ygg..gG
		ygg.ygg.ggG
		yggygggggGG
		yyyyyyyyggG
		ypggrrrggpG
		gggggrgggGG
		.GGGGGGGGG.`,
	flagstone: paving(13, 9, flagstoneInk, 0xc8b49c, 0xbcb6ac, moss),
	grass:     turf(grassInk, 0xb8d078, 0x5c9860), dirt: earth(0xc0a078), planks: boards(plankInk),
	gravel: chippings(0xc4bcb0),
	marble: chequer(0xe6dccc, 0xbcb0ac, 0xaca09c), water: waterInk,
	face: bricks, panelling: timbering(0xd0bc9c, darkWood), hall: arcade(0xb8aca4),
	roof: slates(0x6c6070, moss), coping: copingInk, rim: battlements,
	litter: scatterDebris, sward: scatterTufts, weather: weatherWithIvy,
}

var bricks = masonry(8, 4, 0xa09088, 0xa88c7c, 0x949090, moss)

func weatherWithIvy(c canvas, height, growth int, d *dice) {
	switch {
	case growth > 24:
		paintIvy(c.at(0, TileSize-height), height, d)
	case d.roll(7) == 0:
		paintArrowSlit(c)
	}
}

func paintArrowSlit(c canvas) {
	c.panel(5, 6, 6, 8, copingInk.tone(-10))
	c.rect(7, 7, 2, 6, outlineInk)
}

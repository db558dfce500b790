package art

// In a costume's grids 1 to 4 are the figure's own colour from light to
// dark, d and D are dark cloth, and e is the part of an eye that shuts.

func costumeOf(f Figure) *costume {
	switch f {
	case Thief:
		return &thief
	case Archer:
		return &archer
	case Captain:
		return &captain
	case Sleeper:
		return &sleeper
	case Coward:
		return &coward
	case Partner:
		return &partner
	case Lookout:
		return &lookout
	default:
		return &swordsman
	}
}

var guardColours = materials.with(palette{
	'1': 0xf47c70, '2': 0xd1434b, '3': 0x8c2840, '4': 0x581c34, 'd': 0x50485c, 'e': outlineInk,
})

var thief = costume{
	colours: materials.with(palette{
		'1': 0xa4f4dc, '2': 0x4fd6c0, '3': 0x2a8c90, '4': 0x1c5464, 'd': 0x505070, 'D': 0x34324c, 'e': outlineInk,
	}),
	sleeve: 0x3cb4ac, hand: 0xffd4a8, leg: 0x505070, boot: 0x9c6c48,
	headTop: -19,
	heads: [3]grid{`
		.......12.....
		.....1122.....
		...11122222...
		..1122222223..
		..1223333223..
		.122344443223.
		.123SSSSSS323.
		.123sesses323.
		.223skssks333.
		..23dddddD33..
		...33dDDD33...`, `
		.....12.......
		.....1122.....
		...11122222...
		..1112222223..
		..1122222223..
		.112222222233.
		.122223222233.
		.122223222333.
		.222223223333.
		..3222332333..
		...44333344...`, `
		..............
		.112.1112.....
		..221122222...
		..3222222222..
		..32222223332.
		..22222234443.
		..2222234SSS..
		..322223sses..
		..332223sskss.
		...33223dddd..
		....4333DDD...`},
	torsos: [3]grid{`
		..............
		..1223gg3223..
		..224ddbd433..
		..234dbdd433..
		..234bbgb433..
		.2334dDDD4333.`, `
		..............
		..1222222233..
		..1222222233..
		..1223223233..
		..2223223233..
		.222322223333.
		.23.3223333.3.`, `
		..............
		....22223g....
		...22223dd....
		...2223ddb....
		...2233bbg....
		...233dDDD....`},
	tails: [2]grid{`
		........ ........ ......22 .....122 .....223 ....2233 ....33..`, `
		........ .....122 .1..1222 .2112223 ..222333 ...33.33`},
}

var swordsman = costume{
	colours: guardColours,
	sleeve:  0xa4acc0, hand: 0xe8b890, leg: 0x686078, boot: 0x9098ac,
	headTop: -21,
	heads: [3]grid{`
		......12......
		.....1123.....
		.....1223.....
		....hm23mM....
		...hhmmmmMM...
		..hhmmmmmmMM..
		..122222g233..
		hhmmmmmmmmMMMi
		.iIISSmMSSIIi.
		..MisemMesiI..
		..MisksskSiI..
		..MisBBBBSiI..
		...MiSssSiI...`, `
		......12......
		.....1123.....
		.....1223.....
		....h1223M....
		...hhm23mMM...
		..hhmm23mmMM..
		..1222332233..
		hhmmmmmmmmMMMi
		.iIIIIIIIIIIi.
		..MiMiMiMiiI..
		..iMiMiMiIiI..
		..MiMiMiMiII..
		...IiIiIiII...`, `
		...1112.......
		..122223......
		.1233223......
		.23.hmm3mM....
		.3.hhmmmmmM...
		..hhmmmmmmMM..
		..122222222g..
		hhmmmmmmmmMMMi
		.iIIIIISSSSMi.
		..MiMiIssesM..
		..iMiMIssksss.
		..MiMiISsBBB..
		...IiIiISsS...`},
	torsos: [3]grid{`
		.hm........mM.
		hmM12222223MMi
		.Mi122gg223ii.
		...122gG223...
		...BBBggBBB...
		...12233223...
		.....2..3.....`, `
		.hm........mM.
		hmM12222223MMi
		.Mi12222223ii.
		...12222233...
		...BBBBBBBB...
		...12223233...
		.....2..3.....`, `
		..............
		...12222223...
		...1222222g...
		...2222222G...
		...BBBBBBBg...
		...22232233...`},
	tails: [2]grid{`
		........ ........ ........ ........ ........ .....222 .....33.`, `
		........ ........ ........ ........ ....12.. ...32222`},
}

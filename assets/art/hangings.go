package art

import (
	"image"

	"offguard/levels"
)

// hangings are the flat props that belong on a wall. Each is 12 pixels wide.
var hangings = map[levels.PropKind]grid{
	"banner": `
		gBBBBBBBBBBg
		.rRRRRRRRRr.
		.gRRRRRRRRg.
		.gRgRggRgRg.
		.gRggggggRg.
		.gRgyyyygRg.
		.gRGGGGGGRg.
		.gRRRRRRRRg.
		.gRRRggRRRg.
		.gRRRRRRRRg.
		.gRRRggRRRg.
		.gRRg..gRRg.
		.gRg....gRg.
		.gg......gg.`,
	"window": `
		....oooo....
		..ootIItoo..
		.otIaaaaItT.
		.oIaarraaIT.
		otIargyraItT
		otIIIIIIIItT
		otIahaIapItT
		otIhaaIpaItT
		otIIIIIIIItT
		otIavaIahItT
		otIaaaIhaItT
		oooooooooooo
		.TTTTTTTTTT.`,
	"shield": `
		h..........h
		.m........m.
		..mmmmmmmm..
		..mRRRlllM..
		..mRRRlllM..
		..mRRggllM..
		..mllggRRM..
		..gmllRRMg..
		.BG.mlRM.GB.
		B....mM....B`,
	"nets": `
		B....BB....B
		lL..LllL..Ll
		L.LL.LL.LL.L
		.L..L..L..L.
		L.LL.LL.LL.L
		.L..L..L..L.
		r.LL.LL.LL.r
		R...L..L...R
		..r..LL..r..
		..R......R..`,
	"grate": `
		...tooooT...
		.ootkikkiTT.
		otikkikkikTT
		okikkikkikkT
		tiMiiMiiMiiT
		okikkikkikkT
		okikkikkikkT
		tiMiiMiiMiiT
		okikkikkikkT
		okikkikkikkT
		tIiIIiIIiIIT
		oIiIIiIIiIIT
		TaVaaVaaVaaT
		uaahaaaahaau`,
	"wheel": `
		.....bB.....
		.b..bbbB..B.
		..bbB.BbbB..
		..bb..B.BB..
		.bB.b.BB.bB.
		bbBbbggbbbBB
		.bB..gG..bB.
		..bbB.B.bB..
		..bbb.BbBB..
		.B..BBBB..B.
		.....BB.....`,
	"cobweb": `
		llllllllllll
		ll..l...l.l.
		l.l.l...l.l.
		l..l...l.l..
		lll.l..l....
		l....ll..I..
		l...ll..III.
		l.ll..l.I.I.
		ll..........
		l...........`,
	"antlers": `
		l.l......l.l
		lll.l..l.lll
		.lLll..llLl.
		..lLl..lLl..
		...BlllLB...
		...BkllkB...
		...BblLbB...
		....BlLB....
		.....BB.....`,
	"portrait": `
		ygyggyggyggG
		gVVVVggVVVVG
		yVVVgyggVVVG
		gVVVBssBVVVG
		yVVVBksBVVVG
		gVVVVssVVVVG
		yVVrllllrVVG
		gVrrrggrrRVG
		yVrrrrrrRRVG
		gGGGGGGGGGGG`,
	"mirror": `
		....yggG....
		...ygaagG...
		..ygahaagG..
		..yahaahaG..
		..ghaahaaG..
		..yaahaaaG..
		..gahaaaaG..
		..ygaaaagG..
		...gGGGGG...
		.....gG.....`,
	"pans": `
		BBBBBBBBBBBB
		.i...V...i..
		.i..vVv..i..
		.G..vvV..m..
		GgG.VvV.mMM.
		gyG..V..MMi.
		GGG......i..`,
}

var hangingColours = materials.with(palette{'a': 0xa8dcff})

// paintHanging hangs a prop on the wall that it is on or just south of. With no
// wall to hang from, it lies where it is.
func paintHanging(c canvas, l site, prop levels.Prop, within image.Rectangle) {
	picture, ok := hangings[prop.Kind]
	if !ok {
		return
	}
	eachTile(prop.Tiles.Intersect(within), func(col, row int) {
		if faceHeight(l, col, row-1) > 0 {
			row--
		}
		top := 1
		if height := faceHeight(l, col, row); height > 0 {
			top += (TileSize - height) / 4
		}
		c.onTile(col, row).outlined(image.Rect(0, 0, TileSize, TileSize), outlineInk.faint(60), func(c canvas) {
			c.stamp(2, top, picture, hangingColours)
		})
	})
}

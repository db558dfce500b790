package art

import "image"

const coatInk ink = 0xd0a068

// In the hound's grids f is his coat and m his dark mask, light to dark as a, f, F and m, M.
var houndColours = guardColours.with(palette{
	'a': coatInk.tone(16), 'f': coatInk, 'F': coatInk.tone(-26), 'm': 0x6c5458, 'M': 0x483844, 'p': 0xf08890, 'e': 0xfff2a8,
})

// houndHeads are indexed like a costume's, as are the jaws and tongues that go over them.
var (
	houndHeads = [3]grid{`
		.mm.aaff.mm.
		mmMaaffffMmM
		mMaaaFFfffMM
		mMfekffkefMM
		.MffmmmmfFM.
		.1FmmkkmmF3.
		.2FmmMMmmF3.
		.22mMwwMM33.
		..22g22g33..`, `
		.mm.aaff.mm.
		mmMaaffffMmM
		mMaaaffffFMM
		mMaffffffFMM
		.MfffffFFFM.
		.1FfffFFFF3.
		.12g2222g33.
		..22233333..`, `
		...mmaaf....
		..mmMaafff..
		.1mmMafFFf..
		12mMMffekmmk
		g2fMfffmmmmk
		22ffffFmmmmM
		2g2FfFFmMMwM
		.223FFFMMM..
		..333.......`}
	houndJaws    = [3]grid{`...mwkkwM... ...mkppkM... ....wppw.... ....MMMM....`, ``, `......kkwkw. ......Mppk.. ......MMMMw. .......MMM..`}
	houndTongues = [3]grid{`.....pp..... .....pp..... .....pr.....`, ``, `.........pp. .........pp. ..........r.`}
)

const houndJawTop = 6

func hound(p Pose, s Side, frame int) Sprite {
	c := newCanvas(figureBounds)
	switch {
	case p == Fallen:
		paintHoundProfile(c, houndSprawl)
		c.outline(outlineInk)
		return c.sprite().rearranged(func(at image.Point) image.Point { return image.Pt(at.X, -11-at.Y) }) // paws in the air
	case s == Right:
		paintHoundProfile(c, frameOf(houndProfileStances, p, frame))
	default:
		paintHoundEndOn(c, frameOf(houndFacingStances, p, frame), s)
	}
	c.outline(outlineInk)
	return c.sprite()
}

func paintHoundProfile(c canvas, st houndStance) {
	hip, shoulder := st.rump.Add(pt(-1, 1)), st.chest.Add(pt(0, 1))
	paintHoundLeg(c, hip, st.hind[1], -30)
	paintHoundLeg(c, shoulder, st.fore[1], -30)
	c.line(st.rump.X-3, st.rump.Y-2, st.rump.X+st.tail.X, st.rump.Y+st.tail.Y, 2, coatInk.tone(-12))
	c.line(st.rump.X-2, st.rump.Y-3, st.chest.X-4, st.chest.Y-3, 5, coatInk)
	c.ball(st.rump.X-4, st.rump.Y-3, 7, 7, coatInk)
	c.ball(st.chest.X-5, st.chest.Y-4, 10, 9, coatInk)
	c.line(st.chest.X-1, st.chest.Y-3, st.head.X-5, st.head.Y-1, 4, coatInk)
	paintHoundLeg(c, hip, st.hind[0], 0)
	paintHoundLeg(c, shoulder, st.fore[0], 0)
	back := st.rump.Add(st.chest).Div(2)
	c.stamp(back.X-3, back.Y-4, `11122. 122223 222223 222233 gggGGG`, houndColours)
	paintHoundHead(c, st, Left)
}

// paintHoundEndOn paints him from the front or the back. Stances are given from
// the front, so from the back the ends trade places on the ground.
func paintHoundEndOn(c canvas, st houndStance, s Side) {
	const length = 4 // foreshortened
	far, near := c.at(0, -length), c
	hind, fore := far, near
	if s == Back {
		hind, fore = near, far
	}
	paintEnd := func(c canvas, centre xy, width int, paws [2]xy, tone int) {
		paintHoundLeg(c, centre.Add(pt(-4, 1)), paws[0], tone)
		paintHoundLeg(c, centre.Add(pt(2, 1)), paws[1], tone-12)
		c.ball(centre.X-width/2, centre.Y-4, width, 8, coatInk.tone(tone))
	}
	paintCloth := func() {
		middle := st.rump.Add(st.chest).Div(2)
		c.stamp(middle.X-6, middle.Y-6, `..11222223.. .1122222233. 112222222333 122222222333 122222222333 gggggggGGGGG`, houndColours)
	}
	if s == Back {
		paintEnd(fore, st.chest, 12, splayed(st.fore), -24)
		paintHoundHead(fore.at(0, -1), st, Back)
		paintCloth()
		paintEnd(hind, st.rump.Add(pt(0, 1)), 10, st.hind, 0)
		hind.line(st.rump.X-1, st.rump.Y, st.rump.X+st.tail.X+1, st.rump.Y+2+st.tail.Y*2/3, 2, houndColours['m'])
		return
	}
	hind.line(st.rump.X-1, st.rump.Y-1, st.rump.X+st.tail.X, st.rump.Y+st.tail.Y, 2, coatInk.tone(-12))
	paintEnd(hind, st.rump, 10, splayed(st.hind), -30)
	paintCloth()
	paintEnd(fore, st.chest.Add(pt(0, 1)), 12, st.fore, 0)
	paintHoundHead(fore.at(0, 1), st, Front)
}

// splayed moves the further pair of paws apart, so that all four show.
func splayed(paws [2]xy) [2]xy { return [2]xy{paws[0].Add(pt(-2, 1)), paws[1].Add(pt(2, 1))} }

func paintHoundLeg(c canvas, top, paw xy, tone int) {
	c.line(top.X, top.Y, paw.X, paw.Y-1, 2, coatInk.tone(tone-6))
	c.rect(paw.X, paw.Y, 3, 1, coatInk.tone(tone+16))
}

func paintHoundHead(c canvas, st houndStance, view Side) {
	colours := houndColours
	if st.wince {
		colours = colours.with(palette{'e': outlineInk})
	}
	c.at(st.head.X-6, st.head.Y-4).outlined(image.Rect(0, 0, 12, 12), outlineInk.faint(35), func(c canvas) {
		c.stamp(0, 0, houndHeads[view], colours)
		switch {
		case st.gape:
			c.stamp(0, houndJawTop, houndJaws[view], colours)
		case st.wince:
			c.stamp(0, houndJawTop+1, houndTongues[view], colours)
		}
	})
}

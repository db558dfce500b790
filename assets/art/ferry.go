package art

import (
	"image"

	"offguard/levels"
)

// WinchFrames is the length of the winch's turn.
const WinchFrames = 4

const ropeInk ink = 0xf0dca0

// Winch returns a frame of the ferry's capstan, anchored at its foot. Frames repeat.
func Winch(frame int) Sprite {
	const head = -11
	frame = wrap(frame, WinchFrames)
	c := newCanvas(image.Rect(-12, -20, 12, 4))
	c.ball(-6, -4, 13, 6, iron)
	c.column(-3, head, 7, 10, darkWood)
	for y := -7; y < -1; y += 2 {
		c.column(-4, y, 9, 1, ropeInk)
		c.column(-4, y+1, 9, 1, ropeInk.tone(-34))
		c.dot(-4+wrap(2*frame+y/2, 8), y, darkWood)
	}
	c.outlined(image.Rect(-10, -19, 10, 0), outlineInk, func(c canvas) {
		// Four bars look the same after a quarter turn, so the frames cover only that.
		bar := [WinchFrames]xy{pt(8, 0), pt(7, 3), pt(6, 6), pt(3, 7)}[frame]
		for range 4 {
			c.line(0, head+1, bar.X, head+1+bar.Y/2, 1, darkWood)
			c.line(0, head, bar.X, head+bar.Y/2, 1, wood.tone(30))
			bar = pt(-bar.Y, bar.X)
		}
		c.stamp(-2, head-2, `.hmm. hmgmM mmmMM .iiI.`, materials)
	})
	c.outline(outlineInk)
	return c.sprite()
}

// Deck returns a raft of that many tiles, anchored at their top left. Its posts
// rise above them, and its logs and wash show below.
func Deck(width, height int) Sprite {
	w, h := width*TileSize, height*TileSize
	c := newCanvas(image.Rect(0, 0, w, h).Inset(-TileSize))
	for y := 0; y < h; y += 6 {
		d := diceAt(y, 0, 7)
		colour := plankInk.mix(linen, 18).tone(d.spread(7))
		c.panel(0, y, w, min(6, h-y), colour)
		for range width {
			c.rect(2+d.roll(w-10), y+2+d.roll(2), 3+d.roll(4), min(1, h-y-3), colour.tone(-10))
		}
		for x := 6; x < w-4 && y+2 < h; x += max(w/2-7, 4) {
			c.dot(x, y+2, iron)
		}
	}
	for x := 0; x < w; x += 8 {
		c.ball(x, h-2, 8, 7, darkWood)
		c.oval(x+2, h, 4, 3, wood)
	}
	c.panel(0, 0, 3, h, darkWood.tone(24))
	c.panel(w-3, 0, 3, h, darkWood.tone(24))
	c.box(0, 0, w, 2, 2, darkWood.tone(30))
	c.box(0, h-4, w, 3, 2, darkWood.tone(30))
	if width > 1 && height > 1 {
		paintCoil(c.at(w-17, 6))
	}
	for _, y := range [...]int{3, h} {
		for x := 3; x < w-3; x++ { // a slack handrail
			c.dot(x, y-8+14*x*(w-x)/(w*w), ropeInk.tone(-22*(x/2&1)))
			if y == h {
				c.dot(x, y-7+14*x*(w-x)/(w*w), darkWood.tone(-30))
			}
		}
		paintBollard(c.at(2, y))
		paintBollard(c.at(w-3, y))
	}
	c.outline(outlineInk)
	for x := -1; x < w; x += 5 {
		c.rect(x, h+6+speck(x, 0, 2), 2+speck(x, 1, 3), 1, ink(0xffffff).faint(60))
	}
	return c.sprite()
}

// paintCoil lays a coil of rope with its top left at the origin.
func paintCoil(c canvas) {
	c.oval(0, 1, 12, 8, darkWood.tone(-30))
	for ring, tone := range [...]int{0, -36, -4, -60} {
		c.oval(ring*3/2, ring, 12-ring*3/2*2, 8-2*ring, ropeInk.tone(tone))
	}
}

// paintBollard stands a lashed post on the origin.
func paintBollard(c canvas) {
	c.outlined(image.Rect(-2, -11, 3, 1), outlineInk, func(c canvas) {
		c.column(-2, -9, 5, 10, darkWood.tone(16))
		c.oval(-2, -11, 5, 3, wood.tone(16))
		c.column(-2, -7, 5, 1, ropeInk)
		c.column(-2, -5, 5, 1, ropeInk)
	})
}

// paintFerryRope stretches a platform's rope from bank to bank, down the middle of its crossing.
func paintFerryRope(c canvas, p levels.Platform) {
	crossing := pixelsOf(p.Docks[0].Union(p.Docks[1]))
	middle := crossing.Min.Add(crossing.Max).Div(2)
	rope := image.Rect(crossing.Min.X, middle.Y-1, crossing.Max.X, middle.Y+1)
	if p.Docks[0].Min.X == p.Docks[1].Min.X {
		rope = image.Rect(middle.X-1, crossing.Min.Y, middle.X+1, crossing.Max.Y)
	}
	c.rect(rope.Min.X+2, rope.Min.Y+4, rope.Dx()-1, rope.Dy()-1, shadowInk.faint(30))
	c.each(rope.Min.X, rope.Min.Y, rope.Dx(), rope.Dy(), func(x, y int) {
		c.dot(x, y, ropeInk.tone([4]int{8, 0, -16, -42}[wrap(x+y, 4)]))
	})
	for _, end := range [...]image.Point{rope.Min, rope.Max.Sub(pt(2, 2))} {
		c.stamp(end.X-2, end.Y-2, `.kkkk. kmmMMk kmkkik kMkkik kMiiIk .kkkk.`, materials) // a mooring ring
	}
}

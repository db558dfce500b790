package art

import (
	"image"
	"image/draw"
)

// canvas paints on an image, relative to an origin and clipped to its bounds.
type canvas struct {
	img    *image.RGBA
	origin image.Point
}

func newCanvas(bounds image.Rectangle) canvas { return canvas{img: image.NewRGBA(bounds)} }

// at returns a canvas on the same image with its origin moved to x, y.
func (c canvas) at(x, y int) canvas { return canvas{c.img, c.origin.Add(image.Pt(x, y))} }

// onTile returns a canvas with its origin at the top left of a tile.
func (c canvas) onTile(col, row int) canvas { return c.at(col*TileSize, row*TileSize) }

// dot paints one pixel over what is there.
func (c canvas) dot(x, y int, colour ink) {
	p := c.origin.Add(image.Pt(x, y))
	if !p.In(c.img.Rect) {
		return
	}
	pix := c.img.Pix[c.img.PixOffset(p.X, p.Y):][:4]
	r, g, b := colour.channels()
	kept := int(colour >> 24)
	if kept == 0 {
		pix[0], pix[1], pix[2], pix[3] = uint8(r), uint8(g), uint8(b), 255
		return
	}
	for i, channel := range [4]int{r, g, b, 255} {
		pix[i] = uint8((channel*(255-kept) + int(pix[i])*kept) / 255)
	}
}

// each visits the pixels of a rectangle that the image holds.
func (c canvas) each(x, y, w, h int, visit func(x, y int)) {
	area := image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}.Intersect(c.img.Rect.Sub(c.origin))
	for py := area.Min.Y; py < area.Max.Y; py++ {
		for px := area.Min.X; px < area.Max.X; px++ {
			visit(px, py)
		}
	}
}

func (c canvas) rect(x, y, w, h int, colour ink) {
	c.each(x, y, w, h, func(px, py int) { c.dot(px, py, colour) })
}

// frame paints the one-pixel border of a rectangle.
func (c canvas) frame(x, y, w, h int, colour ink) {
	c.rect(x, y, w, 1, colour)
	c.rect(x, y+h-1, w, 1, colour)
	c.rect(x, y+1, 1, h-2, colour)
	c.rect(x+w-1, y+1, 1, h-2, colour)
}

// panel paints a rectangle that catches the light on its top and left edges.
func (c canvas) panel(x, y, w, h int, colour ink) {
	c.rect(x, y, w, h, colour.tone(-22))
	c.rect(x, y, w-1, h-1, colour.tone(14))
	c.rect(x+1, y+1, w-2, h-2, colour)
}

// box paints a block seen from the south: a top, and a front of the given height below it.
func (c canvas) box(x, y, w, depth, height int, colour ink) {
	c.rect(x, y, w, depth, colour)
	c.frame(x, y, w, depth, colour.tone(14))
	c.rect(x, y+depth, w, height, colour.tone(-26))
	c.rect(x, y+depth+height-1, w, 1, colour.tone(-40))
}

// column paints the side of an upright cylinder.
func (c canvas) column(x, y, w, h int, colour ink) {
	for i := range w {
		c.rect(x+i, y, 1, h, colour.tone(roundness(i, w)))
	}
}

// roundness is the tone of the i-th of w pixels across a cylinder.
func roundness(i, w int) int { return [8]int{-12, 6, 14, 4, 0, -12, -24, -36}[(2*i+1)*4/w] }

// eachInOval visits the pixels of the ellipse that fits a rectangle.
func (c canvas) eachInOval(x, y, w, h int, visit func(x, y int)) {
	c.each(x, y, w, h, func(px, py int) {
		dx, dy := int64((2*(px-x)+1-w)*h), int64((2*(py-y)+1-h)*w)
		if limit := int64(w * h); dx*dx+dy*dy <= limit*limit {
			visit(px, py)
		}
	})
}

func (c canvas) oval(x, y, w, h int, colour ink) {
	c.eachInOval(x, y, w, h, func(px, py int) { c.dot(px, py, colour) })
}

// ball paints an ellipse in three tones, lit from the top left.
func (c canvas) ball(x, y, w, h int, colour ink) {
	c.oval(x, y, w, h, colour.tone(-26))
	c.oval(x, y, w-1, h-1-h/8, colour)
	c.oval(x+1+w/8, y+1, w/2-w/8, h/3, colour.tone(16))
}

// line paints from one point to another with a square brush.
func (c canvas) line(x0, y0, x1, y1, brush int, colour ink) {
	steps := max(abs(x1-x0), abs(y1-y0), 1)
	for i := range steps + 1 {
		dx, _ := divide(2*(x1-x0)*i+steps, 2*steps)
		dy, _ := divide(2*(y1-y0)*i+steps, 2*steps)
		c.rect(x0+dx, y0+dy, brush, brush, colour)
	}
}

// outline surrounds everything opaque with a one-pixel border.
func (c canvas) outline(colour ink) {
	var border []image.Point
	opaque := func(x, y int) bool { return c.img.RGBAAt(x, y).A == 255 }
	whole, bounds := canvas{img: c.img}, c.painted().Inset(-1)
	whole.each(bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy(), func(x, y int) {
		if !opaque(x, y) && (opaque(x-1, y) || opaque(x+1, y) || opaque(x, y-1) || opaque(x, y+1)) {
			border = append(border, image.Pt(x, y))
		}
	})
	for _, p := range border {
		whole.dot(p.X, p.Y, colour)
	}
}

// outlined paints a shape with a border of its own, to part it from what lies behind.
// The shape must fit in bounds.
func (c canvas) outlined(bounds image.Rectangle, border ink, paint func(canvas)) {
	layer := newCanvas(bounds.Inset(-1))
	paint(layer)
	layer.outline(border)
	draw.Draw(c.img, layer.img.Rect.Add(c.origin), layer.img, layer.img.Rect.Min, draw.Over)
}

// painted returns the part of the image that is not empty.
func (c canvas) painted() image.Rectangle {
	low, high := c.img.Rect.Max, c.img.Rect.Min
	for y := c.img.Rect.Min.Y; y < c.img.Rect.Max.Y; y++ {
		row := c.img.Pix[c.img.PixOffset(c.img.Rect.Min.X, y):]
		for i := range c.img.Rect.Dx() {
			if x := c.img.Rect.Min.X + i; row[4*i+3] != 0 {
				low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x+1), y+1)
			}
		}
	}
	return image.Rectangle{Min: low, Max: high}.Intersect(c.img.Rect)
}

// sprite crops the picture to what was painted, anchored at the canvas's origin.
func (c canvas) sprite() Sprite {
	bounds := c.painted()
	img := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	draw.Draw(img, img.Rect, c.img, bounds.Min, draw.Src)
	return Sprite{Image: img, Anchor: c.origin.Sub(bounds.Min)}
}

// paste paints a sprite with its anchor at the origin.
func (c canvas) paste(s Sprite) {
	draw.Draw(c.img, s.Image.Rect.Add(c.origin).Sub(s.Anchor), s.Image, image.Point{}, draw.Over)
}

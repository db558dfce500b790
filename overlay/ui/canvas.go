package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Canvas draws on the window. It keeps its fonts and small shapes between frames.
type Canvas struct {
	Screen
	Image *ebiten.Image
	// OnText, if set, is told of each line that is drawn, unless [Canvas.Clipped] cuts it. Its box is as high as its font's size.
	OnText func(line string, box Rect)

	clip     Rect
	scale    float64
	quads    quads
	stamps   map[stamp]*ebiten.Image
	sheets   sheets
	faces    map[Font]*face
	lastFont Font
	lastFace *face
}

// Begin points the canvas at this frame's image.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.Image, c.Width, c.Height = target, target.Bounds().Dx(), target.Bounds().Dy()
	c.clip = c.Bounds()
	const mostSheets = 32 // text that grows with a camera's zoom could fill any number
	if c.scale != c.Scale() || c.sheets.count > mostSheets {
		c.scale, c.stamps = c.Scale(), map[stamp]*ebiten.Image{}
		c.sheets, c.faces, c.lastFace = sheets{}, map[Font]*face{}, nil
	}
}

// Clipped runs draw, and keeps what it paints inside r.
func (c *Canvas) Clipped(r Rect, draw func()) {
	whole, outer := c.Image, c.clip
	if c.clip = r.Intersect(outer); c.clip.W > 0 && c.clip.H > 0 {
		c.Image = whole.SubImage(c.pixels(c.clip)).(*ebiten.Image)
		draw()
	}
	c.Image, c.clip = whole, outer
}

// Clip returns the part of the window that can be painted now.
func (c *Canvas) Clip() Rect { return c.clip }

// pixels snaps a box to whole pixels, so that its edges are crisp.
func (c *Canvas) pixels(r Rect) image.Rectangle {
	snap := func(v float64) int { return int(math.Round(v * c.scale)) }
	x, y := snap(r.X), snap(r.Y)
	return image.Rect(x, y, max(x+1, snap(r.Right())), max(y+1, snap(r.Bottom())))
}

// solid returns a picture, and a pixel of it that is white.
func (c *Canvas) solid() (*ebiten.Image, image.Rectangle) {
	return c.stamp(stamp{tile, 4}), image.Rect(2, 2, 3, 3)
}

func (c *Canvas) fill(ink Color, boxes ...Rect) {
	picture, white := c.solid()
	c.quads.begin(c.Image, ink)
	for _, box := range boxes {
		c.quads.add(picture, white, c.pixels(box))
	}
	c.quads.draw()
}

// Fill paints a box.
func (c *Canvas) Fill(r Rect, fill Color) { c.fill(fill, r) }

// Outline paints a box's border, inside its edge.
func (c *Canvas) Outline(r Rect, width float64, ink Color) {
	c.fill(ink, Box(r.X, r.Y, r.W, width), Box(r.X, r.Bottom()-width, r.W, width),
		Box(r.X, r.Y+width, width, r.H-2*width), Box(r.Right()-width, r.Y+width, width, r.H-2*width))
}

// Line paints a straight line.
func (c *Canvas) Line(from, to Point, width float64, ink Color) {
	picture, white := c.solid()
	way := to.Sub(from)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(0, -0.5)
	options.GeoM.Scale(way.Len(), width)
	options.GeoM.Rotate(math.Atan2(way.Y, way.X))
	options.GeoM.Translate(from.X, from.Y)
	options.GeoM.Scale(c.scale, c.scale)
	options.ColorScale.ScaleWithColor(ink)
	c.Image.DrawImage(picture.SubImage(white).(*ebiten.Image), &options)
}

// Rounded paints a box with round corners.
func (c *Canvas) Rounded(r Rect, radius float64, fill Color) {
	p := c.pixels(r)
	k := max(1, min(int(radius*c.scale), p.Dx()/2, p.Dy()/2))
	// The tile's corners are copied, and its middle row and column stretched between them.
	picture, cuts := c.stamp(stamp{tile, 2*k + 2}), [...]int{1, 1 + k, 3 + k, 3 + 2*k}
	xs, ys := [...]int{p.Min.X, p.Min.X + k, p.Max.X - k, p.Max.X}, [...]int{p.Min.Y, p.Min.Y + k, p.Max.Y - k, p.Max.Y}
	c.quads.begin(c.Image, fill)
	for row := range 3 {
		for column := range 3 {
			if box := (image.Rectangle{image.Pt(xs[column], ys[row]), image.Pt(xs[column+1], ys[row+1])}); !box.Empty() {
				c.quads.add(picture, image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1]), box)
			}
		}
	}
	c.quads.draw()
}

// Framed paints an opaque rounded box with a border.
func (c *Canvas) Framed(r Rect, radius float64, fill, border Color) {
	c.Rounded(r, radius, border)
	c.Rounded(r.Inset(math.Ceil(c.scale)/c.scale), radius-1, fill)
}

// Dots draws a dotted line, leaving skip points free at its start.
func (c *Canvas) Dots(from, to Point, spacing, size, skip float64, ink Color) {
	line, bounds := to.Sub(from), c.clip
	for along := line.Len(); along > skip; along -= spacing {
		if p := from.Add(line.Mul(along / line.Len())); bounds.Contains(p) {
			c.Mark(Disc, p, size, ink)
		}
	}
}

// Sprite draws pixel art centred on p, at no more than about zoom points to the pixel.
func (c *Canvas) Sprite(picture *ebiten.Image, p Point, zoom float64) {
	c.FadedSprite(picture, p, zoom, 1)
}

// FadedSprite is Sprite at an opacity.
func (c *Canvas) FadedSprite(picture *ebiten.Image, p Point, zoom, opacity float64) {
	var options ebiten.DrawImageOptions
	options.ColorScale.ScaleAlpha(float32(opacity))
	whole := max(1, math.Floor(zoom*c.scale+0.25))
	options.GeoM.Translate(-float64(picture.Bounds().Dx()/2), -float64(picture.Bounds().Dy()/2))
	options.GeoM.Scale(whole, whole)
	options.GeoM.Translate(math.Round(p.X*c.scale), math.Round(p.Y*c.scale))
	c.Image.DrawImage(picture, &options)
}

// Key draws a key cap whose left edge and middle are at p, and returns its width.
func (c *Canvas) Key(p Point, label string) float64 { return c.FadedKey(p, label, 1) }

// FadedKey is Key at an opacity.
func (c *Canvas) FadedKey(p Point, label string, opacity float64) float64 {
	box := Box(p.X, p.Y-9, c.KeyWidth(label), 18)
	c.Framed(box, 4, Fade(Raised, opacity), Fade(Rule, opacity))
	c.Centred(label, box.Centre(), Bold(11), Fade(Bright, opacity))
	return box.W
}

// KeyWidth returns the width of a key cap.
func (c *Canvas) KeyWidth(label string) float64 { return max(18, c.Measure(label, Bold(11))+10) }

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
	spared   []Rect
	scale    float64
	batch    Batch
	batched  bool
	atlas    Atlas
	stamps   map[stamp]Part
	faces    map[Font]*face
	lastFont Font
	lastFace *face
}

// Begin points the canvas at this frame's image.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.Image, c.Width, c.Height = target, target.Bounds().Dx(), target.Bounds().Dy()
	c.clip = c.Bounds()
	const mostSheets = 32 // shapes that grow with a camera's zoom could fill any number
	if c.scale != c.Scale() || len(c.atlas.sheets) > mostSheets {
		c.atlas.Free()
		c.scale, c.stamps, c.faces, c.lastFace = c.Scale(), map[stamp]Part{}, map[Font]*face{}, nil
	}
}

// Batched runs draw, and paints what it asks for in as few calls of the engine as it can. It must not use Image itself.
func (c *Canvas) Batched(draw func()) {
	defer func(outer bool) {
		c.batched = outer
		c.painted()
	}(c.batched)
	c.batched = true
	draw()
}

// painted ends each way of painting.
func (c *Canvas) painted() {
	if !c.batched {
		c.batch.Flush()
	}
}

// Sparing runs draw, and makes each thing that it paints faint as that comes to lie over one of some boxes.
// It is for what has a fixed place, and so cannot keep out of the way as a [Note] does.
func (c *Canvas) Sparing(boxes []Rect, draw func()) {
	defer func(outer []Rect) { c.spared = outer }(c.spared)
	c.spared = boxes
	draw()
}

// Opacity returns how strongly something in a box would be painted now. See [Canvas.Sparing].
func (c *Canvas) Opacity(r Rect) float64 {
	const faint = 0.3
	free := 1.0
	for _, box := range c.spared {
		free = min(free, Ramp(r.gapTo(box), 0, NoteGap))
	}
	return 1 - (1-faint)*(1-free)
}

// tint is the colour of something that is painted in a box.
func (c *Canvas) tint(r Rect, ink Color) (tint ebiten.ColorScale) {
	opacity := float32(ink.A) / 255 * float32(c.Opacity(r))
	tint.Scale(float32(ink.R)/255*opacity, float32(ink.G)/255*opacity, float32(ink.B)/255*opacity, opacity)
	return tint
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
	snap := func(v float64) int { return nearest(v * c.scale) }
	x, y := snap(r.X), snap(r.Y)
	return image.Rect(x, y, max(x+1, snap(r.Right())), max(y+1, snap(r.Bottom())))
}

// solid returns a white pixel.
func (c *Canvas) solid() Part {
	white := c.stamp(stamp{shape: tile, size: 4})
	white.Rect = image.Rect(2, 2, 3, 3).Add(white.Rect.Min)
	return white
}

// Fill paints a box.
func (c *Canvas) Fill(r Rect, fill Color) {
	c.batch.stretch(c.Image, c.solid(), c.pixels(r), c.tint(r, fill))
	c.painted()
}

// Outline paints a box's border, inside its edge.
func (c *Canvas) Outline(r Rect, width float64, ink Color) {
	c.Fill(Box(r.X, r.Y, r.W, width), ink)
	c.Fill(Box(r.X, r.Bottom()-width, r.W, width), ink)
	c.Fill(Box(r.X, r.Y+width, width, r.H-2*width), ink)
	c.Fill(Box(r.Right()-width, r.Y+width, width, r.H-2*width), ink)
}

// Line paints a straight line.
func (c *Canvas) Line(from, to Point, width float64, ink Color) {
	way := to.Sub(from)
	var place ebiten.GeoM
	place.Translate(0, -0.5)
	place.Scale(way.Len(), width)
	place.Rotate(math.Atan2(way.Y, way.X))
	place.Translate(from.X, from.Y)
	place.Scale(c.scale, c.scale)
	c.batch.Add(c.Image, c.solid(), &place, c.tint(Around(from, width, width).Union(Around(to, width, width)), ink))
	c.painted()
}

// Rounded paints a box with round corners.
func (c *Canvas) Rounded(r Rect, radius float64, fill Color) {
	p := c.pixels(r)
	k := max(1, min(int(radius*c.scale), p.Dx()/2, p.Dy()/2))
	// The tile's corners are copied, and its middle row and column stretched between them.
	picture, cuts := c.stamp(stamp{shape: tile, size: 2*k + 2}), [...]int{1, 1 + k, 3 + k, 3 + 2*k}
	xs, ys := [...]int{p.Min.X, p.Min.X + k, p.Max.X - k, p.Max.X}, [...]int{p.Min.Y, p.Min.Y + k, p.Max.Y - k, p.Max.Y}
	tint := c.tint(r, fill)
	for row := range 3 {
		for column := range 3 {
			if box := (image.Rectangle{image.Pt(xs[column], ys[row]), image.Pt(xs[column+1], ys[row+1])}); !box.Empty() {
				source := image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1]).Add(picture.Rect.Min)
				c.batch.stretch(c.Image, Part{picture.Sheet, source}, box, tint)
			}
		}
	}
	c.painted()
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
	var tint ebiten.ColorScale
	whole, size := max(1, int(zoom*c.scale+0.25)), picture.Bounds().Size()
	tint.ScaleAlpha(float32(opacity * c.Opacity(Around(p, float64(size.X)*zoom, float64(size.Y)*zoom))))
	corner := image.Pt(int(math.Round(p.X*c.scale)), int(math.Round(p.Y*c.scale))).Sub(size.Div(2).Mul(whole))
	c.batch.stretch(c.Image, Part{picture, picture.Bounds()}, image.Rectangle{corner, corner.Add(size.Mul(whole))}, tint)
	c.painted()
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

package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// Canvas draws on the window. It keeps its fonts and small shapes between frames.
type Canvas struct {
	Screen
	Image *ebiten.Image
	// OnText, if set, is told of each line that is drawn, unless [Canvas.Clipped] cuts it. Its box is as high as its font's size.
	OnText func(line string, box Rect)

	clip   Rect
	scale  float64
	faces  map[Font]text.Face
	stamps map[stamp]*ebiten.Image
}

// Begin points the canvas at this frame's image.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.Image, c.Width, c.Height = target, target.Bounds().Dx(), target.Bounds().Dy()
	c.clip = c.Bounds()
	if c.scale != c.Scale() {
		c.scale, c.faces, c.stamps = c.Scale(), map[Font]text.Face{}, map[stamp]*ebiten.Image{}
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

func (c *Canvas) fillPixels(r image.Rectangle, fill Color) {
	if !r.Empty() {
		vector.FillRect(c.Image, float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy()), fill, false)
	}
}

// Fill paints a box.
func (c *Canvas) Fill(r Rect, fill Color) { c.fillPixels(c.pixels(r), fill) }

// Outline paints a box's border, inside its edge.
func (c *Canvas) Outline(r Rect, width float64, ink Color) {
	c.Fill(Box(r.X, r.Y, r.W, width), ink)
	c.Fill(Box(r.X, r.Bottom()-width, r.W, width), ink)
	c.Fill(Box(r.X, r.Y+width, width, r.H-2*width), ink)
	c.Fill(Box(r.Right()-width, r.Y+width, width, r.H-2*width), ink)
}

// Rounded paints a box with round corners.
func (c *Canvas) Rounded(r Rect, radius float64, fill Color) {
	p := c.pixels(r)
	k := max(1, min(int(radius*c.scale), p.Dx()/2, p.Dy()/2))
	disc := c.stamp(stamp{Disc, 2 * k})
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		quarter := image.Rect(0, 0, k, k).Add(corner.Mul(k)).Add(image.Pt(1, 1))
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(p.Min.X+corner.X*(p.Dx()-k)), float64(p.Min.Y+corner.Y*(p.Dy()-k)))
		options.ColorScale.ScaleWithColor(fill)
		c.Image.DrawImage(disc.SubImage(quarter).(*ebiten.Image), &options)
	}
	c.fillPixels(image.Rect(p.Min.X+k, p.Min.Y, p.Max.X-k, p.Min.Y+k), fill)
	c.fillPixels(image.Rect(p.Min.X, p.Min.Y+k, p.Max.X, p.Max.Y-k), fill)
	c.fillPixels(image.Rect(p.Min.X+k, p.Max.Y-k, p.Max.X-k, p.Max.Y), fill)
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

package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/overlay/ui"
)

// brush paints sprites and small shapes at map pixels. It gathers each sort until that is flushed.
type brush struct {
	*shot
	screen  *ebiten.Image
	sprites sprites
	mesh    mesh
	batch   ui.Batch // of sprites, which must be flushed before anything else is painted
}

// drawSprite puts a sprite's anchor on a map pixel, turned by an angle in radians.
func (b *brush) drawSprite(sprite art.Sprite, at ui.Point, angle float64, tint ebiten.ColorScale) {
	if !image.Pt(int(at.X), int(at.Y)).In(b.Camera.visible(sprite.Image.Rect.Dx() + sprite.Image.Rect.Dy())) {
		return
	}
	var place ebiten.GeoM
	anchor := sprite.Anchor.Sub(sprite.Image.Rect.Min)
	place.Translate(-float64(anchor.X), -float64(anchor.Y))
	place.Rotate(angle)
	place.Scale(b.Camera.zoom, b.Camera.zoom)
	p := b.Camera.window(at)
	place.Translate(math.Round(p.X), math.Round(p.Y))
	b.batch.Add(b.screen, b.sprites.part(sprite), &place, tint)
}

func (b *brush) addGlow(at ui.Point, radius float64, ink ui.Color) {
	fan := [1 + len(glowRim)]corner{{b.Camera.window(at), ink}}
	for i, way := range &glowRim {
		fan[1+i] = corner{fan[0].at.Add(way.Mul(radius * b.Camera.zoom)), ui.Fade(ink, 0)}
	}
	b.mesh.polygon(fan[:]...)
}

// glowRim goes once round a circle of radius 1.
var glowRim = func() (rim [13]ui.Point) {
	for i := range rim {
		rim[i] = ui.Polar(2*math.Pi*float64(i)/float64(len(rim)-1), 1)
	}
	return rim
}()

// addGlint twinkles now and then, at a time that depends on turn.
func (b *brush) addGlint(at ui.Point, turn int) {
	const period, duration = 110, 30
	if age := math.Mod(b.clock+float64(turn)*37, period) / duration; age < 1 {
		b.addStar(at, 5*math.Sin(age*math.Pi), ui.Bright)
	}
}

func (b *brush) addStar(at ui.Point, radius float64, ink ui.Color) {
	centre, long := b.Camera.window(at), radius*b.Camera.zoom
	for _, arm := range [...]ui.Point{{X: long}, {Y: long}} {
		waist := ui.Pt(arm.Y, arm.X).Mul(0.2)
		b.mesh.polygon(corner{centre.Add(arm), ink}, corner{centre.Add(waist), ink}, corner{centre.Sub(arm), ink}, corner{centre.Sub(waist), ink})
	}
}

func (b *brush) addDot(at ui.Point, size float64, ink ui.Color) {
	b.mesh.square(b.Camera.window(at), size*b.Camera.zoom, ink)
}

func fromImage(p image.Point) ui.Point { return ui.Pt(float64(p.X), float64(p.Y)) }

package editor

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/overlay/ui"
)

// look is everything that the picture of an object, or of a tool, depends on.
type look struct {
	class, kind string
	key         levels.Key  // of a door or a pickup
	size        image.Point // in tiles
	sideways    bool
	icon        bool // it is for a panel, and not for the map
}

func (e *Editor) lookOf(o levels.Object) look {
	value := func(name string) string { return strings.ToLower(o.Properties[name]) }
	l := look{class: sandbox.Class(o), kind: value("kind"), size: image.Pt(1, 1)}
	l.key = levels.Key(max(0, slices.Index(levels.KeyNames, cmp.Or(value("lock"), value("key")))))
	switch l.class {
	case "guard":
		if kind, err := e.run.Sim.Trees().Kind(cmp.Or(l.kind, levels.GuardKinds[0])); err == nil {
			l.kind = kind.Costume
		}
	case "door":
		l.kind, l.size = value("shut"), image.Pt(2, 1)
	case "platform":
		l.size = image.Pt(2, 2)
	case "hideout":
		l.kind = cmp.Or(l.kind, string(levels.HideoutKinds[0]))
	}
	return l
}

// picture is a painted look.
type picture struct {
	image  *ebiten.Image
	anchor image.Point
	inked  image.Rectangle // the part that is not transparent
}

// pictures keeps each look that has been painted.
type pictures map[look]picture

func (ps pictures) get(l look) picture {
	p, ok := ps[l]
	if !ok {
		sprite := paint(l)
		corner := sprite.Image.Rect.Min
		p = picture{image: ebiten.NewImageFromImage(sprite.Image), anchor: sprite.Anchor.Sub(corner)}
		for at := range levels.TilesIn(sprite.Image.Rect) {
			if sprite.Image.RGBAAt(at.X, at.Y).A > 0 {
				p.inked = p.inked.Union(image.Rect(0, 0, 1, 1).Add(at.Sub(corner)))
			}
		}
		ps[l] = p
	}
	return p
}

// draw puts a look's anchor on a point, at a size that gives a tile so many points.
func (ps pictures) draw(c *ui.Canvas, l look, at ui.Point, tile, alpha float64) {
	p := ps.get(l)
	p.draw(c, p.anchor, at, tile/art.TileSize*c.Scale(), alpha)
}

// drawIcon centres a look in a box, as large as whole pixels allow.
func (ps pictures) drawIcon(c *ui.Canvas, l look, box ui.Rect) {
	const largest, overhang = 2, 0.2
	l.icon = true
	p := ps.get(l)
	if l.class == "guard" || l.class == "player" { // a portrait
		zoom := math.Round(largest * c.Scale())
		top := image.Pt((p.inked.Min.X+p.inked.Max.X)/2, p.inked.Min.Y)
		spare := max(0, box.H-float64(p.inked.Dy())*zoom/c.Scale())
		c.Clipped(box, func() { p.draw(c, top, ui.Pt(box.Centre().X, box.Y+spare/2), zoom, 1) })
		return
	}
	zoom := min(largest, box.W/float64(p.inked.Dx()), box.H/float64(p.inked.Dy())) * c.Scale()
	if zoom+overhang >= 1 {
		zoom = math.Floor(zoom + overhang)
	}
	p.draw(c, p.inked.Min.Add(p.inked.Max).Div(2), box.Centre(), zoom, 1)
}

func (p picture) draw(c *ui.Canvas, anchor image.Point, at ui.Point, zoom, alpha float64) {
	var options ebiten.DrawImageOptions
	if zoom < 1 {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Translate(-float64(anchor.X), -float64(anchor.Y))
	options.GeoM.Scale(zoom, zoom)
	options.GeoM.Translate(math.Round(at.X*c.Scale()), math.Round(at.Y*c.Scale()))
	options.ColorScale.ScaleAlpha(float32(alpha))
	c.Image.DrawImage(p.image, &options)
}

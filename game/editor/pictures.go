package editor

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/editor/sandbox"
	"offguard/game/geom"
	"offguard/game/ui"
	"offguard/levels"
)

// look is everything that the picture of an object, or of a tool, depends on.
type look struct {
	class, kind string
	key         levels.Key  // of a door or a pickup
	size        image.Point // in tiles
	sideways    bool
	icon        bool // it is for a panel, and not for the map
}

func lookOf(o levels.Object) look {
	value := func(name string) string { return strings.ToLower(o.Properties[name]) }
	l := look{class: sandbox.Class(o), kind: value("kind"), size: image.Pt(1, 1)}
	l.key = levels.Key(max(0, slices.Index(levels.KeyNames, cmp.Or(value("lock"), value("key")))))
	switch l.class {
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
	const largest, overhang = 2, 1.15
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
	if zoom*overhang >= 1 {
		zoom = math.Floor(zoom * overhang)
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

var figures = map[string]art.Figure{"archer": art.Archer, "captain": art.Captain, "hound": art.Hound}

var supplies = map[string]func() art.Sprite{"pebbles": art.Pebbles, "smoke": art.SmokeBomb, "stun": art.StunFlask}

// paint anchors what covers tiles at their top left, and anything else at its place.
func paint(l look) art.Sprite {
	switch l.class {
	case "player":
		return art.Character(art.Thief, art.Stand, art.Front, 0)
	case "guard":
		return art.Character(cmp.Or(figures[l.kind], art.Swordsman), art.Stand, art.Front, 0)
	case "door":
		if l.key != levels.NoKey && l.icon {
			return art.Padlock(l.key)
		}
		if l.kind == "true" || l.key != levels.NoKey {
			return art.Door(l.size, l.sideways, art.DoorShut)
		}
		return art.Door(l.size, l.sideways, art.DoorOpen)
	case "platform":
		return art.Deck(l.size.X, l.size.Y)
	case "loot":
		return art.Loot(levels.Keep)
	case "bell":
		return art.Bell(0)
	case "pickup":
		if sprite, ok := supplies[l.kind]; ok {
			return sprite()
		}
		return art.Key(max(l.key, levels.Brass))
	case "wall", "floor", "exit", "lamp", "prop", "hideout":
		return paintOnStage(l)
	}
	return paintIcon(l.class)
}

// paintOnStage puts a thing alone in a small level, since that is how package art paints scenery.
func paintOnStage(l look) art.Sprite {
	const wings = 3 // tiles round it
	tiles := image.Rectangle{Max: l.size}.Add(image.Pt(wings, wings))
	room, middle, away := tiles.Inset(-wings).Max, geom.Centre(wings, wings), geom.Centre(0, 0)
	stage := &levels.Level{Width: room.X, Height: room.Y, Tiles: make([]levels.Tile, room.X*room.Y), Loot: away, Exit: away}
	anchor := tiles.Min.Mul(art.TileSize)
	wall := func(y int) {
		for x := range room.X {
			stage.Tiles[y*room.X+x] = levels.Tile{Wall: true, Solid: true, Opaque: true}
		}
	}
	switch l.class {
	case "wall":
		wall(wings)
	case "floor":
		for i := range stage.Tiles {
			stage.Tiles[i].Floor = levels.Floor(slices.Index(levels.FloorNames, l.kind))
		}
	case "exit":
		stage.Exit = middle
	case "lamp":
		stage.Lamps, anchor = []levels.Lamp{{Pos: middle, Radius: geom.Tile}}, anchor.Add(image.Pt(art.TileSize/2, art.TileSize/2))
	default:
		stage.Props = []levels.Prop{{Kind: levels.PropKind(l.kind), Tiles: tiles}}
		if slices.Contains(hangings, l.kind) {
			wall(wings)
		}
	}
	furniture := art.Furniture(stage)
	if len(furniture) == 0 {
		return art.Sprite{Image: art.Ground(stage, tiles), Anchor: anchor}
	}
	canvas := image.NewRGBA(image.Rectangle{Max: room.Mul(art.TileSize)})
	stamp := func(s art.Sprite, at image.Point) {
		draw.Draw(canvas, s.Image.Rect.Add(at.Sub(s.Anchor)), s.Image, s.Image.Rect.Min, draw.Over)
	}
	for _, standing := range furniture {
		stamp(standing.Piece.Sprite(), standing.Foot)
	}
	for _, lamp := range stage.Lamps {
		flame, _ := art.FlameAt(stage, lamp)
		stamp(art.Flame(0), flame)
	}
	return art.Sprite{Image: canvas, Anchor: anchor}
}

// hangings are the props that show only on a wall.
var hangings = []string{"banner", "grate", "nets", "pans", "shield", "window"}

package art

import (
	"image"

	"offguard/levels"
	"offguard/levels/geom"
)

// Standing is a prop that is drawn sorted by Foot.Y among the characters. The
// renderer tints it by the light at its foot.
type Standing struct {
	Piece  Piece
	Foot   image.Point // in map pixels
	Centre geom.Vec    // of the whole prop; zero for a lamp stand
}

// Piece is everything that the picture of a prop, or of one tile of it, depends on.
type Piece struct {
	kind                     levels.PropKind
	w, h                     int // of the footprint, in pixels
	variant                  int
	theme                    levels.Theme
	snowy                    bool
	north, south, east, west bool // the sides on which a joined prop carries on
}

func (p Piece) dice() dice { return diceAt(p.variant, p.w, p.h) }

// layout says how a prop fills its rectangle.
type layout uint8

const (
	repeated  layout = iota // a separate thing on every tile
	joined                  // a piece on every tile, which meets its neighbours
	stretched               // one picture of any size
)

// model is how one kind of standing prop is drawn.
type model struct {
	// paint draws with the origin at the top left of the footprint.
	paint  func(c canvas, p Piece)
	layout layout
	round  bool // the shape of its shadow
}

const variants = 4

// footRise is how far above the bottom of its tiles a prop's foot is.
const footRise = 2

// Furniture returns the level's standing props and lamp stands. Long props such
// as hedges come in one piece for each tile.
func Furniture(l *levels.Level) []Standing {
	var all []Standing
	kinds := kindsByTile(l)
	for _, prop := range l.Props {
		m, ok := models[prop.Kind]
		if !ok {
			continue
		}
		for _, tiles := range m.split(prop.Tiles) {
			area := pixelsOf(tiles)
			p := Piece{kind: prop.Kind, theme: l.Theme, w: area.Dx(), h: area.Dy(), variant: speck(tiles.Min.X, tiles.Min.Y, variants)}
			floor := l.At(tiles.Min.X, tiles.Min.Y).Floor
			p.snowy = MoodOf(l).Air == Snowfall && !Indoors(floor) && fireHeights[p.kind] == 0
			if m.layout == joined {
				meets := func(dx, dy int) bool { return kinds[tiles.Min.Add(image.Pt(dx, dy))] == prop.Kind }
				p.north, p.south, p.east, p.west = meets(0, -1), meets(0, 1), meets(1, 0), meets(-1, 0)
			}
			all = append(all, Standing{p, area.Min.Add(p.foot()), prop.Centre()})
		}
	}
	for _, lamp := range l.Lamps {
		if kind, _ := mountOf(l, lamp); kind == onStand {
			all = append(all, Standing{Piece: Piece{theme: l.Theme, w: TileSize, h: TileSize}, Foot: pixelAt(lamp.Pos)})
		}
	}
	return all
}

func (p Piece) foot() image.Point { return image.Pt(p.w/2, p.h-footRise) }

// kindsByTile finds the joined props, so that separate rectangles of them meet.
func kindsByTile(l *levels.Level) map[image.Point]levels.PropKind {
	kinds := map[image.Point]levels.PropKind{}
	for _, prop := range l.Props {
		if models[prop.Kind].layout == joined {
			eachTile(prop.Tiles, func(col, row int) { kinds[image.Pt(col, row)] = prop.Kind })
		}
	}
	return kinds
}

// split returns the footprint of each picture that makes up a prop.
func (m model) split(tiles image.Rectangle) []image.Rectangle {
	if m.layout == stretched {
		return []image.Rectangle{tiles}
	}
	var parts []image.Rectangle
	eachTile(tiles, func(col, row int) { parts = append(parts, image.Rect(col, row, col+1, row+1)) })
	return parts
}

// Bounds returns the pixels, measured from its foot, that the piece stays within.
func (p Piece) Bounds() image.Rectangle {
	return image.Rect(-TileSize, -3*TileSize, p.w+TileSize, p.h+2).Sub(p.foot())
}

// Sprite paints the piece, anchored at its foot.
func (p Piece) Sprite() Sprite {
	m, isProp := models[p.kind]
	if !isProp {
		return lampStand(p.theme)
	}
	c := newCanvas(p.Bounds().Add(p.foot()))
	if m.paint(c, p); p.snowy && !p.north {
		c.settleSnow()
	}
	if m.layout != joined { // an outline would show as a seam
		c.outline(outlineInk.mix(darkWood, 22))
	}
	return c.at(p.foot().X, p.foot().Y).sprite()
}

// paintPropShadow grounds a standing prop. A tall one throws a longer shadow.
func paintPropShadow(c canvas, prop levels.Prop, within image.Rectangle) {
	m, ok := models[prop.Kind]
	if !ok {
		return
	}
	tiles, reach := prop.Tiles, 2
	if m.layout != stretched {
		tiles = tiles.Intersect(within)
	}
	if levels.PropBulks[prop.Kind] == levels.Tall {
		reach = 4
	}
	for _, part := range m.split(tiles) {
		area := pixelsOf(part)
		x, y, w, h := area.Min.X, area.Min.Y, area.Dx(), area.Dy()
		switch {
		case prop.Kind == "tree":
			c.oval(x-7, y+1, w+18, h+5, shadowInk.faint(20))
			c.oval(x-2, y+6, w+6, h-4, shadowInk.faint(20))
		case prop.Kind == "bollard":
			c.oval(x+5, y+10, 10, 5, shadowInk.faint(30))
		case m.round:
			c.oval(x, y+h/3, w+reach, h-h/3+reach, shadowInk.faint(30))
		default:
			c.rect(x+reach-1, y+reach, w, h, shadowInk.faint(26))
		}
	}
}

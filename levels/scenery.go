package levels

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

const (
	maxLampRadius = 16
	maxCovered    = tiled.MaxCells // tiles under floors and props, overlaps counted again
)

// FloorNames holds the name of each Floor.
var FloorNames = []string{
	Flagstone: "flagstone", Grass: "grass", Dirt: "dirt", Planks: "planks", Marble: "marble", Water: "water", Gravel: "gravel",
}

var (
	errNotRectangle        = errors.New("it must be a rectangle")
	errNotPointOrRectangle = errors.New("it must be a point or a rectangle")
)

func (b *builder) addFloor(o tiled.Object) error {
	if o.Shape != tiled.Rectangle {
		return errNotRectangle
	}
	kind, err := oneOf("kind", o.Properties["kind"], FloorNames)
	if err != nil {
		return err
	}
	floor := Floor(slices.Index(FloorNames, kind))
	_, err = b.paint(o, func(t *Tile) { t.Floor, t.Solid = floor, t.Wall || floor == Water })
	return err
}

var propKinds = slices.Sorted(maps.Keys(PropBulks))

func (b *builder) addProp(o tiled.Object) error {
	kind, err := oneOf("kind", o.Properties["kind"], propKinds)
	if err != nil {
		return err
	}
	_, err = b.furnish(o, kind)
	return err
}

func (b *builder) furnish(o tiled.Object, kind PropKind) (Prop, error) {
	if o.Shape.IsPath() {
		return Prop{}, errNotPointOrRectangle
	}
	bulk, soft := PropBulks[kind], kind == "rug" || kind == "carpet" || kind == "straw" || kind == "pelt"
	tiles, err := b.paint(o, func(t *Tile) {
		t.Solid, t.Opaque, t.Soft = t.Solid || bulk != Flat, t.Opaque || bulk == Tall, t.Soft || soft
	})
	if err == nil && (kind == "brazier" || kind == "hearth") {
		for p := range TilesIn(tiles) {
			b.fires[p.Y*b.Width+p.X] = true
		}
	}
	prop := Prop{Kind: kind, Tiles: tiles}
	b.Props = append(b.Props, prop)
	return prop, err
}

// paint changes each tile of o's footprint, which it returns.
func (b *builder) paint(o tiled.Object, change func(*Tile)) (image.Rectangle, error) {
	tiles, err := b.footprint(o)
	if b.covered += tiles.Dx() * tiles.Dy(); b.covered > maxCovered {
		return tiles, fmt.Errorf("floors and props cover more than %d tiles in all", maxCovered)
	}
	for p := range TilesIn(tiles) {
		change(&b.Tiles[p.Y*b.Width+p.X])
	}
	return tiles, err
}

func (b *builder) addLamp(o tiled.Object) error {
	text := o.Properties["radius"]
	radius, err := strconv.ParseFloat(text, 64)
	if valid := err == nil && radius <= maxLampRadius && radius > 0 && geom.FromTiles(radius) > 0; !valid {
		return fmt.Errorf("radius is %.40q; it must be a number of tiles above 0 and at most %d", text, maxLampRadius)
	}
	pos, err := b.position(o.Centre())
	if err != nil {
		return err
	}
	lasting, err := truth(o, "lasting")
	x, y := pos.Cell()
	b.Lamps = append(b.Lamps, Lamp{Object: o.ID, Pos: pos, Radius: geom.FromTiles(radius), Lasting: lasting || b.fires[y*b.Width+x]})
	return err
}

func (b *builder) addArea(o tiled.Object) error {
	if o.Shape != tiled.Rectangle {
		return errNotRectangle
	}
	if o.Name == "" {
		return errors.New("it needs a name")
	}
	tiles, err := b.footprint(o)
	b.Areas = append(b.Areas, Area{Name: o.Name, Tiles: tiles})
	return err
}

package levels

import (
	"errors"
	"fmt"
	"image"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

const maxDoorSpan = 6 // tiles

func (b *builder) addDoor(o tiled.Object) error {
	if o.Shape.IsPath() {
		return errNotPointOrRectangle
	}
	drawn, err := b.footprint(o)
	if err != nil {
		return err
	}
	door, err := b.fitDoor(drawn)
	if err != nil {
		return err
	}
	if door.Shut, err = truth(o, "shut"); err != nil {
		return err
	}
	if door.Lock, err = choice[Key](o, "lock", KeyNames); err != nil {
		return err
	}
	door.Object, door.Shut = o.ID, door.Shut || door.Lock != NoKey
	for p := range TilesIn(door.Tiles) {
		if b.At(p.X, p.Y).Solid {
			return fmt.Errorf("it is inside %s", b.obstacle(p))
		}
		if other, taken := b.doorways[p]; taken {
			return fmt.Errorf("object %d is another door at tile %d,%d", other.object, p.X, p.Y)
		}
		b.doorways[p] = doorway{o.ID, door.Shut}
	}
	b.Doors = append(b.Doors, door)
	return nil
}

// doorway is the door on a tile.
type doorway struct {
	object int
	shut   bool
}

// fitDoor stretches a door from wall to wall, the shorter way if both would do.
func (b *builder) fitDoor(drawn image.Rectangle) (Door, error) {
	if drawn.Dx() > 1 && drawn.Dy() > 1 {
		return Door{}, errors.New("it must be one tile thick")
	}
	across, down := b.gap(drawn, image.Pt(1, 0)), b.gap(drawn, image.Pt(0, 1))
	fitsAcross := drawn.Dy() == 1 && across.Dx() <= maxDoorSpan
	fitsDown := drawn.Dx() == 1 && down.Dy() <= maxDoorSpan
	switch {
	case fitsDown && (!fitsAcross || down.Dy() < across.Dx()):
		return Door{Tiles: down, Sideways: true}, nil
	case fitsAcross:
		return Door{Tiles: across}, nil
	}
	return Door{}, fmt.Errorf("tile %d,%d is not in a gap between walls at most %d tiles apart", drawn.Min.X, drawn.Min.Y, maxDoorSpan)
}

// gap grows a line of tiles at both ends, until it meets walls or is too long for a door.
func (b *builder) gap(tiles image.Rectangle, step image.Point) image.Rectangle {
	for range maxDoorSpan {
		if !b.At(tiles.Min.X-step.X, tiles.Min.Y-step.Y).Wall {
			tiles.Min = tiles.Min.Sub(step)
		}
		if !b.At(tiles.Max.X-1+step.X, tiles.Max.Y-1+step.Y).Wall {
			tiles.Max = tiles.Max.Add(step)
		}
	}
	return tiles
}

// starting converts a point where something is when the game begins.
func (b *builder) starting(p tiled.Point) (geom.Vec, error) {
	pos, err := b.standing(p)
	if tile := image.Pt(pos.Cell()); err == nil && b.doorways[tile].shut {
		return pos, fmt.Errorf("it is inside a shut door at tile %d,%d", tile.X, tile.Y)
	}
	return pos, err
}

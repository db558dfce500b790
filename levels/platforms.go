package levels

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"offguard/levels/tiled"
)

const (
	maxDeckSide  = 16
	maxPlatforms = 64
)

func (b *builder) addPlatform(o tiled.Object) error {
	if o.Shape != tiled.Polyline || len(o.Points) != 2 {
		return errors.New("it must be a polyline of two points, the deck's centre at each dock")
	}
	if len(b.Platforms) == maxPlatforms {
		return fmt.Errorf("a level has at most %d platforms", maxPlatforms)
	}
	if _, taken := b.platforms[o.ID]; taken && o.ID != 0 {
		return errors.New("another platform has the same ID")
	}
	width, widthErr := deckSide(o, "width")
	height, heightErr := deckSide(o, "height")
	if err := cmp.Or(widthErr, heightErr); err != nil {
		return err
	}
	p := Platform{Object: o.ID}
	for i, centre := range o.Points {
		if _, err := b.position(centre); err != nil {
			return fmt.Errorf("dock %d: %w", i+1, err)
		}
		left, top := math.Round(centre.X-float64(width)/2), math.Round(centre.Y-float64(height)/2)
		p.Docks[i] = image.Rect(0, 0, width, height).Add(image.Pt(int(left), int(top)))
	}
	if err := b.checkCrossing(p); err != nil {
		return err
	}
	b.Platforms = append(b.Platforms, p)
	b.platforms[o.ID] = len(b.Platforms)
	return nil
}

func deckSide(o tiled.Object, property string) (int, error) {
	return measure(o, property, "a whole number of tiles", 1, maxDeckSide)
}

// checkCrossing requires a straight run of open water from one shore to another.
func (b *builder) checkCrossing(p Platform) error {
	switch trip := p.Docks[1].Min.Sub(p.Docks[0].Min); {
	case trip == image.Point{}:
		return errors.New("its docks are in the same place")
	case trip.X != 0 && trip.Y != 0:
		return errors.New("its docks must be in a horizontal or a vertical line")
	}
	crossing := p.Docks[0].Union(p.Docks[1])
	for at := range TilesIn(crossing) {
		if tile := b.At(at.X, at.Y); tile.Wall || tile.Floor != Water {
			return fmt.Errorf("its deck passes over tile %d,%d, which is not water", at.X, at.Y)
		}
	}
	for _, prop := range b.Props {
		if hit := prop.Tiles.Intersect(crossing); !hit.Empty() && PropBulks[prop.Kind] != Flat {
			return fmt.Errorf("its deck runs into %s", b.obstacle(hit.Min))
		}
	}
	for i, dock := range p.Docks {
		if len(b.landings(dock)) == 0 {
			return fmt.Errorf("dock %d does not touch a shore that can be walked on", i+1)
		}
	}
	return nil
}

// landings returns the tiles from which a body can step onto a deck.
func (l *Level) landings(dock image.Rectangle) []image.Point {
	var tiles []image.Point
	for p := range TilesIn(dock.Inset(-1)) {
		beside := p.X >= dock.Min.X && p.X < dock.Max.X || p.Y >= dock.Min.Y && p.Y < dock.Max.Y
		if beside && !l.At(p.X, p.Y).Solid {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// crew returns the number of the platform that a guard's reference names, or 0.
func (b *builder) crew(reference string) (int, error) {
	id, err := parseReference("crew", reference)
	if id == 0 {
		return 0, err
	}
	number, ok := b.platforms[id]
	if !ok {
		return 0, fmt.Errorf("the platform that it crews, object %d, is missing or is not of class \"platform\"", id)
	}
	for _, other := range b.Guards {
		if other.Crew == number {
			return 0, fmt.Errorf("a platform has one winch, and object %d already works it", other.Object)
		}
	}
	return number, nil
}

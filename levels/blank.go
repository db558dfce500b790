package levels

import (
	_ "embed" // for the wall's picture
	"fmt"
	"image"

	"offguard/levels/tiled"
)

const minBlank = 5 // tiles each way

// Blank returns an empty walled room with a player, loot and an exit.
func Blank(name string, width, height int) (*Level, error) {
	if min(width, height) < minBlank || max(width, height) > tiled.MaxSide {
		return nil, fmt.Errorf("a new level cannot be %dx%d tiles; each side must be from %d to %d", width, height, minBlank, tiled.MaxSide)
	}
	m := &tiled.Map{Width: width, Height: height, PropertySet: tiled.PropertySet{}.Normal()}
	bounds := image.Rect(0, 0, width, height)
	for p := range TilesIn(bounds) {
		m.Filled = append(m.Filled, !p.In(bounds.Inset(1)))
	}
	mark := func(class string, x, y int) {
		at := tiled.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}
		m.Objects = append(m.Objects, Object{Class: class, Layer: objectLayer, Shape: tiled.Dot, Points: []tiled.Point{at}})
	}
	mark("player", width/2, height/2)
	mark("loot", width*3/4, height/4)
	mark("exit", width/4, height*3/4)
	level, err := adopt(m)
	if err == nil {
		level.Name = name
	}
	return level, err
}

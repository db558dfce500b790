package levels

import (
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
	s := tiled.NewSketch(width, height)
	for p := range TilesIn(image.Rect(1, 1, width-1, height-1)) {
		s.Open(p)
	}
	s.Mark("player", image.Pt(width/2, height/2))
	s.Mark("loot", image.Pt(width*3/4, height/4))
	s.Mark("exit", image.Pt(width/4, height*3/4))
	return drawn(s, name)
}

package levels

import (
	_ "embed" // for the wall's picture
	"math"
)

const (
	wallLayer   = "walls"
	objectLayer = "objects"
	maxObjectID = math.MaxInt32 / 2 // Tiled's IDs have 32 bits, and it needs room for more
)

//go:embed wall.png
var wallPicture []byte

// TMX returns the level as one Tiled map that needs no other file, with its
// author's notes and properties. [Parse] reads it back to an equal Level.
func (l *Level) TMX() []byte { return l.source.TMX(wallLayer, wallPicture) }

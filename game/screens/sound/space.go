package sound

import (
	"math"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// place is how a sound reaches the listener.
type place struct {
	gain   float64
	pan    float64 // from -1, left, to 1
	muffle float64 // from 0, clear, to 1
	echo   float64 // how much of it the room returns
}

// atHand is the place of a sound that the thief makes himself.
var atHand = place{gain: 1, echo: 0.12}

// How far sounds carry to the player.
const (
	near    = 11 * geom.Tile
	far     = 22 * geom.Tile
	alarmed = 80 * geom.Tile
)

// locate works out how the thief hears a sound that dies away over a range. Its gain is 0 if he does not.
func locate(w *world.World, source geom.Vec, carry geom.Length) place {
	const (
		widest = 0.85
		side   = 4 // tiles away at which a sound is well to one side
	)
	ear := w.ThiefPos()
	if !ear.Within(source, carry) {
		return place{}
	}
	offset := source.Sub(ear)
	distance := offset.Len().Tiles()
	remoteness, walled := distance/carry.Tiles(), walling(w, ear, source)
	return place{
		gain:   (1 - remoteness*remoteness) / (1 + 2*remoteness) * (1 - 0.5*walled),
		pan:    widest * offset.X.Tiles() / math.Hypot(distance, side),
		muffle: max(walled, 0.3*remoteness),
		echo:   atHand.echo + 0.3*remoteness + 0.3*walled,
	}
}

// walling is 0 if the way from the ear is clear, and grows to 1 with the thickness of the walls in it.
func walling(w *world.World, ear, source geom.Vec) float64 {
	const pace, corner, perPace = geom.Tile / 2, 0.5, 0.1
	// A door or a lamp on a wall is heard from just in front of it.
	front := source.Add(ear.Sub(source).Limit(geom.Tile * 3 / 4))
	if w.Terrain.InSight(ear, front) {
		return 0
	}
	walled := corner
	for p := front; !p.Within(ear, pace) && walled < 1; p = p.Add(ear.Sub(p).Limit(pace)) {
		if w.Level().At(p.Cell()).Wall {
			walled += perPace
		}
	}
	return min(walled, 1)
}

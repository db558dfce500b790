package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// baking is a picture of part of the map that is costly to make.
type baking struct {
	picture *ebiten.Image
	area    image.Rectangle // in map pixels
	doors   uint64          // which doors nearby were shut, if that matters to it
	rows    int             // of tiles that have been painted, if it is a chunk
	used    int             // the frame on which it was last drawn
}

// bakings keeps pictures until they are out of date, or long out of sight.
type bakings[K comparable] map[K]*baking

// drop frees the pictures that are stale.
func (b bakings[K]) drop(stale func(*baking) bool) {
	for key, baked := range b {
		if stale(baked) {
			baked.picture.Deallocate()
			delete(b, key)
		}
	}
}

// trim frees what was not drawn on this frame, once there are more than a number of pictures.
func (b bakings[K]) trim(most, frame int) {
	if len(b) > most {
		b.drop(func(baked *baking) bool { return baked.used != frame })
	}
}

// scratch is a working image that only ever grows, so that zooming does not make a new one each frame.
type scratch struct{ whole *ebiten.Image }

func (s *scratch) sized(size image.Point) *ebiten.Image {
	const grain = 128
	wanted := image.Rectangle{Max: size}
	if s.whole == nil || !wanted.In(s.whole.Bounds()) {
		room := image.Rectangle{Max: size.Div(grain).Add(image.Pt(1, 1)).Mul(grain)}
		if s.whole != nil {
			room = room.Union(s.whole.Bounds())
			s.whole.Deallocate()
		}
		s.whole = ebiten.NewImage(room.Dx(), room.Dy())
	}
	return s.whole.SubImage(wanted).(*ebiten.Image)
}

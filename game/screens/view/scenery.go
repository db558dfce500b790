package view

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/overlay/ui"
)

// scenery paints all that stands on the floor, from the back to the front.
type scenery struct {
	*brush
	queue []standing
	feet  []image.Point // see findFeet
}

// standing is a sprite that is drawn in order of depth.
type standing struct {
	depth  float64
	sprite art.Sprite
	at     ui.Point
	angle  float64
	tint   ebiten.ColorScale
}

func (sc *scenery) draw() {
	sc.queue = sc.queue[:0]
	sc.queueFurniture()
	sc.queueFixtures()
	sc.queueLoot()
	sc.queuePickups()
	sc.queueHideouts()
	figures{sc}.queueAll()
	slices.SortStableFunc(sc.queue, func(a, b standing) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range sc.queue {
		sc.drawSprite(s.sprite, s.at, s.angle, s.tint)
	}
}

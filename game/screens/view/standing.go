package view

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// standing is a sprite that is drawn in order of depth.
type standing struct {
	depth  float64
	sprite art.Sprite
	at     ui.Point
	angle  float64
	tint   ebiten.ColorScale
}

func (v *View) drawStanding() {
	v.queue = v.queue[:0]
	v.queueFurniture()
	v.queueFixtures()
	v.queueLoot()
	v.queuePickups()
	v.queueHideouts()
	v.queueGhost()
	v.queueThief()
	for _, g := range v.guards {
		if v.Camera.Sees(g.Body().Pos, 2*geom.Tile) {
			v.queueGuard(g)
		}
	}
	slices.SortStableFunc(v.queue, func(a, b standing) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range v.queue {
		v.drawSprite(s.sprite, s.at, s.angle, s.tint)
	}
}

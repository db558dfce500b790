package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

type furniture struct {
	art.Standing
	bounds image.Rectangle // in map pixels
	// These are worked out when it first comes into view.
	sprite art.Sprite
	tint   *ebiten.ColorScale
}

func (sc *scenery) queueFurniture() {
	seen, w := sc.Camera.visible(0), sc.sim.World
	for i := range sc.near.furniture {
		piece := &sc.near.furniture[i]
		if !piece.bounds.Overlaps(seen) {
			continue
		}
		foot := fromImage(piece.Foot)
		if piece.tint == nil {
			// Tall furniture shades its own foot, so take the light beside it too.
			light := 0
			for _, side := range [...]ui.Point{{Y: 3}, {X: -11, Y: -6}, {X: 11, Y: -6}, {Y: -17}} {
				light = max(light, w.Lamps.Light(fromMapPixel(foot.Add(side))))
			}
			piece.sprite, piece.tint = sc.sprites.piece(piece.Piece), new(sc.tint(light*7/8, 0.06))
		}
		shade := *piece.tint
		if sc.hidesSomeone(piece.sprite, piece.Foot) {
			shade.ScaleAlpha(0.55)
		}
		aside := ui.Pt(sc.wobble(piece.Centre), 0)
		sc.queue = append(sc.queue, standing{depth: foot.Y, sprite: piece.sprite, at: foot.Add(aside), tint: shade})
	}
}

// hidesSomeone reports whether a piece of furniture stands in front of a character's head.
func (sc *scenery) hidesSomeone(sprite art.Sprite, foot image.Point) bool {
	const headHeight = 9
	w, size := sc.sim.World, sprite.Image.Rect.Size()
	for id := range w.Near(fromMapPixel(fromImage(foot)), geom.Length(max(size.X, size.Y))*geom.Tile/art.TileSize+geom.Tile) {
		body := &w.Bodies[id]
		feet := mapPixel(body.Pos)
		head := image.Pt(int(feet.X), int(feet.Y)-headHeight).Sub(foot).Add(sprite.Anchor)
		if !body.Gone && body.Hideout == 0 && int(feet.Y) < foot.Y && sprite.Image.RGBAAt(head.X, head.Y).A != 0 {
			return true
		}
	}
	return false
}

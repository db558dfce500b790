package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/simulation/world"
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
	sc.findFeet()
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

// findFeet lists where the characters on screen stand, in map pixels.
func (sc *scenery) findFeet() {
	seen := sc.Camera.visible(4 * art.TileSize)
	note := func(body *world.Body) {
		at := mapPixel(body.Pos)
		if feet := image.Pt(int(at.X), int(at.Y)); body.Hideout == 0 && feet.In(seen) {
			sc.feet = append(sc.feet, feet)
		}
	}
	sc.feet = sc.feet[:0]
	note(&sc.sim.World.Bodies[world.ThiefBody])
	for _, g := range sc.guards {
		note(g.Body())
	}
}

// hidesSomeone reports whether a piece of furniture stands in front of a character's head.
func (sc *scenery) hidesSomeone(sprite art.Sprite, foot image.Point) bool {
	const headHeight = 9
	for _, feet := range sc.feet {
		head := feet.Sub(image.Pt(0, headHeight)).Sub(foot).Add(sprite.Anchor)
		if feet.Y < foot.Y && head.In(sprite.Image.Rect) && sprite.Image.RGBAAt(head.X, head.Y).A != 0 {
			return true
		}
	}
	return false
}

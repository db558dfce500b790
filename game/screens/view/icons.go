package view

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/world"
	"offguard/levels"
)

// Pictures for the interface. A change of level frees them, so ask on every frame.

// Heart returns the picture of one point of health.
func (v *View) Heart(full bool) *ebiten.Image {
	return v.brush.sprites.texture(v.brush.sprites.heart(full))
}

// ItemIcon returns the picture of something that the thief throws.
func (v *View) ItemIcon(item world.Item) *ebiten.Image {
	return v.brush.sprites.texture(v.brush.sprites.item[item])
}

// ValuableIcon returns the picture of one of [levels.Valuables].
func (v *View) ValuableIcon(name string) *ebiten.Image {
	return v.brush.sprites.texture(v.brush.sprites.valuable(name))
}

// KeyIcon returns the picture of a key. Each metal has its own shape.
func (v *View) KeyIcon(key levels.Key) *ebiten.Image {
	return v.brush.sprites.texture(v.brush.sprites.key(key))
}

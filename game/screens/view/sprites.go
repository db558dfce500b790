package view

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// sprites keeps each picture from package art, which paints it afresh on every call.
type sprites struct {
	character func(look) art.Sprite
	weapon    func(art.Figure) art.Sprite
	piece     func(art.Piece) art.Sprite
	door      func(doorLook) art.Sprite
	deck      func(size image.Point) art.Sprite
	heart     func(full bool) art.Sprite

	loot     func(levels.Theme) art.Sprite
	valuable func(string) art.Sprite
	haze     func() art.Sprite
	item     map[world.Item]art.Sprite

	key, padlock func(levels.Key) art.Sprite

	flame, puff, bell, winch, peephole func(int) art.Sprite

	shadow, pebble, bolt, cage, chalk, boots, wary, ghost art.Sprite

	atlas    ui.Atlas
	textures map[*image.RGBA]ui.Part
}

type look struct {
	who   art.Figure
	pose  art.Pose
	side  art.Side
	frame int
}

type doorLook struct {
	size     image.Point
	sideways bool
	state    art.DoorState
}

func newSprites() sprites {
	return sprites{
		character: kept(func(l look) art.Sprite { return art.Character(l.who, l.pose, l.side, l.frame) }),
		door:      kept(func(d doorLook) art.Sprite { return art.Door(d.size, d.sideways, d.state) }),
		deck:      kept(func(size image.Point) art.Sprite { return art.Deck(size.X, size.Y) }),
		piece:     kept(art.Piece.Sprite),
		weapon:    kept(art.Weapon), heart: kept(art.Heart), flame: kept(art.Flame), puff: kept(art.Puff), bell: kept(art.Bell), winch: kept(art.Winch),
		shadow: art.Shadow(), pebble: art.Pebble(), bolt: art.Bolt(), cage: art.Cage(), chalk: art.ChalkMark(), boots: art.Boots(),
		wary: art.WaryEye(), ghost: art.Ghost(),
		valuable: kept(art.Valuable),
		loot:     kept(art.Loot), key: kept(art.Key), padlock: kept(art.Padlock), peephole: kept(art.Peephole), haze: sync.OnceValue(art.Haze),
		item:     map[world.Item]art.Sprite{world.Pebble: art.Pebbles(), world.Smoke: art.SmokeBomb(), world.Flash: art.StunFlask()},
		textures: map[*image.RGBA]ui.Part{},
	}
}

// part returns a sprite's picture on the graphics card. The sprite must be one that is kept.
func (s *sprites) part(sprite art.Sprite) ui.Part {
	part, made := s.textures[sprite.Image]
	if !made {
		part = s.atlas.Add(sprite.Image)
		s.textures[sprite.Image] = part
	}
	return part
}

func (s *sprites) texture(sprite art.Sprite) *ebiten.Image { return s.part(sprite).Image() }

// free gives up every picture. Those still wanted are made again.
func (s *sprites) free() {
	s.atlas.Free()
	*s = newSprites()
}

func kept[K comparable](paint func(K) art.Sprite) func(K) art.Sprite {
	painted := map[K]art.Sprite{}
	return func(key K) art.Sprite {
		sprite, made := painted[key]
		if !made {
			sprite = paint(key)
			painted[key] = sprite
		}
		return sprite
	}
}

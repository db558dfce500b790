package view

import (
	"offguard/assets/art"
	"offguard/levels"
)

// sprites keeps each picture from package art, which paints it afresh on every call.
type sprites struct {
	character func(look) art.Sprite
	weapon    func(art.Figure) art.Sprite
	door      func(doorLook) art.Sprite
	heart     func(full bool) art.Sprite

	flame, puff, bell, winch, deck func(int) art.Sprite

	shadow, loot, pebble, bomb, bolt art.Sprite
}

type look struct {
	who   art.Figure
	pose  art.Pose
	side  art.Side
	frame int
}

type doorLook struct {
	door  int
	state art.DoorState
}

func newSprites(level *levels.Level) sprites {
	return sprites{
		character: kept(func(l look) art.Sprite { return art.Character(l.who, l.pose, l.side, l.frame) }),
		door:      kept(func(d doorLook) art.Sprite { return art.Door(level.Doors[d.door], d.state) }),
		deck: kept(func(platform int) art.Sprite {
			size := level.Platforms[platform].Docks[0].Size()
			return art.Deck(size.X, size.Y)
		}),
		weapon: kept(art.Weapon), heart: kept(art.Heart), flame: kept(art.Flame), puff: kept(art.Puff), bell: kept(art.Bell), winch: kept(art.Winch),
		shadow: art.Shadow(), loot: art.Loot(), pebble: art.Pebble(), bomb: art.Bomb(), bolt: art.Bolt(),
	}
}

func kept[K comparable](paint func(K) art.Sprite) func(K) art.Sprite {
	painted := map[K]art.Sprite{}
	return func(key K) art.Sprite {
		if painted[key].Image == nil {
			painted[key] = paint(key)
		}
		return painted[key]
	}
}

package art

import (
	"image/color"
	"strings"

	"offguard/levels"
)

// Air is what drifts over a level.
type Air uint8

// The airs.
const (
	Leaves Air = iota
	Rain
	Fireflies
	Mist
	Snowfall
	Motes
)

// Mood is what a renderer needs to know of a level's theme.
type Mood struct {
	// Ambient is the light where no lamp reaches. Full Lamplight added to it does not pass white.
	Ambient, Lamplight color.NRGBA
	Air                Air
}

// MoodOf returns the light and air of a level's theme.
func MoodOf(l *levels.Level) Mood { return themes[l.Theme].Mood }

// Indoors reports whether a floor is taken to have a roof over it, and so no weather.
func Indoors(floor levels.Floor) bool { return floor == levels.Planks || floor == levels.Marble }

// LootOf returns the theme whose treasure the level's is named as, such as "the bishop's chalice", or else its own.
func LootOf(l *levels.Level) levels.Theme {
	name := strings.ToLower(l.LootName())
	for i, t := range themes {
		if strings.Contains(name, t.lootName) {
			return levels.Theme(i)
		}
	}
	return l.Theme
}

// Loot returns a theme's treasure, anchored at the middle of its base.
func Loot(name levels.Theme) Sprite {
	picture := themes[name].loot.sprite(0, 0, jewels)
	size := picture.Image.Rect.Size()
	picture.Anchor = pt(size.X/2, size.Y-2)
	return picture
}

var jewels = materials.with(palette{'a': 0xd8f4ff, 'c': 0x78c8f8, 'C': 0x3878d0, 'f': 0xffd8ec, 'F': 0xe890c0, 'e': 0x58f0a0})

// pattern gives the colour of a surface at a map pixel.
type pattern func(x, y int) ink

// theme is how a level's ground is painted. A kind of floor keeps its character in all of them, so that its
// loudness can be guessed: grass is soft, gravel is sharp, planks are boarded and marble shines.
type theme struct {
	Mood
	lootName string
	loot     grid

	flagstone, grass, dirt, gravel, planks, marble pattern
	water                                          ink
	// face is the wall that looks out of doors; panelling looks on to planks, and hall on to marble.
	face, panelling, hall pattern
	roof                  pattern
	coping                ink
	// rim colours the edge of a wall's top, depth pixels in from the drop.
	rim func(coping ink, depth, along int) ink
	// litter strews a tile of flagstone or dirt, and sward one of grass.
	litter, sward func(c canvas, d *dice)
	// weather dresses an outdoor face, given its height and how overgrown it is, from about -50 to 80.
	weather func(c canvas, height, growth int, d *dice)
}

var themes = [...]*theme{
	levels.Keep: &keep, levels.Harbour: &harbour, levels.Garden: &garden, levels.Crypt: &crypt, levels.Snow: &snowFort, levels.Palace: &palace,
}

// site is a level that is being painted.
type site struct {
	*levels.Level
	*theme
}

func (i ink) opaque() color.NRGBA {
	r, g, b := i.channels()
	return color.NRGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 255}
}

func night(ambient, lamplight ink, air Air) Mood {
	return Mood{ambient.opaque(), lamplight.opaque(), air}
}

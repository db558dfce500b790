package art

import (
	"cmp"
	"image"

	"offguard/levels"
)

// FlameFrames is the length of a flame's animation.
const FlameFrames = 6

var flames = [FlameFrames]grid{
	`....... ...r... ...r... ..ror.. ..oor.. .royor. .oyyyo. .oywyo. .oywyo. ..oyo..`,
	`....r.. ....... ....r.. ...or.. ..roor. .royor. .oyyyo. roywyo. .oywyo. ..oyo..`,
	`.....o. ....... ....... ....r.. .r.oor. .ooyor. .oyyyor .oywyor .oywyo. ..oyo..`,
	`....... ...r... ..rr... ..oo... .royr.. .oyyor. .oyyyo. .oywyo. .oywyo. ..oyo..`,
	`..r.... ....... ..r.... .ror... .roo.r. .oyyor. royyyo. roywyo. .oywyo. ..oyo..`,
	`.o..... ....... ....... ...r... ..ror.. .rooor. .oyyyo. .oywyor .oywyo. ..oyo..`,
}

// Flame returns a frame of a lamp's fire, anchored at its base. Frames repeat.
func Flame(frame int) Sprite {
	c := newCanvas(image.Rect(0, 0, 7, 10))
	c.stamp(0, 0, flames[wrap(frame, FlameFrames)], palette{'r': 0xe8582c, 'o': 0xffa030, 'y': 0xffe070, 'w': 0xfffce0})
	return Sprite{Image: c.img, Anchor: image.Pt(3, 9)}
}

// mount is what holds a lamp's flame.
type mount uint8

const (
	onStand mount = iota
	inSconce
	inProp
)

// fireHeights gives, for each prop that can hold a flame, how far above the
// bottom of its tiles the flame burns.
var fireHeights = map[levels.PropKind]int{"brazier": 13, "hearth": 5, "candles": 19}

const standHeight = 15

// FlameAt returns the map pixel of the base of a lamp's flame: in the brazier, hearth or
// candlestick on its tile, else in a sconce if a wall is just to the north, else on
// a stand that [Furniture] supplies. A flame that is in no prop is bare.
func FlameAt(l *levels.Level, lamp levels.Lamp) (flame image.Point, bare bool) {
	kind, flame := mountOf(l, lamp)
	return flame, kind != inProp
}

func mountOf(l *levels.Level, lamp levels.Lamp) (mount, image.Point) {
	col, row := lamp.Pos.Cell()
	at := pixelAt(lamp.Pos)
	// Every prop that holds a fire is solid, so most lamps need no search.
	for i := 0; i < len(l.Props) && l.At(col, row).Solid; i++ {
		if !image.Pt(col, row).In(l.Props[i].Tiles) {
			continue
		}
		if height, ok := fireHeights[l.Props[i].Kind]; ok {
			return inProp, image.Pt(col*TileSize+TileSize/2, (row+1)*TileSize-height)
		}
	}
	if l.At(col, row-1).Wall {
		return inSconce, image.Pt(at.X, row*TileSize-8)
	}
	return onStand, at.Sub(image.Pt(0, standHeight))
}

// paintSconces paints the wall brackets of lamps, and the shadows of those on stands.
func paintSconces(c canvas, l *levels.Level, within image.Rectangle) {
	for _, lamp := range l.Lamps {
		if !image.Pt(lamp.Pos.Cell()).In(within) {
			continue
		}
		switch kind, flame := mountOf(l, lamp); kind {
		case inSconce:
			c.oval(flame.X-4, flame.Y-7, 9, 11, shadowInk.faint(22))
			c.stamp(flame.X-3, flame.Y, `kMmmmik .kiiIk. ..kBk.. .kiBIk. ..kIk.. ...k...`, materials)
		case onStand:
			c.oval(flame.X-4, flame.Y+standHeight-2, 10, 5, shadowInk.faint(30))
		case inProp:
		}
	}
}

func lampStand(theme levels.Theme) Sprite {
	const (
		cresset grid = `
			mMMMi .iiI. ..i.. ..i.. .gGG. ..i.. ..i.. ..i..
			..i.. ..i.. ..i.. ..G.. ..i.. .iiI. iI.II`
		candlestick grid = `
			.llL. .llL. .llL. lllL. lllLL mlMMi .liI. ..i..
			..i.. .MiI. ..i.. ..i.. ..i.. .liI. MliII`
		gilt grid = `
			yyggG .ygG. ..g.. .ygG. ..g.. ..g.. ..g.. .ygG.
			..g.. ..g.. ..g.. ..g.. .ygG. .ygG. yggGG`
	)
	stand := cmp.Or(map[levels.Theme]grid{levels.Crypt: candlestick, levels.Palace: gilt}[theme], cresset)
	return stand.sprite(2, standHeight-1, materials)
}

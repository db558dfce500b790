package art

import "image"

// DoorState is how a door stands.
type DoorState uint8

// The states of a door.
const (
	DoorOpen DoorState = iota
	DoorShut
	DoorBarred
)

const (
	doorHeight     = 20
	doorInk    ink = 0xa87048
	barInk     ink = 0xffe8a8 // pale, to stand out from the leaves at night
)

// Door returns a pair of leaves between posts, anchored at the top left of the
// door's tiles. It rises above them.
func Door(tiles image.Point, sideways bool, state DoorState) Sprite {
	size := tiles.Mul(TileSize)
	c := newCanvas(image.Rectangle{Max: size}.Inset(-2 * TileSize))
	if sideways {
		paintSidewaysDoor(c, size.Y, state)
	} else {
		paintFacingDoor(c, size.X, state)
	}
	c.outline(outlineInk)
	return c.sprite()
}

func paintFacingDoor(c canvas, span int, state DoorState) {
	const top = TileSize - 1 - doorHeight
	if state == DoorOpen {
		for x := range 4 { // swung away from the viewer
			c.rect(2+x, top-x, 1, doorHeight-x, doorInk.tone(8-x%2*20))
			c.rect(span-3-x, top-x, 1, doorHeight-x, doorInk.tone(-14-x%2*16))
			for _, y := range [...]int{top + 3 - x, top + doorHeight - 5 - 3*x/2} {
				c.rect(2+x, y, 1, 2, iron)
				c.rect(span-3-x, y, 1, 2, iron.tone(-24))
			}
		}
	} else {
		paintLeaf(c.at(1, top), span/2-1, doorHeight)
		paintLeaf(c.at(span/2, top), span/2-1, doorHeight)
		c.rect(span/2-1, top, 1, doorHeight, outlineInk)
		c.stampCentred(span/2, top+9, `.g....g.. g.G..g.G. .G....G..`, materials)
	}
	paintDoorPost(c.at(-2, TileSize))
	paintDoorPost(c.at(span-2, TileSize))
	if state == DoorBarred {
		c.outlined(image.Rect(-4, 0, span+4, TileSize), outlineInk, func(c canvas) {
			c.box(-4, 3, span+8, 3, 2, barInk)
			c.panel(span/4-2, 2, 3, 7, iron)
			c.panel(span-span/4-1, 2, 3, 7, iron)
		})
	}
}

// paintSidewaysDoor shows shut leaves from above, and open ones flat against the passage's walls.
func paintSidewaysDoor(c canvas, span int, state DoorState) {
	const left, thickness, rise = 4, 8, 10
	if state == DoorOpen {
		paintLeaf(c.at(left+4, -14), 11, 16)
	}
	paintDoorPost(c.at(left+2, 3))
	if state == DoorOpen {
		c.box(left+4, span-7, 11, 2, 4, doorInk)
		c.rect(left+6, span-5, 2, 4, iron)
	} else {
		for y := -rise; y < span-rise; y += 4 {
			c.panel(left, y, thickness, 4, doorInk.tone(speck(y, 0, 13)-2))
		}
		c.rect(left+3, -rise, 2, span, iron)
		for y := 2 - rise; y < span-rise; y += 4 {
			c.dot(left+3, y, steel)
		}
		c.rect(left, span/2-rise-1, thickness, 1, outlineInk)
		c.stamp(left-2, span/2-rise+1, `gg........gG gG........GG`, materials)
		paintLeaf(c.at(left, span-rise), thickness, rise)
	}
	c.box(left+1, span-9, 6, 4, 6, darkWood.tone(10))
	if state == DoorBarred {
		c.outlined(image.Rect(0, -rise-4, TileSize, span), outlineInk, func(c canvas) {
			c.box(left+2, -rise-3, 5, span+2, 3, barInk)
			c.panel(left-2, span/4-rise-2, thickness+5, 3, iron)
			c.panel(left-2, span-span/4-rise-1, thickness+5, 3, iron)
		})
	}
}

// paintLeaf paints upright boards bound with studded iron.
func paintLeaf(c canvas, w, h int) {
	for x := 0; x < w; x += 4 {
		c.panel(x, 0, min(4, w-x), h, doorInk.tone(speck(x, h, 13)-6))
	}
	c.rect(0, 0, w, 1, doorInk.tone(30))
	for _, y := range [...]int{3, h - 5} {
		c.rect(0, y, w, 2, iron.tone(-20))
		for x := 1; x < w; x += 4 {
			c.dot(x, y, steel)
		}
	}
}

// paintDoorPost stands a post with the bottom of its west side at the origin.
func paintDoorPost(c canvas) {
	c.column(0, -doorHeight-2, 4, doorHeight+2, darkWood)
	c.box(0, -doorHeight-4, 4, 2, 1, darkWood.tone(34))
	c.rect(0, -3, 4, 3, iron.tone(-16))
}

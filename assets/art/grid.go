package art

import (
	"image"
	"maps"
	"strings"
)

// grid is a picture written as text: one word for each row and one letter for
// each pixel. A letter that the palette lacks, by convention a dot, is empty.
type grid string

// palette gives the colours of a grid's letters.
type palette map[rune]ink

// materials is the palette that all grids start from. A capital is the darker tone.
var materials = palette{
	'k': outlineInk, 'w': 0xffffff,
	'y': 0xfff2a8, 'g': gold, 'G': 0xc8862c,
	'h': 0xf4f8fc, 'm': steel, 'M': 0x8c94ac, 'i': iron, 'I': 0x484a5c,
	'b': wood, 'B': darkWood,
	'l': linen, 'L': 0xccbca4,
	'o': 0xf4eee4, 't': stone, 'T': 0xa49ca0, 'u': 0x747080,
	's': 0xffd4a8, 'S': 0xd8987c,
	'r': 0xe05a58, 'R': wine, 'p': royal, 'v': leaf, 'V': 0x447c48,
}

// with returns a copy of the palette with letters added or replaced.
func (p palette) with(changes palette) palette {
	merged := maps.Clone(p)
	maps.Copy(merged, changes)
	return merged
}

// stamp paints a grid with its top left at x, y.
func (c canvas) stamp(x, y int, g grid, colours palette) {
	for row := range strings.FieldsSeq(string(g)) {
		for i, letter := range row {
			if colour, ok := colours[letter]; ok {
				c.dot(x+i, y, colour)
			}
		}
		y++
	}
}

// stampCentred paints a grid with the middle of its top row at x, y.
func (c canvas) stampCentred(x, y int, g grid, colours palette) {
	if rows := strings.Fields(string(g)); len(rows) > 0 {
		c.stamp(x-len(rows[0])/2, y, g, colours)
	}
}

// sprite outlines a small grid and anchors it at one of its letters.
func (g grid) sprite(anchorX, anchorY int, colours palette) Sprite {
	c := newCanvas(image.Rect(-1, -1, 2*TileSize, 2*TileSize))
	c.stamp(0, 0, g, colours)
	c.outline(outlineInk)
	return c.at(anchorX, anchorY).sprite()
}

// rearranged returns a sprite whose pixels, measured from the anchor, have been moved.
func (s Sprite) rearranged(move func(image.Point) image.Point) Sprite {
	reach := s.Image.Rect.Dx() + s.Image.Rect.Dy()
	c := newCanvas(image.Rect(-reach, -reach, reach, reach))
	for y := range s.Image.Rect.Dy() {
		for x := range s.Image.Rect.Dx() {
			to := move(image.Pt(x, y).Sub(s.Anchor))
			c.img.SetRGBA(to.X, to.Y, s.Image.RGBAAt(x, y))
		}
	}
	return c.sprite()
}

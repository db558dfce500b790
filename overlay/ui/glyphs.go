package ui

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The engine's package text is not used. It adds a third of a megabyte to a download, and makes a call for each glyph.

var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	sources := map[bool]*opentype.Font{}
	for bold, file := range map[bool][]byte{false: goregular.TTF, true: gobold.TTF} {
		source, err := opentype.Parse(file)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		sources[bold] = source
	}
	return sources
})

// face is a font at a size in pixels. The typefaces have no kerning.
type face struct {
	outlines font.Face
	step     fixed.Int26_6 // between the places within a pixel at which a glyph can start
	ascii    [unicode.MaxASCII + 1]*glyph
	others   map[rune]*glyph
}

const mostPhases = 8

type glyph struct {
	character rune
	advance   fixed.Int26_6
	phases    [mostPhases]*imprint // by its place within a pixel
}

// imprint is a glyph's picture.
type imprint struct {
	Part                 // without a sheet if it is blank
	box  image.Rectangle // from the pen
}

func newFace(bold bool, pixels float64) *face {
	const pixelsToTheInch = 72 // so that a size in points is one in pixels
	outlines, err := opentype.NewFace(typefaces()[bold], &opentype.FaceOptions{Size: pixels, DPI: pixelsToTheInch})
	if err != nil {
		panic(err) // it finds no fault with any options
	}
	f := &face{outlines: outlines, step: fixed.I(1) / mostPhases, others: map[rune]*glyph{}}
	for finest := 17.0; pixels > finest && f.step < fixed.I(1); finest *= 2 { // larger text needs fewer
		f.step *= 2
	}
	return f
}

func (f *face) glyph(character rune) *glyph {
	if character <= unicode.MaxASCII && f.ascii[character] != nil {
		return f.ascii[character]
	}
	return f.uncommon(character)
}

func (f *face) uncommon(character rune) *glyph {
	g := f.others[character]
	if g == nil {
		if g = (&glyph{character: character}); unicode.IsSpace(character) {
			g.character = ' '
		}
		g.advance, _ = f.outlines.GlyphAdvance(g.character) // one that the typeface lacks is a box
		if f.others[character] = g; character <= unicode.MaxASCII {
			f.ascii[character] = g
		}
	}
	return g
}

// measure returns a line's width in pixels.
func (f *face) measure(line string) float64 {
	var width int64
	for _, character := range line {
		width += int64(f.glyph(character).advance)
	}
	return float64(width) / float64(fixed.I(1))
}

// write draws a line from a point on its baseline, as far as the image's right edge.
func (c *Canvas) write(line string, f *face, from image.Point, tint ebiten.ColorScale) {
	edge, pen := c.Image.Bounds().Max.X, fixed.Int26_6(0)
	for _, character := range line {
		g, phase := f.glyph(character), pen%fixed.I(1)/f.step
		if g.phases[phase] == nil {
			g.phases[phase] = c.imprint(f.outlines, g.character, phase*f.step)
		}
		p := g.phases[phase]
		box := p.box.Add(image.Pt(from.X+pen.Floor(), from.Y))
		if box.Min.X >= edge {
			break
		}
		if pen += g.advance; p.Sheet != nil {
			c.batch.stretch(c.Image, p.Part, box, tint)
		}
	}
	c.painted()
}

func (c *Canvas) imprint(outlines font.Face, character rune, offset fixed.Int26_6) *imprint {
	box, mask, corner, _, _ := outlines.Glyph(fixed.Point26_6{X: offset}, character)
	if box.Empty() {
		return &imprint{}
	}
	picture := image.NewRGBA(box)
	draw.Draw(picture, box, mask, corner, draw.Src)
	return &imprint{c.atlas.Add(picture), box}
}

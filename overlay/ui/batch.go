package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Part is a rectangle of an image.
type Part struct {
	Sheet *ebiten.Image
	Rect  image.Rectangle
}

// Image returns the part as an image of its own.
func (p Part) Image() *ebiten.Image { return p.Sheet.SubImage(p.Rect).(*ebiten.Image) }

// Atlas packs small pictures in rows on a few sheets, so that a [Batch] can hold many of them.
type Atlas struct {
	sheets []*ebiten.Image
	next   image.Point // on the last
	bottom int         // of the row that is being filled
}

// Add copies in a picture that is not empty, with a clear pixel between it and any other.
func (a *Atlas) Add(picture *image.RGBA) Part {
	const side = 500 // leaves room for the engine's padding in a power of two
	size := picture.Rect.Size()
	if a.next.X+size.X > side {
		a.next = image.Pt(0, a.bottom)
	}
	if len(a.sheets) == 0 || a.next.Y+size.Y > side || size.X > side {
		*a = Atlas{sheets: append(a.sheets, ebiten.NewImage(max(side, size.X), max(side, size.Y)))}
	}
	part := Part{a.sheets[len(a.sheets)-1], image.Rectangle{a.next, a.next.Add(size)}}
	a.next.X, a.bottom = part.Rect.Max.X+1, max(a.bottom, part.Rect.Max.Y+1)
	pixels := make([]byte, 0, 4*size.X*size.Y)
	for row := range size.Y {
		pixels = append(pixels, picture.Pix[row*picture.Stride:][:4*size.X]...)
	}
	part.Image().WritePixels(pixels)
	return part
}

// Free gives up the sheets. The parts that were on them are then blank.
func (a *Atlas) Free() {
	for _, sheet := range a.sheets {
		sheet.Deallocate()
	}
	*a = Atlas{}
}

// Batch gathers parts of a sheet into one call of the engine, which in a browser costs far more than a part does.
// They are painted, in order, by [Batch.Flush], or when one comes from another sheet or for another target.
type Batch struct {
	target, sheet *ebiten.Image
	vertices      []ebiten.Vertex
	indices       []uint32
}

// Add is like [ebiten.Image.DrawImage].
func (b *Batch) Add(target *ebiten.Image, part Part, place *ebiten.GeoM, tint ebiten.ColorScale) {
	corners := b.stretch(target, part, image.Rectangle{Max: part.Rect.Size()}, tint)
	for i := range corners {
		x, y := place.Apply(float64(corners[i].DstX), float64(corners[i].DstY))
		corners[i].DstX, corners[i].DstY = float32(x), float32(y)
	}
}

// stretch adds a part that fills a box, and returns its corners.
func (b *Batch) stretch(target *ebiten.Image, part Part, box image.Rectangle, tint ebiten.ColorScale) []ebiten.Vertex {
	if target != b.target || part.Sheet != b.sheet {
		b.Flush()
		b.target, b.sheet = target, part.Sheet
	}
	first := uint32(len(b.vertices))
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+2, first+3)
	b.vertices = slices.Grow(b.vertices, 4)[:first+4]
	corners := b.vertices[first:]
	for i := range corners {
		v := &corners[i]
		v.DstX, v.DstY = float32(box.Min.X+i&1*box.Dx()), float32(box.Min.Y+i>>1*box.Dy())
		v.SrcX, v.SrcY = float32(part.Rect.Min.X+i&1*part.Rect.Dx()), float32(part.Rect.Min.Y+i>>1*part.Rect.Dy())
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = tint.R(), tint.G(), tint.B(), tint.A()
	}
	return corners
}

// Flush paints what has been gathered.
func (b *Batch) Flush() {
	if len(b.indices) > 0 {
		b.target.DrawTriangles32(b.vertices, b.indices, b.sheet, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
		b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	}
}

package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// quads gathers parts of a picture into one call of the engine, which in a browser costs far more than a quad does.
type quads struct {
	target, picture *ebiten.Image
	tint            ebiten.Vertex
	vertices        []ebiten.Vertex
	indices         []uint32
}

func (q *quads) begin(target *ebiten.Image, ink Color) {
	q.target = target
	q.tint = ebiten.Vertex{ColorR: float32(ink.R) / 255, ColorG: float32(ink.G) / 255, ColorB: float32(ink.B) / 255, ColorA: float32(ink.A) / 255}
}

// add stretches part of a picture over a box.
func (q *quads) add(picture *ebiten.Image, source, box image.Rectangle) {
	if picture != q.picture {
		q.draw()
		q.picture = picture
	}
	first := uint32(len(q.vertices))
	q.indices = append(q.indices, first, first+1, first+2, first+1, first+2, first+3)
	q.vertices = append(q.vertices, q.tint, q.tint, q.tint, q.tint)
	place := func(v *ebiten.Vertex, x, y, sourceX, sourceY int) {
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(sourceX), float32(sourceY)
	}
	corners := q.vertices[first:][:4]
	place(&corners[0], box.Min.X, box.Min.Y, source.Min.X, source.Min.Y)
	place(&corners[1], box.Max.X, box.Min.Y, source.Max.X, source.Min.Y)
	place(&corners[2], box.Min.X, box.Max.Y, source.Min.X, source.Max.Y)
	place(&corners[3], box.Max.X, box.Max.Y, source.Max.X, source.Max.Y)
}

// draw paints what has been gathered.
func (q *quads) draw() {
	if len(q.indices) > 0 {
		q.target.DrawTriangles32(q.vertices, q.indices, q.picture, nil)
		q.vertices, q.indices = q.vertices[:0], q.indices[:0]
	}
}

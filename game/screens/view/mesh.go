package view

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// mesh gathers flat-coloured triangles, in window pixels, into one draw call.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// flat paints the corners' colours. It reads no texture, which is most of the work where there is no graphics card.
var flat = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(`//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, color vec4) vec4 { return color }
`))
	if err != nil {
		panic(err) // the source is compiled in
	}
	return shader
})

type corner struct {
	at  ui.Point
	ink ui.Color
}

// polygon adds a convex shape.
func (m *mesh) polygon(corners ...corner) {
	first := uint32(len(m.vertices))
	for i, c := range corners {
		r, g, b, a := c.ink.RGBA() // premultiplied
		m.vertices = append(m.vertices, ebiten.Vertex{
			DstX: float32(c.at.X), DstY: float32(c.at.Y),
			ColorR: float32(r) / 0xffff, ColorG: float32(g) / 0xffff, ColorB: float32(b) / 0xffff, ColorA: float32(a) / 0xffff,
		})
		if i >= 2 {
			m.indices = append(m.indices, first, first+uint32(i-1), first+uint32(i))
		}
	}
}

// line adds a line that fades to nothing at both sides, which smooths it cheaply.
func (m *mesh) line(from, to ui.Point, width float64, ink ui.Color) {
	m.flanked(from, to, width, ink, ui.Fade(ink, 0))
}

// edge adds a line that fades out on its right and darkens on its left, so that it shows on snow as well as in shadow.
func (m *mesh) edge(from, to ui.Point, width float64, ink ui.Color) {
	m.flanked(from, to, width, ink, ui.Fade(ui.Night, 0.45*float64(ink.A)/255))
}

func (m *mesh) flanked(from, to ui.Point, width float64, ink, left ui.Color) {
	along := to.Sub(from)
	length := along.Len()
	if length < 0.1 {
		return
	}
	side, none := ui.Pt(-along.Y, along.X).Mul(width/length), ui.Fade(ink, 0)
	m.polygon(corner{from, ink}, corner{from.Sub(side), left}, corner{to.Sub(side), left}, corner{to, ink}, corner{to.Add(side), none}, corner{from.Add(side), none})
}

func (m *mesh) square(at ui.Point, size float64, ink ui.Color) {
	m.polygon(corner{at, ink}, corner{at.Add(ui.Pt(size, 0)), ink}, corner{at.Add(ui.Pt(size, size)), ink}, corner{at.Add(ui.Pt(0, size)), ink})
}

// draw paints what has been gathered, and empties the mesh.
func (m *mesh) draw(target *ebiten.Image) {
	target.DrawTrianglesShader32(m.vertices, m.indices, flat(), nil)
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

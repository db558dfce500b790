package view

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/ui"
)

// mesh gathers flat-coloured triangles, in window pixels, into one draw call.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	white    *ebiten.Image
}

type corner struct {
	at  ui.Point
	ink ui.Color
}

// polygon adds a convex shape.
func (m *mesh) polygon(corners ...corner) {
	first := uint32(len(m.vertices))
	for i, c := range corners {
		m.vertices = append(m.vertices, ebiten.Vertex{
			DstX: float32(c.at.X), DstY: float32(c.at.Y), SrcX: 1, SrcY: 1,
			ColorR: float32(c.ink.R) / 255, ColorG: float32(c.ink.G) / 255, ColorB: float32(c.ink.B) / 255, ColorA: float32(c.ink.A) / 255,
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
	if along.Len() < 0.1 {
		return
	}
	side, none := ui.Pt(-along.Y, along.X).Mul(width/along.Len()), ui.Fade(ink, 0)
	m.polygon(corner{from, ink}, corner{to, ink}, corner{to.Add(side), none}, corner{from.Add(side), none})
	m.polygon(corner{from, ink}, corner{to, ink}, corner{to.Sub(side), left}, corner{from.Sub(side), left})
}

func (m *mesh) square(at ui.Point, size float64, ink ui.Color) {
	m.polygon(corner{at, ink}, corner{at.Add(ui.Pt(size, 0)), ink}, corner{at.Add(ui.Pt(size, size)), ink}, corner{at.Add(ui.Pt(0, size)), ink})
}

// draw paints what has been gathered, and empties the mesh.
func (m *mesh) draw(target *ebiten.Image) {
	if m.white == nil {
		padded := ebiten.NewImage(3, 3)
		padded.Fill(color.White)
		m.white = padded.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	target.DrawTriangles32(m.vertices, m.indices, m.white, nil)
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

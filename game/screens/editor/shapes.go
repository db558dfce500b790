package editor

import (
	"image"
	"math"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
	"offguard/overlay/ui"
)

// point returns where a place on the map is on screen.
func (e *Editor) point(p tiled.Point) ui.Point {
	return e.camera.Point(geom.Vec{X: geom.FromTiles(p.X), Y: geom.FromTiles(p.Y)})
}

// tiles returns where a rectangle of tiles is on screen.
func (e *Editor) tiles(r image.Rectangle) ui.Rect {
	corner, side := e.point(tiled.Point{X: float64(r.Min.X), Y: float64(r.Min.Y)}), e.camera.TileSize()
	return ui.Box(corner.X, corner.Y, float64(r.Dx())*side, float64(r.Dy())*side)
}

// outline returns where an object of a level is on screen.
func (e *Editor) outline(level *levels.Level, o levels.Object) ui.Rect {
	return e.tiles(sandbox.Footprint(level, o))
}

// drawPath paints a route, with a ring at its start and a dart on each leg.
func (e *Editor) drawPath(c *ui.Canvas, o levels.Object, width float64, ink ui.Color) {
	for i, p := range o.Points {
		from, to := e.point(p), e.point(o.Points[(i+1)%len(o.Points)])
		c.Mark(ui.Disc, from, 2+2*width, ink)
		if i == len(o.Points)-1 && o.Shape != tiled.Polygon || from == to {
			continue
		}
		way := to.Sub(from)
		c.Line(from, to, width, ink)
		c.Turned(ui.Dart, from.Add(way.Mul(0.3)), 6+2*width, math.Atan2(way.Y, way.X), ink)
	}
	c.Mark(ui.Ring, e.point(o.Points[0]), 11+2*width, ink)
}

package view

import (
	"image"
	"math"

	"offguard/assets/art"
	"offguard/game/geom"
	"offguard/game/ui"
	"offguard/levels"
)

// Camera maps the world onto the window. Map pixels are a whole number of window pixels, so art stays sharp.
type Camera struct {
	// Free is the part of the window that panels leave; the camera centres in it.
	Free ui.Rect

	screen ui.Screen
	zoom   float64  // window pixels to a map pixel
	corner ui.Point // the map pixel at the window's top left
	shake  ui.Point
	placed bool
}

func mapPixel(v geom.Vec) ui.Point { return ui.Pt(v.X.Tiles(), v.Y.Tiles()).Mul(art.TileSize) }

func fromMapPixel(p ui.Point) geom.Vec {
	return geom.Vec{X: geom.FromTiles(p.X / art.TileSize), Y: geom.FromTiles(p.Y / art.TileSize)}
}

// follow eases towards target, without showing more than a little beyond the level's edge.
func (c *Camera) follow(target geom.Vec, level *levels.Level, screen ui.Screen, free ui.Rect) {
	const easing = 0.1
	c.placed = c.placed && screen == c.screen
	c.screen, c.Free = screen, free
	c.zoom = max(1, math.Round(2*screen.Scale()))
	toMap := screen.Scale() / c.zoom
	focus := mapPixel(target)
	// The margins let the thief stand clear of the bars at the top and bottom of the screen.
	focus.X = within(focus.X, free.W*toMap, float64(level.Width*art.TileSize), 8)
	focus.Y = within(focus.Y, free.H*toMap, float64(level.Height*art.TileSize), 28)
	goal := focus.Sub(free.Centre().Mul(toMap))
	if !c.placed {
		c.corner, c.placed = goal, true
	}
	c.corner = c.corner.Add(goal.Sub(c.corner).Mul(easing))
}

func within(centre, view, level, margin float64) float64 {
	if view >= level+2*margin {
		return level / 2
	}
	return max(view/2-margin, min(centre, level+margin-view/2))
}

// window returns the window pixel of a map pixel.
func (c *Camera) window(p ui.Point) ui.Point {
	origin := c.corner.Add(c.shake).Mul(c.zoom)
	return p.Mul(c.zoom).Sub(ui.Pt(math.Round(origin.X), math.Round(origin.Y)))
}

// visible returns the map pixels that the window shows, with a margin.
func (c *Camera) visible(margin int) image.Rectangle {
	origin := c.corner.Add(c.shake)
	corner := image.Pt(int(math.Floor(origin.X)), int(math.Floor(origin.Y)))
	size := image.Pt(int(float64(c.screen.Width)/c.zoom)+2, int(float64(c.screen.Height)/c.zoom)+2)
	return image.Rectangle{corner, corner.Add(size)}.Inset(-margin)
}

func (c *Camera) sees(v geom.Vec, radius geom.Length) bool {
	p := mapPixel(v)
	return image.Pt(int(p.X), int(p.Y)).In(c.visible(int(radius.Tiles() * art.TileSize)))
}

// Point returns where a place in the world is on screen.
func (c *Camera) Point(v geom.Vec) ui.Point { return c.window(mapPixel(v)).Mul(1 / c.screen.Scale()) }

// World returns the place in the world under a point on screen.
func (c *Camera) World(p ui.Point) geom.Vec {
	return fromMapPixel(p.Mul(c.screen.Scale() / c.zoom).Add(c.corner))
}

// TileSize is the side of a tile on screen, in points.
func (c *Camera) TileSize() float64 { return art.TileSize * c.zoom / c.screen.Scale() }

// Screen is the window size that the camera was last set up for.
func (c *Camera) Screen() ui.Screen { return c.screen }

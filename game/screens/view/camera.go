package view

import (
	"cmp"
	"image"
	"math"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// Camera maps the world onto the window. It follows a body, the thief's at first, unless it has been detached.
// At rest a map pixel is a whole number of window pixels, so art stays sharp.
type Camera struct {
	// Free is the part of the window that panels leave; the camera centres in it.
	Free ui.Rect

	screen   ui.Screen
	painted  image.Point // the corner of the window beyond which panels hid the last frame
	subject  world.BodyID
	detached bool
	goal     ui.Point // the map pixel that a detached camera is centring on
	steps    int      // of zoom, in from the usual
	pivot    ui.Point // the point on screen that stays still while a detached camera zooms

	zoom   float64  // window pixels to a map pixel
	corner ui.Point // the map pixel at the window's top left
	shake  ui.Point
	placed bool
}

func mapPixel(v geom.Vec) ui.Point { return ui.Pt(v.X.Tiles(), v.Y.Tiles()).Mul(art.TileSize) }

func fromMapPixel(p ui.Point) geom.Vec {
	return geom.Vec{X: geom.FromTiles(p.X / art.TileSize), Y: geom.FromTiles(p.Y / art.TileSize)}
}

// Follow glides to a body and stays with it. If the body is gone, the thief stands in.
func (c *Camera) Follow(id world.BodyID) { c.subject, c.detached = id, false }

// LookAt detaches the camera and glides to a place.
func (c *Camera) LookAt(place geom.Vec) { c.goal, c.detached = mapPixel(place), true }

// Pan detaches the camera and moves it at once, by a distance on screen. To drag the map, pass the cursor's movement reversed.
func (c *Camera) Pan(by ui.Point) {
	if !c.placed {
		return
	}
	c.corner = c.corner.Add(by.Mul(c.perPoint()))
	c.goal, c.detached = c.under(c.Free.Centre()), true
}

// Zoom glides some steps nearer, or further if steps is negative, as far as there are any.
func (c *Camera) Zoom(steps int) { c.ZoomAt(steps, c.Free.Centre()) }

// ZoomAt is Zoom, but a detached camera keeps what is under a point on screen where it is.
func (c *Camera) ZoomAt(steps int, p ui.Point) {
	out, in := c.zoomRange()
	c.steps, c.pivot = max(out, min(c.steps+steps, in)), p
}

// ResetZoom glides back to the usual distance.
func (c *Camera) ResetZoom() { c.Zoom(-c.steps) }

// usualZoom shows about 640 by 360 map pixels, either way up, or a little less on a phone, where they would be tiny.
func (c *Camera) usualZoom() int {
	long, short := float64(max(c.screen.Width, c.screen.Height)), float64(min(c.screen.Width, c.screen.Height))
	zoom := min(long/640, short/360)
	if c.screen.Compact() {
		zoom *= 1.2
	}
	return max(1, int(math.Round(zoom)))
}

func (c *Camera) zoomStep() int { return max(1, c.usualZoom()/2) }

// zoomRange returns the steps that give about half the usual size, and two and a half times it.
func (c *Camera) zoomRange() (out, in int) {
	if c.usualZoom() == 1 {
		return 0, 3
	}
	return -1, 3
}

// perPoint is the number of map pixels in a point on screen.
func (c *Camera) perPoint() float64 { return c.screen.Scale() / c.zoom }

// under returns the map pixel under a point on screen.
func (c *Camera) under(p ui.Point) ui.Point { return c.corner.Add(p.Mul(c.perPoint())) }

// update eases towards the subject, without showing more than a little beyond the level's edge.
func (c *Camera) update(subject geom.Vec, level *levels.Level, screen ui.Screen, free ui.Rect) {
	const easing, farOff = 0.1, 64 * art.TileSize
	c.placed = c.placed && screen.Width == c.screen.Width && screen.Height == c.screen.Height && screen.Scale() == c.screen.Scale()
	c.screen, c.Free = screen, free
	c.easeZoom(mapPixel(subject))

	size := ui.Pt(float64(level.Width), float64(level.Height)).Mul(art.TileSize)
	c.goal = ui.Pt(max(0, min(c.goal.X, size.X)), max(0, min(c.goal.Y, size.Y)))
	if !c.detached {
		at := mapPixel(subject)
		c.goal = ui.Pt(within(at.X, free.W*c.perPoint(), size.X, 8), within(at.Y, free.H*c.perPoint(), size.Y, 28))
	}
	way := c.goal.Sub(c.under(free.Centre()))
	if c.placed && way.Len() < farOff { // a glide across a town would paint all the ground on the way
		way = way.Mul(easing)
	}
	c.corner, c.placed = c.corner.Add(way), true
}

func (c *Camera) easeZoom(subject ui.Point) {
	const easing, nearEnough = 0.22, 0.004
	c.ZoomAt(0, c.pivot) // the window may have shrunk
	goal := float64(c.usualZoom() + c.steps*c.zoomStep())
	if !c.placed || c.zoom == goal {
		c.zoom = goal
		return
	}
	still, before := subject, c.zoom
	if c.zoom += (goal - c.zoom) * easing; math.Abs(goal-c.zoom) < nearEnough*goal {
		c.zoom = goal
	}
	if c.detached {
		still = c.corner.Add(c.pivot.Mul(c.screen.Scale() / before))
	}
	c.corner = still.Add(c.corner.Sub(still).Mul(before / c.zoom))
	c.goal = still.Add(c.goal.Sub(still).Mul(before / c.zoom))
}

// within returns the middle of the view along one axis. It shows more than the margin beyond the level's edge
// only to keep some room around the subject, so that he does not fight under the bars at the screen's edges.
func within(subject, view, level, margin float64) float64 {
	const room = 5.5 * art.TileSize
	if view >= level+2*margin {
		return level / 2
	}
	middle, leeway := max(view/2-margin, min(subject, level+margin-view/2)), max(0, view/2-room)
	return max(subject-leeway, min(middle, subject+leeway))
}

// window returns the window pixel of a map pixel.
func (c *Camera) window(p ui.Point) ui.Point {
	origin := c.corner.Add(c.shake).Mul(c.zoom)
	return p.Mul(c.zoom).Sub(ui.Pt(math.Floor(origin.X+0.5), math.Floor(origin.Y+0.5)))
}

// visible returns the map pixels that the window shows, with a margin.
func (c *Camera) visible(margin int) image.Rectangle {
	origin := c.corner.Add(c.shake)
	corner := image.Pt(int(math.Floor(origin.X)), int(math.Floor(origin.Y)))
	size := image.Pt(int(float64(cmp.Or(c.painted.X, c.screen.Width))/c.zoom)+2, int(float64(cmp.Or(c.painted.Y, c.screen.Height))/c.zoom)+2)
	return image.Rectangle{corner, corner.Add(size)}.Inset(-margin)
}

// Sees reports whether anything within a radius of a place may be in the window.
func (c *Camera) Sees(v geom.Vec, radius geom.Length) bool {
	p := mapPixel(v)
	return image.Pt(int(p.X), int(p.Y)).In(c.visible(int(radius.Tiles() * art.TileSize)))
}

// Point returns where a place in the world is on screen. It leaves out the shake, so that text stays still.
func (c *Camera) Point(v geom.Vec) ui.Point {
	steady := *c
	steady.shake = ui.Point{}
	return steady.window(mapPixel(v)).Mul(1 / c.screen.Scale())
}

// World returns the place in the world under a point on screen.
func (c *Camera) World(p ui.Point) geom.Vec { return fromMapPixel(c.under(p)) }

// TileSize is the side of a tile on screen, in points.
func (c *Camera) TileSize() float64 { return art.TileSize / c.perPoint() }

// Screen is the window size that the camera was last set up for.
func (c *Camera) Screen() ui.Screen { return c.screen }

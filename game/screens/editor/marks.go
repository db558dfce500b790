package editor

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/overlay/ui"
)

// DrawMarks paints over the world what only an editor sees: the grid, routes,
// posts and names, the selection, and what the tool in hand would do.
func (e *Editor) DrawMarks(c *ui.Canvas) {
	level := e.run.Level()
	e.drawCutOff(c)
	e.drawTrialMarks(c)
	e.drawTileLines(c, level)
	for _, o := range level.Objects() {
		if e.outline(level, o).Inset(-200).Overlaps(c.Bounds()) {
			e.drawHidden(c, o)
		}
	}
	for _, id := range e.run.taken() {
		o, _ := level.Object(id)
		e.drawTaken(c, o)
	}
	e.drawWarnings(c)
	if o, ok := e.box.Selected(); ok {
		e.drawSelection(c, o)
	}
	if !e.onMap && !e.box.Routing() {
		return
	}
	if o, ok := level.Object(e.box.Hovered()); ok && e.box.Tool() == sandbox.Select && !e.box.Dragging() {
		e.highlight(c, level, o, ui.Fade(ui.Bright, 0.7))
	}
	e.drawProposal(c, e.box.Proposal())
}

func (e *Editor) drawTileLines(c *ui.Canvas, level *levels.Level) {
	whole := e.tiles(level.Bounds())
	shown, side, ink := whole.Intersect(c.Bounds()), e.camera.TileSize(), ui.Fade(ui.Bright, 0.07)
	for x := whole.X + math.Ceil((shown.X-whole.X)/side)*side; x < shown.Right(); x += side {
		c.Fill(ui.Box(x, shown.Y, 0, shown.H), ink)
	}
	for y := whole.Y + math.Ceil((shown.Y-whole.Y)/side)*side; y < shown.Bottom(); y += side {
		c.Fill(ui.Box(shown.X, y, shown.W, 0), ink)
	}
	c.Outline(whole, 1, ui.Faint)
}

// drawHidden marks an object that the game does not draw, or not where it starts.
func (e *Editor) drawHidden(c *ui.Canvas, o levels.Object) {
	switch class := sandbox.Class(o); {
	case class == "route":
		e.drawPath(c, o, 1.5, ui.Fade(ui.Gold, 0.5))
	case class == "cover" || class == "racket":
		e.drawGhost(c, e.run.Level(), o, 0.9)
	case class == "guard" || class == "player":
		if at, ok := e.walker(o.ID); !ok || at.Sub(e.point(o.Centre())).Len() > e.camera.TileSize()/2 {
			c.Mark(ui.Ring, e.point(o.Centre()), e.camera.TileSize()*0.7, ui.Fade(ui.Bright, 0.5))
			e.drawGhost(c, e.run.Level(), o, 0.4)
		}
	case sandbox.IsWords(o):
		corner := e.tiles(levels.TilesUnder(o))
		drawTag(c, cmp.Or(o.Properties["text"], o.Name, o.Text, "note"), ui.Pt(corner.X+2, corner.Y+3), 0)
	}
}

// drawTaken shows a pickup or the loot where it lay before the playtest took it.
func (e *Editor) drawTaken(c *ui.Canvas, o levels.Object) {
	at, side := e.point(o.Centre()), e.camera.TileSize()
	c.Mark(ui.Ring, at, side, ui.Fade(ui.Bright, 0.5))
	e.drawGhost(c, e.run.Level(), o, 0.7)
	drawTag(c, "taken", at.Add(ui.Pt(0, side/2)), 0.5)
}

// drawTag draws a small label whose top is at p, with a part of its width to the left of p.
func drawTag(c *ui.Canvas, text string, p ui.Point, left float64) {
	font := ui.Regular(11)
	text = c.Fit(text, font, 160)
	width := c.Measure(text, font) + 10
	tag := ui.Box(p.X-width*left, p.Y, width, 17)
	c.Rounded(tag, 4, ui.Fade(ui.Night, 0.75))
	c.Centred(text, tag.Centre(), font, ui.Muted)
}

// walker returns where on screen an object's character is now.
func (e *Editor) walker(object int) (ui.Point, bool) {
	walkers := e.run.Walkers()
	if i := slices.IndexFunc(walkers, func(w sandbox.Walker) bool { return w.Object == object }); i >= 0 {
		return e.camera.Point(walkers[i].Pos), true
	}
	return ui.Point{}, false
}

func (e *Editor) drawSelection(c *ui.Canvas, o levels.Object) {
	level := e.run.Level()
	e.drawReach(c, level, o)
	e.highlight(c, level, o, ui.Teal)
	if e.box.Tool() != sandbox.Select {
		return
	}
	for _, h := range sandbox.Handles(o) {
		shape, size, ink := ui.Square, 10.0, ui.Bright
		if h.Between {
			shape = ui.Ring
		} else if h.Number == e.box.Vertex() {
			shape, size, ink = ui.Diamond, 15, ui.Teal
		}
		if h == e.box.HandleAt() {
			size += 4
		}
		c.Mark(ui.Disc, e.point(h.At), size+5, ui.Night)
		c.Mark(shape, e.point(h.At), size, ink)
	}
}

// drawReach shows how far a lamp shines, or which way a guard faces and what he walks.
func (e *Editor) drawReach(c *ui.Canvas, level *levels.Level, o levels.Object) {
	at, side := e.point(o.Centre()), e.camera.TileSize()
	for _, lamp := range level.Lamps {
		if lamp.Object == o.ID {
			dots := 8 * lamp.Radius.Tiles()
			for i := range int(dots) {
				c.Mark(ui.Disc, at.Add(ui.Polar(2*math.Pi*float64(i)/math.Floor(dots), lamp.Radius.Tiles()*side)), 4, ui.Gold)
			}
		}
	}
	for _, g := range level.Guards {
		if g.Object == o.ID {
			id, _ := strconv.Atoi(o.Properties["route"]) // without one it is 0, which no object has
			if route, ok := level.Object(id); ok {
				e.drawPath(c, route, 2.5, ui.Gold)
			}
			c.Turned(ui.Dart, at.Add(ui.Polar(g.Facing.Radians(), side*1.1)), 14, g.Facing.Radians(), ui.Teal)
		}
	}
}

// highlight outlines an object, and ties it to its character if he has wandered off.
func (e *Editor) highlight(c *ui.Canvas, level *levels.Level, o levels.Object, ink ui.Color) {
	if levels.Is(o, "route") {
		e.drawPath(c, o, 2.5, ink)
		return
	}
	box := e.outline(level, o)
	c.Outline(box, 2, ink)
	if at, ok := e.walker(o.ID); ok && !box.Contains(at) && !e.box.Dragging() {
		c.Dots(box.Centre(), at, 9, 3, box.W/2, ink)
		c.Mark(ui.Ring, at, box.W, ink)
	}
}

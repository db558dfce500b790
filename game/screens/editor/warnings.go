package editor

import (
	"image"
	"iter"
	"math"
	"slices"

	"offguard/game/screens/editor/sandbox"
	"offguard/game/words"
	"offguard/levels"
	"offguard/overlay/ui"
)

const signSize = 16

// cutOff is the ground of a level that the player cannot reach.
type cutOff struct {
	level *levels.Level
	tiles []bool // row by row
}

func (g *cutOff) follow(level *levels.Level) {
	if level == g.level {
		return
	}
	g.level, g.tiles = level, make([]bool, len(level.Tiles))
	ground, _ := level.Unreachable()
	for _, p := range ground {
		g.tiles[p.Y*level.Width+p.X] = true
	}
}

func (g *cutOff) has(p image.Point) bool {
	return g.level != nil && p.In(g.level.Bounds()) && g.tiles[p.Y*g.level.Width+p.X]
}

// drawCutOff shades the ground that is out of reach, or would be if the stroke were let go now.
func (e *Editor) drawCutOff(c *ui.Canvas) {
	level := e.run.Level()
	if next := e.box.Proposal().Level(); next != nil && e.box.Dragging() {
		level = next
	}
	e.cutOff.follow(level)
	for run := range e.runsOf(c, level, e.cutOff.has) { // with a stripe, so that it does not depend on colour
		c.Fill(run, ui.Fade(ui.Red, 0.14))
		c.Fill(ui.Box(run.X, run.Centre().Y, run.W, 1), ui.Fade(ui.Red, 0.4))
	}
}

// runsOf yields the box of each unbroken row of the tiles on screen that pass a test.
func (e *Editor) runsOf(c *ui.Canvas, level *levels.Level, test func(image.Point) bool) iter.Seq[ui.Rect] {
	corner := func(p ui.Point) image.Point { return image.Pt(e.camera.World(p).Cell()) }
	window := c.Bounds()
	shown := image.Rectangle{corner(ui.Point{}), corner(ui.Pt(window.Right(), window.Bottom()))}.Inset(-1).Intersect(level.Bounds())
	return func(yield func(ui.Rect) bool) {
		for y := shown.Min.Y; y < shown.Max.Y; y++ {
			for x := shown.Min.X; x < shown.Max.X; x++ {
				from := x
				for x < shown.Max.X && test(image.Pt(x, y)) {
					x++
				}
				if x > from && !yield(e.tiles(image.Rect(from, y, x, y+1))) {
					return
				}
			}
		}
	}
}

// drawWarnings puts a sign at the place of each warning that has one.
func (e *Editor) drawWarnings(c *ui.Canvas) {
	warnings := e.run.warnings()
	for _, w := range warnings[:min(len(warnings), mostWarnings)] {
		if w.Object != 0 {
			at := e.camera.Point(w.At).Add(ui.Pt(0.5, -0.5).Mul(e.camera.TileSize()))
			c.Mark(ui.Disc, at, signSize+7, ui.Night)
			drawWarningSign(c, at, w)
		}
	}
}

func inkOf(w levels.Warning) ui.Color {
	if w.Unwinnable {
		return ui.Red
	}
	return ui.Amber
}

func drawWarningSign(c *ui.Canvas, at ui.Point, w levels.Warning) {
	c.Turned(ui.Triangle, at, signSize, -math.Pi/2, inkOf(w))
	c.Fill(ui.Box(at.X-1, at.Y-3, 2, 5), ui.Night)
	c.Fill(ui.Box(at.X-1, at.Y+3, 2, 2), ui.Night)
}

// sentence words a warning, with its object's title.
func (e *Editor) sentence(w levels.Warning) string {
	if o, ok := e.run.Level().Object(w.Object); ok {
		return sandbox.Title(o) + ": " + w.Cause + "."
	}
	return words.Capital(w.Cause) + "."
}

// warningAt says what is wrong at a tile, if anything is.
func (e *Editor) warningAt(tile image.Point) (string, bool) {
	warnings := e.run.warnings()
	if i := slices.IndexFunc(warnings, func(w levels.Warning) bool { return w.Object != 0 && image.Pt(w.At.Cell()) == tile }); i >= 0 {
		return e.sentence(warnings[i]), true
	}
	return "The player cannot reach the striped ground. A gap, a bridge or a raft would let him.", e.cutOff.has(tile)
}

// goTo selects what a warning is about, and looks at its place.
func (e *Editor) goTo(w levels.Warning) {
	e.use(sandbox.Select)
	e.box.Pick(w.Object)
	e.page = detailsPage
	e.camera.LookAt(w.At)
}

package editor

import (
	"math"
	"strings"

	"offguard/game/screens/editor/sandbox"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const (
	columns    = 4
	cellHeight = 60
)

// cell returns the box of a grid's cell.
func cell(grid ui.Rect, i int) ui.Rect {
	width := grid.W / columns
	return ui.Box(grid.X+float64(i%columns)*width, grid.Y+float64(i/columns)*cellHeight, width, cellHeight).Inset(1.5)
}

func gridHeight(cells int) float64 { return math.Ceil(float64(cells)/columns) * cellHeight }

// drawTools shows the tools at the top of r, and returns the room that is left.
func (e *Editor) drawTools(c *ui.Canvas, r ui.Rect) ui.Rect {
	inHand := e.box.Tool()
	for i, tool := range sandbox.Tools {
		box := cell(r, i)
		e.drawCell(c, "editor.tool."+strings.ToLower(tool.Name), box, tool.Name, tool.Kinds[0], tool == inHand, func() { e.use(tool) }, widgets.Tip(tool.Help))
		if key, ok := toolKeys[tool.Name]; ok {
			c.Text(strings.TrimPrefix(key.String(), "Digit"), ui.Pt(box.X+4, box.Y+8), ui.Bold(9), ui.Muted)
		}
	}
	y := r.Y + gridHeight(len(sandbox.Tools)) + margin
	c.Fill(ui.Box(r.X, y, r.W, 1), ui.Rule)
	return ui.Box(r.X, y+margin, r.W, r.Bottom()-y-margin)
}

// drawChoices shows the brushes and the kinds of the tool in hand.
func (e *Editor) drawChoices(c *ui.Canvas, r ui.Rect) {
	inHand, y := e.box.Tool(), r.Y
	if inHand.Paints {
		e.kit.Tabs("editor.brush", ui.Box(r.X+1, y, r.W-2, 26), sandbox.BrushNames, int(e.box.Brush), func(i int) { e.box.Brush = sandbox.Brush(i) })
		y += 26 + margin
	}
	rest := ui.Box(r.X, y, r.W, r.Bottom()-y)
	if len(inHand.Kinds) == 1 {
		drawKeys(c, rest)
		return
	}
	e.kit.Scroll("editor.kinds."+inHand.Name, rest, gridHeight(len(inHand.Kinds)), func(grid ui.Rect) {
		for i, kind := range inHand.Kinds {
			if box := cell(grid, i); box.Overlaps(rest) {
				e.drawCell(c, "editor.kind."+kind.Name, box, kind.Name, kind, kind.Name == e.box.Kind().Name, func() { e.box.Choose(i) })
			}
		}
	})
}

func (e *Editor) drawCell(c *ui.Canvas, id string, r ui.Rect, label string, kind sandbox.Kind, chosen bool, click func(), options ...widgets.Option) {
	ink, font := ui.Muted, ui.Regular(10)
	switch state := e.kit.Area(id, r, click, options...); {
	case chosen:
		c.Rounded(r, 5, ui.Teal)
		c.Rounded(r.Inset(2), 3, ui.Chosen)
		ink = ui.Bright
	case state.Hot:
		c.Framed(r, 5, ui.Hovered, ui.Faint)
		ink = ui.Bright
	default:
		c.Rounded(r, 5, ui.Raised)
	}
	e.pictures.drawIcon(c, lookOf(kind.Sample), ui.Box(r.X+4, r.Y+4, r.W-8, r.H-19))
	c.Centred(c.Fit(label, font, r.W), ui.Pt(r.Centre().X, r.Bottom()-9), font, ink)
}

// drawKeys lists the controls that no button shows, at the foot of r.
func drawKeys(c *ui.Canvas, r ui.Rect) {
	const row = 24
	keys := [][2]string{{"Arrows", "look around"}, {"Right drag", "pull the map"}, {"Wheel", "zoom"}, {"Right click", "put the tool down"}}
	for i, key := range keys {
		y := r.Bottom() - (float64(len(keys)-i)-0.5)*row
		c.Key(ui.Pt(r.X+2, y), key[0])
		c.Text(key[1], ui.Pt(r.X+84, y), ui.Regular(12), ui.Muted)
	}
}

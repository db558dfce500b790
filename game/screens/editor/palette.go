package editor

import (
	"math"
	"slices"
	"strings"

	"offguard/game/screens/editor/sandbox"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// grid lays out cells that are at least so wide, in as many columns as fit beside a scroll bar.
type grid float64

const (
	toolGrid   grid = 52
	wideGrid   grid = 72 // for longer names, where text cannot be small
	cellHeight      = 60
)

func (g grid) columns(room ui.Rect) int { return max(1, int((room.W-10)/float64(g))) }

func (g grid) height(room ui.Rect, cells int) float64 {
	return math.Ceil(float64(cells)/float64(g.columns(room))) * cellHeight
}

// drawGrid scrolls a grid within r, and calls draw for each cell that shows.
func (e *Editor) drawGrid(id string, g grid, r ui.Rect, cells int, draw func(i int, box ui.Rect)) {
	columns := g.columns(r)
	e.kit.Scroll(id, r, g.height(r, cells), func(content ui.Rect) {
		width := content.W / float64(columns)
		for i := range cells {
			if box := ui.Box(content.X+float64(i%columns)*width, content.Y+float64(i/columns)*cellHeight, width, cellHeight); box.Overlaps(r) {
				draw(i, box.Inset(1.5))
			}
		}
	})
}

// watchTools are those that are of use in a puzzle of Keep watch.
var watchTools = []string{"Select", "Erase", "Route", "Lamp"}

func (e *Editor) drawTools(c *ui.Canvas, r ui.Rect) {
	tools := sandbox.Tools
	if e.run.Presented() {
		tools = slices.DeleteFunc(slices.Clone(tools), func(t *sandbox.Tool) bool { return !slices.Contains(watchTools, t.Name) })
	}
	e.drawGrid("editor.tools", toolGrid, r, len(tools), func(i int, box ui.Rect) {
		tool := tools[i]
		e.drawCell(c, "editor.tool."+strings.ToLower(tool.Name), box, tool.Name, tool.Kinds[0], tool == e.box.Tool(), func() { e.use(tool) }, widgets.Tip(tool.Help))
		if key, ok := toolKeys[tool.Name]; ok && !c.Touch {
			c.Text(strings.TrimPrefix(key.String(), "Digit"), ui.Pt(box.X+4, box.Y+8), ui.Bold(9), ui.Muted)
		}
	})
}

// drawChoices shows the brushes and the kinds of the tool in hand.
func (e *Editor) drawChoices(c *ui.Canvas, r ui.Rect) {
	inHand, cells := e.box.Tool(), toolGrid
	if inHand.Paints {
		e.kit.Tabs("editor.brush", r.Cut(c.Target(26)), sandbox.BrushNames, int(e.box.Brush), func(i int) { e.box.Brush = sandbox.Brush(i) })
		r.Cut(margin)
	}
	if e.box.Routing() {
		e.kit.Button("editor.finish", r.Cut(c.Target(26)), "Finish the route", e.do(e.box.FinishRoute), widgets.Key("Enter"))
		r.Cut(margin)
	}
	if len(inHand.Kinds) == 1 {
		drawGestures(c, r)
		return
	}
	if c.Compact() {
		cells = wideGrid
	}
	kinds := e.box.Kinds()
	if inHand == sandbox.Guard { // their names are the designer's
		cells = wideGrid
	}
	e.drawGrid("editor.kinds."+inHand.Name, cells, r, len(kinds), func(i int, box ui.Rect) {
		kind := kinds[i]
		e.drawCell(c, "editor.kind."+kind.Name, box, kind.Name, kind, kind.Name == e.box.Kind().Name, func() { e.box.Choose(i) })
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
	e.pictures.drawIcon(c, e.lookOf(kind.Sample), ui.Box(r.X+4, r.Y+4, r.W-8, r.H-20))
	c.Centred(c.Fit(label, font, r.W), ui.Pt(r.Centre().X, r.Bottom()-10), font, ink)
}

// drawGestures lists the controls that no button shows, at the foot of r.
func drawGestures(c *ui.Canvas, r ui.Rect) {
	const row = 24
	gestures := [][2]string{{"Arrows", "look around"}, {"Right drag", "pull the map"}, {"Wheel", "zoom"}, {"Right click", "put the tool down"}}
	if c.Touch {
		gestures = [][2]string{{"Two fingers", "pull the map"}, {"Pinch", "zoom"}}
	}
	for i, gesture := range gestures {
		if y := r.Bottom() - (float64(len(gestures)-i)-0.5)*row; y-row/2 >= r.Y {
			c.Key(ui.Pt(r.X+2, y), gesture[0])
			c.Text(gesture[1], ui.Pt(r.X+96, y), ui.Regular(12), ui.Muted)
		}
	}
}

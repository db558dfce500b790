package overlay

import (
	"cmp"
	"slices"
	"strings"

	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// sheet is the one panel of a compact screen, while the dock is closed.
type sheet struct {
	mindHeight float64 // of that page, when it was last drawn
}

const finger = ui.SmallestTarget

func (s *sheet) draw(f *frame, box ui.Rect) {
	const gap = 4
	row := box.Cut(finger)
	f.button("close", row.CutRight(finger, gap), "×", Toggle)
	cells := look.Divide(row, gap, 1, 1, 1.15, 1, 1)
	f.button("guard", cells[0], "Next", PinNext)
	f.button("page", cells[1], pageLabel(f), TurnPage)
	f.button("pause", cells[2], pauseLabel(f), Pause)
	f.button("step", cells[3], "Step", TickOn)
	f.button("dock", cells[4], "More", Dock)
	if box.Cut(gap); f.a == nil {
		drawNobody(f, box)
		return
	}
	if drawTitle(f, box.Cut(44)); f.panes.ShowsMind {
		s.drawMind(f, box)
		return
	}
	if f.c.Upright() {
		drawModes(f, &box)
	}
	upper := box
	if len(f.a.Resources) > 0 {
		upper = box.Cut(box.H - finger - gap)
		box.Cut(gap)
		drawOwners(f, box)
	}
	if f.a.Machine != nil {
		drawStandalone(f, upper)
	} else if f.a.Tree.Nodes != nil {
		// Rows that a finger could pick would show little of the tree, so here it is one button.
		f.link("tree", upper, "", func() { f.panes.showNode(treePage) })
		f.tree.drawStill(f.c, upper, f.a)
	}
}

// drawOwners gives each resource a chip in one row.
func drawOwners(f *frame, row ui.Rect) {
	c, resources := f.c, f.a.Resources[:min(len(f.a.Resources), int((row.W+4)/(finger+4)))]
	for i, chip := range look.Divide(row, 4, slices.Repeat([]float64{1}, len(resources))...) {
		symbol, held := f.resource(resources[i].Name), holdingAt(f.a, resources[i], f.head.restOfTick())
		fill, title, ink := symbol.Ink, ui.Night, ui.Night
		if held.owner == "" {
			fill, title, ink = ui.Raised, symbol.Ink, ui.Faint
		} else if held.stopping {
			fill, title, ink = ui.Fade(symbol.Ink, 0.3), symbol.Ink, ui.Bright
			symbol.Shape = look.Aborted.Shape
		}
		f.askable("owner."+symbol.Name, chip, held.event)
		c.Rounded(chip, 5, fill)
		chip = chip.Inset(3)
		top := chip.Cut(chip.H / 2)
		c.Mark(symbol.Shape, top.CutLeft(9, 3).Centre(), 8, title)
		c.Label(symbol.Name, top, look.Body, title)
		if c.Measure(held.owner, look.Heavy) > chip.W {
			held.owner, _, _ = strings.Cut(held.owner, "#") // a name says more than its number
		}
		c.Label(cmp.Or(held.owner, vacancy(resources[i])), chip, look.Heavy, ink)
	}
}

// drawMind scrolls through all that the side panel of a large screen has, other than the tree.
func (s *sheet) drawMind(f *frame, box ui.Rect) {
	f.Kit.Scroll("debug.mind", box, s.mindHeight, func(rest ui.Rect) {
		top := rest.Y
		if !f.c.Upright() {
			drawModes(f, &rest)
		}
		drawThinking(f, &rest)
		if hosted := f.a.Hosted(); hosted != nil {
			drawHosted(f, rest.Cut(hostedHeight(f)), hosted)
		}
		drawResources(f, rest.Cut(resourcesHeight(f)))
		drawBlackboard(f, rest.Cut(look.HeadingHeight+float64(len(f.a.Facts))*f.target(lineHeight)))
		drawRate(f, rest.Cut(finger))
		s.mindHeight = rest.Y - top
	})
}

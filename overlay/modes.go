package overlay

import (
	"cmp"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// drawModes draws a chip for each mode, framed by its group, and takes the space that they need off the box.
func drawModes(f *frame, box *ui.Rect) {
	const gap, inset, captionHeight = 4, 4, 20
	var modes []inspect.Mode // with each group's together
	for _, mode := range f.a.Modes {
		at := len(modes)
		for i, earlier := range modes {
			if earlier.Group() == mode.Group() {
				at = i + 1
			}
		}
		modes = slices.Insert(modes, at, mode)
	}
	if len(modes) == 0 {
		return
	}
	height, widths := f.target(24)+2*inset, make([]float64, len(modes))
	if modes[0].Group() != "" {
		height += captionHeight
	}
	for i, mode := range modes {
		widths[i] = max(f.target(0), f.c.Measure(mode.Name(), look.Heavy)+4) + inset
	}
	cells, total := flow(widths, box.W, height, gap)
	justify(cells, box.W)
	for start, end := 0, 0; start < len(modes); start = end {
		for end < len(modes) && modes[end].Group() == modes[start].Group() && cells[end].Y == cells[start].Y {
			end++
		}
		group := moved(cells[start], *box)
		group.W = cells[end-1].Right() - cells[start].X
		ink, border := ui.Faint, ui.Raised
		if active := f.a.ActiveMode(); active != nil && active.Group() == modes[start].Group() {
			ink, border = ui.Bright, f.modeInk(active.Path)
		}
		f.c.Framed(group, 7, ui.Panel, border)
		f.c.Text(modes[start].Group(), ui.Pt(group.X+9, group.Y+12), look.Small, ink)
		for i := start; i < end; i++ {
			cell := moved(cells[i], *box)
			chip := ui.Box(cell.X, cell.Bottom()-inset-f.target(24), cell.W, f.target(24))
			if i == start {
				chip.CutLeft(inset, 0)
			}
			if i == end-1 {
				chip.W -= inset
			}
			drawMode(f, chip, modes[i])
		}
	}
	box.Cut(total + gap)
}

func drawMode(f *frame, chip ui.Rect, mode inspect.Mode) {
	id, name := "mode."+mode.Name(), f.a.Name
	if mode.Active {
		f.link(id, chip, "Why this mode?", func() { f.head.ask(cmp.Or(f.record.latest(name, mind.EventChoose), f.record.latest(name, trace.Mode))) })
	} else {
		f.link(id, chip, "Why not?", func() {
			f.tree.view.Select(bt.NoNode)
			f.panes.showNode(answerPage)
		})
	}
	look.State(f.c, chip, mode.Name(), mode.Active, f.modeInk(mode.Path))
	if mode.Next {
		f.c.Mark(ui.Hourglass, ui.Pt(chip.Right()-4, chip.Y), 10, f.modeInk(mode.Path))
	}
}

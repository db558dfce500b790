package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/inspect/history"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// The columns of the list, in the order in which things happen.
const (
	tickColumn = iota
	causeColumn
	abortsColumn
	cancelColumn
	releaseColumn
	ownerColumn
	columnCount
)

var (
	columnTitles = [columnCount]string{"TICK", "INTERRUPT", "ABORTS, LEAF TO ROOT", "CANCEL", "RELEASE", "NEW OWNER"}
	columnShares = [columnCount]float64{0.055, 0.235, 0.315, 0.155, 0.075, 0.165}
)

func drawInterrupts(f *frame, box ui.Rect) {
	c := f.c
	const height = 23
	interrupts := f.record.historyOf(f.a.Name).Interrupts
	if len(interrupts) == 0 {
		advice := box
		advice.Cut(height + 4)
		writeLines(c, "Nothing has interrupted this "+f.Words.Noun()+" yet. "+f.Words.Advice, &advice, 3, look.Body, ui.Faint)
	}
	if c.Compact() {
		drawInterruptCards(f, box, interrupts)
		return
	}
	var cells [columnCount]ui.Rect
	x := box.X
	for i, share := range columnShares {
		cells[i], x = ui.Box(x, box.Y, box.W*share-8, height), x+box.W*share
		c.Text(columnTitles[i], ui.Pt(cells[i].X, cells[i].Centre().Y), ui.Bold(10), ui.Muted)
	}
	for n, interrupt := range interrupts[:min(len(interrupts), int(box.H/height)-1)] {
		for i := range cells {
			cells[i].Y += height
		}
		row := ui.Box(box.X-6, cells[0].Y+1, box.W+12, height-2)
		f.askable(fmt.Sprint("interrupt.", n), row, interrupt.ID)
		c.Rounded(row, 4, ui.Fade(ui.Raised, 0.55))
		f.askable(fmt.Sprint("interrupt.", n, ".owner"), cells[ownerColumn].Inset(2), interrupt.Acquired)
		if fresh := 1 - f.seconds(f.record.Now()-interrupt.Tick)/2; fresh > 0 {
			c.Rounded(row, 4, ui.Fade(ui.Amber, 0.22*fresh))
		}
		drawInterrupt(f, cells, interrupt)
	}
}

// drawInterruptCards folds each row of the list into three lines.
func drawInterruptCards(f *frame, box ui.Rect, interrupts []*history.Interrupt) {
	const height, gap = 3*18 + 4, 4
	f.Kit.Scroll("debug.interrupts", box, float64(len(interrupts))*(height+gap), func(rest ui.Rect) {
		for n, interrupt := range interrupts {
			card := rest.Cut(height)
			rest.Cut(gap)
			f.askable(fmt.Sprint("interrupt.", n), card, interrupt.ID)
			f.c.Rounded(card, 4, ui.Fade(ui.Raised, 0.55))
			card = ui.Box(card.X+6, card.Y+2, card.W-12, card.H)
			first, second := look.Divide(card.Cut(18), 0, 1, 6), card.Cut(18)
			third := look.Divide(card.Cut(18), 4, 2.2, 1.1, 2.2)
			drawInterrupt(f, [columnCount]ui.Rect{first[0], first[1], second, third[0], third[1], third[2]}, interrupt)
		}
	})
}

// joinAborts leaves out the middle of a list that is too long, keeping its first leaves and its root.
func joinAborts(c *ui.Canvas, aborts []string, width float64) string {
	text := strings.Join(aborts, " › ")
	for keep := min(len(aborts)-2, 8); keep > 0 && c.Measure(text, look.Small) > width; keep-- {
		text = strings.Join(aborts[:keep], " › ") + " › … › " + aborts[len(aborts)-1]
	}
	return text
}

func drawInterrupt(f *frame, cells [columnCount]ui.Rect, interrupt *history.Interrupt) {
	c := f.c
	write := func(column int, text string, font ui.Font, ink ui.Color) {
		c.Label(text, cells[column], font, ink)
	}
	write(tickColumn, fmt.Sprint(interrupt.Tick), look.Body, ui.Faint)
	if cell := &cells[causeColumn]; interrupt.Count > 1 {
		cell.W -= c.RightAligned(fmt.Sprint("×", interrupt.Count), ui.Pt(cell.Right(), cell.Centre().Y), look.Heavy, ui.Gold) + 4
	}
	write(causeColumn, interrupt.Cause, look.Heavy, ui.Bright)
	write(abortsColumn, joinAborts(c, interrupt.Aborts, cells[abortsColumn].W), look.Small, ui.Amber)

	if len(interrupt.Cancels) == 0 {
		write(cancelColumn, "none needed", look.Body, ui.Faint)
	}
	write(cancelColumn, describeCancels(interrupt.Cancels), look.Body, ui.Muted)

	x, ownerInk := cells[releaseColumn].X+5, ui.Muted
	for _, name := range interrupt.Released[:min(len(interrupt.Released), 4)] {
		symbol := f.resource(name)
		c.Mark(symbol.Shape, ui.Pt(x, cells[releaseColumn].Centre().Y), 10, symbol.Ink)
		x, ownerInk = x+15, ui.Bright
	}
	write(ownerColumn, interrupt.NewOwner, look.Heavy, ownerInk)
}

// describeCancels names the cancel that the others had to wait for.
func describeCancels(cancels []history.Cancel) string {
	if len(cancels) == 0 {
		return ""
	}
	slowest := slices.MaxFunc(cancels, func(a, b history.Cancel) int { return cmp.Compare(a.Took, b.Took) })
	if i := slices.IndexFunc(cancels, func(c history.Cancel) bool { return !c.Complete }); i >= 0 {
		slowest = cancels[i]
	}
	name := fmt.Sprint("#", slowest.Instance)
	if len(cancels) > 1 {
		name += fmt.Sprint(" +", len(cancels)-1)
	}
	switch {
	case slowest.Complete:
		return name + " took " + inspect.Ticks(slowest.Took)
	case slowest.Faulted:
		return name + " is stuck"
	default:
		return name + " stopping…"
	}
}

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
	interrupts = interrupts[:max(0, min(len(interrupts), int(box.H/height)-1))]
	x, shares := box.X, columnShares
	for _, interrupt := range interrupts { // a long cause takes room from the aborts, whose middle can be left out
		const countWidth, most = 36, 0.4
		wanted := min(most, (c.Measure(interrupt.Cause, look.Heavy)+countWidth)/box.W)
		if more := wanted - shares[causeColumn]; more > 0 {
			shares[causeColumn], shares[abortsColumn] = wanted, shares[abortsColumn]-more
		}
	}
	for i, share := range shares {
		cells[i], x = ui.Box(x, box.Y, box.W*share-8, height), x+box.W*share
		c.Text(columnTitles[i], ui.Pt(cells[i].X, cells[i].Centre().Y), ui.Bold(10), ui.Muted)
	}
	for n, interrupt := range interrupts {
		for i := range cells {
			cells[i].Y += height
		}
		row := ui.Box(box.X-6, cells[0].Y+1, box.W+12, height-2)
		f.link(fmt.Sprint("interrupt.", n), row, interrupt.Cause+". Why?", func() { f.head.ask(f.record.events().Event(interrupt.ID)) })
		c.Rounded(row, 4, ui.Fade(ui.Raised, 0.55))
		f.askable(fmt.Sprint("interrupt.", n, ".owner"), cells[ownerColumn].Inset(2), interrupt.Acquired)
		if fresh := 1 - f.seconds(f.record.Now()-interrupt.Tick)/2; fresh > 0 {
			c.Rounded(row, 4, ui.Fade(ui.Amber, 0.22*fresh))
		}
		drawInterrupt(f, cells, interrupt)
	}
}

// drawInterruptCards folds each row of the list into three or four lines.
func drawInterruptCards(f *frame, box ui.Rect, interrupts []*history.Interrupt) {
	const line, gap, countWidth = 18, 4, 40
	height := func(i *history.Interrupt) float64 { // a long cause has two lines
		if f.c.Measure(i.Cause, look.Heavy) > (box.W-12)*6/7-countWidth {
			return 4*line + 4
		}
		return 3*line + 4
	}
	total := 0.0
	for _, interrupt := range interrupts {
		total += height(interrupt) + gap
	}
	f.Kit.Scroll("debug.interrupts", box, total, func(rest ui.Rect) {
		for n, interrupt := range interrupts {
			card := rest.Cut(height(interrupt))
			rest.Cut(gap)
			f.askable(fmt.Sprint("interrupt.", n), card, interrupt.ID)
			f.c.Rounded(card, 4, ui.Fade(ui.Raised, 0.55))
			card = ui.Box(card.X+6, card.Y+2, card.W-12, card.H)
			first, second := look.Divide(card.Cut(height(interrupt)-2*line-4), 0, 1, 6), card.Cut(line)
			third := look.Divide(card.Cut(line), 4, 2.2, 1.1, 2.2)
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
	cause := cells[causeColumn]
	lines := wrap(c, interrupt.Cause, look.Heavy, cause.W, int(cause.H/lineHeight))
	for _, text := range lines {
		c.Label(text, cause.Cut(cells[causeColumn].H/float64(len(lines))), look.Heavy, ui.Bright)
	}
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

package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/overlay/history"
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
	columnShares = [columnCount]float64{0.06, 0.235, 0.335, 0.16, 0.075, 0.135}
)

func (o *Overlay) drawInterrupts(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	height := box.H / (history.Kept + 1)
	var cells [columnCount]ui.Rect
	x := box.X
	for i, share := range columnShares {
		cells[i], x = ui.Box(x, box.Y, box.W*share-8, height), x+box.W*share
		c.Text(columnTitles[i], ui.Pt(cells[i].X, cells[i].Centre().Y), ui.Bold(10), ui.Muted)
	}
	interrupts := o.history.Of(g.Name()).Interrupts
	if len(interrupts) == 0 {
		c.Text("Nothing has interrupted him yet. Throw a pebble near him, or let him see you.", ui.Pt(box.X, box.Y+height*1.5), body, ui.Faint)
	}
	for _, interrupt := range interrupts {
		for i := range cells {
			cells[i].Y += height
		}
		row := ui.Box(box.X-6, cells[0].Y+1, box.W+12, height-2)
		c.Rounded(row, 4, ui.Fade(ui.Raised, 0.55))
		if fresh := 1 - float64(o.sim.World.Tick-interrupt.Tick)/(2*world.Second); fresh > 0 {
			c.Rounded(row, 4, ui.Fade(ui.Amber, 0.22*fresh))
		}
		drawInterrupt(c, cells, interrupt)
	}
}

// joinAborts leaves out the middle of a list that is too long, keeping its first leaves and its root.
func joinAborts(c *ui.Canvas, aborts []string, width float64) string {
	text := strings.Join(aborts, " › ")
	for keep := min(len(aborts)-2, 8); keep > 0 && c.Measure(text, small) > width; keep-- {
		text = strings.Join(aborts[:keep], " › ") + " › … › " + aborts[len(aborts)-1]
	}
	return text
}

func drawInterrupt(c *ui.Canvas, cells [columnCount]ui.Rect, interrupt *history.Interrupt) {
	y := cells[0].Centre().Y
	write := func(column int, text string, font ui.Font, ink ui.Color) {
		c.Text(c.Fit(text, font, cells[column].W), ui.Pt(cells[column].X, y), font, ink)
	}
	write(tickColumn, fmt.Sprint(interrupt.Tick), body, ui.Faint)
	if cell := &cells[causeColumn]; interrupt.Count > 1 {
		cell.W -= c.RightAligned(fmt.Sprint("×", interrupt.Count), ui.Pt(cell.Right(), y), heavy, ui.Gold) + 4
	}
	write(causeColumn, interrupt.Cause, heavy, ui.Bright)
	write(abortsColumn, joinAborts(c, interrupt.Aborts, cells[abortsColumn].W), small, ui.Amber)

	if len(interrupt.Cancels) == 0 {
		write(cancelColumn, "none needed", body, ui.Faint)
	}
	write(cancelColumn, describeCancels(interrupt.Cancels), body, ui.Muted)

	x, ownerInk := cells[releaseColumn].X+5, ui.Muted
	for _, look := range resourceLooks {
		if slices.Contains(interrupt.Released, look.name) {
			c.Mark(look.shape, ui.Pt(x, y), 10, look.ink)
			x, ownerInk = x+15, ui.Bright
		}
	}
	write(ownerColumn, interrupt.NewOwner, heavy, ownerInk)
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
		return name + " took " + ticks(slowest.Took)
	case slowest.Faulted:
		return name + " is stuck"
	default:
		return name + " stopping…"
	}
}

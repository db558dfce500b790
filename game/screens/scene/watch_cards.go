package scene

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/game/screens/menu"
	"offguard/game/screens/view"
	"offguard/game/simulation/world"
	"offguard/game/watch"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func (w *watchScreen) draw(c *ui.Canvas) {
	p := w.play
	room := p.free(c.Screen)
	c.Clipped(room, func() {
		p.view.DrawFloor(c)
		p.overlay.DrawMarks(c)
		p.view.DrawAbove(c, view.Aim{})
	})
	w.drawBar(c, room)
	notes := ui.Notes{Bounds: w.free(c.Screen).Inset(4), Arena: p.view.Arena()}
	p.taken = append(p.view.Marks(), p.view.ThiefBox())
	notes.Clear = slices.Concat(p.taken, p.kit.Taken(), p.notices.Boxes(), p.view.Attackers())
	p.overlay.NoteLabels(c, &notes)
	p.view.NoteSigns(c, &notes)
	notes.Draw()
	p.overlay.DrawPanels(c)
}

// barButton is one of the things that the captain can do.
type barButton struct {
	id, label string
	do        func()
	next      bool // it is the likely next step
}

func (w *watchScreen) buttons() []barButton {
	p := w.play
	lost := !p.Behind() && p.Sim.World.Thief.Outcome != world.Lost
	all := []barButton{
		{"why", "Why?", w.askWhy, lost && !w.looked},
		{"mend", "Mend", w.mend, w.looked && !w.mending && !w.Solved()},
		{"spend", "Spend", w.spend, false},
		{"hint", "Hint", w.askHint, false},
		{"orders", "Menu", w.showOrders, false},
	}
	return slices.DeleteFunc(all, func(b barButton) bool { return b.id == "spend" && w.Budget == 0 })
}

// drawBar has the nights, the buttons and a line of advice, across the top of a room.
func (w *watchScreen) drawBar(c *ui.Canvas, room ui.Rect) {
	const gap = 6
	p, edge, nightsWidth, padding, opener, font := w.play, 12.0, 150.0, 40.0, 164.0, ui.Regular(14)
	if c.Compact() {
		edge, nightsWidth, padding, opener, font = 8, 112, 13, 82, ui.Regular(12)
	}
	if p.overlay.Open {
		opener = 0
	}
	inside, height := room.Inset(edge), c.Target(32)
	row := ui.Box(inside.X, inside.Y, inside.W-opener, height)
	take := func(width float64) ui.Rect {
		if row.W < width {
			row = ui.Box(inside.X, row.Bottom()+gap, inside.W, height)
		}
		return row.CutLeft(width, gap)
	}
	nights, buttons := take(nightsWidth), w.buttons()
	boxes := make([]ui.Rect, len(buttons))
	for i, b := range buttons {
		boxes[i] = take(c.Target(c.Measure(b.label, ui.Regular(15)) + padding))
	}
	lines := c.Wrap(w.message(), font, inside.W)
	text := ui.Box(inside.X, row.Bottom()+gap, inside.W, font.LineHeight()*float64(len(lines)))
	bar := ui.Box(room.X, room.Y, room.W, text.Bottom()+gap-room.Y)
	c.Fill(bar, ui.Panel)
	c.Fill(ui.Box(bar.X, bar.Bottom(), bar.W, 1), ui.Rule)
	p.kit.Cover(bar)
	w.barBelow = bar.H

	w.drawNights(c, nights)
	for i, b := range buttons {
		p.kit.Button("watch."+b.id, boxes[i], b.label, b.do, widgets.Primary(b.next))
	}
	if title := ui.Bold(16); c.Measure(w.Title, title) < row.W-2*gap {
		c.RightAligned(w.Title, ui.Pt(row.Right()-gap, row.Centre().Y), title, ui.Gold)
	}
	c.Paragraph(lines, text, font, ui.Bright, false)
}

var nightMarks = [...]struct {
	shape ui.Shape
	ink   ui.Color
}{watch.Unchecked: {ui.Ring, ui.Faint}, watch.Caught: {ui.Tick, ui.Green}, watch.Lost: {ui.Cross, ui.Red}}

func (w *watchScreen) drawNights(c *ui.Canvas, box ui.Rect) {
	border := ui.Rule
	if w.play.kit.Area("watch.night", box, w.nextNight, widgets.Tip("Each night the thief's timing differs. Watch another")).Hot {
		border = ui.Teal
	}
	c.Framed(box, 5, ui.Raised, border)
	pitch := (box.W - 8) / float64(len(w.Nights))
	for i, night := range w.Nights {
		at := ui.Pt(box.X+4+pitch*(float64(i)+0.5), box.Centre().Y)
		if c.Mark(nightMarks[night].shape, at, 10, nightMarks[night].ink); i == w.night {
			c.Fill(ui.Box(at.X-6, at.Y+9, 12, 2), ui.Bright)
		}
	}
}

func (w *watchScreen) purse() string {
	return fmt.Sprint(w.Budget-w.Spent, " of ", inspect.Count(int64(w.Budget), "coin"), " left")
}

// message says how things stand, and what to do next.
func (w *watchScreen) message() string {
	p, lost, nights := w.play, w.Count(watch.Lost), len(w.Nights)
	outcome, night := p.Sim.World.Thief.Outcome, fmt.Sprintf("Night %d of %d. ", w.night+1, nights)
	switch hints := min(w.Answer.Hints, len(w.Hints)); {
	case w.Solved():
		return fmt.Sprintf("He is caught on all %d nights.", nights)
	case w.trouble != "" && !p.Behind():
		return night + "It ended with the thief still at large: " + w.trouble + "."
	case outcome == world.Lost && lost > 0:
		return night + "Caught! But he gets away on " + inspect.Count(int64(lost), "other night") + ". Choose the row of nights to see one."
	case outcome == world.Lost:
		return night + "Caught! The other nights are being played."
	case hints > 0 && (p.Paused && p.Behind() || p.overlay.Docked()):
		return "Hint: " + w.Hints[hints-1]
	case w.mending && p.overlay.Docked() && p.Paused && p.Behind():
		return "Choose a node in the editor's tree, change a setting, and Apply. Every night is then played again."
	case w.Untouched() && w.night == 0 && p.Paused && p.overlay.Open && p.Sim.World.Tick == w.moment():
		return w.Look
	case outcome == world.Won && !w.looked:
		return night + "He got away. Ask Why? to go back and see what your guard was thinking."
	case outcome == world.Won:
		return night + "He got away again. Ask Why?, or take a hint."
	case p.Paused && p.overlay.Open:
		return "His mind is a tree: the lit branch is what he is doing, and higher ones matter more. Choose any node to ask about it, and Mend to change it."
	case w.Budget > 0:
		return night + w.standing() + " " + w.purse() + "."
	default:
		return night + w.standing()
	}
}

// standing tells of the fault until something has been changed, and then of how that has gone.
func (w *watchScreen) standing() string {
	switch lost := w.Count(watch.Lost); {
	case w.Untouched():
		return w.Idea
	case lost == 0:
		return "Your orders are being tried."
	default:
		return "With your orders he still gets away on " + inspect.Count(int64(lost), "night") + "."
	}
}

func (w *watchScreen) askHint() {
	if w.Answer.Hints == 0 {
		w.anotherHint()
		return
	}
	given := min(w.Answer.Hints, len(w.Hints))
	answers := []menu.Answer{{ID: "ok", Label: "OK"}}
	if given < len(w.Hints) {
		answers = append(answers, menu.Answer{ID: "another", Label: "Another hint", Do: w.anotherHint})
	}
	w.play.menu.Ask(fmt.Sprintf("Hint %d of %d", given, len(w.Hints)), strings.Join(w.Hints[:given], " "), answers...)
}

func (w *watchScreen) anotherHint() {
	w.Answer.Hints++
	w.keep()
	w.askHint()
}

func (w *watchScreen) showOrders() {
	w.play.menu.Ask(w.Title, w.Brief, menu.Answer{ID: "watch", Label: "Carry on"},
		menu.Answer{ID: "again", Label: "Watch again", Do: func() { w.report(w.show(w.night)) }},
		menu.Answer{ID: "reset", Label: "Start over", Do: w.confirmStartOver}, menu.Answer{ID: "leave", Label: "Leave", Do: w.leave})
}

func (w *watchScreen) confirmStartOver() {
	w.play.menu.Ask("Start over?", "Your changes to this watch will be gone for good.", menu.Answer{ID: "cancel", Label: "Keep them"},
		menu.Answer{ID: "confirm", Label: "Start over", Do: func() {
			err := w.opener.openWatch(w.Puzzle, w.entry, watch.Answer{Hints: w.Answer.Hints})
			if w.report(err); err == nil {
				w.opener.onWatch().keep()
			}
		}})
}

func (w *watchScreen) praise() {
	puzzles := watch.Puzzles()
	onward := menu.Answer{ID: "leave", Label: "All watches", Do: w.leave}
	if next := slices.Index(puzzles, w.Puzzle) + 1; next < len(puzzles) {
		onward = menu.Answer{ID: "next", Label: "Next watch", Do: func() { w.opener.OpenWatch(puzzles[next].Name) }}
	}
	w.play.menu.Ask(fmt.Sprintf("Caught on all %d nights", len(w.Nights)), w.Lesson, onward, menu.Answer{ID: "stay", Label: "Stay here"})
}

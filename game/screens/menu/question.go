package menu

import (
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Answer is a button under a question. Its name in the kit is "answer." and its ID. Do may be nil.
type Answer struct {
	ID, Label string
	Do        func()
}

type question struct {
	title, text string
	answers     []Answer
}

// Ask puts a question over everything. The focus starts on the first answer, and going back gives none.
func (m *Menu) Ask(title, text string, answers ...Answer) {
	m.push(Question)
	m.question = question{title, text, answers}
}

// Tell shows a message until it is dismissed.
func (m *Menu) Tell(title, text string) { m.Ask(title, text, Answer{ID: "ok", Label: "OK"}) }

// Asking returns the text of the question on screen, or "".
func (m *Menu) Asking() string {
	if m.Showing() != Question {
		return ""
	}
	return m.question.title + ". " + m.question.text
}

func (m *Menu) drawQuestion(c *ui.Canvas) {
	const gap = 8
	q, font, heavy, padding, button := m.question, ui.Regular(pick(c, 15, 14)), ui.Bold(pick(c, 22, 18)), pick(c, 26, 14), c.Target(40)
	window := c.Bounds().Inset(8)
	width := min(600, window.W) - 2*padding
	title, lines, widest := c.WrapTo(q.title, heavy, width, 2), c.Wrap(q.text, font, width-10), 0.0
	for _, answer := range q.answers {
		widest = max(widest, c.Measure(answer.Label, ui.Regular(15))+24)
	}
	rows := 1
	if widest*float64(len(q.answers)) > width && c.Upright() {
		rows = len(q.answers)
	}
	head, text, foot := heavy.LineHeight()*float64(len(title))+gap, font.LineHeight()*float64(len(lines)), (button+gap)*float64(rows)-gap
	card := ui.Around(window.Centre(), width+2*padding, min(window.H, 420, head+text+foot+3*padding))
	c.Fill(c.Bounds(), ui.Fade(ui.Night, 0.6))
	m.kit.Panel(card)
	rest := card.Inset(padding)
	c.Paragraph(title, rest.Cut(head), heavy, ui.Gold, false)
	m.kit.Scroll("question.text", rest.Cut(rest.H-foot-gap), text, func(box ui.Rect) { c.Paragraph(lines, box, font, ui.Bright, false) })
	rest.Cut(gap)
	row := rest.CutRight(min(width, 200*float64(len(q.answers))), 0)
	for i, answer := range q.answers {
		box := share(row, i, len(q.answers))
		if rows > 1 {
			box = ui.Box(card.X+padding, row.Y+float64(i)*(button+gap), width, button)
		}
		m.kit.Button("answer."+answer.ID, box, answer.Label, func() {
			if m.Showing() != Question { // it was answered since the last frame was drawn
				return
			}
			if m.Back(); answer.Do != nil {
				answer.Do()
			}
		}, widgets.Primary(i == 0))
	}
}

// share returns one of several equal parts of a row.
func share(row ui.Rect, i, of int) ui.Rect {
	const gap = 8
	width := (row.W + gap) / float64(of)
	return ui.Box(row.X+float64(i)*width, row.Y, width-gap, row.H)
}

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
	const width, padding, mostLines = 600, 26, 12
	q, font := m.question, ui.Regular(15)
	lines := c.Wrap(q.text, font, width-2*padding)
	lines = lines[:min(len(lines), mostLines)]
	card := ui.Around(c.Bounds().Centre(), width, 150+float64(len(lines))*font.LineHeight())
	c.Fill(c.Bounds(), ui.Fade(ui.Night, 0.6))
	m.kit.Panel(card)
	rest := card.Inset(padding)
	c.Text(c.Fit(q.title, ui.Bold(22), rest.W), ui.Pt(rest.X, rest.Cut(38).Y+12), ui.Bold(22), ui.Gold)
	c.Paragraph(lines, rest, font, ui.Bright, false)
	row := ui.Box(rest.X, rest.Bottom()-40, min(rest.W, 200*float64(len(q.answers))), 40)
	row.X = rest.Right() - row.W
	for i, answer := range q.answers {
		m.kit.Button("answer."+answer.ID, share(row, i, len(q.answers)), answer.Label, func() {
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

package menu

import (
	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// crowdSizes are the slider's stops, each about half as large again as the last.
var crowdSizes = [...]int{10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 7000, 10_000, 15_000, 20_000}

const (
	usualCrowd     = 12 // of crowdSizes
	stopsInTenfold = 6
)

func (m *Menu) drawCrowd(c *ui.Canvas) {
	const story = "The town grows with its watch. Every guard in it patrols, listens and searches, with the mind " +
		"that he has in the missions. While you play, a panel shows where the time goes."
	font, guards := ui.Regular(pick(c, 15, 13)), crowdSizes[m.crowd]
	column := m.column(c, min(520, c.Bounds().W-60), pick(c, 380, 310))
	m.drawHeading(c, &column, "The crowd", "How many guards can your machine keep thinking?")
	column.CutLeft(0, 4)
	controls := pick(c, 52, 40) + c.Target(36) + pick(c, 44, 22) + 42
	c.Paragraph(c.WrapTo(story, font, column.W, int((column.H-controls)/font.LineHeight())), column, font, ui.Bright, false)
	column.Cut(column.H - controls)

	count := ui.Pt(column.X, column.Cut(pick(c, 52, 40)).Centre().Y)
	count.X += c.Text(words.Thousands(guards), count, ui.Bold(pick(c, 40, 32)), ui.Gold) + 10
	c.Text("guards", count.Add(ui.Pt(0, pick(c, 8, 5))), ui.Regular(18), ui.Muted)
	last := len(crowdSizes) - 1
	m.kit.Slider("crowd.guards", column.Cut(c.Target(36)), float64(m.crowd), widgets.Range{Max: float64(last), Step: 1},
		func(stop float64) { m.crowd = int(stop) }, widgets.First(true))
	scale := column.Cut(pick(c, 44, 22))
	for stop := 0; stop <= last; stop += stopsInTenfold {
		label, at := words.Thousands(crowdSizes[stop]), ui.Pt(scale.X+9+(scale.W-18)*float64(stop)/float64(last), scale.Y+7)
		c.Label(label, ui.Around(at, c.Measure(label, ui.Regular(12)), 14).Inside(scale), ui.Regular(12), ui.Faint)
	}
	m.kit.Button("crowd.play", column.Cut(42), "Enter the town", func() { m.host.OpenCrowd(guards) })
}

package menu

import (
	"offguard/game/screens/input"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Result is how a run ended.
type Result struct {
	Won    bool
	Title  string
	Story  string // such as who caught the thief, and why
	Rating world.Rating
	Note   string // about the time or progress
	Next   Entry  // the mission that follows, if there is one
}

func (m *Menu) restartKey() string {
	prompts := m.reader.Prompts()
	return prompts.Pick(prompts.For(input.Restart), "")
}

// DrawResult paints the end of a run. It sits low in free, so that it does not hide how the run ended.
func (m *Menu) DrawResult(c *ui.Canvas, free ui.Rect, r Result) {
	const width, padding, ratingsHeight = 620, 20, 68
	font, ink := ui.Regular(15), ui.Red
	story := c.Wrap(r.Story, font, width-2*padding)
	height := 156 + font.LineHeight()*float64(len(story))
	if r.Won {
		height, ink = height+ratingsHeight, ui.Gold
	}
	if r.Note != "" {
		height += 22
	}
	card := ui.Box(free.Centre().X-width/2, free.Bottom()-height-14, width, height)
	m.kit.Panel(card)
	rest := card.Inset(padding)
	c.Centred(c.Fit(r.Title, ui.Bold(28), rest.W), ui.Pt(rest.Centre().X, rest.Cut(38).Y+14), ui.Bold(28), ink)
	rest.Cut(c.Paragraph(story, rest, font, ui.Bright, true) + 10)
	if r.Won {
		row := rest.Cut(ratingsHeight)
		row.H -= 10
		drawRating(c, share(row, 0, 3), r.Rating.Unseen, "Unseen", "Seen")
		drawRating(c, share(row, 1, 3), r.Rating.Harmless, "No harm done", "Harm done")
		drawTile(c, share(row, 2, 3), ui.Hourglass, words.Clock(r.Rating.Ticks), ui.Gold)
	}
	if r.Note != "" {
		c.Centred(c.Fit(r.Note, ui.Regular(13), rest.W), ui.Pt(rest.Centre().X, rest.Cut(22).Y+6), ui.Regular(13), ui.Muted)
	}
	m.drawResultButtons(rest, r)
}

// DrawBriefResult is DrawResult in one strip, for when panels leave little of the world.
func (m *Menu) DrawBriefResult(c *ui.Canvas, free ui.Rect, r Result) {
	const buttonWidth = 130
	font := ui.Regular(14)
	lines := c.Wrap(r.Title+". "+r.Story, font, free.W-buttonWidth-72)
	height := max(48, 16+font.LineHeight()*float64(len(lines)))
	strip := ui.Box(free.X+12, free.Bottom()-height-8, free.W-24, height)
	m.kit.Panel(strip)
	c.Paragraph(lines, ui.Box(strip.X+16, strip.Centre().Y-font.LineHeight()*float64(len(lines))/2, 0, 0), font, ui.Bright, false)
	m.kit.Button("results.again", ui.Box(strip.Right()-buttonWidth-8, strip.Centre().Y-16, buttonWidth, 32), "Play again", m.host.Restart, widgets.Key(m.restartKey()))
}

func (m *Menu) drawResultButtons(rest ui.Rect, r Result) {
	kit, prompts := m.kit, m.reader.Prompts()
	row, onward := rest.Cut(38), r.Won && r.Next.Name != ""
	again := widgets.Key(m.restartKey())
	switch {
	case onward:
		kit.Button("results.next", share(row, 0, 2), "Next: "+r.Next.Title, func() { m.host.OpenMission(r.Next.Name) },
			widgets.Key(prompts.Pick("N", "")), widgets.Primary(true))
		kit.Button("results.again", share(row, 1, 2), "Play again", m.host.Restart, again)
	case r.Won:
		kit.Button("results.again", row, "Play again", m.host.Restart, again, widgets.Primary(true))
	default:
		kit.Button("results.again", share(row, 0, 2), "Try again", m.host.Restart, again, widgets.Primary(true))
		kit.Button("results.load", share(row, 1, 2), "Quick load", m.host.QuickLoad, widgets.Key(prompts.Pick("F9", "")))
	}
	row = ui.Box(rest.X, rest.Y+8, rest.W, 30)
	kit.Button("results.watch", share(row, 0, 3), "Watch the replay", m.host.WatchReplay)
	kit.Button("results.export", share(row, 1, 3), "Export the replay", m.host.ExportReplay)
	kit.Button("results.missions", share(row, 2, 3), "Missions", func() { m.host.Leave(Missions) })
}

func drawRating(c *ui.Canvas, box ui.Rect, earned bool, yes, no string) {
	if earned {
		drawTile(c, box, ui.Tick, yes, ui.Green)
	} else {
		drawTile(c, box, ui.Cross, no, ui.Muted)
	}
}

func drawTile(c *ui.Canvas, box ui.Rect, shape ui.Shape, label string, ink ui.Color) {
	c.Rounded(box, 8, ui.Night)
	x := box.Centre().X - (c.Measure(label, ui.Bold(17))+28)/2
	c.Mark(shape, ui.Pt(x+9, box.Centre().Y), 18, ink)
	c.Text(label, ui.Pt(x+28, box.Centre().Y), ui.Bold(17), ink)
}

package menu

import (
	"fmt"

	"offguard/game/screens/input"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Result is how a run ended.
type Result struct {
	Won       bool
	Title     string
	Story     string // such as who caught the thief, and why
	Rating    world.Rating
	Valuables int    // that the level has
	List      Screen // that the level is chosen from
	Note      string // about the time or progress
	Saved     bool   // there is a quick save to go back to
	Next      Entry  // the mission that follows, if there is one
}

func (m *Menu) restartKey() string {
	prompts := m.reader.Prompts()
	return prompts.Pick(prompts.For(input.Restart), "")
}

// DrawResult paints the end of a run. It sits low in free, so that it does not hide how the run ended.
func (m *Menu) DrawResult(c *ui.Canvas, free ui.Rect, r Result) {
	const gap = 8
	font, heavy, small, ink := ui.Regular(pick(c, 15, 13)), ui.Bold(pick(c, 28, 20)), ui.Regular(pick(c, 13, 12)), ui.Red
	free = free.Inset(pick(c, 14, 6))
	padding, ratings := pick(c, 20, 10), 0.0
	if r.Won {
		ratings, ink = pick(c, 68, 38), ui.Gold
	}
	width := min(620, free.W) - 2*padding
	title, note := c.WrapTo(r.Title, heavy, width, 2), c.Wrap(r.Note, small, width)
	height := 2*padding + heavy.LineHeight()*float64(len(title)) + ratings + small.LineHeight()*float64(len(note)) + c.Target(38) + c.Target(30) + 2*gap
	story := c.WrapTo(r.Story, font, width, int((free.H-height)/font.LineHeight()))
	height += font.LineHeight() * float64(len(story))
	card := ui.Box(free.Centre().X-width/2-padding, free.Bottom()-height, width+2*padding, height)
	m.kit.Panel(card)
	rest := card.Inset(padding)
	rest.Cut(c.Paragraph(title, rest, heavy, ink, true))
	rest.Cut(c.Paragraph(story, rest, font, ui.Bright, true))
	if r.Won {
		row := rest.Cut(ratings)
		row.Cut(gap)
		drawRatings(c, row, r)
	}
	rest.Cut(gap / 2)
	rest.Cut(c.Paragraph(note, rest, small, ui.Muted, true) + gap/2)
	m.drawResultButtons(c, rest, r)
}

// DrawBriefResult is DrawResult in one strip, for when panels leave little of the world.
func (m *Menu) DrawBriefResult(c *ui.Canvas, free ui.Rect, r Result) {
	button, font := ui.Pt(pick(c, 130, 96), c.Target(32)), ui.Regular(pick(c, 14, 13))
	lines := c.WrapTo(r.Title+". "+r.Story, font, free.W-button.X-48, int(free.H/4/font.LineHeight()))
	height := max(button.Y, font.LineHeight()*float64(len(lines))) + 16
	strip := ui.Box(free.X+8, free.Bottom()-height-8, free.W-16, height)
	m.kit.Panel(strip)
	c.Paragraph(lines, ui.Box(strip.X+14, strip.Centre().Y-font.LineHeight()*float64(len(lines))/2, 0, 0), font, ui.Bright, false)
	m.kit.Button("results.again", ui.Box(strip.Right()-button.X-8, strip.Centre().Y-button.Y/2, button.X, button.Y), "Play again", m.host.Restart, widgets.Key(m.restartKey()))
}

func (m *Menu) drawResultButtons(c *ui.Canvas, rest ui.Rect, r Result) {
	kit, prompts := m.kit, m.reader.Prompts()
	row, onward := rest.Cut(c.Target(38)), r.Won && r.Next.Name != ""
	again := widgets.Key(m.restartKey())
	switch {
	case onward:
		kit.Button("results.next", share(row, 0, 2), "Next: "+r.Next.Title, func() { m.host.OpenMission(r.Next.Name) },
			widgets.Key(prompts.Pick("N", "")), widgets.Primary(true))
		kit.Button("results.again", share(row, 1, 2), "Play again", m.host.Restart, again)
	case r.Won:
		kit.Button("results.again", row, "Play again", m.host.Restart, again, widgets.Primary(true))
	case !r.Saved:
		kit.Button("results.again", row, "Try again", m.host.Restart, again, widgets.Primary(true))
	default:
		kit.Button("results.again", share(row, 0, 2), "Try again", m.host.Restart, again, widgets.Primary(true))
		kit.Button("results.load", share(row, 1, 2), "Quick load", m.host.QuickLoad, widgets.Key(prompts.Pick("F9", "")))
	}
	row = ui.Box(rest.X, rest.Y+8, rest.W, c.Target(30))
	kit.Button("results.watch", share(row, 0, 3), "Watch replay", m.host.WatchReplay)
	kit.Button("results.export", share(row, 1, 3), "Export replay", m.host.ExportReplay)
	kit.Button("results.missions", share(row, 2, 3), words.Capital(string(r.List)), func() { m.host.Leave(r.List) })
}

func drawRatings(c *ui.Canvas, row ui.Rect, r Result) {
	tiles := 3
	if r.Valuables > 0 {
		tiles++
		drawTile(c, share(row, 3, tiles), ui.Diamond, fmt.Sprintf("%d of %d", r.Rating.Valuables, r.Valuables), ui.Gold)
	}
	drawRating(c, share(row, 0, tiles), r.Rating.Unseen, "Unseen", "Seen")
	drawRating(c, share(row, 1, tiles), r.Rating.Harmless, "No harm", "Harm")
	drawTile(c, share(row, 2, tiles), ui.Hourglass, words.Clock(r.Rating.Ticks), ui.Gold)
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
	size := pick(c, 17, 12)
	x := box.Centre().X - (c.Measure(label, ui.Bold(size))+1.5*size)/2
	c.Mark(shape, ui.Pt(x+size/2, box.Centre().Y), size, ink)
	c.Text(label, ui.Pt(x+1.5*size, box.Centre().Y), ui.Bold(size), ink)
}

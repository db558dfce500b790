package menu

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// listColumn is the room of a list.
func (m *Menu) listColumn(c *ui.Canvas) ui.Rect {
	const noticeWidth = 180
	return m.column(c, min(520, c.Bounds().W-noticeWidth), pick(c, 620, 1000))
}

// Previewing names the level that the focus is on, for the scene behind the menu to show, or returns "".
func (m *Menu) Previewing() string {
	list, name, _ := strings.Cut(m.kit.Focused(), ".")
	if list != string(Missions) && list != string(Heists) && list != string(Sandbox) {
		return ""
	}
	return name
}

func (m *Menu) won(mission Entry) bool {
	_, won := m.Progress.Won[mission.Name]
	return won
}

func (m *Menu) tally() string {
	left := slices.DeleteFunc(slices.Clone(m.Missions), m.won)
	return fmt.Sprintf("%d of %d won", len(m.Missions)-len(left), len(m.Missions))
}

func (m *Menu) drawMissions(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Missions", m.tally()+". Difficulty: "+m.Settings.Difficulty.String()+".")
	next := max(0, slices.IndexFunc(m.Missions, func(e Entry) bool { return !m.won(e) }))
	m.drawEntries(c, column, m.Missions, next, m.host.OpenMission, m.record)
}

func (m *Menu) drawHeists(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Heists", "Places that nobody has robbed before. Difficulty: "+m.Settings.Difficulty.String()+".")
	m.drawEntries(c, column, m.Heists, 0, m.host.OpenMission, m.record)
}

// record says how far the player has got with a mission or a heist.
func (m *Menu) record(mission Entry) (tags []tag) {
	if time, begun := m.Unfinished[mission.Name]; begun {
		tags = append(tags, tag{ui.Triangle, "Resume at " + time, ui.Teal})
	}
	best, won := m.Progress.Won[mission.Name]
	if won {
		tags = append(tags, rating("Unseen", best.Unseen), rating("No harm", best.Harmless), tag{ui.Hourglass, words.Clock(best.Ticks), ui.Gold})
	}
	if best.Valuables > 0 {
		tags = append(tags, tag{ui.Diamond, strconv.Itoa(best.Valuables), ui.Gold})
	}
	return tags
}

// tag is a short fact about an entry.
type tag struct {
	shape ui.Shape
	text  string
	ink   ui.Color
}

func rating(name string, earned bool) tag {
	if earned {
		return tag{ui.Tick, name, ui.Green}
	}
	return tag{ui.Ring, name, ui.Faint}
}

func (t tag) width(c *ui.Canvas) float64 { return c.Measure(t.text, ui.Regular(12)) + 22 }

// drawTags draws a row of them that starts at p.
func drawTags(c *ui.Canvas, p ui.Point, tags []tag) {
	for _, t := range tags {
		c.Mark(t.shape, ui.Pt(p.X+5, p.Y), 10, t.ink)
		c.Text(t.text, ui.Pt(p.X+14, p.Y), ui.Regular(12), t.ink)
		p.X += t.width(c)
	}
}

func (m *Menu) drawSandbox(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Sandbox", "Choose a map to change, or drop a Tiled map or a replay here.")
	maps := slices.Concat([]Entry{{"", "An empty yard", "Four walls, a thief and the loot. The rest is yours to build."}}, m.Maps, m.Missions, m.Heists[:min(1, len(m.Heists))])
	m.drawEntries(c, column, maps, 0, m.host.OpenSandbox, nil)
}

func (m *Menu) drawSaves(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Saves", "The game keeps your runs, replays and maps as you go.")
	m.drawEntries(c, column, m.Saves, 0, m.host.OpenSaved, nil)
}

func (m *Menu) drawLessons(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Lessons", "Short scenes that take a guard's mind apart, one idea at a time.")
	m.drawEntries(c, column, m.Lessons, 0, m.host.OpenLesson, nil)
}

// drawEntries lists titles with their ideas. tags may be nil.
func (m *Menu) drawEntries(c *ui.Canvas, column ui.Rect, entries []Entry, first int, open func(name string), tags func(Entry) []tag) {
	const titleHeight, mostTitleLines, mostLines, barWidth = 22, 2, 3, 10
	type card struct {
		title, idea []string
		tags        []tag
		tagsWidth   float64
		tagsBelow   bool
		text, all   float64 // heights
	}
	list, heavy, font, width := string(m.Showing()), ui.Bold(pick(c, 18, 16)), ui.Regular(13), rowText(c, column).W-barWidth
	cards, total := make([]card, len(entries)), 0.0
	for i, entry := range entries {
		k := card{title: c.WrapTo(entry.Title, heavy, width, mostTitleLines), idea: c.WrapTo(entry.Idea, font, width, mostLines)}
		if k.text = titleHeight*float64(len(k.title)) + font.LineHeight()*float64(len(k.idea)); tags != nil {
			k.tags = tags(entry)
		}
		for _, t := range k.tags {
			k.tagsWidth += t.width(c)
		}
		if k.tagsBelow = len(k.tags) > 0 && c.Measure(entry.Title, heavy)+k.tagsWidth > width; k.tagsBelow {
			k.text += font.LineHeight()
		}
		k.all = max(k.text+16, min(76, math.Floor(column.H/float64(len(entries)))))
		cards[i], total = k, total+k.all
	}
	m.kit.Scroll("list."+list, column, total, func(rest ui.Rect) {
		for i, entry := range entries {
			k, ink := cards[i], ui.Muted
			text, hot := m.drawRow(c, list+"."+entry.Name, rest.Cut(k.all), func() { open(entry.Name) }, widgets.First(i == first))
			if hot {
				ink = ui.Bright
			}
			text.Cut((k.all - k.text) / 2)
			var title ui.Rect
			for _, line := range k.title {
				title = text.Cut(titleHeight)
				c.Label(line, title, heavy, ui.Bright)
			}
			if text.Cut(c.Paragraph(k.idea, text, font, ink, false)); k.tagsBelow {
				title = text.Cut(font.LineHeight())
			} else {
				title.X = title.Right() - k.tagsWidth + 8
			}
			drawTags(c, ui.Pt(title.X, title.Centre().Y), k.tags)
		}
	})
}

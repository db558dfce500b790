package menu

import (
	"fmt"
	"slices"
	"strings"

	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const listWidth = 520

// Previewing names the level that the focus is on, for the scene behind the menu to show, or returns "".
func (m *Menu) Previewing() string {
	list, name, _ := strings.Cut(m.kit.Focused(), ".")
	if list != string(Missions) && list != string(Sandbox) {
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
	column := shade(c, listWidth)
	m.drawHeading(c, &column, "Missions", m.tally()+". Difficulty: "+m.Settings.Difficulty.String()+".")
	next := max(0, slices.IndexFunc(m.Missions, func(e Entry) bool { return !m.won(e) }))
	m.drawEntries(c, column, m.Missions, next, m.host.OpenMission, func(mission Entry, at ui.Point) {
		best, won := m.Progress.Won[mission.Name]
		if time, begun := m.Unfinished[mission.Name]; begun {
			c.RightAligned("Resume at "+time, at, ui.Bold(13), ui.Teal)
			return
		}
		if !won {
			return
		}
		at.X -= c.RightAligned(words.Clock(best.Ticks), at, ui.Bold(13), ui.Gold) + 14
		at.X -= drawBadge(c, at, "No harm", best.Harmless) + 12
		drawBadge(c, at, "Unseen", best.Unseen)
	})
}

// drawBadge draws a rating that ends at p, and returns its width.
func drawBadge(c *ui.Canvas, p ui.Point, label string, earned bool) float64 {
	shape, ink := ui.Ring, ui.Faint
	if earned {
		shape, ink = ui.Tick, ui.Green
	}
	width := c.RightAligned(label, p, ui.Regular(12), ink) + 15
	c.Mark(shape, ui.Pt(p.X-width+5, p.Y), 10, ink)
	return width
}

func (m *Menu) drawSandbox(c *ui.Canvas) {
	column := shade(c, listWidth)
	m.drawHeading(c, &column, "Sandbox", "Choose a map to change, or drop a Tiled map or a replay here.")
	maps := slices.Concat([]Entry{{"", "An empty yard", "Four walls, a thief and the loot. The rest is yours to build."}}, m.Maps, m.Missions)
	m.drawEntries(c, column, maps, 0, m.host.OpenSandbox, nil)
}

func (m *Menu) drawSaves(c *ui.Canvas) {
	column := shade(c, listWidth)
	m.drawHeading(c, &column, "Saves", "The game keeps your runs, replays and maps as you go.")
	m.drawEntries(c, column, m.Saves, 0, m.host.OpenSaved, nil)
}

func (m *Menu) drawLessons(c *ui.Canvas) {
	column := shade(c, listWidth)
	m.drawHeading(c, &column, "Lessons", "Short scenes that take a guard's mind apart, one idea at a time.")
	m.drawEntries(c, column, m.Lessons, 0, m.host.OpenLesson, nil)
}

// drawEntries lists titles with their ideas. trim, if it is not nil, adds to the right of each title.
func (m *Menu) drawEntries(c *ui.Canvas, column ui.Rect, entries []Entry, first int, open func(name string), trim func(Entry, ui.Point)) {
	const trimWidth = 200
	list, height := string(m.Showing()), max(60, min(76, column.H/float64(max(1, len(entries)))))
	m.kit.Scroll("list."+list, column, height*float64(len(entries)), func(rest ui.Rect) {
		for i, entry := range entries {
			row, ink := rest.Cut(height), ui.Muted
			if m.drawRow(c, list+"."+entry.Name, row, func() { open(entry.Name) }, widgets.First(i == first)) {
				ink = ui.Bright
			}
			text, font := ui.Box(row.X+30, row.Y, row.W-44, row.H), ui.Regular(13)
			idea := c.Wrap(entry.Idea, font, text.W)
			if len(idea) > 2 {
				idea = []string{idea[0], c.Fit(strings.Join(idea[1:], " "), font, text.W)}
			}
			text.Cut((row.H - 22 - font.LineHeight()*float64(len(idea))) / 2)
			title := text.Cut(22)
			if trim != nil {
				trim(entry, ui.Pt(title.Right(), title.Centre().Y))
				title.W -= trimWidth
			}
			c.Label(entry.Title, title, ui.Bold(18), ui.Bright)
			c.Paragraph(idea, text, font, ink, false)
		}
	})
}

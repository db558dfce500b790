package menu

import (
	"fmt"
	"slices"

	"offguard/overlay/ui"
)

// WatchEntry is a puzzle of Keep watch.
type WatchEntry struct {
	Name          string
	Begun, Solved bool
}

func isUnsolved(w WatchEntry) bool { return !w.Solved }

func (m *Menu) watchTally() string {
	solved := len(slices.DeleteFunc(slices.Clone(m.Watches), isUnsolved))
	if solved == 0 {
		return "Be the captain"
	}
	return fmt.Sprintf("%d of %d solved", solved, len(m.Watches))
}

func (m *Menu) drawWatches(c *ui.Canvas) {
	column := m.listColumn(c)
	m.drawHeading(c, &column, "Keep watch", "You are the captain. A thief gets through: find out why, and stop him.")
	entries, tags := make([]Entry, len(m.Watches)), map[string][]tag{}
	for i, w := range m.Watches {
		if entries[i] = m.host.Puzzle(w.Name); w.Solved {
			tags[w.Name] = []tag{rating("Solved", true)}
		} else if w.Begun {
			tags[w.Name] = []tag{{ui.Triangle, "Begun", ui.Teal}}
		}
	}
	m.drawEntries(c, column, entries, max(0, slices.IndexFunc(m.Watches, isUnsolved)), m.host.OpenWatch, func(e Entry) []tag { return tags[e.Name] })
}

package scene

import (
	"fmt"
	"slices"

	"offguard/game/keeping/library"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

var kindNames = map[library.Kind]string{
	library.KindRun: "saved game", library.KindQuick: "quick save", library.KindReplay: "replay", library.KindMap: "map",
}

// describe tells the menus what is kept.
func (s *shelf) describe() {
	m, l := s.menu, s.library
	if m.Undo = ""; s.screens.play() != nil && s.screens.play().run.Earlier() != nil {
		m.Undo = clockOf(s.screens.play().run.Earlier())
	}
	if !s.inMenu() || s.described == l.Changes() && !s.heists.isStale() {
		return
	}
	s.described, m.Saved, m.LastRun = l.Changes(), titleOf(l.Unfinished(library.Anywhere)), titleOf(l.LastRun())
	m.Unfinished, m.Heists = map[string]string{}, s.heists.list(l)
	for _, mission := range slices.Concat(missionEntries, m.Heists) {
		if e := s.opener.unfinished(mission.Name); e != nil {
			m.Unfinished[mission.Name] = words.Clock(e.Tick)
		}
	}
	s.describeWatch()
	list := func(kinds ...library.Kind) (rows []menu.Entry) {
		for _, kind := range kinds {
			for _, e := range l.Entries(kind) {
				rows = append(rows, menu.Entry{Name: e.ID(), Title: titleOf(e), Idea: s.detailOf(e)})
			}
		}
		return rows
	}
	m.Maps = list(library.KindMap)
	m.Saves = slices.Concat(list(library.KindRun, library.KindQuick, library.KindReplay), m.Maps)
}

func clockOf(run *library.Run) string {
	_, last := run.Session.Span()
	return words.Clock(last)
}

// titleOf names an entry in a few words, or returns "" for nil.
func titleOf(e *library.Entry) string {
	switch {
	case e == nil:
		return ""
	case !e.Readable():
		return "A " + kindNames[e.Kind] + " with a problem"
	case e.Kind == library.KindMap:
		return e.Name
	}
	return missionNamed(e.Name).Title + ", " + words.Clock(e.Tick)
}

// detailOf says what an entry is, and when it was made.
func (s *shelf) detailOf(e *library.Entry) string {
	what := words.Capital(kindNames[e.Kind])
	switch {
	case e.Problem != nil:
		return words.Sentence(e.Problem)
	case e.Kind == library.KindMap:
		what = "Your map"
	case e == s.library.Best(e.Name) && e.Win.Unseen:
		what = "Replay of your best win, unseen"
	case e == s.library.Best(e.Name):
		what = "Replay of your best win"
	case e.Outcome == world.Won:
		what = "Replay of a win"
	case e.Outcome == world.Lost:
		what = "Replay of a loss"
	case e.SetAside:
		what = "A run that you set aside"
	case e.Kind == library.KindRun:
		what = "Unfinished run"
	}
	return fmt.Sprintf("%s. %s.", what, e.When().Format("2 Jan 2006, 15:04"))
}

package scene

import (
	"slices"

	"offguard/game/lessons"
	"offguard/game/screens/menu"
	"offguard/levels"
)

func missionEntries() (entries []menu.Entry) {
	for _, mission := range levels.Missions() {
		entries = append(entries, menu.Entry{Name: mission.Name, Title: mission.Title, Idea: mission.Idea})
	}
	return entries
}

func lessonEntries() (entries []menu.Entry) {
	for _, lesson := range lessons.All() {
		entries = append(entries, menu.Entry{Name: lesson.Name, Title: lesson.Title, Idea: lesson.Point})
	}
	return entries
}

// mission finds a level among the missions. Any other has its name for a title, and the place -1.
func (g *Game) mission(level string) (entry menu.Entry, place int) {
	if level == levels.CrowdName {
		return crowdEntry, -1
	}
	if place = slices.IndexFunc(g.menu.Missions, func(e menu.Entry) bool { return e.Name == level }); place < 0 {
		return menu.Entry{Name: level, Title: level}, place
	}
	return g.menu.Missions[place], place
}

func (g *Game) following() menu.Entry {
	_, place := g.mission(g.session.Level().Name)
	return g.menu.Missions[(place+1)%len(g.menu.Missions)]
}

package scene

import (
	"slices"

	"offguard/game/lessons"
	"offguard/game/screens/menu"
	"offguard/levels"
)

var missionEntries = func() (entries []menu.Entry) {
	for _, mission := range levels.Missions() {
		entries = append(entries, menu.Entry{Name: mission.Name, Title: mission.Title, Idea: mission.Idea})
	}
	return entries
}()

var crowdEntry = menu.Entry{
	Name: levels.CrowdName, Title: "The crowd",
	Idea: "The loot is a few streets away. Open the overlay to look into any guard's mind, however far off he is.",
}

func lessonEntries() (entries []menu.Entry) {
	for _, lesson := range lessons.All() {
		entries = append(entries, menu.Entry{Name: lesson.Name, Title: lesson.Title, Idea: lesson.Point})
	}
	return entries
}

// missionNumber counts from 1. It is 0 for a level that is no mission.
func missionNumber(level string) int {
	return 1 + slices.IndexFunc(missionEntries, func(e menu.Entry) bool { return e.Name == level })
}

// isScored reports whether a level is one whose wins are recorded: a mission or a heist.
func isScored(level string) bool {
	_, isHeist := heistOf(level)
	return isHeist || missionNumber(level) > 0
}

// missionNamed finds a level among the missions and heists. Any other has its name for a title.
func missionNamed(level string) menu.Entry {
	if number := missionNumber(level); number > 0 {
		return missionEntries[number-1]
	}
	if h, ok := heistOf(level); ok {
		return heistEntry(h)
	}
	if level == levels.CrowdName {
		return crowdEntry
	}
	return menu.Entry{Name: level, Title: level}
}

package scene

import (
	"slices"

	"offguard/game/classroom"
	"offguard/game/lessons"
	"offguard/game/menu"
	"offguard/game/session"
	"offguard/game/ui/hud"
	"offguard/game/world"
	"offguard/levels"
	"offguard/overlay"
)

// run is what the scene knows of a session, beyond the session itself.
type run struct {
	difficulty world.Difficulty // the setting when it was opened
	savedAt    int64            // the tick of the last autosave
	endedFor   int              // updates since it was won or lost
	note       string           // what the win did for the player's progress
	advice     hud.Advice
}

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

// show puts a session on screen in place of whatever was there.
func (g *Game) show(s *session.Session) {
	g.putRunAway()
	g.session, g.classroom, g.run = s, nil, run{difficulty: g.settings.Difficulty, savedAt: s.Sim.World.Tick}
	if g.first != nil && !s.Watching() {
		s.Record = g.first.Record
	}
	s.Autosave, g.meter = g.offerAutosave, meter{mark: g.meter.mark}
	if g.overlay == nil {
		g.overlay = overlay.New(s, &g.kit, &g.view.Camera, func(name string, data []byte) { _ = g.export(name, data) }, g.notices.Add) // export tells of its own errors
	}
	g.overlay.Show(s)
	g.editor.Show(s)
	g.view.Show(s.Sim)
	g.view.Camera.Follow(world.ThiefBody)
	mission, _ := g.mission(s.Level().Name)
	g.menu.Playing = mission.Title
	g.menu.Show()
}

// putRunAway saves the run, and leaves it.
func (g *Game) putRunAway() {
	if g.session == nil {
		return
	}
	if g.editing() {
		g.editor.Toggle()
	}
	g.autosave()
	g.keepReplay()
	g.session = nil
}

func (g *Game) showTitle(list menu.Screen) {
	g.putRunAway()
	g.classroom = nil
	g.describeRecords()
	g.view.Camera.ResetZoom()
	g.menu.Show(slices.Compact([]menu.Screen{menu.Title, list})...)
}

// unsaved reports whether the player has edits that are in no map file.
func (g *Game) unsaved() bool { return g.session != nil && !g.session.Watching() && g.editor.Unsaved() }

// leaving does something that ends the run, but asks first if that would lose edits.
func (g *Game) leaving(then func()) {
	if !g.unsaved() {
		then()
		return
	}
	g.menu.Ask("Save your map?", "You have changed “"+g.session.Level().Name+"” since it was last saved as a map.",
		menu.Answer{ID: "save", Label: "Save the map", Do: func() {
			if g.editor.Save() {
				then()
			}
		}},
		menu.Answer{ID: "discard", Label: "Do not save", Do: then},
		menu.Answer{ID: "cancel", Label: "Go back to it"},
	)
}

// open shows a session, or says why there is none. then, if it is not nil, follows once it is on show.
func (g *Game) open(what string, s *session.Session, err error, then func()) {
	if err != nil {
		g.menu.Tell("Cannot open "+what, sentence(err))
		return
	}
	g.leaving(func() {
		if g.show(s); then != nil {
			then()
		}
	})
}

func (g *Game) openLevel(level *levels.Level, err error, byBot bool, then func()) {
	var s *session.Session
	if err == nil {
		options := g.options
		options.Difficulty = g.settings.Difficulty
		s, err = session.New(level, options, byBot)
	}
	if err == nil && g.first != nil {
		s.KeepWatching(g.first)
	}
	g.open("the level", s, err, then)
}

// OpenMission opens a shipped level at its opening card.
func (g *Game) OpenMission(name string) {
	level, err := levels.Open(name)
	g.openLevel(level, err, false, nil)
}

// openNext opens the mission after this level, going round to the first.
func (g *Game) openNext() {
	level, err := levels.Open(g.following().Name)
	g.openLevel(level, err, g.session.ByBot(), nil)
}

func (g *Game) following() menu.Entry {
	_, place := g.mission(g.session.Level().Name)
	return g.menu.Missions[(place+1)%len(g.menu.Missions)]
}

// OpenSandbox opens a shipped level, or an empty one, in the editor.
func (g *Game) OpenSandbox(name string) {
	open := levels.Open
	if name == "" {
		open = func(string) (*levels.Level, error) { return levels.Blank("sandbox", 32, 20) }
	}
	level, err := open(name)
	g.openLevel(level, err, false, g.Edit)
}

// OpenLesson opens the classroom at a lesson.
func (g *Game) OpenLesson(name string) {
	room, err := classroom.New(&g.kit, func() { g.showTitle(menu.Lessons) })
	if err == nil {
		err = room.Open(name)
	}
	if err != nil {
		g.menu.Tell("Cannot open the lesson", sentence(err))
		return
	}
	g.classroom = room
	g.menu.Show()
}

// Restart begins the run again, at a new difficulty if one has been chosen since it was opened.
func (g *Game) Restart() {
	s := g.session
	if s == nil {
		return
	}
	if g.run.difficulty != g.settings.Difficulty && !s.Edited() && !s.Watching() {
		g.openLevel(s.Level(), nil, s.ByBot(), nil)
		return
	}
	g.keepReplay()
	if err := s.Restart(); err != nil {
		g.menu.Tell("Cannot restart", sentence(err))
		return
	}
	g.run = run{difficulty: g.run.difficulty}
	g.overlay.Show(s)
	g.menu.Show()
}

// Leave ends the run, for the title or one of its lists.
func (g *Game) Leave(to menu.Screen) { g.leaving(func() { g.showTitle(to) }) }

// Quit closes the window.
func (g *Game) Quit() { g.leaving(func() { g.quitting = true }) }

package scene

import (
	"offguard/game/keeping/session"
	"offguard/game/screens/classroom"
	"offguard/game/screens/debug"
	"offguard/game/screens/hud"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

// run is what the scene knows of a session, beyond the session itself.
type run struct {
	difficulty world.Difficulty // the setting when it was opened
	savedAt    int64            // the tick of the last autosave
	endedFor   int              // updates since it was won or lost
	note       string           // what the win did for the player's progress
	advice     hud.Advice
}

// show puts a session on screen in place of whatever was there.
func (g *Game) show(s *session.Session) {
	g.putRunAway()
	g.session, g.classroom, g.run = s, nil, run{difficulty: g.settings.Difficulty, savedAt: s.Sim.World.Tick}
	if g.first != nil && !s.Watching() {
		s.Record = g.first.Record
	}
	s.Keeper, g.meter = keeper{g}, meter{mark: g.meter.mark}
	if g.overlay == nil {
		g.overlay = debug.New(s, &g.kit, &g.view.Camera, func(name string, data []byte) { _ = g.export(name, data) }, g.notices.Add) // export tells of its own errors
	}
	g.overlay.Show(s)
	g.editor.Show(s)
	g.view.Show(s.Sim)
	g.view.Camera.Follow(world.ThiefBody)
	mission, _ := g.mission(s.Level().Name)
	g.menu.Playing = mission.Title
	g.menu.Show()
}

// open shows a session, or says why there is none. then, if it is not nil, follows once it is on show.
func (g *Game) open(what string, s *session.Session, err error, then func()) {
	if err != nil {
		g.menu.Tell("Cannot open "+what, words.Sentence(err))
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
		s.Folder = g.first.Folder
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
		g.menu.Tell("Cannot open the lesson", words.Sentence(err))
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
		g.menu.Tell("Cannot restart", words.Sentence(err))
		return
	}
	g.run = run{difficulty: g.run.difficulty}
	g.overlay.Show(s)
	g.menu.Show()
}

package scene

import (
	"fmt"

	"offguard/ai/trace"
	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/screens/classroom"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

// opener opens levels, lessons and runs, and moves between them.
type opener struct {
	*stack

	// The command line's options, trace file and folder of trees go on to later runs.
	options sim.Options
	record  func([]trace.Event) error
	folder  session.Folder
	// difficulty is the setting as it was last seen. A change to it outranks the command line's.
	difficulty world.Difficulty
}

func newOpener(screens *stack) *opener { return &opener{stack: screens, options: sim.Options{Seed: 1}} }

// launch shows what the window was asked to open on, if that is not the title.
func (o *opener) launch(launch Launch) (err error) {
	s := launch.Session
	if launch.Open != nil {
		if s, err = launch.Open(o.library.Settings.Difficulty); err != nil {
			return err
		}
	}
	switch {
	case launch.Lesson != "":
		o.showTitle(menu.Lessons) // to lie under any message
		o.OpenLesson(launch.Lesson)
	case s != nil:
		if o.difficulty = o.library.Settings.Difficulty; !s.Watching() {
			o.options, o.record, o.folder = s.OptionsForOthers(), s.Record, s.Folder
		}
		o.showRun(o.library.Follow(s, library.PlaceOf(s)))
	}
	return nil
}

// show opens a run, or says why there is none, and reports which.
func (o *opener) show(what string, run *library.Run, err error) bool {
	if err != nil {
		o.menu.Tell("Cannot open "+what, words.Sentence(err))
		return false
	}
	s := run.Session
	if o.difficulty = o.library.Settings.Difficulty; !s.Watching() {
		s.Record, s.Folder = o.record, o.folder
	}
	s.Difficulty = o.difficulty
	o.showRun(run)
	return true
}

// follow starts keeping a session that has just been opened, if it could be.
func (o *opener) follow(s *session.Session, err error) (*library.Run, error) {
	if err != nil {
		return nil, err
	}
	return o.library.Follow(s, library.PlaceOf(s)), nil
}

// begin starts a new run of a level that has just been read, if it could be.
func (o *opener) begin(level *levels.Level, err error, byBot bool) (*library.Run, error) {
	if err != nil {
		return nil, err
	}
	options := o.options
	options.Difficulty = o.library.Settings.Difficulty
	if h, ok := heistOf(level.Name); ok { // as its link opens it
		options.Seed = h.Seed
	}
	return o.follow(session.New(level, options, byBot))
}

func (o *opener) openLevel(level *levels.Level, err error, byBot bool) {
	run, err := o.begin(level, err, byBot)
	o.show("the level", run, err)
}

// resume shows a run that has been saved, which waits for the player to be ready.
func (o *opener) resume(what string, run *library.Run, err error) bool {
	if err == nil {
		run.Session.Started = run.Session.ByBot() || run.Session.Finished()
	}
	shown := o.show(what, run, err)
	if shown {
		run.Save() // so that Continue follows it
	}
	return shown
}

// watch plays a replay file.
func (o *opener) watch(what string, file []byte, err error) {
	var run *library.Run
	if err == nil {
		run, err = o.follow(session.Watch(what, file))
	}
	o.show(what, run, err)
}

// unfinished returns the run that a mission's card would resume, or nil. Under the command line's own trees or chaos there is none.
func (o *opener) unfinished(mission string) *library.Entry {
	if o.options.Chaos || o.folder.Watched() {
		return nil
	}
	return o.library.Unfinished(library.At(library.Place{Level: mission, Mission: true}))
}

// OpenMission opens a mission or a heist at its opening card, where the player left it if they did not finish.
func (o *opener) OpenMission(name string) {
	if e := o.unfinished(name); e != nil {
		o.load(e, nil)
		return
	}
	level, err := levels.Open(name)
	o.openLevel(level, err, false)
}

// load opens a saved run, or offers its last good record. then, if it is not nil, follows once it is on show.
func (o *opener) load(e *library.Entry, then func(*library.Run)) {
	what := "the " + kindNames[e.Kind]
	open := func() {
		if run, err := o.library.Resume(e); o.resume(what, run, err) && then != nil {
			then(run)
		}
	}
	o.library.Check(e)
	switch problem := fmt.Sprintf("It cannot be used: %v. It is kept, and will not be overwritten.", e.Problem); {
	case e.Problem == nil:
		open()
	case !e.Readable():
		o.menu.Tell("Cannot open "+what, problem)
	default:
		o.menu.Ask("Cannot open "+what, problem+" The last good one is "+titleOf(e)+".",
			menu.Answer{ID: "previous", Label: "Open the last good one", Do: open}, menu.Answer{ID: "cancel", Label: "Cancel"})
	}
}

// openNext opens the mission after this level, going round to the first.
func (o *opener) openNext() {
	if o.onWatch() != nil {
		return
	}
	play := o.play()
	name := missionEntries[missionNumber(play.Level().Name)%len(missionEntries)].Name
	if !play.ByBot() {
		o.OpenMission(name)
		return
	}
	level, err := levels.Open(name)
	o.openLevel(level, err, true)
}

// OpenCrowd opens the town that has that many guards.
func (o *opener) OpenCrowd(guards int) {
	level, err := levels.Crowd(guards, o.options.Seed)
	o.openLevel(level, err, false)
}

// OpenSandbox opens in the editor a shipped level, a map that is kept or, for "", an empty one.
func (o *opener) OpenSandbox(name string) {
	var level *levels.Level
	var err error
	switch kept := o.library.Entry(name); {
	case kept != nil:
		level, err = o.library.Map(kept)
	case name == "":
		level, err = levels.Blank("sandbox", 32, 20)
	default:
		level, err = levels.Open(name)
	}
	run, err := o.begin(level, err, false)
	if err == nil {
		run.Place.Mission, run.Editing = false, true
	}
	o.show("the map", run, err)
}

// OpenLesson opens the classroom at a lesson.
func (o *opener) OpenLesson(name string) {
	leave := func() { o.showTitle(menu.Lessons) }
	room, err := classroom.New(&o.kit, leave)
	if err == nil {
		err = room.Open(name)
	}
	if err != nil {
		o.menu.Tell("Cannot open the lesson", words.Sentence(err))
		return
	}
	o.open(lessonScreen{room, leave})
}

// Restart begins a new attempt, even from a replay.
func (o *opener) Restart() {
	play := o.play()
	if play == nil {
		return
	}
	wasWanted := !play.Finished() || play.overlay.Open
	if err := play.Restart(); err != nil {
		o.menu.Tell("Cannot restart", words.Sentence(err))
		return
	}
	play.begin()
	if o.menu.Show(); wasWanted {
		o.offerUndo("Restarted")
	}
}

// restartByKey is Restart, except that a replay which is still playing starts over.
func (o *opener) restartByKey() {
	play := o.play()
	if !play.Watching() || play.results.showing() {
		o.Restart()
	} else if err := play.StartOver(); err != nil {
		o.menu.Tell("Cannot restart", words.Sentence(err))
	} else {
		play.begin()
		o.menu.Show()
	}
}

func (o *opener) offerUndo(done string) {
	if earlier := o.play().run.Earlier(); earlier != nil {
		how := "The menu"
		if key := o.reader.Prompts().Pick("Ctrl+Z", ""); key != "" {
			how = key
		}
		o.notices.Add(done + ". " + how + " goes back to " + clockOf(earlier) + ".")
	}
}

// Undo goes back to the run that the last restart or quick load gave up.
func (o *opener) Undo() {
	play := o.play()
	if play == nil || play.run.Earlier() == nil {
		return
	}
	o.clear()
	run := play.run.Undo()
	run.Session.Started, run.Session.Difficulty = run.Session.Paused || run.Session.Finished(), play.Difficulty
	o.showRun(run)
}

// Resume closes the menu, and lets the game go on unless panels are holding it.
func (o *opener) Resume() {
	o.menu.Show()
	if play := o.play(); play != nil && !o.top().hasPanels() {
		play.Paused = false
	}
}

// Edit opens the editor.
func (o *opener) Edit() {
	o.menu.Show()
	o.closeWorkshop()
	o.edit()
}

// Workshop opens the workshop.
func (o *opener) Workshop() { o.openWorkshop() }

// Leave ends the run, for the title or one of its lists.
func (o *opener) Leave(to menu.Screen) { o.showTitle(to) }

// SettingsChanged remembers the settings.
func (o *opener) SettingsChanged() {
	o.library.SaveSettings()
	if play, chosen := o.play(), o.library.Settings.Difficulty; play != nil && chosen != o.difficulty {
		o.difficulty, play.Difficulty = chosen, chosen
	}
}

package scene

import (
	"strings"

	"offguard/game/keeping/library"
	"offguard/game/keeping/save"
	"offguard/game/screens/menu"
	"offguard/game/watch"
	"offguard/game/words"
)

// shelf is the library as the menus show it: what can be continued, loaded, watched, exported and deleted.
type shelf struct {
	*stage
	screens *stack
	opener  *opener

	described int // the library's changes, when the menus were last told of them
	heists    heistOffers
	quitting  bool
}

// Continue carries on from the latest run that is unfinished.
func (s *shelf) Continue() {
	if e := s.library.Unfinished(library.Anywhere); e != nil {
		s.opener.load(e, nil)
	}
}

// resumeLevel carries on from a level's latest unfinished run, or with a watch, and reports whether there was one.
func (s *shelf) resumeLevel(name string) bool {
	if puzzle, is := strings.CutPrefix(name, watchPlace); is && watch.Find(puzzle) != nil {
		s.opener.OpenWatch(puzzle)
		return true
	}
	e := s.library.Unfinished(func(e *library.Entry) bool { return e.Place.Level == name })
	if e != nil {
		s.opener.load(e, nil)
	}
	return e != nil
}

// QuickSave keeps the tick on show, for QuickLoad.
func (s *shelf) QuickSave() {
	if play := s.screens.play(); play != nil {
		if err := play.run.QuickSave(); err != nil {
			s.notices.Add(words.Sentence(err))
		}
	}
}

// QuickLoad goes back to this level's last QuickSave or, outside a run, to the last of any.
func (s *shelf) QuickLoad() {
	play, wanted, where := s.screens.play(), library.Anywhere, ""
	if play != nil {
		wanted, where = library.At(play.run.Place), " of this level"
	}
	e := s.library.QuickSave(wanted)
	if e == nil {
		s.notices.Add("There is no quick save" + where + " yet.")
		return
	}
	s.opener.load(e, func(run *library.Run) {
		if play != nil {
			run.Supersede(play.run)
		}
		if play != nil && !play.Finished() {
			s.opener.offerUndo("Loaded")
		}
	})
}

// replay returns the run on show or, on the title, the last one.
func (s *shelf) replay() ([]byte, error) {
	if play := s.screens.play(); play != nil {
		return play.Replay()
	}
	return s.library.File(s.library.LastRun())
}

// WatchReplay plays the run back from its start.
func (s *shelf) WatchReplay() {
	file, err := s.replay()
	s.opener.watch("the replay", file, err)
}

// ExportReplay hands the run to the player as a file.
func (s *shelf) ExportReplay() { s.exportReplay(s.replay()) }

func (s *shelf) exportReplay(file []byte, err error) {
	if err != nil {
		s.menu.Tell("Cannot export the replay", words.Sentence(err))
		return
	}
	summary, _ := save.Describe(file)           // only for its name
	_ = s.export(summary.Level+".replay", file) // which says what went wrong
}

// OpenSaved asks what to do with one of the things that are kept.
func (s *shelf) OpenSaved(id string) {
	e := s.library.Entry(id)
	if e == nil {
		return
	}
	open := menu.Answer{ID: "open", Label: "Resume", Do: func() { s.opener.load(e, nil) }}
	export := menu.Answer{ID: "export", Label: "Export", Do: func() { s.exportReplay(s.library.File(e)) }}
	switch e.Kind {
	case library.KindReplay:
		open.Label, open.Do = "Watch", func() {
			file, err := s.library.File(e)
			s.opener.watch("the replay", file, err)
		}
	case library.KindMap:
		open.Label, open.Do = "Edit", func() { s.opener.OpenSandbox(id) }
		export.Do = func() { s.exportMap(e) }
	default:
	}
	remove, cancel := menu.Answer{ID: "delete", Label: "Delete", Do: func() { s.confirmDelete(e) }}, menu.Answer{ID: "cancel", Label: "Cancel"}
	if e.Readable() {
		s.menu.Ask(titleOf(e), s.detailOf(e), open, export, remove, cancel)
	} else {
		s.menu.Ask(titleOf(e), s.detailOf(e), cancel, remove)
	}
}

func (s *shelf) exportMap(e *library.Entry) {
	if file, err := s.library.File(e); err != nil {
		s.menu.Tell("Cannot export the map", words.Sentence(err))
	} else {
		_ = s.export(e.Name+".tmx", file) // which says what went wrong
	}
}

func (s *shelf) confirmDelete(e *library.Entry) {
	s.menu.Ask("Delete this "+kindNames[e.Kind]+"?", titleOf(e)+" will be gone for good.",
		menu.Answer{ID: "cancel", Label: "Keep it"}, menu.Answer{ID: "confirm", Label: "Delete it", Do: func() { s.library.Delete(e) }})
}

// Quit closes the window, but asks first if the store has not taken everything.
func (s *shelf) Quit() {
	s.kit.Commit()
	if play := s.screens.play(); play != nil {
		play.run.Save()
	}
	err := s.library.Flush()
	if s.quitting = err == nil; s.quitting {
		return
	}
	s.menu.Ask("Some of your work is not saved", words.Sentence(err)+" You can export runs and maps from Saves, on the title.",
		menu.Answer{ID: "cancel", Label: "Go back"},
		menu.Answer{ID: "saves", Label: "Open Saves", Do: func() { s.screens.showTitle(menu.Saves) }},
		menu.Answer{ID: "discard", Label: "Quit anyway", Do: func() { s.quitting = true }})
}

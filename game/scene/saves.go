package scene

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"offguard/game/menu"
	"offguard/game/save"
	"offguard/game/session"
	"offguard/game/settings"
	"offguard/game/store"
	"offguard/game/world"
)

// sentence makes an error fit to show.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, ".:/") { // a file's name
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func judge[T any](parse func([]byte) (T, error)) store.Judge {
	return func(record []byte) error {
		_, err := parse(record)
		return err
	}
}

// loaded returns the newest good record of a slot, or else the fallback, and tells of any that was bad.
func loaded[T any](g *Game, slot store.Slot, parse func([]byte) (T, error), fallback T) T {
	record, err := g.store.Get(slot)
	if err != nil && !errors.Is(err, store.ErrEmpty) {
		g.notices.Add(sentence(err))
	}
	if value, err := parse(record); err == nil {
		return value
	}
	return fallback
}

func (g *Game) openStore() {
	g.store = store.Open(map[store.Slot]store.Judge{
		store.Autosave: save.Judge, store.QuickSave: save.Judge, store.LastReplay: save.KindReplay.Check,
		store.Settings: judge(settings.Parse), store.Progress: judge(settings.ParseProgress),
	})
	g.settings = loaded(g, store.Settings, settings.Parse, settings.Default())
	g.progress = loaded(g, store.Progress, settings.ParseProgress, settings.Progress{})
}

// put encodes a record now, while nothing is changing it, and writes it off the frame. It reports whether it could.
func (g *Game) put(slot store.Slot, encode func() ([]byte, error)) bool {
	record, err := encode()
	if err != nil {
		g.notices.Add("Cannot save: " + err.Error() + ".")
		return false
	}
	g.store.Put(slot, func() ([]byte, error) { return record, nil })
	return true
}

// SettingsChanged remembers the settings.
func (g *Game) SettingsChanged() { g.put(store.Settings, g.settings.Encode) }

// ownRun reports whether the run is one for Continue: looking at a replay or at the bot must not cost the player their game.
func (g *Game) ownRun() bool {
	s := g.session
	return s != nil && !s.Watching() && (!s.ByBot() || s.Edited())
}

func (g *Game) offerAutosave(encode func() ([]byte, error)) {
	if g.ownRun() {
		g.run.savedAt = g.session.Sim.World.Tick
		g.store.Put(store.Autosave, encode)
	}
}

// autosave keeps a run that has stopped between two of the session's own offers.
func (g *Game) autosave() {
	if g.ownRun() && g.run.savedAt != g.session.Sim.World.Tick {
		g.run.savedAt = g.session.Sim.World.Tick
		g.put(store.Autosave, g.session.Save)
	}
}

// keepRecords saves edits made while paused, and passes on what the store has to say.
func (g *Game) keepRecords() {
	if s := g.session; s != nil && s.Paused && !s.Behind() && g.updates%(world.Second/2) == 0 {
		g.autosave()
	}
	if unsaved := g.unsaved() && !g.quitting; unsaved != g.progress.UnsavedMap {
		g.progress.UnsavedMap = unsaved
		g.put(store.Progress, g.progress.Encode)
	}
	if notice := g.store.Notice(); notice != "" {
		g.notices.Add(notice)
	}
}

// QuickSave keeps the tick on show, for QuickLoad.
func (g *Game) QuickSave() {
	switch s := g.session; {
	case s == nil:
	case s.Sim.World.Thief.Outcome == world.Lost:
		g.notices.Add("Too late to save: you have been caught.")
	case g.put(store.QuickSave, s.Save):
		g.notices.Add("Saved at " + menu.Clock(s.Sim.World.Tick) + ".")
	}
}

// QuickLoad goes back to the last QuickSave.
func (g *Game) QuickLoad() { g.load(store.QuickSave, "quick save") }

// Continue carries on from the autosave.
func (g *Game) Continue() { g.load(store.Autosave, "saved game") }

func (g *Game) load(slot store.Slot, what string) {
	record, err := g.store.Get(slot)
	problem := fmt.Sprintf("The %s cannot be used: %v. It is kept, and will not be overwritten.", what, err)
	switch {
	case err == nil:
		g.resume("the "+what, record)
	case errors.Is(err, store.ErrEmpty):
		g.notices.Add("There is no " + what + " yet.")
	case record == nil:
		g.menu.Tell("Cannot open the "+what, problem)
	default:
		g.menu.Ask("Cannot open the "+what, problem+" The last good one is "+g.describe(record)+".",
			menu.Answer{ID: "previous", Label: "Open the last good one", Do: func() { g.resume("the "+what, record) }},
			menu.Answer{ID: "cancel", Label: "Cancel"})
	}
}

// resume opens a save, which waits for the player to be ready.
func (g *Game) resume(what string, record []byte) {
	s, err := session.Resume(record)
	g.open(what, s, err, func() {
		s.Started = s.ByBot() || !s.Sim.World.ThiefAbout()
		g.run.savedAt = -1 // so that Continue follows a quick load
		g.autosave()
	})
}

func (g *Game) resumeAfterReload(level string) bool {
	record, err := g.store.Get(store.Autosave)
	if summary, _ := save.Describe(record); errors.Is(err, store.ErrEmpty) || err == nil && summary.Level != level {
		return false
	}
	g.showTitle(menu.Title) // to lie under any message
	g.Continue()
	return true
}

// recoverMap opens a map that was being edited when the game last stopped without asking.
func (g *Game) recoverMap() {
	if !g.progress.UnsavedMap {
		return
	}
	record, _ := g.store.Get(store.Autosave) // the last good one is better than none
	if s, err := session.Resume(record); err == nil {
		g.show(s)
		g.Edit()
	}
}

func (g *Game) describe(record []byte) string {
	summary, _ := save.Describe(record) // the store's judge has passed it
	mission, _ := g.mission(summary.Level)
	return mission.Title + ", " + menu.Clock(summary.Tick)
}

// describeRecords tells the title what there is to continue and to watch.
func (g *Game) describeRecords() {
	g.menu.Saved, g.menu.LastRun = "", ""
	if record, err := g.store.Get(store.Autosave); err == nil {
		g.menu.Saved = g.describe(record)
	} else if !errors.Is(err, store.ErrEmpty) {
		g.menu.Saved = "There is a problem"
	}
	if record, _ := g.store.Get(store.LastReplay); record != nil {
		g.menu.LastRun = g.describe(record)
	}
}

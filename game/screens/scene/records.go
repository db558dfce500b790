package scene

import (
	"errors"

	"offguard/game/keeping/save"
	"offguard/game/keeping/settings"
	"offguard/game/keeping/store"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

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
		g.notices.Add(words.Sentence(err))
	}
	if value, err := parse(record); err == nil {
		return value
	}
	return fallback
}

func (g *Game) openStore() {
	judges := map[store.Slot]store.Judge{
		store.Autosave: save.Judge, store.QuickSave: save.Judge, store.LastReplay: save.KindReplay.Check,
		store.Settings: judge(settings.Parse), store.Progress: judge(settings.ParseProgress),
	}
	g.store = store.Open(func(slot store.Slot, record []byte) error { return judges[slot](record) })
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

func (g *Game) describe(record []byte) string {
	summary, _ := save.Describe(record) // the store's judge has passed it
	mission, _ := g.mission(summary.Level)
	return mission.Title + ", " + words.Clock(summary.Tick)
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

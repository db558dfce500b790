package store

import (
	"os"
	"testing"

	"offguard/game/keeping/save"
	"offguard/game/keeping/settings"
)

// The first release wrote testdata/released, on the desktop and in Chromium: the courtyard
// was won, and the ferry quick-saved and left, with "Less shake and flashing" turned on.
func readReleased(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/released/" + name)
	must(t, err)
	return data
}

func TestTheFirstReleasesStoreOpensWithItsRunProgressAndSettings(t *testing.T) {
	freshAsReleased(t)
	for range 2 {
		s := Open(nil)
		get := func(slot Slot) []byte {
			record, err := s.Get(slot)
			must(t, err)
			return record
		}
		for _, slot := range []Slot{Autosave, QuickSave} {
			saved, err := save.Open(get(slot))
			must(t, err)
			if run, err := saved.Run(false); err != nil || run.World.Level().Name != "ferry" || run.World.Tick < 60 {
				t.Errorf("the %s is of tick %d: %v", slot, saved.Tick, err)
			}
		}
		must(t, save.KindReplay.Check(get(LastReplay)))
		if progress, err := settings.ParseProgress(get(Progress)); err != nil || progress.Won["courtyard"].Ticks == 0 {
			t.Errorf("the progress is %+v, %v", progress, err)
		}
		if chosen, err := settings.Parse(get(Settings)); err != nil || !chosen.Calm {
			t.Errorf("the settings are %+v, %v", chosen, err)
		}
		s.Put("new", text("[so that the store is rewritten]"))
		must(t, s.Close())
		told(t, s)
	}
}

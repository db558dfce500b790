package library

import (
	"errors"

	"offguard/game/keeping/settings"
	"offguard/game/keeping/store"
	"offguard/game/words"
)

const (
	settingsSlot store.Slot = "settings"
	progressSlot store.Slot = "progress"
)

// Profile is what the player has chosen and achieved.
type Profile struct {
	Settings settings.Settings
	Progress settings.Progress

	store *store.Store
}

// SaveSettings remembers the settings as they now are.
func (p *Profile) SaveSettings() { p.put(settingsSlot, p.Settings.Encode) }

// put encodes a record now, while nothing is changing it.
func (p *Profile) put(slot store.Slot, encode func() ([]byte, error)) {
	record, err := encode()
	p.store.Put(slot, func() ([]byte, error) { return record, err })
}

// read takes the newest good record of each, or else the defaults, and tells of any that was bad.
func (p *Profile) read(notify func(string)) {
	get := func(slot store.Slot) []byte {
		record, err := p.store.Get(slot)
		if err != nil && !errors.Is(err, store.ErrEmpty) {
			notify(words.Sentence(err))
		}
		return record
	}
	p.Settings, _ = settings.Parse(get(settingsSlot))
	p.Progress, _ = settings.ParseProgress(get(progressSlot))
}

func judgeProfile(slot store.Slot, record []byte) (err error) {
	if slot == settingsSlot {
		_, err = settings.Parse(record)
	} else {
		_, err = settings.ParseProgress(record)
	}
	return err
}

// mergeProfile keeps the wins of two copies of the game that have both played.
func mergeProfile(slot store.Slot, theirs, ours []byte) []byte {
	if slot != progressSlot {
		return ours
	}
	both, _ := settings.ParseProgress(ours) // the judge has passed both
	other, _ := settings.ParseProgress(theirs)
	both.Merge(other)
	merged, _ := both.Encode() // it is plain data
	return merged
}

package library

import (
	"errors"
	"fmt"
	"hash/crc32"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
)

// firstSlots are those of the first release, which held one bare file each.
var firstSlots = map[store.Slot]Kind{"replay": KindReplay, "quicksave": KindQuick, "autosave": KindRun}

// upgrade makes entries of the first release's slots. Each is deleted once its entry is safe.
func (l *Library) upgrade() {
	for _, slot := range []store.Slot{"replay", "quicksave", "autosave"} { // the run is the latest
		file, problem := l.store.Get(slot)
		if errors.Is(problem, store.ErrEmpty) {
			continue
		}
		old := &Entry{Kind: firstSlots[slot], slot: slot, stored: true, Problem: problem}
		if l.entries = append(l.entries, old); file == nil {
			continue
		}
		if old.Written = 1 + int64(crc32.ChecksumIEEE(file)); replacedBy(l.entries)[old.version()] {
			continue
		}
		if err := l.adopt(old, file); err != nil {
			old.Written, old.Problem = 0, err
		} else if problem != nil {
			l.notify(fmt.Sprintf("Your latest %s cannot be used: %v. The one before it is kept.", slot, problem))
		}
	}
}

func (l *Library) adopt(old *Entry, file []byte) error {
	open := session.Resume
	if old.Kind == KindReplay {
		open = func(file []byte) (*session.Session, error) { return session.Watch("the last run", file) }
	}
	s, err := open(file)
	if err != nil {
		return err
	}
	summary, err := save.Describe(file)
	if err != nil {
		return err
	}
	if old.Kind == KindRun && s.Edited() {
		l.keepMap(s.Level(), "")
	}
	e := l.successor(old.Kind, old)
	// A mission's map and trees have changed since, so its name must tell.
	e.Place = Place{summary.Level, namesMission(summary.Level) && !s.Edited() && !s.ByBot()}
	e.Name, e.Tick, e.SetAside = summary.Level, summary.Tick, old.Kind == KindRun && s.Finished()
	l.put(e, func() ([]byte, error) { return file, nil })
	return nil
}

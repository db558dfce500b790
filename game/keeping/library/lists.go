package library

import (
	"cmp"
	"slices"
)

// Entries lists what is kept of one kind, the latest first.
func (l *Library) Entries(kind Kind) (entries []*Entry) {
	replaced := replacedBy(l.entries)
	for _, e := range l.entries {
		if e.Kind == kind && !replaced[e.version()] {
			entries = append(entries, e)
		}
	}
	return entries
}

func replacedBy(entries []*Entry) map[version]bool {
	replaced := map[version]bool{}
	for _, e := range entries {
		for _, v := range e.Replaces {
			replaced[v] = true
		}
	}
	return replaced
}

// Entry returns the one that has an ID, or nil.
func (l *Library) Entry(id string) *Entry {
	return first(l.entries, func(e *Entry) bool { return e.ID() == id })
}

// Unfinished returns the latest run that the player has neither ended nor given up, of those that match, or nil.
func (l *Library) Unfinished(matches func(*Entry) bool) *Entry {
	return first(l.Entries(KindRun), func(e *Entry) bool { return !e.SetAside && matches(e) })
}

// QuickSave returns the latest that matches, or nil.
func (l *Library) QuickSave(matches func(*Entry) bool) *Entry {
	return first(l.Entries(KindQuick), matches)
}

// Anywhere matches every entry.
func Anywhere(*Entry) bool { return true }

// At matches the entries of one place.
func At(place Place) func(*Entry) bool { return func(e *Entry) bool { return e.Place == place } }

// LastRun returns the run that was played last, as a replay if it has ended, or nil.
func (l *Library) LastRun() *Entry {
	replaced := replacedBy(l.entries)
	return first(l.entries, func(e *Entry) bool {
		return e.Readable() && !replaced[e.version()] && (e.Kind == KindReplay || e.Kind == KindRun && !e.SetAside)
	})
}

// Best returns the replay of a mission's fastest win, unseen ones first, or nil.
func (l *Library) Best(mission string) *Entry { return best(l.Entries(KindReplay), mission) }

func best(replays []*Entry, mission string) *Entry {
	wins := slices.DeleteFunc(slices.Clone(replays), func(e *Entry) bool { return e.Win == nil || e.Name != mission })
	if len(wins) == 0 {
		return nil
	}
	return slices.MinFunc(wins, func(a, b *Entry) int {
		return cmp.Or(trueFirst(a.Win.Unseen, b.Win.Unseen), cmp.Compare(a.Win.Ticks, b.Win.Ticks), cmp.Compare(a.Written, b.Written))
	})
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

package library

import (
	"cmp"
	"slices"
)

// How much is kept besides maps, the best wins and the runs that are waiting to be continued, which always are.
const (
	setAsidePerPlace = 4
	quickPerPlace    = 2
	recentReplays    = 10
	recentBytes      = 32 << 20 // of those replays, as they are read at start-up; the latest is kept whatever its size
)

// prune deletes what has been replaced, and what is past the limits. Only entries that are safe count towards either.
func (l *Library) prune() {
	safe := slices.DeleteFunc(slices.Clone(l.entries), func(e *Entry) bool { return !e.stored })
	replaced, hidden := replacedBy(safe), replacedBy(l.entries)
	surplus := slices.DeleteFunc(slices.Clone(l.entries), func(e *Entry) bool { return !replaced[e.version()] })

	var replays []*Entry
	setAside, quick := map[Place][]*Entry{}, map[Place][]*Entry{}
	for _, e := range safe {
		switch {
		case hidden[e.version()] || e.Problem != nil:
		case e.Kind == KindReplay:
			replays = append(replays, e)
		case e.Kind == KindQuick:
			quick[e.Place] = append(quick[e.Place], e)
		case e.SetAside:
			setAside[e.Place] = append(setAside[e.Place], e)
		}
	}
	for _, saves := range quick {
		surplus = append(surplus, beyond(saves, quickPerPlace)...)
	}
	for _, runs := range setAside { // the latest stays, and then the longest
		slices.SortStableFunc(runs[1:], func(a, b *Entry) int { return cmp.Compare(b.Tick, a.Tick) })
		surplus = append(surplus, beyond(runs, setAsidePerPlace)...)
	}
	bytes := 0
	for i, e := range replays {
		if bytes += e.size; i > 0 && (i >= recentReplays || bytes > recentBytes) && best(replays, e.Name) != e {
			surplus = append(surplus, e)
		}
	}
	for _, e := range surplus {
		l.Delete(e)
	}
}

func beyond(entries []*Entry, count int) []*Entry { return entries[min(count, len(entries)):] }

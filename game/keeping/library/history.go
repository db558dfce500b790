package library

import (
	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/world"
)

// historyLag is how far a run's history may fall behind it, and as far again for each historyStep bytes that it has.
const historyLag, historyStep = 20 * world.Second, 2 << 20

// history is a run's replay in a slot of its own, which is written seldom so that the autosave stays small.
// Until it is known to be safe, and to be of the same ticks, the autosave carries the whole past.
type history struct {
	branch  int   // of the session
	safe    int64 // the tick up to which the medium has it
	writing *store.Write
	until   int64 // the same, once that is done
}

// rest returns the part of a past that the history lacks, and writes the history if it is due.
// e is the run's entry, before it is written again.
func (h *history) rest(l *Library, e *Entry, branch int, past *save.Replay) *save.Replay {
	if branch != h.branch || l.find(e.slot) == nil {
		*h = history{branch: branch}
		return past // the stored record may need the stored history, until this has replaced it
	}
	if h.writing != nil {
		if done, err := h.writing.Result(); done && err == nil {
			h.safe, h.writing = h.until, nil
		}
	} else if _, size := l.store.Peek(e.historySlot()); e.stored && past.Closed()-max(h.safe, past.First()) >= historyLag*int64(1+size/historyStep) {
		h.until = past.Closed()
		h.writing = l.store.Put(e.historySlot(), past.UpTo(h.until).Encode)
	}
	return past.Since(h.safe)
}

// open returns the save in an entry, with its whole past.
func (l *Library) open(e *Entry) (*save.Save, error) {
	file, err := l.file(e)
	if err != nil {
		return nil, err
	}
	saved, err := save.Open(file)
	if err == nil {
		record, _ := l.store.Get(e.historySlot()) // without it the run goes on, and its replay starts later
		saved.After(record)
	}
	return saved, err
}

// File returns an entry as a file to export or to watch: a map, or else a replay.
func (l *Library) File(e *Entry) ([]byte, error) {
	if e.Kind == KindMap || e.Kind == KindReplay {
		return l.file(e)
	}
	s, err := l.session(e)
	if err != nil {
		return nil, err
	}
	return s.Replay()
}

package agent

import (
	"unsafe"
)

// A crowd does not fit in the processor's cache, and each read of an agent would wait for memory in turn. So before
// each batch, a loop reads a byte of every line that is about to be needed, and those waits overlap. It changes nothing.
const (
	fetchBatch  = 128  // agents, of which a few are due
	fetchFrom   = 1024 // agents in all
	mostFetched = 4096 // bytes of one
	cacheLine   = 64
)

// fetcher reads ahead.
type fetcher[C, O any] struct {
	size uintptr // of the game's struct
	due  []*Agent[C, O]
	sum  byte // so that the reads are not optimised away
}

func (f *fetcher[C, O]) read(start unsafe.Pointer, size uintptr) {
	sum := f.sum
	for offset := uintptr(0); offset < size; offset += cacheLine {
		sum += *(*byte)(unsafe.Add(start, offset))
	}
	f.sum = sum
}

// start is the address of the game's struct. It is not read from the agent, since that would wait.
func (rt *Runtime[C, O]) start(id int) unsafe.Pointer {
	return *(*unsafe.Pointer)(unsafe.Pointer(&rt.members[id]))
}

func (rt *Runtime[C, O]) fetchEntries(id int) {
	if entries := rt.Ledger.Entries[id]; len(entries) > 0 {
		rt.fetcher.read(unsafe.Pointer(&entries[0]), unsafe.Sizeof(entries[0]))
	}
}

// fetchThinkers reads the whole of those who are about to have a turn, and the commands and trees of those whose minds are awake.
func (rt *Runtime[C, O]) fetchThinkers(first int) {
	f := &rt.fetcher
	f.due = f.due[:0]
	for id := first; id < min(first+fetchBatch, len(rt.agents)); id++ {
		if rt.now >= rt.turns[id] && rt.now >= rt.sleeps[id].Senses {
			f.read(rt.start(id), f.size)
			if rt.now >= rt.sleeps[id].Mind {
				rt.fetchEntries(id)
				f.due = append(f.due, rt.agents[id])
			}
		}
	}
	for _, a := range f.due {
		f.read(a.Mind.Tree.Memory())
		f.read(a.Mind.Fallback.Memory())
		f.read(unsafe.Pointer(unsafe.SliceData(a.Mind.Scores)), uintptr(len(a.Mind.Scores)))
	}
}

// fetchActors reads, of those who are about to act, the fields that come before the embedded [Agent], and the first of that.
func (rt *Runtime[C, O]) fetchActors(first int) {
	for id := first; id < min(first+fetchBatch, len(rt.agents)); id++ {
		if rt.now >= rt.rests[id].until {
			start := rt.start(id)
			rt.fetcher.read(start, min(rt.fetcher.size, uintptr(unsafe.Pointer(&rt.agents[id].Mind.Stage))-uintptr(start)))
			rt.fetchEntries(id)
		}
	}
}

// Package rewind takes a deterministic game back to any recent tick. It keeps a
// checkpoint every so often, and reaches the ticks between by playing the inputs again.
//
// A [Recorder] does all of that. A game that stores its inputs itself, as in a
// replay file, uses the parts: a [History] of checkpoints and events, and a [Log].
package rewind

import (
	"slices"

	"offguard/ai/trace"
)

// Host is the game that is rewound. S is a copy of its whole state.
type Host[S any] interface {
	// Now returns the last tick that has run.
	Now() int64
	// Checkpoint copies the state. Later ticks must not change the copy.
	Checkpoint() (S, error)
	// Restore goes back, or on, to a checkpoint, which may be restored again later.
	Restore(S) error
}

// Limits say how much of the past is kept. Zero is no limit.
type Limits[S any] struct {
	Ticks  int64 // how far back a seek can go, at least
	Events int   // past this many, the older half is dropped
	// Past Bytes, as measured by Size, checkpoints thin out. The span stays, and seeks take longer.
	Bytes int
	Size  func(S) int
	// Recent is the ticks back from the newest in which they thin out only once no older one is left to.
	Recent int64
}

// runUp is how many ticks before its end a long seek leaves a checkpoint, so that stepping back from there is quick.
const runUp = 30

// History is a run's checkpoints and events. The zero value is empty, and has no limits.
type History[S any] struct {
	Limits Limits[S]

	checkpoints Log[S]
	bytes       int
	shortcut    *At[S] // near the end of the last long seek
	events      journal
	branch      int
}

// Reset forgets everything, for another run.
func (h *History[S]) Reset() { *h = History[S]{Limits: h.Limits, branch: h.branch + 1} }

// Add keeps a checkpoint of the newest tick, in place of any other of that tick.
func (h *History[S]) Add(tick int64, checkpoint S) {
	h.drop(len(h.checkpoints.UpTo(tick-1)), len(h.checkpoints))
	h.checkpoints.Add(tick, checkpoint)
	h.bytes += h.size(checkpoint)
	if h.Limits.Ticks > 0 {
		h.drop(0, max(0, len(h.checkpoints.UpTo(tick-h.Limits.Ticks))-1))
	}
	for h.Limits.Bytes > 0 && h.bytes > h.Limits.Bytes && len(h.checkpoints) > 2 {
		spare := h.narrowestGap()
		h.drop(spare, spare+1)
	}
	// Events go in batches, because readers index them.
	if old := h.events.upTo(h.First()); old > h.events.count/8 {
		h.events.drop(old)
	}
}

// narrowestGap finds the checkpoint whose loss keeps the longest seek shortest.
func (h *History[S]) narrowestGap() int {
	gap := func(i int) int64 { return h.checkpoints[i+1].Tick - h.checkpoints[i-1].Tick }
	spare, last := 1, len(h.checkpoints)-1
	if old := len(h.checkpoints.UpTo(h.checkpoints[last].Tick-h.Limits.Recent-1)) - 1; h.Limits.Recent > 0 && old > 1 {
		last = old // the one that the recent ticks are played from stays
	}
	for i := 2; i < last; i++ {
		if gap(i) < gap(spare) {
			spare = i
		}
	}
	return spare
}

func (h *History[S]) size(checkpoint S) int {
	if h.Limits.Size == nil {
		return 0
	}
	return h.Limits.Size(checkpoint)
}

func (h *History[S]) drop(from, to int) {
	for _, c := range h.checkpoints[from:to] {
		h.bytes -= h.size(c.Value)
	}
	h.checkpoints = slices.Delete(h.checkpoints, from, to)
}

// Record keeps events of the newest tick.
func (h *History[S]) Record(events ...trace.Event) {
	if most := h.Limits.Events; most > 0 && h.events.count+len(events) > most {
		h.events.drop(h.events.count / 2)
	}
	h.events.add(events)
}

// Events returns the events that are kept, oldest first. After a seek they
// include the recorded future. The slice is valid until the history next changes.
func (h *History[S]) Events() []trace.Event { return h.events.all() }

// Checkpoints returns those that are kept, oldest first. The caller must not change them.
func (h *History[S]) Checkpoints() Log[S] { return h.checkpoints }

// First returns the earliest tick that a seek can reach. There must be a checkpoint.
func (h *History[S]) First() int64 { return h.checkpoints[0].Tick }

// Branch changes whenever recorded ticks are given up, so that the same ticks and event IDs will come again.
func (h *History[S]) Branch() int { return h.branch }

// Cut gives up everything after a tick, which must not be before [History.First].
func (h *History[S]) Cut(tick int64) {
	h.drop(len(h.checkpoints.UpTo(tick)), len(h.checkpoints))
	h.events.cut(tick)
	h.shortcut = nil
	h.branch++
}

// Seek brings the host to the end of a tick, or of [History.First] if that is later.
// advance must run the tick after the host's Now with the input that it had before.
// Unless it is the first, the tick itself is played, so the host has its events.
func (h *History[S]) Seek(host Host[S], tick int64, advance func() error) error {
	tick = max(tick, h.First())
	from := h.checkpoints[max(0, len(h.checkpoints.UpTo(tick-1))-1)]
	if s := h.shortcut; s != nil && s.Tick > from.Tick && s.Tick < tick {
		from = *s
	}
	if now := host.Now(); tick < now || from.Tick > now {
		if err := host.Restore(from.Value); err != nil {
			return err
		}
	}
	for long := tick-host.Now() > 3*runUp; host.Now() < tick; {
		if err := advance(); err != nil {
			return err
		}
		if long && host.Now() == tick-runUp {
			checkpoint, err := host.Checkpoint()
			if err != nil {
				return err
			}
			h.shortcut = &At[S]{host.Now(), checkpoint}
		}
	}
	return nil
}

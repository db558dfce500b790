package save

import (
	"encoding/json"
	"slices"
	"sort"

	"offguard/ai/rewind"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Replay is a run's inputs, with enough of its results to tell whether another
// run agrees, and a state every few seconds to keep its story if it does not.
type Replay struct {
	Setup *Setup

	segments []*segment // never empty; all but the last are closed, and may be shared
	written  int        // segments that a [Writer] has taken
}

// NewReplay starts recording a run from its snapshot on a tick. On tick 0 that may be nil, for a replay that only a crash will end.
func NewReplay(setup *Setup, tick int64, snapshot []byte) *Replay {
	r := &Replay{Setup: setup}
	r.startSegment(tick, snapshot)
	return r
}

// SnapshotInterval is the ticks between two hashes. A snapshot of a crowd takes long, so a crowd has fewer.
func SnapshotInterval(run *sim.Sim) int64 {
	const guardsPerStep, longest = 64, 20 * world.Second // a seek may have to play that far
	return min(longest, world.Second/2*int64(1+len(run.Guards)/guardsPerStep))
}

func (r *Replay) open() *segment { return r.segments[len(r.segments)-1] }

// at returns the index of the last segment that starts on or before a tick, or 0.
func (r *Replay) at(tick int64) int {
	return max(0, sort.Search(len(r.segments), func(i int) bool { return r.segments[i].Tick > tick })-1)
}

// First returns the tick that the replay starts from.
func (r *Replay) First() int64 { return r.segments[0].Tick }

// Last returns the newest tick that has been recorded.
func (r *Replay) Last() int64 { return r.open().last() }

// Begin records the input of the tick after Last before that tick runs, so that it outlasts a crash.
func (r *Replay) Begin(input world.Input, meddles []sim.Meddle) {
	s := r.open()
	s.Pulse = append(s.Pulse, 0)
	rewind.Hold(&s.Inputs, s.last(), input)
	for _, m := range meddles {
		s.Meddles.Add(s.last(), m)
	}
}

// End records the result of the tick that Begin announced.
func (r *Replay) End(run *sim.Sim) {
	pulse := r.open().Pulse
	pulse[len(pulse)-1] = run.Pulse()
}

// Mark records the hash of the newest tick's snapshot and, every few seconds, the snapshot too.
// The gap doubles with each 128 MiB of them, so that a crowd's replay stays within a file's size.
func (r *Replay) Mark(snapshot []byte) {
	const usualGap, thinAfter, mostDoublings = 5 * world.Second, 128 << 20, 12
	doublings := min(mostDoublings, int64(r.written+len(r.segments))*int64(len(snapshot))/thinAfter)
	if open := r.open(); int64(len(open.Pulse)) < usualGap<<doublings {
		open.mark(sim.HashOf(snapshot))
	} else {
		r.Finish(snapshot)
	}
}

// Finish is [Replay.Mark] for the last tick of a file. It always keeps the snapshot, which holds the outcome.
func (r *Replay) Finish(snapshot []byte) {
	ended := r.open()
	r.startSegment(r.Last(), snapshot)
	ended.mark(r.open().hashOn(r.Last()))
}

func (r *Replay) startSegment(tick int64, snapshot []byte) {
	s := &segment{Rules: sim.Rules, Tick: tick}
	if snapshot != nil {
		s.mark(sim.HashOf(snapshot))
	}
	if tick != 0 {
		s.Start = newKeyframe(snapshot)
	}
	r.add(s)
}

// add closes the open segment, or drops it if it is empty, and opens another.
func (r *Replay) add(s *segment) {
	switch {
	case len(r.segments) == 0:
	case len(r.open().Pulse) == 0:
		r.segments = r.segments[:len(r.segments)-1]
	default:
		r.open().close()
	}
	r.segments = append(r.segments, s)
}

// UpTo returns a copy that ends on a tick, which must be within the replay. Any goroutine can encode it.
func (r *Replay) UpTo(tick int64) *Replay {
	i := r.at(tick)
	return &Replay{Setup: r.Setup, segments: append(r.segments[:i:i], r.segments[i].upTo(tick))}
}

// Closed returns the last tick of the segments that will not change as the replay grows.
func (r *Replay) Closed() int64 { return r.open().Tick }

// Since returns the end of a replay that is no longer growing, from the last stored state on or before a tick.
func (r *Replay) Since(tick int64) *Replay {
	return &Replay{Setup: r.Setup, segments: r.segments[r.at(tick):]}
}

// After undoes [Replay.Since], given an earlier copy of the whole. If that is of another run, it returns r.
func (r *Replay) After(earlier *Replay) *Replay {
	tick, first := r.First(), r.segments[0]
	count := earlier.at(tick-1) + 1
	last := earlier.segments[count-1]
	if last.packed == nil || last.last() != tick || last.Rules == first.Rules && last.hashOn(tick) != first.hashOn(tick) {
		return r
	}
	return &Replay{Setup: r.Setup, segments: slices.Concat(earlier.segments[:count], r.segments)}
}

// InputFor returns what was done on a tick. The last input holds after the end.
func (r *Replay) InputFor(tick int64) (input world.Input, meddles []sim.Meddle) {
	s := r.segments[r.at(min(tick, r.Last())-1)]
	for _, m := range s.Meddles.On(tick) {
		meddles = append(meddles, m.Value)
	}
	return s.Inputs.Latest(tick), meddles
}

func (r *Replay) packers() (values []packer) {
	for _, s := range r.segments[:len(r.segments)-1] {
		values = append(values, s.packed)
	}
	return append(values, r.open().pack)
}

// Encode returns the replay as a file.
func (r *Replay) Encode() ([]byte, error) {
	return KindReplay.encode(append([]packer{r.Setup.packed}, r.packers()...)...)
}

// OpenReplay reads a replay file.
func OpenReplay(file []byte) (r *Replay, err error) {
	var stored storedSetup
	r = &Replay{}
	if err := KindReplay.decode(file, &stored, r.decode); err != nil {
		return nil, err
	}
	r.Setup, err = stored.open()
	return r, err
}

func (r *Replay) decode(values *json.Decoder) error {
	for more := true; more; more = values.More() {
		s, err := decodeSegment(values)
		if err != nil {
			return err
		}
		if len(r.segments) > 0 && s.Tick != r.Last() {
			return errOutOfOrder
		}
		r.add(s)
	}
	return nil
}

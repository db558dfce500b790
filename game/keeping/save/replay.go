package save

import (
	"math"
	"math/bits"
	"slices"
	"sort"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Replay is a run's inputs, with enough of its results to tell whether another
// run agrees, and a state every few seconds to keep its story if it does not.
type Replay struct {
	Setup *Setup

	segments []*segment // never empty; all but the last are closed, and may be shared
}

// NewReplay starts recording a run from its snapshot on a tick. On tick 0 that may be nil, for a replay that only a crash will end.
func NewReplay(setup *Setup, tick int64, snapshot []byte) *Replay {
	r := &Replay{Setup: setup}
	r.startSegment(tick, snapshot, newKeyframe(snapshot))
	return r
}

// SnapshotInterval is the ticks between two hashes, and the most that a seek has to play. A crowd has fewer.
func SnapshotInterval(run *sim.Sim) int64 {
	const guardsPerStep, longest = 256, 72 // restoring takes about as long as 30 ticks more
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
func (r *Replay) Begin(input world.Input, meddles []sim.Meddle) { r.open().record(input, meddles, 0) }

// End records the result of the tick that Begin announced.
func (r *Replay) End(run *sim.Sim) {
	pulse := r.open().Pulse
	pulse[len(pulse)-1] = run.Pulse()
}

// Note records the hash of a snapshot of a recent tick, after which there must be no other.
func (r *Replay) Note(tick int64, snapshot []byte) { r.open().mark(tick, sim.HashOf(snapshot)) }

// Keep closes a segment at a save whose hash has been noted, if one is due, and keeps its state if that is.
func (r *Replay) Keep(s *Save) {
	const shortest = 5 * world.Second
	ended, tick := r.open(), s.Tick
	if tick-ended.Tick < shortest {
		return
	}
	next := r.between(tick, r.Last())
	next.Hashes = slices.Clone(ended.Hashes[len(ended.Hashes.UpTo(tick-1)):])
	if gap := shortest * thinning(tick/shortest, len(s.State)); tick/gap != ended.Tick/gap {
		next.Start = s.keyframe()
		go next.Start.pack(math.MaxInt) // so as to let go of the snapshot
	}
	r.segments[len(r.segments)-1] = ended.upTo(tick)
	r.add(next)
}

// thinning is how many segments go to a stored state of some size, once so many have been played. It is one
// more for each 256 KiB, and doubles with each 128 MiB of them, so that a crowd's replay stays within a file's size.
func thinning(segments int64, size int) int64 {
	const step, doubleAfter = 256 << 10, 128 << 20
	usual := int64(1 + size/step)
	return usual << (bits.Len64(uint64(1+segments/usual*int64(size)/doubleAfter)) - 1)
}

// Mark is Note and Keep for the newest tick.
func (r *Replay) Mark(snapshot []byte) {
	r.Note(r.Last(), snapshot)
	r.Keep(&Save{Tick: r.Last(), State: snapshot})
}

// Finish is [Replay.Mark] for the last tick of a file. It always keeps the snapshot, which holds the outcome.
func (r *Replay) Finish(snapshot []byte) {
	r.Note(r.Last(), snapshot)
	r.startSegment(r.Last(), snapshot, newKeyframe(snapshot))
}

func (r *Replay) startSegment(tick int64, snapshot []byte, start *keyframe) {
	s := &segment{Rules: sim.Rules, Tick: tick}
	if snapshot != nil {
		s.mark(tick, sim.HashOf(snapshot))
	}
	if tick != 0 && snapshot != nil {
		s.Start = start
	}
	r.add(s)
}

// between returns the inputs of the ticks after one, and up to another, as a segment.
func (r *Replay) between(after, until int64) *segment {
	joined := &segment{Rules: sim.Rules, Tick: after}
	for tick := after + 1; tick <= until; tick++ {
		s := r.segments[r.at(tick-1)]
		input, meddles := s.inputFor(tick)
		joined.record(input, meddles, s.Pulse[tick-s.Tick-1])
	}
	return joined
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

// Since returns the end of a replay that is no longer growing, from the segment that has a tick.
func (r *Replay) Since(tick int64) *Replay {
	return &Replay{Setup: r.Setup, segments: r.segments[r.at(tick):]}
}

// after undoes [Replay.Since], given an earlier copy of the whole. If that is of another run, it returns r.
func (r *Replay) after(earlier *Replay) *Replay {
	tick, first := r.First(), r.segments[0]
	count := earlier.at(tick-1) + 1
	last := earlier.segments[count-1]
	if last.packed == nil || last.last() != tick || last.Rules == first.Rules && last.hashOn(tick) != first.hashOn(tick) {
		return r
	}
	return &Replay{Setup: r.Setup, segments: slices.Concat(earlier.segments[:count], r.segments)}
}

// InputFor returns what was done on a tick. The last input holds after the end.
func (r *Replay) InputFor(tick int64) (world.Input, []sim.Meddle) {
	return r.segments[r.at(min(tick, r.Last())-1)].inputFor(tick)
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

func (r *Replay) decode(values *unpacker) error {
	for more := true; more; more = !values.ended() {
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

package save

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"offguard/ai/rewind"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// segment is a few seconds of a replay.
type segment struct {
	Rules   int       // the [sim.Rules] that it was made under
	Tick    int64     // the first input is for the tick after this
	Start   *keyframe `json:"-"` // the state on that tick, unless it is 0 or the replay is of a crowd, which keeps few
	Inputs  rewind.Log[world.Input]
	Meddles rewind.Log[sim.Meddle] `json:",omitempty"`
	Hashes  rewind.Log[string]
	Pulse   []byte // one [sim.Sim.Pulse] for each tick, which places a difference between two hashes
	Crash   *Crash `json:",omitempty"`

	Bookmark *Bookmark `json:",omitempty"`

	packed packer // set once it is closed, after which it never changes
}

type storedSegment struct {
	*segment
	storedState
}

func (s *segment) last() int64 { return s.Tick + int64(len(s.Pulse)) }

// hashOn returns the hash of the state on a tick, or "" if none was taken.
func (s *segment) hashOn(tick int64) string { return s.Hashes.On(tick).Latest(tick) }

// mark records a hash, which must be its newest.
func (s *segment) mark(tick int64, hash string) {
	s.Hashes.Cut(tick - 1)
	s.Hashes.Add(tick, hash)
}

// hasStart reports whether it can be played without those before it.
func (s *segment) hasStart() bool { return s.Start != nil || s.Tick == 0 }

func (s *segment) inputFor(tick int64) (input world.Input, meddles []sim.Meddle) {
	for _, m := range s.Meddles.On(tick) {
		meddles = append(meddles, m.Value)
	}
	return s.Inputs.Latest(tick), meddles
}

// record adds a tick.
func (s *segment) record(input world.Input, meddles []sim.Meddle, pulse byte) {
	s.Pulse = append(s.Pulse, pulse)
	rewind.Hold(&s.Inputs, s.last(), input)
	for _, m := range meddles {
		s.Meddles.Add(s.last(), m)
	}
}

func (s *segment) pack() ([]byte, error) {
	state, err := s.Start.bytes()
	if err != nil {
		return nil, err
	}
	return pack(storedSegment{s, storedState{Packed: len(state)}}, state)
}

func (s *segment) close() { s.packed = sync.OnceValues(s.pack) }

// upTo returns an open copy that ends on a tick.
func (s *segment) upTo(tick int64) *segment {
	return &segment{
		Rules: s.Rules, Tick: s.Tick, Start: s.Start, Pulse: slices.Clone(s.Pulse[:tick-s.Tick]),
		Inputs: slices.Clone(s.Inputs.UpTo(tick)), Meddles: slices.Clone(s.Meddles.UpTo(tick)), Hashes: slices.Clone(s.Hashes.UpTo(tick)),
	}
}

func inOrder[T any](values rewind.Log[T]) bool {
	return slices.IsSortedFunc(values, func(a, b rewind.At[T]) int { return cmp.Compare(a.Tick, b.Tick) })
}

func decodeSegment(values *unpacker) (s *segment, err error) {
	s = &segment{}
	stored := storedSegment{segment: s}
	if err := values.Decode(&stored); err != nil {
		return nil, err
	}
	if s.Start, err = values.state(stored.storedState); err == nil {
		err = s.check()
	}
	if err == nil && s.Crash == nil && s.hashOn(s.last()) == "" {
		err = fmt.Errorf("%w: it has no hash for tick %d", ErrCorrupt, s.last())
	}
	return s, err
}

func (s *segment) check() error {
	if s.Tick < 0 || s.Tick > LastTick || !inOrder(s.Inputs) || !inOrder(s.Meddles) || !inOrder(s.Hashes) {
		return errOutOfOrder
	}
	for i := maxMeddles; i < len(s.Meddles); i++ {
		if tick := s.Meddles[i].Tick; tick == s.Meddles[i-maxMeddles].Tick {
			return fmt.Errorf("%w: it meddles more than %d times on tick %d", ErrTooLarge, maxMeddles, tick)
		}
	}
	return inRange(s.Inputs)
}

var errOutOfOrder = fmt.Errorf("%w: its ticks are out of order", ErrCorrupt)

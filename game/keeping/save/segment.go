package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"

	"offguard/ai/rewind"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// segment is a few seconds of a replay, which can be played without the rest.
type segment struct {
	Rules   int             // the [sim.Rules] that it was made under
	Tick    int64           // the first input is for the tick after this
	Start   *keyframe       `json:",omitempty"` // the state on that tick, unless it is 0
	State   json.RawMessage `json:",omitempty"` // Start, as format 1 has it
	Inputs  rewind.Log[world.Input]
	Meddles rewind.Log[sim.Meddle] `json:",omitempty"`
	Hashes  rewind.Log[string]
	Pulse   []byte // one [sim.Sim.Pulse] for each tick, which places a difference between two hashes
	Crash   *Crash `json:",omitempty"`

	Bookmark *Bookmark `json:",omitempty"`

	packed packer // set once it is closed, after which it never changes
}

func (s *segment) last() int64 { return s.Tick + int64(len(s.Pulse)) }

// hashOn returns the hash of the state on a tick, or "" if none was taken.
func (s *segment) hashOn(tick int64) string { return s.Hashes.On(tick).Latest(tick) }

func (s *segment) mark(hash string) {
	s.Hashes.Cut(s.last() - 1)
	s.Hashes.Add(s.last(), hash)
}

func (s *segment) pack() ([]byte, error) { return pack(s) }
func (s *segment) close()                { s.packed = sync.OnceValues(s.pack) }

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

func decodeSegment(values *json.Decoder) (*segment, error) {
	s := &segment{}
	if err := values.Decode(s); err != nil {
		return nil, err
	}
	if len(s.State) > 0 {
		s.Start, s.State = newKeyframe(s.State), nil
	}
	switch {
	case s.Tick < 0 || s.Tick > LastTick || !inOrder(s.Inputs) || !inOrder(s.Meddles) || !inOrder(s.Hashes):
		return nil, errOutOfOrder
	case s.Crash == nil && s.hashOn(s.last()) == "":
		return nil, fmt.Errorf("%w: it has no hash for tick %d", ErrCorrupt, s.last())
	}
	for i := maxMeddles; i < len(s.Meddles); i++ {
		if tick := s.Meddles[i].Tick; tick == s.Meddles[i-maxMeddles].Tick {
			return nil, fmt.Errorf("%w: it meddles more than %d times on tick %d", ErrTooLarge, maxMeddles, tick)
		}
	}
	return s, inRange(s.Inputs)
}

var errOutOfOrder = fmt.Errorf("%w: its ticks are out of order", ErrCorrupt)

// keyframe is a snapshot that stays packed until it is needed, which under unchanged rules is seldom.
type keyframe struct{ packed packer }

func newKeyframe(snapshot []byte) *keyframe {
	packed := sync.OnceValues(func() ([]byte, error) { return packText(snapshot) })
	go func() { _, _ = packed() }() // off the frame; whoever needs the result gets the error too
	return &keyframe{packed}
}

// snapshot unpacks the keyframe. A nil one has none.
func (k *keyframe) snapshot() (snapshot []byte, err error) {
	if k == nil {
		return nil, nil
	}
	packed, err := k.packed()
	if err != nil {
		return nil, err
	}
	err = unpack(packed, func(text io.Reader) (err error) {
		snapshot, err = io.ReadAll(text)
		return err
	})
	return bytes.TrimSpace(snapshot), err
}

func (k *keyframe) MarshalJSON() ([]byte, error) {
	packed, err := k.packed()
	if err != nil {
		return nil, err
	}
	return json.Marshal(packed)
}

func (k *keyframe) UnmarshalJSON(text []byte) error {
	var packed []byte
	k.packed = func() ([]byte, error) { return packed, nil }
	return json.Unmarshal(text, &packed)
}

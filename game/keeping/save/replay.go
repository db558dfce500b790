package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Replay is a run's inputs, with enough of its results to tell whether another run agrees.
type Replay struct {
	Setup *Setup `json:"-"`

	Rules   int             // the [sim.Rules] that it was made under
	Tick    int64           // the first input is for the tick after this
	State   json.RawMessage `json:",omitempty"` // the snapshot on that tick, unless it is 0
	Inputs  []At[world.Input]
	Meddles []At[sim.Meddle] `json:",omitempty"`
	Hashes  []At[string]
	Pulse   []byte // one [sim.Sim.Pulse] for each tick, which places a difference between two hashes
	Crash   *Crash `json:",omitempty"` // what ended it, if anything did; its last tick may have been cut short
}

// At is a value on a tick. An input holds until the next.
type At[T any] struct {
	Tick  int64
	Value T `json:",omitzero"`
}

// upTo returns how many values are on or before a tick.
func upTo[T any](values []At[T], tick int64) int {
	count, _ := slices.BinarySearchFunc(values, tick+1, func(at At[T], tick int64) int { return cmp.Compare(at.Tick, tick) })
	return count
}

func on[T any](values []At[T], tick int64) []At[T] {
	return values[upTo(values, tick-1):upTo(values, tick)]
}

// NewReplay starts recording a run.
func NewReplay(setup *Setup, run *sim.Sim) (*Replay, error) {
	snapshot, err := run.Snapshot()
	return New(setup, run.World.Tick, snapshot, nil).Replay(), err
}

// Replay starts recording from a save.
func (s *Save) Replay() *Replay {
	r := &Replay{Setup: s.Setup, Rules: sim.Rules, Tick: s.Tick}
	if r.Mark(sim.HashOf(s.State)); r.Tick != 0 {
		r.State = s.State
	}
	return r
}

// SnapshotInterval is the ticks between two hashes. A snapshot of a crowd takes long, so a crowd has fewer.
func SnapshotInterval(run *sim.Sim) int64 {
	const guardsPerStep, longest = 64, 20 * world.Second // a seek may have to play that far
	return min(longest, world.Second/2*int64(1+len(run.Guards)/guardsPerStep))
}

// Last returns the newest tick that has been recorded.
func (r *Replay) Last() int64 { return r.Tick + int64(len(r.Pulse)) }

// Begin records the input of the tick after Last before that tick runs, so that it outlasts a crash.
func (r *Replay) Begin(input world.Input, meddles []sim.Meddle) {
	r.Pulse = append(r.Pulse, 0)
	if len(r.Inputs) == 0 || r.Inputs[len(r.Inputs)-1].Value != input {
		r.Inputs = append(r.Inputs, At[world.Input]{r.Last(), input})
	}
	for _, m := range meddles {
		r.Meddles = append(r.Meddles, At[sim.Meddle]{r.Last(), m})
	}
}

// End records the result of the tick that Begin announced.
func (r *Replay) End(run *sim.Sim) { r.Pulse[len(r.Pulse)-1] = run.Pulse() }

// Mark records the hash of the newest tick.
func (r *Replay) Mark(hash string) {
	r.Hashes = append(r.Hashes[:upTo(r.Hashes, r.Last()-1)], At[string]{r.Last(), hash})
}

// Cut forgets everything after a tick.
func (r *Replay) Cut(tick int64) {
	r.Inputs, r.Meddles, r.Hashes = r.Inputs[:upTo(r.Inputs, tick)], r.Meddles[:upTo(r.Meddles, tick)], r.Hashes[:upTo(r.Hashes, tick)]
	r.Pulse = r.Pulse[:tick-r.Tick]
}

// InputFor returns what was done on a tick.
func (r *Replay) InputFor(tick int64) (input world.Input, meddles []sim.Meddle) {
	if count := upTo(r.Inputs, tick); count > 0 {
		input = r.Inputs[count-1].Value
	}
	for _, m := range on(r.Meddles, tick) {
		meddles = append(meddles, m.Value)
	}
	return input, meddles
}

// Encode returns the replay as a file.
func (r *Replay) Encode() ([]byte, error) { return KindReplay.encode(r.Setup, r) }

// OpenReplay reads a replay file.
func OpenReplay(file []byte) (r *Replay, err error) {
	var stored storedSetup
	r = &Replay{}
	if err := KindReplay.decode(file, &stored, r); err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	r.Setup, err = stored.open()
	return r, err
}

func inOrder[T any](values []At[T]) bool {
	return slices.IsSortedFunc(values, func(a, b At[T]) int { return cmp.Compare(a.Tick, b.Tick) })
}

func (r *Replay) check() error {
	switch {
	case r.Tick < 0 || r.Tick > LastTick || !inOrder(r.Inputs) || !inOrder(r.Meddles) || !inOrder(r.Hashes):
		return fmt.Errorf("%w: its ticks are out of order", ErrCorrupt)
	case r.Crash == nil && len(on(r.Hashes, r.Last())) == 0:
		return fmt.Errorf("%w: it has no hash for its last tick", ErrCorrupt)
	}
	for i := maxMeddles; i < len(r.Meddles); i++ {
		if tick := r.Meddles[i].Tick; tick == r.Meddles[i-maxMeddles].Tick {
			return fmt.Errorf("%w: it meddles more than %d times on tick %d", ErrTooLarge, maxMeddles, tick)
		}
	}
	return inRange(r.Inputs)
}

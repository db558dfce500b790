package save

import (
	"bytes"
	"fmt"
	"slices"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
)

// Save is a run on one tick. It shares nothing with the run, so any goroutine can encode it.
type Save struct {
	Setup *Setup `json:"-"`
	// Past, if it is not nil, is the run's replay up to this tick, or the end of it.
	Past *Replay `json:"-"`

	Rules        int // the [sim.Rules] that it was made under
	Tick         int64
	thief.Memory        // of the computer's player, if one is playing
	Assisted     bool   `json:",omitempty"` // it was rewound, or the computer has played it
	Edited       bool   `json:",omitempty"` // its level was edited before it began
	State        []byte `json:"-"`          // a [sim.Sim.Snapshot]

	packed *keyframe // State, if it came from a file or [Save.Pack] has begun
	source []byte    // what that is of
}

type storedSave struct {
	*Save
	storedState
}

// New returns the save of a snapshot that was taken on a tick. player is nil for a person.
func New(setup *Setup, tick int64, snapshot []byte, player *thief.Player) (*Save, error) {
	memory, err := player.Memory()
	return &Save{Setup: setup, Rules: sim.Rules, Tick: tick, Memory: memory, State: snapshot}, err
}

// Player returns the computer's player of a save that has been opened, or nil if a person was playing.
func (s *Save) Player(traced bool) (*thief.Player, error) { return playerOf(s.Memory, traced) }

func playerOf(memory thief.Memory, traced bool) (*thief.Player, error) {
	player, err := memory.Player(traced)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	if player != nil && player.Brain() != nil {
		err = inRange(player.Brain().Thief())
	}
	return player, err
}

// Pack does a tick's share of the work of [Save.Encode], and reports whether what is left is slight. A crowd's takes
// about 64 calls. Wasm has one thread, so there even another goroutine must not be left much to do.
func (s *Save) Pack() bool {
	const least = 64 << 10 // what the compressor works on at a time
	s.packed, s.source = s.keyframe(), s.State
	return len(s.State) <= least || s.packed.pack(max(least, len(s.State)/64))
}

func (s *Save) keyframe() *keyframe { return s.keyframeOf(s.State) }

func (s *Save) keyframeOf(state []byte) *keyframe {
	if s.packed != nil && bytes.Equal(s.source, state) {
		return s.packed
	}
	return newKeyframe(state)
}

// Encode returns the save as a file.
func (s *Save) Encode() ([]byte, error) {
	state, err := s.keyframe().bytes()
	if err != nil {
		return nil, err
	}
	values := []packer{s.Setup.packed, func() ([]byte, error) { return pack(storedSave{s, storedState{Packed: len(state)}}, state) }}
	if s.Past != nil {
		past := s.Past.UpTo(s.Tick)
		if open := past.open(); open.Tick == s.Tick {
			open.Start = nil // the save has that state
		}
		values = append(values, past.packers()...)
	}
	return KindSave.encode(values...)
}

// Replay goes on recording from a save, after any past that it has. state is its run's snapshot under these rules.
func (s *Save) Replay(state []byte) *Replay {
	r := &Replay{Setup: s.Setup}
	if s.Past != nil {
		r = s.Past.UpTo(s.Tick)
	}
	r.startSegment(s.Tick, state, s.keyframeOf(state))
	r.segments = r.segments[max(0, slices.IndexFunc(r.segments, (*segment).hasStart)):] // its history may have been lost
	return r
}

// Open reads a save file.
func Open(file []byte) (s *Save, err error) {
	var stored storedSetup
	s, past := &Save{}, &Replay{}
	err = KindSave.decode(file, &stored, func(values *unpacker) (err error) {
		head := storedSave{Save: s}
		if err := values.Decode(&head); err != nil {
			return err
		}
		if s.State = head.storedState.State; head.Packed != 0 {
			if s.packed, err = values.state(head.storedState); err == nil {
				s.State, err = s.packed.snapshot()
			}
		}
		if s.source = s.State; err != nil || values.ended() {
			return err
		}
		s.Past = past
		return past.decode(values)
	})
	switch {
	case err != nil:
		return nil, err
	case s.Past != nil && s.Past.Last() != s.Tick:
		return nil, fmt.Errorf("%w: its replay does not end on its tick", ErrCorrupt)
	case s.Rules > sim.Rules: // its state may hold what this game would drop
		return nil, fmt.Errorf("%w: its rules are number %d, and this game's are %d", ErrNewer, s.Rules, sim.Rules)
	case len(s.State) == 0:
		return nil, fmt.Errorf("%w: it has no state", ErrCorrupt)
	}
	if err := inRange(s.Bot, s.Thief); err != nil {
		return nil, err
	}
	s.Setup, err = stored.open()
	past.Setup = s.Setup
	return s, err
}

// After gives a save that has been opened its whole past, from a file that [Replay.Encode] made of the same run. Any other file changes nothing.
func (s *Save) After(history []byte) {
	packed, err := KindReplay.unwrap(history)
	if err != nil || s.Past == nil {
		return
	}
	if values, earlier := unpack(packed), (&Replay{}); values.skip() == nil && earlier.decode(values) == nil { // the save has the setup
		s.Past = s.Past.after(earlier)
	}
}

// Run returns the run that a save which has been opened holds.
func (s *Save) Run(trace bool) (*sim.Sim, error) { return s.Setup.resume(s.State, s.Tick, trace) }

// Judge says why a file is not a save that this game can open, or returns nil.
func Judge(file []byte) error {
	var rules struct{ Rules int }
	err := KindSave.decode(file, &storedSetup{}, func(values *unpacker) error { return values.Decode(&rules) })
	if err == nil && rules.Rules > sim.Rules {
		_, err = Open(file)
	}
	return err
}

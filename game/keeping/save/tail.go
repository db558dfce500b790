package save

import (
	"fmt"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
)

// LongestTail is the most ticks in a [Tail].
const LongestTail = 30 * world.Second

// Tail is the last few seconds of a run, without any state. A crowd's is small enough
// to write twice a second, and playing it again brings an earlier save up to date.
type Tail struct {
	Branch       int  // of the session, which the save must be of too
	thief.Memory      // on its last tick
	Assisted     bool `json:",omitempty"`

	Played *segment
}

// Tail returns the replay's ticks after one, or as many of them as a tail holds. Any goroutine can encode it.
func (r *Replay) Tail(after int64) *Tail {
	return &Tail{Played: r.between(max(after, r.First(), r.Last()-LongestTail), r.Last())}
}

// Encode returns the tail as a record. It has gzip's checksum, and no header.
func (t *Tail) Encode() ([]byte, error) { return pack(t, nil) }

// OpenTail reads what Encode gave.
func OpenTail(record []byte) (*Tail, error) {
	t, values := &Tail{}, unpack(record)
	switch err := values.Decode(t); {
	case err != nil:
		return nil, asCorrupt(err)
	case !values.ended() || t.Played == nil || len(t.Played.Pulse) > LongestTail:
		return nil, fmt.Errorf("%w: it is not the last seconds of a run", ErrCorrupt)
	}
	if err := t.Played.check(); err != nil {
		return nil, err
	}
	return t, inRange(t.Bot, t.Thief)
}

// Follows reports whether the tail has the ticks that come next after a save's.
func (t *Tail) Follows(s *Save) bool { return t.Played.Tick <= s.Tick && s.Tick < t.Last() }

// Last returns its newest tick.
func (t *Tail) Last() int64 { return t.Played.last() }

// InputFor returns what was done on one of its ticks.
func (t *Tail) InputFor(tick int64) (world.Input, []sim.Meddle) { return t.Played.inputFor(tick) }

// Player is [Save.Player] on its last tick.
func (t *Tail) Player(traced bool) (*thief.Player, error) { return playerOf(t.Memory, traced) }

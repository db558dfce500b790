package agent

import (
	"reflect"

	"offguard/ai/action"
	"offguard/ai/codec"
)

// encoding is the lists of the stream that is being written, if one is.
type encoding[C, O any] struct {
	agents codec.List[record[C, O]]
	slots  codec.List[action.Slot]
	sleeps codec.List[Sleep]
}

// record is one agent in a stream.
type record[C, O any] struct {
	Saved[C]
	Commands []action.Entry[O]
}

// Encode adds the whole state, as it is now, to a binary stream. A crowd takes long to encode, so ticks
// may run before the stream is whole: an agent is then encoded just before it first changes.
func (rt *Runtime[C, O]) Encode(w *codec.Writer) {
	s, ledger, shared := rt.viewOfAllButAgents(), *rt.Ledger, rt.config.Shared
	s.Ledger, s.Shared, s.Sleeps, ledger.Slots, ledger.Entries = &ledger, nil, nil, nil, nil
	if w.Write(s); shared != nil {
		w.Write(shared)
	}
	next := new(record[C, O])
	rt.encoding.agents.Start(w, len(rt.agents), func(i int) *record[C, O] {
		a := rt.agents[i]
		*next = record[C, O]{Saved[C]{&a.State, a.self}, a.Commands()}
		return next
	})
	rt.encoding.slots.Copy(w, rt.Ledger.Slots)
	rt.encoding.sleeps.Copy(w, rt.sleeps)
	for _, a := range rt.queries.askers { // workers write to them
		a.WillChange()
	}
}

// WillChange must come before a game changes an agent other than in that agent's own
// round or executors, or by an input, if the game runs ticks while [Runtime.Encode] has yet to finish.
func (a *Agent[C, O]) WillChange() { a.rt.encoding.agents.Secure(int(a.Identity.ID)) }

// Decode reads what [Runtime.Encode] wrote, for one [Runtime.Restore]. shared is nil, or points to a new
// value like [Config.Shared]. The snapshot must not be used if the reader has an error.
func Decode[C Embedder[C, O], O any](r *codec.Reader, shared any) *Snapshot[C, O] {
	s := &Snapshot[C, O]{single: true}
	if r.Read(s); shared != nil {
		r.Read(shared)
	}
	records := codec.ReadList(r, func() record[C, O] {
		own := reflect.New(reflect.TypeFor[C]().Elem()).Interface().(C)
		return record[C, O]{Saved: Saved[C]{&own.embedded().State, own}}
	})
	if s.Ledger == nil {
		s.Ledger = &action.Ledger[O]{}
	}
	s.Shared, s.Agents, s.Ledger.Entries = shared, make([]Saved[C], len(records)), make([][]action.Entry[O], len(records))
	for i, one := range records {
		s.Agents[i], s.Ledger.Entries[i] = one.Saved, one.Commands
	}
	r.Read(&s.Ledger.Slots)
	r.Read(&s.Sleeps)
	return s
}

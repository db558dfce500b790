package durable_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"offguard/ai/durable"
)

var errFault = errors.New("a fault")

// memory is what the decision side commits.
type memory struct{ Posted, Heard []int }

// world is a journal and a host, with a store and two wires that fail at random.
type world struct {
	t      *testing.T
	random *rand.Rand
	faults int // one operation in this many fails, or none if it is zero

	stored    durable.Memory
	committed memory
	state     *memory
	journal   *journal // nil while the process is dead

	host              host
	taken, reported   []int
	toHost, toJournal []message
}

func (w *world) fault() bool { return w.faults > 0 && w.random.IntN(w.faults) == 0 }

func (w *world) Load() ([]byte, error) { return w.stored.Load() }

// Commit may fail before or after the record is stored.
func (w *world) Commit(record []byte) error {
	if w.fault() {
		return errFault
	}
	must(w.t, w.stored.Commit(record))
	w.committed = *w.state
	if w.fault() {
		return errFault
	}
	return nil
}

// carry puts a message on a wire, which may refuse, lose, repeat or reorder it.
func (w *world) carry(wire *[]message, m message) error {
	switch refused, lost, repeated, early := w.fault(), w.fault(), w.fault(), w.fault(); {
	case refused:
		return errFault
	case lost:
	case repeated:
		*wire = append(*wire, m, m)
	case early:
		*wire = slices.Insert(*wire, w.random.IntN(len(*wire)+1), m)
	default:
		*wire = append(*wire, m)
	}
	return nil
}

func (w *world) drain(wire *[]message, receive func(message) (int, bool), into *[]int) {
	for ; len(*wire) > 0 && !w.fault(); *wire = (*wire)[1:] {
		if body, fresh := receive((*wire)[0]); fresh {
			*into = append(*into, body)
		}
	}
}

func (w *world) decide(commands int) {
	if w.journal == nil {
		w.state = &memory{}
		var err error
		if w.journal, err = durable.Open[int, int](w, w.state); err != nil {
			return
		}
		if w.journal.Epoch() <= w.host.Epoch() {
			w.t.Fatalf("epoch %d was used before", w.journal.Epoch())
		}
	}
	w.drain(&w.toJournal, w.journal.Receive, &w.state.Heard)
	for range commands {
		command := w.random.Int() // so a round that is decided again differs from the lost one
		w.state.Posted = append(w.state.Posted, command)
		w.journal.Post(command)
	}
	err := w.journal.Commit(func(m message) error {
		id := int(m.Letter.ID)
		if id > len(w.committed.Posted) || id > 0 && w.committed.Posted[id-1] != m.Letter.Body || int(m.Received) > len(w.committed.Heard) {
			w.t.Fatalf("%+v left before its commit", m)
		}
		return w.carry(&w.toHost, m)
	})
	if err != nil && !errors.Is(err, errFault) {
		w.t.Fatal(err)
	}
	if w.fault() || err != nil && w.random.IntN(2) == 0 {
		w.journal = nil
	}
}

func (w *world) serve(reports int) {
	w.drain(&w.toHost, w.host.Receive, &w.taken)
	for range reports {
		report := w.random.Int()
		w.reported = append(w.reported, report)
		w.host.Post(report)
	}
	_ = w.host.Send(func(m message) error { return w.carry(&w.toJournal, m) }) // The next Send tries again.
}

func (w *world) resend() {
	w.host.Resend()
	if w.journal != nil {
		w.journal.Resend()
	}
}

func TestWhateverFailsEachCommittedCommandAndEachReportIsTakenOnceInOrder(t *testing.T) {
	for seed := range uint64(300) {
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 0)), faults: 3 + int(seed%20)}
		for range 40 {
			w.decide(w.random.IntN(3))
			w.serve(w.random.IntN(3))
			if w.fault() {
				w.resend()
			}
		}
		w.faults = 0
		for range 4 {
			w.resend()
			w.decide(0)
			w.serve(0)
		}
		if !slices.Equal(w.taken, w.committed.Posted) || !slices.Equal(w.committed.Heard, w.reported) {
			t.Fatalf("seed %d: the host took %v of %v; the process heard %v of %v", seed, w.taken, w.committed.Posted, w.committed.Heard, w.reported)
		}
		if left := w.journal.Unacknowledged() + w.host.Unacknowledged(); left > 0 {
			t.Fatalf("seed %d: %d letters are never forgotten", seed, left)
		}
	}
}

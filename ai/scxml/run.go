package scxml

import (
	"errors"
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
)

// stateID and eventID count a machine's states, parents first, and the names of its events.
type (
	stateID = uint8
	eventID = uint16
)

// signal is the one event that package fsm sees. Each transition's guard looks at which it stands for.
type signal struct{}

// machine is a document that is ready to run. Its parts are the children of its node in a tree.
type machine[C any] struct {
	*fsm.Machine[turn[C], stateID, signal]
	states []runningState
	setUp  []int // the parts that give the variables their first values
}

type runningState struct {
	lineage []stateID // from the outermost
	waits   []wait
	slots   uint32 // of its waits
	ending  bt.Status
	failure string
}

// wait is a part that is ticked while its state is active: its work, a delay, or a leaf that listens for the game's event.
type wait struct {
	part, number int
	slot         uint32 // one bit, which no other has while this is awaited
	done, failed eventID
	role         role
}

type role uint8

const (
	listening role = iota
	timing
	working
)

// place is one agent's whole state in a machine, but for its parts' own.
type place struct {
	Run  fsm.Run[stateID, signal]
	Over uint32 `json:",omitempty"` // the waits that have ended

	// These last only for a tick.
	ticked uint32               `json:"-"`
	raised fsm.Mailbox[eventID] `json:"-"`
}

func (p *place) tidy() { p.ticked, p.raised = 0, fsm.Mailbox[eventID]{} }

// turn is what the machine's hooks receive.
type turn[C any] struct {
	*place
	parts bt.Children[C]
	call  *bt.Call
	event eventID // the one on offer
}

const (
	maxWaitsInAll = 1024
	maxRaised     = 256 // in answer to one thing
)

var errCrowded = fmt.Errorf("more than %d events are waiting", fsm.Capacity)

func (t turn[C]) raise(event eventID) {
	if !t.raised.Post(event) {
		t.call.Check(errCrowded)
	}
}

// tick takes the transitions that need no event, and then ticks what the active states wait for. A state
// that is entered meanwhile has its turn too, but no part starts twice in a tick.
func (m *machine[C]) tick(_ C, p *place, parts bt.Children[C], call *bt.Call) bt.Status {
	t := turn[C]{place: p, parts: parts, call: call}
	defer p.tidy()
	if p.Run.Active {
		call.Check(m.Update(t, &p.Run))
	} else {
		if log := call.Log(); log.Cause() == 0 { // as when its tree has finished, and starts over
			if event := log.Root(trace.Timer); event != nil {
				event.Reason = "the time came for " + call.Name()
			}
		}
		for _, part := range m.setUp {
			parts.Tick(part)
		}
		call.Check(m.Start(t, &p.Run))
	}
	var started [maxWaitsInAll / 64]uint64
	for {
		m.deliver(t)
		if s := &m.states[p.Run.State]; s.ending != 0 {
			if m.Stop(t, &p.Run); s.ending == bt.Failure {
				return call.Fail(s.failure)
			}
			return bt.Success
		}
		if !m.await(t, &started) {
			return bt.Running
		}
	}
}

// await ticks the waits that have not had their turn, outermost first, until one raises an event. It reports whether one did.
func (m *machine[C]) await(t turn[C], started *[maxWaitsInAll / 64]uint64) bool {
	for _, id := range m.states[t.Run.State].lineage {
		for i := range m.states[id].waits {
			w := &m.states[id].waits[i]
			if (t.Over|t.ticked)&w.slot != 0 {
				continue
			}
			if t.ticked |= w.slot; !t.parts.Running(w.part) {
				word, bit := &started[w.number/64], uint64(1)<<(w.number%64)
				if *word&bit != 0 {
					continue
				}
				*word |= bit
			}
			status, event := t.parts.Tick(w.part), w.done
			if status == bt.Running || w.role == listening && status != bt.Success {
				continue
			} else if status == bt.Failure {
				event = w.failed
			}
			if w.role != listening {
				t.Over |= w.slot
			}
			t.raise(event)
			return true
		}
	}
	return false
}

var errRestless = errors.New("its events raise each other without end")

// deliver offers the machine each event that has been raised, in order, until it has ended.
func (m *machine[C]) deliver(t turn[C]) {
	for count := 0; t.raised.Count > 0 && m.states[t.Run.State].ending == 0; count++ {
		if count == maxRaised {
			t.call.Check(errRestless)
		}
		t.event = t.raised.Events[0]
		copy(t.raised.Events[:], t.raised.Events[1:])
		t.raised.Count--
		_, err := m.Fire(t, &t.Run, signal{})
		t.call.Check(err)
	}
}

// halt exits the active states, whose work has been closed.
func (m *machine[C]) halt(_ C, p *place, parts bt.Children[C], call *bt.Call) {
	defer p.tidy()
	m.Stop(turn[C]{place: p, parts: parts, call: call}, &p.Run)
}

// Package durable lets a decision process crash while its host lives on.
//
// A round posts its commands to an [Outbox]. The round's state and that outbox
// are committed together, and the commands leave only afterwards. Recovery loads
// the last commit in a new [Epoch] and resends whatever the host has not
// acknowledged, under the same IDs. The host's [Inbox] takes each command once.
package durable

import "slices"

type (
	// Epoch changes when recovery takes over. Live messages from an older one are refused.
	Epoch uint32
	// ID numbers the letters of one [Outbox], from 1. A resend keeps it.
	ID uint64
)

// Letter is one message to the host.
type Letter[M any] struct {
	ID   ID
	Body M
}

// Outbox holds letters until the host has acknowledged them. It is plain data; the zero value is empty.
type Outbox[M any] struct {
	Letters []Letter[M] `json:",omitempty"` // oldest first
	Last    ID          // the newest letter
	Sent    ID          // the newest that has left in this epoch
}

// Post adds a letter, which stays here until [Outbox.Send].
func (o *Outbox[M]) Post(body M) ID {
	o.Last++
	o.Letters = append(o.Letters, Letter[M]{o.Last, body})
	return o.Last
}

// Unsent reports whether [Outbox.Send] has anything to do.
func (o *Outbox[M]) Unsent() bool { return len(o.Letters) > 0 && o.Sent < o.Last }

// Send hands over, in order, the letters that have not left in this epoch. Call it
// only after the commit. It stops at an error, and the next call tries that letter again.
func (o *Outbox[M]) Send(send func(Letter[M]) error) error {
	for _, letter := range o.Letters {
		if letter.ID <= o.Sent {
			continue
		}
		if err := send(letter); err != nil {
			return err
		}
		o.Sent = letter.ID
	}
	return nil
}

// Acknowledge forgets the letters up to and including one that the host has received.
func (o *Outbox[M]) Acknowledge(received ID) {
	o.Letters = slices.DeleteFunc(o.Letters, func(l Letter[M]) bool { return l.ID <= received })
}

// Recover makes every unacknowledged letter leave again.
func (o *Outbox[M]) Recover() { o.Sent = 0 }

// Inbox is the host's record of one outbox. It is plain data; the zero value has received nothing.
type Inbox struct {
	Epoch    Epoch // the newest that it has heard from
	Received ID    // every letter up to this one has been taken
}

// Accept reports whether to act on a letter. It refuses a duplicate, one from an
// older epoch and one that has overtaken another. Either way, acknowledge Received.
func (in *Inbox) Accept(epoch Epoch, id ID) bool {
	if epoch < in.Epoch {
		return false
	}
	if in.Epoch = epoch; id != in.Received+1 {
		return false
	}
	in.Received = id
	return true
}

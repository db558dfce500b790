package durable

import "slices"

type (
	// Epoch changes when recovery takes over. Live messages from an older one are refused.
	Epoch uint32
	// ID numbers the letters of one [Outbox], from 1. A resend keeps it.
	ID uint64
)

// Letter is one command or report.
type Letter[M any] struct {
	ID   ID
	Body M
}

// Outbox holds letters until the other side has acknowledged them. It is plain data; the zero value is empty.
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
// only after the commit. It stops at an error, and the next call tries that letter
// again. send may acknowledge letters; any that it posts wait for the next call.
func (o *Outbox[M]) Send(send func(Letter[M]) error) error {
	for committed := o.Last; ; {
		i := slices.IndexFunc(o.Letters, func(l Letter[M]) bool { return l.ID > o.Sent })
		if i < 0 || o.Letters[i].ID > committed {
			return nil
		}
		letter := o.Letters[i]
		if err := send(letter); err != nil {
			return err
		}
		o.Sent = letter.ID
	}
}

// Acknowledge forgets the letters up to and including one that the other side has received.
func (o *Outbox[M]) Acknowledge(received ID) {
	o.Letters = slices.DeleteFunc(o.Letters, func(l Letter[M]) bool { return l.ID <= received })
}

// Recover makes every unacknowledged letter leave again.
func (o *Outbox[M]) Recover() { o.Sent = 0 }

// Inbox is the other side's record of one outbox. It is plain data; the zero value has received nothing.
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

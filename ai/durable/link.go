package durable

// Message is what travels between a [Journal] and its [Host], in either
// direction. It may be lost, repeated or overtaken.
type Message[M any] struct {
	Epoch    Epoch     // the newest that its sender knows
	Received ID        // acknowledges the other side's letters up to this one
	Letter   Letter[M] `json:",omitzero"` // its ID is zero in a bare acknowledgement
}

// link is one end of the exchange. The two ends differ only in who sets the epoch.
type link[Out any] struct {
	Inbox  Inbox
	Outbox Outbox[Out]

	owed bool // the other side needs a message, even if there is no letter for it
}

// receive takes the acknowledgement in a message, and returns its letter's body if that is new.
func receive[Out, In any](l *link[Out], m Message[In]) (body In, fresh bool) {
	if m.Epoch == l.Inbox.Epoch {
		l.Outbox.Acknowledge(m.Received)
	}
	l.owed = l.owed || m.Letter.ID != 0 || m.Epoch != l.Inbox.Epoch
	if !l.Inbox.Accept(m.Epoch, m.Letter.ID) {
		return body, false
	}
	return m.Letter.Body, true
}

func (l *link[Out]) send(send func(Message[Out]) error) error {
	// Taken now, because what arrives during a send has not been committed.
	inbox, bare := l.Inbox, l.owed
	l.owed = false
	err := l.Outbox.Send(func(letter Letter[Out]) error {
		bare = false
		return send(Message[Out]{inbox.Epoch, inbox.Received, letter})
	})
	if bare {
		err = send(Message[Out]{Epoch: inbox.Epoch, Received: inbox.Received})
	}
	l.owed = l.owed || err != nil
	return err
}

func (l *link[Out]) resend() {
	l.Outbox.Recover()
	l.owed = true
}

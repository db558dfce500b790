package durable

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ErrSuperseded means that the host knows of a later epoch or a later command than
// the journal does: another process has taken over, or the store has lost commits.
var ErrSuperseded = errors.New("durable: the host has heard from a later run than this one")

// format marks a record as a journal's, and changes only if old code would misread it.
const format = "durable/1"

// record is one commit.
type record[C any] struct {
	Format string
	link[C]
	State json.RawMessage
}

// Journal is the decision process's end of the exchange. It commits the process's
// state together with the commands that it posts, each a C, and with how far it
// has read the host's reports, each an R. It is not safe for concurrent use.
type Journal[C, R any] struct {
	store      Store
	state      any
	link       link[C]
	superseded bool
}

// Open starts a new epoch, and commits it. state points to what the process must
// remember, which encoding/json has to be able to save. If the store has a commit,
// it is decoded into state; if it has something else, Open fails and leaves it there.
func Open[C, R, S any](store Store, state *S) (*Journal[C, R], error) {
	j := &Journal[C, R]{store: store, state: state}
	if err := j.read(); err != nil {
		return nil, fmt.Errorf("durable: cannot recover the last commit: %w", err)
	}
	j.link.Inbox.Epoch++
	j.link.resend()
	if err := j.write(); err != nil {
		return nil, err
	}
	return j, nil
}

// Epoch returns this run's epoch. The first is 1.
func (j *Journal[C, R]) Epoch() Epoch { return j.link.Inbox.Epoch }

// Receive takes a message from the host. It returns each report once, in the order
// in which they were posted. Put its effect in the state before the next commit,
// which acknowledges it. If the process dies first, the report comes again.
func (j *Journal[C, R]) Receive(m Message[R]) (report R, fresh bool) {
	if m.Epoch > j.Epoch() || m.Received > j.link.Outbox.Last {
		j.superseded = true
		return report, false
	}
	return receive(&j.link, m)
}

// Post adds a command, which leaves after the next commit. Its ID never changes.
func (j *Journal[C, R]) Post(command C) ID { return j.link.Outbox.Post(command) }

// Commit ends a round: it stores the state and the commands, and only then sends
// them. If storing fails, nothing is sent. After an error other than
// [ErrSuperseded], the next Commit does what this one left undone.
func (j *Journal[C, R]) Commit(send func(Message[C]) error) error {
	if j.superseded {
		return ErrSuperseded
	}
	if err := j.write(); err != nil {
		return err
	}
	return j.link.send(send)
}

// Unacknowledged counts the commands that the host is not known to have received.
func (j *Journal[C, R]) Unacknowledged() int { return len(j.link.Outbox.Letters) }

// Resend makes them leave again with the next Commit. Call it now and then if messages can be lost.
func (j *Journal[C, R]) Resend() { j.link.resend() }

func (j *Journal[C, R]) read() error {
	data, err := j.store.Load()
	if err != nil || data == nil {
		return err
	}
	var r record[C]
	if err := json.Unmarshal(data, &r); err != nil {
		return err
	}
	if r.Format != format {
		return fmt.Errorf("its format is %q, not %q", r.Format, format)
	}
	j.link = r.link
	return json.Unmarshal(r.State, j.state)
}

func (j *Journal[C, R]) write() error {
	state, err := json.Marshal(j.state)
	var data []byte
	if err == nil {
		data, err = json.Marshal(record[C]{format, j.link, state})
	}
	if err == nil {
		err = j.store.Commit(data)
	}
	if err != nil {
		return fmt.Errorf("durable: cannot commit: %w", err)
	}
	return nil
}

package durable

import "fmt"

// Ticket names one asking of a question. Send it with the question, and have the worker return it.
type Ticket struct {
	Epoch   Epoch
	Attempt uint32
}

func (t Ticket) String() string { return fmt.Sprintf("attempt %d of epoch %d", t.Attempt, t.Epoch) }

// Query is a question, such as for a path, whose answer may come at any time. Unlike
// a receipt, an answer is only advice, and is worthless after a crash or a retry.
// It is plain data: keep it in the committed state, and reuse it for the next question.
type Query struct {
	Latest Ticket
	Open   bool // an answer is wanted
}

// Ask starts a new attempt, which outdates all earlier ones.
func (q *Query) Ask(epoch Epoch) Ticket {
	q.Latest, q.Open = Ticket{epoch, q.Latest.Attempt + 1}, true
	return q.Latest
}

// Pending reports whether an answer that would be accepted is on its way. After
// recovery none is, so ask again.
func (q *Query) Pending(epoch Epoch) bool { return q.Open && q.Latest.Epoch == epoch }

// Accept reports whether to use an answer. It is true once, for the latest attempt of this epoch.
func (q *Query) Accept(epoch Epoch, answered Ticket) bool {
	if !q.Pending(epoch) || answered != q.Latest {
		return false
	}
	q.Open = false
	return true
}

// Withdraw refuses whatever answer is on its way.
func (q *Query) Withdraw() { q.Open = false }

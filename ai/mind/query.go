package mind

import (
	"offguard/ai/durable"
	"offguard/ai/trace"
)

type (
	// Epoch changes when recovery takes over a mind.
	Epoch = durable.Epoch
	// Attempt changes when a query is asked, or a retry of it is authorised.
	Attempt uint32
)

// PlanQuery is what the trace calls a mind's own query, in the action of a stale event.
const PlanQuery = "plan"

// Query is a question out with a worker, such as for a path or a plan. It is
// plain data with a fixed tick of delivery, however long the work really takes.
type Query struct {
	Due     int64   // zero if nothing is out
	Attempt Attempt // the only attempt whose answer is wanted
	// Asked identifies the answer that is on its way.
	Asked struct {
		Epoch   Epoch
		Attempt Attempt
	}
}

// Ask sends the question as a new attempt. due must be positive.
func (q *Query) Ask(epoch Epoch, due int64) {
	q.Attempt++
	q.Due, q.Asked.Epoch, q.Asked.Attempt = due, epoch, q.Attempt
}

// Pending reports whether an answer is on its way.
func (q *Query) Pending() bool { return q.Due != 0 }

// Outdate refuses the answer that is on its way, because what it was based on has changed.
func (q *Query) Outdate() {
	if q.Pending() {
		q.Attempt++
	}
}

// Withdraw forgets the question.
func (q *Query) Withdraw() { q.Due = 0 }

// Receive reports whether the answer has arrived and, if so, whether it may be
// used. One from an older epoch or attempt is traced as stale; ask again.
func (q *Query) Receive(epoch Epoch, now int64, what string, log *trace.Log) (arrived, current bool) {
	if !q.Pending() || now < q.Due {
		return false, false
	}
	q.Due = 0
	if q.Asked.Epoch == epoch && q.Asked.Attempt == q.Attempt {
		return true, true
	}
	if event := log.Add(trace.Stale); event != nil {
		event.Action = what
		event.Reason = "the " + what + " answers an older attempt"
		if q.Asked.Epoch != epoch {
			event.Reason = "the " + what + " was asked for in an older run epoch"
		}
	}
	return true, false
}

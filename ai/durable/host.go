package durable

// Host is the long-lived side's end of the exchange with one decision process.
// It receives commands, each a C, and sends reports, each an R: receipts, answers
// and events. The zero value is ready. It is not safe for concurrent use.
type Host[C, R any] struct{ link link[R] }

// Epoch returns the newest epoch that the host has heard from.
func (h *Host[C, R]) Epoch() Epoch { return h.link.Inbox.Epoch }

// Receive takes a message from the decision process. It returns each command
// once, in the order in which they were posted, and none from an older epoch.
// The first message of a new epoch makes unacknowledged reports leave again.
func (h *Host[C, R]) Receive(m Message[C]) (command C, fresh bool) {
	if m.Epoch > h.Epoch() {
		h.link.Inbox.Epoch = m.Epoch
		h.link.resend()
	}
	return receive(&h.link, m)
}

// Post adds a report, which is kept until the decision process has committed it.
func (h *Host[C, R]) Post(report R) ID { return h.link.Outbox.Post(report) }

// Send hands over the reports and acknowledgements that are due. It stops at an
// error, and the next call carries on from there.
func (h *Host[C, R]) Send(send func(Message[R]) error) error { return h.link.send(send) }

// Unacknowledged counts the reports that the decision process is not known to have committed.
func (h *Host[C, R]) Unacknowledged() int { return len(h.link.Outbox.Letters) }

// Resend makes them leave again with the next Send. Call it now and then if messages can be lost.
func (h *Host[C, R]) Resend() { h.link.resend() }

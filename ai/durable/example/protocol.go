package main

import "offguard/ai/durable"

// command is what the sentry asks of the host. One of Start, Cancel and Ask is set.
type command struct {
	Start  string         `json:",omitempty"` // an action; the letter's ID becomes its command ID
	Cancel durable.ID     `json:",omitempty"`
	Ask    durable.Ticket `json:",omitzero"` // the way to the bell
}

// report is what the host tells the sentry: the alarm, a receipt or an answer.
type report struct {
	Alarm bool `json:",omitempty"`

	Finished durable.ID `json:",omitempty"`
	Failure  string     `json:",omitempty"`

	Answered durable.Ticket `json:",omitzero"`
	Route    string         `json:",omitempty"`
}

// toSentry is one line of the child's input. A round's messages are followed by its tick.
type toSentry struct {
	Message *durable.Message[report] `json:",omitempty"`
	Tick    int64                    `json:",omitempty"`
}

// toHost is one line of the child's output. A line without a message ends the round.
type toHost struct {
	Message *durable.Message[command] `json:",omitempty"`
	Done    bool                      `json:",omitempty"` // the tree has finished
	KillMe  string                    `json:",omitempty"` // the step at which the child has stopped
}

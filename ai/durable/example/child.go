package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"

	"offguard/ai/durable"
)

// child is the decision process. It counts the steps of the protocol, so that
// the host can kill it at an exact one.
type child struct {
	durable.Store
	out       *json.Encoder
	stepsLeft int
}

// runChild decides a round for each tick on standard input, until that closes.
func runChild(store durable.Store, killAt int) error {
	c := &child{store, json.NewEncoder(os.Stdout), killAt}
	s, err := recoverSentry(c)
	for in := json.NewDecoder(os.Stdin); err == nil; {
		var line toSentry
		if err = in.Decode(&line); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = c.handle(s, line)
		}
	}
	return err
}

func (c *child) handle(s *sentry, line toSentry) error {
	if m := line.Message; m != nil {
		defer c.step("reading " + kind(m.Letter, "a report"))()
		s.hear(*m)
		return nil
	}
	if err := s.decide(line.Tick); err != nil {
		return err
	}
	if err := s.journal.Commit(c.send); err != nil {
		return err
	}
	return c.out.Encode(toHost{Done: s.Done})
}

func (c *child) Commit(record []byte) error {
	defer c.step("a commit")()
	return c.Store.Commit(record)
}

func (c *child) send(m durable.Message[command]) error {
	defer c.step("sending " + kind(m.Letter, "a command"))()
	return c.out.Encode(toHost{Message: &m})
}

func kind[M any](letter durable.Letter[M], what string) string {
	if letter.ID == 0 {
		return "an acknowledgement"
	}
	return what
}

// step passes the point before something, and returns a function that passes the point after it.
func (c *child) step(what string) func() {
	c.pass("before " + what)
	return func() { c.pass("after " + what) }
}

// pass does not return from the chosen point.
func (c *child) pass(point string) {
	if c.stepsLeft--; c.stepsLeft != 0 {
		return
	}
	if c.out.Encode(toHost{KillMe: point}) == nil {
		_, _ = io.Copy(io.Discard, os.Stdin) // Ends only if the host has gone.
	}
	os.Exit(1)
}

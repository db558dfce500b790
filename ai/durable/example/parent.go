package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"

	"offguard/ai/durable"
)

// maxTicks is far longer than the story takes.
const maxTicks = 200

// process is the host's end of one life of the child.
type process struct {
	cmd *exec.Cmd
	in  *json.Encoder
	out *json.Decoder
}

// run plays the story until the sentry is done. Its nth life is killed at step
// kills[n]. Each of its messages is given to receive.
func run(h *host, journal string, kills []int, receive func(durable.Message[command])) error {
	for life, done := 0, false; !done; life++ {
		killAt := 0
		if life < len(kills) {
			killAt = kills[life]
		}
		p, err := start(journal, killAt)
		if err != nil {
			return err
		}
		done, err = p.serve(h, receive)
		_ = p.cmd.Process.Kill() // It may have failed by itself,
		_ = p.cmd.Wait()         // and either way its status says nothing new.
		if err != nil {
			return err
		}
	}
	return nil
}

func start(journal string, killAt int) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(self, childCommand, journal, strconv.Itoa(killAt))
	cmd.Stderr = os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &process{cmd, json.NewEncoder(in), json.NewDecoder(out)}, cmd.Start()
}

// serve runs ticks until the story is over or the child reaches the step at which it is to die.
func (p *process) serve(h *host, receive func(durable.Message[command])) (done bool, err error) {
	for h.now < maxTicks {
		h.now++
		end, err := p.round(h, receive)
		if err != nil {
			return false, fmt.Errorf("the decision process failed: %w", err)
		}
		if end.KillMe != "" {
			h.sayf("KILLED %s", end.KillMe)
		}
		h.work()
		if end.KillMe != "" || end.Done && h.link.Unacknowledged() == 0 {
			return end.Done, nil
		}
	}
	return false, errors.New("the sentry never finished")
}

// round sends the child its reports and the tick, and returns the line that ends its reply.
func (p *process) round(h *host, receive func(durable.Message[command])) (toHost, error) {
	err := h.link.Send(func(m durable.Message[report]) error { return p.in.Encode(toSentry{Message: &m}) })
	if err == nil {
		err = p.in.Encode(toSentry{Tick: h.now})
	}
	for err == nil {
		var line toHost
		if err = p.out.Decode(&line); line.Message == nil {
			return line, err
		}
		receive(*line.Message)
	}
	return toHost{}, err
}

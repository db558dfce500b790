package main

import (
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/durable"
)

// patience is how many ticks the sentry waits for a route before asking again.
const patience = 3

// memory is everything that survives a crash.
type memory struct {
	Mind     bt.Instance[*sentry]
	Alarm    bool
	Receipts map[durable.ID]string // of finished commands: why each failed, or ""
	Way      durable.Query
	Route    string
	Done     bool
	Diary    []string // for the reader
}

// sentry is the decision side. Its leaves touch the world only by posting commands.
type sentry struct {
	memory
	journal *durable.Journal[command, report]
}

var tree = bt.MustBuild(bt.ReactiveFallback(
	bt.ReactiveSequence(
		bt.Condition("Alarm", func(s *sentry, _ *bt.Call) bool { return s.Alarm }),
		bt.Sequence(do("Turn"), findRoute, do("Run"), do("Ring")),
	),
	do("Patrol"),
), bt.Options{TickRate: 60})

// do is a leaf that has the host do an action. Its state is the command's ID, so
// after recovery it goes on waiting for the same receipt.
func do(name string) bt.Node[*sentry] {
	return bt.Action(name, bt.Hooks[*sentry, durable.ID]{
		Enter: func(s *sentry, id *durable.ID, _ *bt.Call) {
			*id = s.journal.Post(command{Start: name})
			s.note("enter %s", name)
		},
		Tick: func(s *sentry, id *durable.ID, call *bt.Call) bt.Status {
			failure, finished := s.Receipts[*id]
			delete(s.Receipts, *id)
			switch {
			case !finished:
				return bt.Running
			case failure != "":
				return call.Fail(failure)
			}
			return bt.Success
		},
		Exit: func(s *sentry, _ *durable.ID, _ *bt.Call) { s.note("exit %s", name) },
		Abort: func(s *sentry, id *durable.ID, _ *bt.Call) {
			s.journal.Post(command{Cancel: *id})
			s.note("abort %s", name)
		},
	})
}

// findRoute asks until it has an answer. Its state is the tick on which it last asked.
var findRoute = bt.Action("FindRoute", bt.Hooks[*sentry, int64]{
	Tick: func(s *sentry, asked *int64, call *bt.Call) bt.Status {
		if s.Route != "" {
			return bt.Success
		}
		if epoch := s.journal.Epoch(); !s.Way.Pending(epoch) || call.Now() >= *asked+patience {
			*asked = call.Now()
			s.journal.Post(command{Ask: s.Way.Ask(epoch)})
		}
		return bt.Running
	},
	Abort: func(s *sentry, _ *int64, _ *bt.Call) { s.Way.Withdraw() },
})

// recoverSentry carries on from the store's last commit, or starts afresh.
func recoverSentry(store durable.Store) (s *sentry, err error) {
	s = &sentry{memory: memory{Mind: tree.NewInstance(1), Receipts: map[durable.ID]string{}}}
	s.journal, err = durable.Open[command, report](store, &s.memory)
	return s, err
}

func (s *sentry) hear(m durable.Message[report]) {
	switch r, fresh := s.journal.Receive(m); {
	case !fresh:
	case r.Alarm:
		s.Alarm = true
	case r.Finished != 0:
		s.Receipts[r.Finished] = r.Failure
	case s.Way.Accept(s.journal.Epoch(), r.Answered):
		s.Route = r.Route
		s.note("take %s, from %v", r.Route, r.Answered)
	default:
		s.note("refuse %s, from %v", r.Route, r.Answered)
	}
}

func (s *sentry) decide(now int64) error {
	if s.Done {
		return nil
	}
	var runner bt.Runner[*sentry]
	result, err := runner.Tick(s.Mind, s, now)
	s.Done = result.Status != bt.Running
	return err
}

func (s *sentry) note(format string, args ...any) {
	s.Diary = append(s.Diary, fmt.Sprintf("epoch %d: ", s.journal.Epoch())+fmt.Sprintf(format, args...))
}

package agent

import (
	"cmp"
	"errors"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
)

// Request is the state of a leaf, or of a machine, that has one command in the ledger.
type Request struct{ Command action.CommandID }

// Command defines an action that gives an executor one order, waits for its result, and cancels it if it is interrupted.
func Command[C Embedder[C, O], O any](id, executor string, order func(C, *bt.Call) O, ports ...bt.AnyPort) bt.Node[C] {
	return bt.Action(id, bt.Hooks[C, Request]{
		Enter: func(c C, r *Request, call *bt.Call) {
			r.Command = c.embedded().Issue(call, call.Name(), executor, order(c, call))
		},
		Tick:  func(c C, r *Request, call *bt.Call) bt.Status { return c.embedded().Poll(call, r.Command) },
		Abort: func(c C, r *Request, _ *bt.Call) { c.embedded().Cancel(r.Command); r.Command = 0 },
	}, ports...).Steady()
}

// Holds defines a condition that reads one fact, so that the trace can follow its answer back to the fact's source.
func Holds[C Embedder[C, O], O any](id string, fact func(C) *blackboard.Entry[bool]) bt.Node[C] {
	return bt.Condition(id, func(c C, _ *bt.Call) bool { return fact(c).Read(c.embedded().Log()) }).Steady()
}

// Issue posts an order, which leaves for the ledger after the round's commit. It is for an action
// that needs more than [Command]. The command carries the action's token, and is cancelled if it outlives that.
func (a *Agent[C, O]) Issue(call *bt.Call, name, executor string, order O) action.CommandID {
	if call.Token() == (bt.Token{}) {
		call.Check(errors.New("only an action that has been entered can issue a command"))
	}
	command, err := a.issue(name, executor, order, call.Token())
	call.Check(err)
	return command
}

func (a *Agent[C, O]) issue(name, executor string, order O, token bt.Token) (action.CommandID, error) {
	x, err := a.rt.executors.named(executor)
	if err != nil {
		return 0, err
	}
	command := a.rt.Ledger.Draft(a.Identity.ID, name, order, action.Needs{})
	e := &a.Commands()[len(a.Commands())-1]
	e.Needs, e.Executor, e.Fallback, e.Token = x.needsOf(a, &e.Order), x.index, a.Mind.InFallback, token
	a.Mail.Outbox.Post(command)
	a.markBusy()
	return command, nil
}

// Poll gives a command's progress as a leaf's status.
func (a *Agent[C, O]) Poll(call *bt.Call, command action.CommandID) bt.Status {
	switch phase, reason := a.rt.Ledger.Poll(a.Identity.ID, command); {
	case phase == action.Succeeded:
		return bt.Success
	case phase > action.Succeeded:
		return call.Fail(reason)
	case phase.Waiting():
		return call.Wait(cmp.Or(reason, "waiting to be admitted"))
	default:
		return bt.Running
	}
}

// Cancel withdraws one of its commands, or tells its instance to stop.
func (a *Agent[C, O]) Cancel(command action.CommandID) {
	a.rt.Ledger.Cancel(a.Identity.ID, command, a.rt.now)
}

// Awaits reports whether the action that issued a command is still entered.
func (a *Agent[C, O]) Awaits(e *action.Entry[O]) bool {
	return a.Mind.Tree.Live(e.Token) || a.Mind.Fallback.Live(e.Token)
}

func (a *Agent[C, O]) cancelOrphans() {
	a.cancelAll(func(e *action.Entry[O]) bool { return e.Token != bt.Token{} && !a.Awaits(e) })
}

func (a *Agent[C, O]) cancelAll(unwanted func(*action.Entry[O]) bool) {
	log, cause := a.rt.log, a.rt.log.Cause()
	for i := len(a.Commands()) - 1; i >= 0; i-- {
		if e := &a.Commands()[i]; unwanted(e) {
			log.Because(cause)
			a.Cancel(e.Command)
		}
	}
}

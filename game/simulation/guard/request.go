package guard

import (
	"cmp"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
)

// submit posts an order to the host, with the versions of what it was decided on.
func (g *Guard) submit(name string, order Order) action.CommandID {
	var needs action.Needs
	for i, resource := range executors[order.Task].needs {
		needs[i] = g.Resources[resource]
	}
	if shared := cmp.Or(order.Cover, order.Turn); shared != 0 {
		needs[slices.Index(needs[:], 0)] = shared
	}
	order.Target, order.Bars, order.Fallback = g.Facts().Tracking.Version, g.env.World.Bars, g.Mind.InFallback
	command := g.env.Ledger.Draft(g.Agent, name, order, needs)
	g.Mail.Outbox.Post(command)
	return command
}

// Request is the state of a leaf, or of a machine, that has one command in the ledger.
type Request struct{ Command action.CommandID }

func (r *Request) issue(g *Guard, name string, order Order) { r.Command = g.submit(name, order) }

// poll gives the command's progress as a leaf's status.
func (r *Request) poll(g *Guard, call *bt.Call) bt.Status {
	switch phase, reason := g.env.Ledger.Poll(g.Agent, r.Command); {
	case phase == action.Succeeded:
		return bt.Success
	case phase > action.Succeeded:
		return call.Fail(reason)
	case phase.Waiting():
		return call.Wait("waiting to be admitted")
	default:
		return bt.Running
	}
}

func (r *Request) cancel(g *Guard) {
	g.env.Ledger.Cancel(g.Agent, r.Command, g.now())
	r.Command = 0
}

// command defines an action that registers one order, waits for its result,
// and cancels it if it is interrupted.
func command(id string, order func(*Guard, *bt.Call) Order, ports ...bt.AnyPort) node {
	return bt.Action(id, bt.Hooks[*Guard, Request]{
		Enter: func(g *Guard, r *Request, call *bt.Call) { r.issue(g, call.Name(), order(g, call)) },
		Tick:  func(g *Guard, r *Request, call *bt.Call) bt.Status { return r.poll(g, call) },
		Abort: func(g *Guard, r *Request, _ *bt.Call) { r.cancel(g) },
	}, ports...)
}

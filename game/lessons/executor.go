package lessons

import (
	"fmt"
	"image"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
)

// haltTicks is how long a cancelled action takes to stop.
const haltTicks = 2

// order is the work that a command asks of the host.
type order struct {
	refuse func() string          // optional; why it cannot start
	run    func(*entry) bt.Result // one tick of it
}

type entry = action.Entry[order]

// executor is the host's side of one guard: it admits his commands and carries them out.
type executor struct {
	agent     action.AgentID
	resources map[string]action.ResourceID
	slots     []action.ResourceID

	// Mishaps, for a script to set.
	busy   bool // it admits nothing
	jammed bool // no cancel completes
	mail   map[int64]func()
}

// owns gives him an account in the ledger, and resources.
func (g *guard) owns(resources ...string) {
	g.executor = &executor{agent: g.ledger.AddAgent(), resources: map[string]action.ResourceID{}, mail: map[int64]func(){}}
	for _, name := range resources {
		g.resources[name] = g.ledger.AddResource(name)
		g.slots = append(g.slots, g.resources[name])
	}
}

// Refuse and Start make the executor an [action.Host].
func (*executor) Refuse(e *entry) string {
	if e.Order.refuse == nil {
		return ""
	}
	return e.Order.refuse()
}

func (*executor) Start(*entry) {}

// execute is the host's part of a tick: results that were delayed, admission, and then the work.
func (g *guard) execute() {
	if deliver := g.mail[g.now]; deliver != nil {
		deliver()
		g.catchUp()
	}
	if !g.busy {
		g.ledger.Admit(g.agent, g.now, g.executor)
		g.catchUp()
	}
	for _, e := range slices.Clone(g.ledger.Entries[g.agent]) {
		g.log.Because(e.Event)
		switch {
		case e.Phase == action.Running:
			if result := e.Order.run(&e); result.Status != bt.Running {
				g.ledger.Finish(g.agent, e.Instance, result.Reason)
			}
		case e.Phase.Stopping() && !g.jammed && g.now-e.Since >= haltTicks-1:
			g.ledger.Stopped(g.agent, e.Instance)
		}
		g.catchUp()
	}
}

// command is a leaf that asks the host for some work on one resource, and waits for the result.
func command(name, resource string, give func(*guard) order) node {
	return deed[action.CommandID]{
		enter: func(g *guard, id *action.CommandID, _ *bt.Call) {
			*id = g.ledger.Register(g.agent, name, give(g), action.Needs{g.resources[resource]})
		},
		tick: func(g *guard, id *action.CommandID) bt.Result {
			switch phase, reason := g.ledger.Poll(g.agent, *id); {
			case phase.Waiting():
				return bt.Result{Status: bt.Running, Reason: fmt.Sprintf("waiting for C%d", *id)}
			case phase.Holding():
				return running
			case phase == action.Succeeded:
				return success
			default:
				return failure(reason)
			}
		},
		abort: func(g *guard, id *action.CommandID, _ *bt.Call) { g.ledger.Cancel(g.agent, *id, g.now) },
	}.named(name)
}

// moveOrder walks towards a goal, which may move, and is done on the tick that it comes within reach.
func (g *guard) moveOrder(goal *image.Point, reach int) order {
	return order{run: func(*entry) bt.Result {
		if g.walk(*goal, reach); distance(g.At, *goal) <= reach {
			return success
		}
		return running
	}}
}

func move(name string, goal *image.Point, reach int) node {
	return command(name, "mover", func(g *guard) order { return g.moveOrder(goal, reach) })
}

func (g *guard) accounts() (resources []Resource, commands []Command) {
	for _, id := range g.slots {
		slot := g.ledger.Slot(id)
		r := Resource{Name: slot.Name, Generation: slot.Generation}
		if owner := g.ledger.Owner(id); owner != nil {
			r.Owner, r.Stopping = owner.Owner(), owner.Phase.Stopping()
		}
		resources = append(resources, r)
	}
	for _, e := range g.ledger.Entries[g.agent] {
		commands = append(commands, Command{e.Command, e.Instance, e.Action, e.Phase})
	}
	return resources, commands
}

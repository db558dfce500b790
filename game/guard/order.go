package guard

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/game/geom"
	"offguard/game/world"
)

// Resource is a part of a guard that only one action can use at a time.
type Resource uint8

// The resources.
const (
	Mover Resource = iota
	Weapon
	Animation
	Hands

	resourceCount
)

func (r Resource) String() string { return [...]string{"mover", "weapon", "animation", "hands"}[r] }

// Task selects the executor of an order.
type Task uint8

// The tasks.
const (
	TaskMove Task = iota
	TaskPursue
	TaskFace
	TaskLook
	TaskMenace
	TaskSwing
	TaskReel
	TaskRecover
)

// Order is the work that a command asks for.
type Order struct {
	Task   Task
	Place  geom.Vec    // where to go, or what to face
	Within geom.Length // how near is near enough
	Pace   Pace
	Ticks  int64      // how long to keep it up
	Sweep  geom.Angle // how far to look to each side
}

// Pace is how fast a guard goes.
type Pace uint8

// The paces.
const (
	Walk Pace = iota
	Hurry
	Limp
	Run
)

var paceNames = []string{"walk", "hurry", "limp", "run"}

// Speed is the pace in distance per tick.
func (p Pace) Speed() geom.Length { return [...]geom.Length{16, 25, 36, 43}[p] * world.Tenth }

// MarshalText writes the pace as tree files do.
func (p Pace) MarshalText() ([]byte, error) { return []byte(paceNames[p]), nil }

// UnmarshalText reads the pace as tree files write it.
func (p *Pace) UnmarshalText(text []byte) error {
	i := slices.Index(paceNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(paceNames, ", "))
	}
	*p = Pace(i)
	return nil
}

// Request is the state of a leaf, or of a machine, that has one command in the ledger.
type Request struct{ Command action.CommandID }

func (r *Request) issue(g *Guard, name string, order Order) {
	var needs action.Needs
	for i, resource := range executors[order.Task].needs {
		needs[i] = g.Resources[resource]
	}
	r.Command = g.env.Ledger.Register(g.Agent, name, order, needs)
}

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
func command(id string, order func(*Guard, *bt.Call) Order, ports ...bt.AnyPort) bt.Node[*Guard] {
	return bt.Action(id, bt.Hooks[*Guard, Request]{
		Enter: func(g *Guard, r *Request, call *bt.Call) { r.issue(g, call.Name(), order(g, call)) },
		Tick:  func(g *Guard, r *Request, call *bt.Call) bt.Status { return r.poll(g, call) },
		Abort: func(g *Guard, r *Request, _ *bt.Call) { r.cancel(g) },
	}, ports...)
}

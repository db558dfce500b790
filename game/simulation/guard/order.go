package guard

import (
	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Resource is a part of a guard that only one action can use at a time.
type Resource uint8

// The resources.
const (
	Mover Resource = iota
	Weapon
	Animation
	Hands
)

var resourceNames = []string{"mover", "weapon", "animation", "hands"}

func (r Resource) String() string { return resourceNames[r] }

// Task names the executor of an order.
type Task = string

// The tasks.
const (
	TaskMove    Task = "move"
	TaskPursue  Task = "pursue"
	TaskFace    Task = "face"
	TaskLook    Task = "look"
	TaskMenace  Task = "menace"
	TaskSwing   Task = "swing"
	TaskParry   Task = "parry"
	TaskReel    Task = "reel"
	TaskRecover Task = "recover"
	TaskReserve Task = "reserve"
	TaskShout   Task = "shout"
	TaskRing    Task = "ring"
	TaskRestock Task = "restock"
	TaskReload  Task = "reload"
	TaskDraw    Task = "draw"
	TaskAim     Task = "aim"
	TaskLoose   Task = "loose"
	TaskBoard   Task = "board"
	TaskHold    Task = "hold"
	TaskWinch   Task = "winch"
	TaskRelight Task = "relight"
	TaskTend    Task = "tend"
	TaskRummage Task = "rummage"
	TaskDoze    Task = "doze"
	TaskPoint   Task = "point"
)

// Order is the work that a command asks for.
type Order struct {
	Place  geom.Vec          `json:",omitzero"` // where to go, or what to face
	Within geom.Length       `json:",omitzero"` // how near is near enough, or how far a shout carries
	Pace   Pace              `json:",omitzero"`
	Watch  bool              `json:",omitzero"` // keep facing the thief while moving
	Ahead  bool              `json:",omitzero"` // pursue where he will be
	InLine bool              `json:",omitzero"` // keep his place in the line for a turn
	Sweep  geom.Angle        `json:",omitzero"` // how far to look to each side
	Ticks  int64             `json:",omitzero"` // how long to keep it up
	Errand Errand            `json:",omitzero"`
	Man    world.BodyID      `json:",omitzero"`
	Signal string            `json:",omitzero"` // what a shout signals about Place
	Turn   action.ResourceID `json:",omitzero"` // the turn that a swing takes

	// What the decision read. Admission checks those that the task depends on.
	Target          uint32            `json:",omitzero"` // the generation of the thief's being tracked
	Bars            uint32            `json:",omitzero"` // the version of the barred doors
	Cover           action.ResourceID `json:",omitzero"`
	CoverGeneration uint32            `json:",omitzero"`
	Station         agent.Station     `json:",omitzero"`
}

// decidedBy gives an order the versions of what every decision reads.
func (o Order) decidedBy(g *Guard) Order {
	o.Target, o.Bars = g.Facts().Tracking.Version, g.env.World.Bars
	return o
}

// command defines an action that gives one order, and waits for its result.
func command(id string, task Task, order func(*Guard, *bt.Call) Order, ports ...bt.AnyPort) node {
	return agent.Command(id, task, func(g *Guard, call *bt.Call) Order { return order(g, call).decidedBy(g) }, ports...)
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

// Speed is the pace of a swordsman, in distance per tick.
func (p Pace) Speed() geom.Length { return [...]geom.Length{16, 25, 36, 43}[p] * world.Tenth }

// MarshalText writes the pace as tree files do.
func (p Pace) MarshalText() ([]byte, error) { return []byte(paceNames[p]), nil }

// UnmarshalText reads the pace as tree files write it.
func (p *Pace) UnmarshalText(text []byte) error { return parseName(p, paceNames, text) }

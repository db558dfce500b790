package guard

import (
	"offguard/ai/action"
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
	TaskParry
	TaskReel
	TaskRecover
	TaskReserve
	TaskShout
	TaskRing
	TaskRestock
	TaskReload
	TaskDraw
	TaskAim
	TaskLoose
	TaskBoard
	TaskHold
	TaskWinch
	TaskRelight
	TaskTend
	TaskRummage

	taskCount
)

// Order is the work that a command asks for.
type Order struct {
	Task   Task
	Place  geom.Vec    // where to go, or what to face
	Within geom.Length // how near is near enough
	Pace   Pace
	Watch  bool       // keep facing the thief while moving
	Ticks  int64      // how long to keep it up
	Sweep  geom.Angle // how far to look to each side
	Errand Errand
	Man    world.BodyID
	Turn   action.ResourceID // the turn that a swing takes

	Fallback bool // it is the fallback tree's, so a mode need not wait for it

	// What the decision read. Admission checks those that the task depends on.
	Target          uint32 // the generation of the thief's being tracked
	Bars            uint32 // the version of the barred doors
	Cover           action.ResourceID
	CoverGeneration uint32
	Station         Station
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

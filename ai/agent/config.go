package agent

import (
	"time"

	"offguard/ai/action"
	"offguard/ai/trace"
)

// Config describes a game's agents. Only TickRate is required, and some kinds.
type Config[C, O any] struct {
	TickRate int64 // ticks in a second
	Seed     uint64

	Kinds     []Kind[C]
	Trees     Trees[C] // has the files that the kinds name; see [NewFiles] and [Kinds]
	Executors []Executor[C, O]
	Resources []string       // each agent has its own of each, which one action can use at a time
	Pools     map[string]int // the capacity of each resource that all share, and queue for

	// Sense writes an agent's facts before its round, and may call [Agent.Interrupt].
	// If the agent has a blackboard.Board, that is then frozen for the round.
	Sense func(C)
	// Down says why an agent cannot think at all, as when it is dead, or returns "". All that it
	// had open is then closed. It must have no effects.
	Down func(C) string
	// Fell fires when an agent goes down, before that closing.
	Fell func(C)
	// Hindered says why only its fallback tree can run, or returns "". It must have no effects.
	Hindered func(C) string
	// Interval gives the ticks from the round that an agent has just had to its next. The default is 1.
	Interval func(C) int
	// Sleeper, if set, spares agents the rounds that would change nothing.
	Sleeper *Sleeper[C]
	// Coast is for a crowd, whose agents do not all fit in the processor's cache. While an executor has asked to coast, it may be
	// called in place of that agent's executors. It does just what they would, from the game's own dense
	// arrays, or else nothing and returns false. A round in which anything is traced, an input or chaos ends the coasting.
	Coast func(action.AgentID) bool
	// Rebuilt makes an agent forget what it knew, after [Agent.Rebuild].
	Rebuilt func(C)
	// ParseFact reads the value that a debugger gives a fact, which now has the value like. The default is bt.Parse.
	ParseFact func(c C, name, text string, like any) (any, error)

	// Shared points to a struct with the rest of the game's state, which is then saved with the agents.
	Shared any
	// Attach sets an agent's unexported links, such as to [Agent.Shared], when it is added or restored, or its files are replaced.
	Attach func(C) error
	// Advance moves the rest of the game on, at the end of each [Runtime.Step].
	Advance func(*Runtime[C, O])
	// Prepare checks an [Input] of a kind that is the game's own.
	Prepare func(*Runtime[C, O], Input) (Change, error)

	Solvers []Solver[C]
	// Workers is the most goroutines that answer queries, or 0 for one a core. It changes only the speed.
	Workers int
	// Answers is how many queries a tick answers, besides one for every 64 agents. The default is 16.
	Answers int

	// Budget is the most nodes that one tick of a tree may visit, or 0 for bt.DefaultBudget.
	Budget int

	CancelTimeout time.Duration // a cancel that lasts this long is a fault; the default is a second
	RetryDelay    time.Duration // a mode that finds no plan waits this long; the default is half a second

	// Log is where events go. The default is a new one that records them.
	Log *trace.Log
	// Chaos injects faults; see package agenttest.
	Chaos Chaos[C, O]
}

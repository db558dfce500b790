// Package guard is the game's guards: their senses, their kinds of mind, the
// leaves of their trees and the executors that move their bodies.
//
// Each tick runs one way. [Env.Think] turns the world into facts and facts into
// commands; [Env.Act] admits the commands and carries them out.
//
// To follow one decision to a guard's feet, read senses.go, desires.go, mind.go,
// leaf_actions.go, request.go, host.go, executors.go, move.go and feet.go.
package guard

import (
	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// NPCInstance changes when a guard is rebuilt.
type NPCInstance uint32

// Guard is one guard. His exported fields are his whole state, as plain data.
// Those that are read on every tick come first, so that a crowd's fit in the processor's cache.
type Guard struct {
	Identity

	// What this tick has brought him.
	listening bool // a noise
	planned   bool
	answer    *job // a path

	Motion Motion
	Hold   Hold   `json:",omitzero"`
	Delays Delays `json:",omitzero"`
	Mail   Mail
	Mind   mind.State[*Guard, Mode, Plan]

	Board    blackboard.Board[Facts]
	Senses   Senses `json:",omitzero"`
	Work     Work
	Hound    Instinct  `json:",omitzero"`  // the machine that a hound has in place of trees
	Fault    string    `json:",omitempty"` // the error that stopped his mind, if one did
	Forcings []Forcing `json:",omitempty"`
	Arms     Arms
	Speech   Speech
}

// Identity is the part of a guard that outlasts a rebuild.
type Identity struct {
	Instance  NPCInstance
	Post      int // his place in the level's list of guards
	BodyID    world.BodyID
	Agent     action.AgentID
	Resources [resourceCount]action.ResourceID
	Random    random.Stream

	env  *Env
	name string
	kind *Kind
	*outfit
}

// outfit is the rest of what follows from a guard's post.
type outfit struct {
	voice world.Sound
	post  *levels.Guard
	trees treeSet
	probe bt.Probe
}

// Work is what a guard's leaves write. Unlike facts, it is visible at once.
type Work struct {
	Waypoint int // steps taken along his route
	// The versions of the facts that he has acted on, or given up on.
	TakenLead, DroppedLead, DroppedHunt, DoneDuty uint32
	Dealt                                         [matterCount]uint32

	Hunt      uint32     // the serial number of the search that he is part of
	HuntSlot  int        // its place in [Shared.Hunts]
	GaveUp    trace.ID   // the event that led him to give up
	Spoiled   [2]Spoiled // the last steps of his plans that failed
	Installed Plan       // the plan that his tree was made from
}

// Speech is the last thing that a guard said.
type Speech struct {
	Line string
	Tick int64
}

// Name is the guard's name in the trace, such as "guard3".
func (g *Guard) Name() string { return g.name }

// Kind returns what kind of guard he is.
func (g *Guard) Kind() *Kind { return g.kind }

// Body returns his body.
func (g *Guard) Body() *world.Body { return &g.env.World.Bodies[g.BodyID] }

// Facts returns what he believes.
func (g *Guard) Facts() *Facts { return &g.Board.Facts }

// Commands lists his entries in the ledger.
func (g *Guard) Commands() []action.Entry[Order] { return g.env.Ledger.Entries[g.Agent] }

// Owner returns the instance that holds one of his resources, or nil.
func (g *Guard) Owner(r Resource) *action.Entry[Order] { return g.env.Ledger.Owner(g.Resources[r]) }

// Generation counts the times that one of his resources has changed hands.
func (g *Guard) Generation(r Resource) uint32 { return g.env.Ledger.Slot(g.Resources[r]).Generation }

// Probe returns what each of his nodes last did, if the run is being traced. It is no part of his state.
func (g *Guard) Probe() *bt.Probe { return &g.probe }

// runner returns the shared runner, set to report to him.
func (g *Guard) runner() *bt.Runner[*Guard] {
	if g.env.log.Recording {
		g.probe.Facts, g.env.runner.Probe = &g.Board.Facts, &g.probe
	}
	return &g.env.runner
}

func (g *Guard) now() int64 { return g.env.World.Tick }

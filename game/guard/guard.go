// Package guard is the swordsman: his senses, his modes, the leaves of his
// trees and the executors that move his body.
//
// Each tick runs one way. [Guard.Think] turns the world into facts and facts into
// commands; [Guard.Act] admits the commands and carries them out.
package guard

import (
	"encoding/json"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/world"
	"offguard/levels"
)

// MaxHealth is a swordsman's health when he is unhurt.
const MaxHealth = 5

// Env is what all the guards of one world share. Only World and Ledger hold state.
type Env struct {
	World  *world.World
	Ledger *action.Ledger[Order]
	log    *trace.Log
	runner bt.Runner[*Guard]
}

// NewEnv returns an Env with an empty ledger.
func NewEnv(w *world.World, log *trace.Log) *Env {
	const cancelTimeout = world.Second
	return &Env{World: w, Ledger: action.NewLedger[Order](cancelTimeout, log), log: log, runner: bt.Runner[*Guard]{Trace: log}}
}

// Guard is one swordsman. His exported fields are his whole state, as plain data.
type Guard struct {
	BodyID    world.BodyID
	Agent     action.AgentID
	Resources [resourceCount]action.ResourceID
	Random    random.Stream

	Senses Senses
	Board  blackboard.Board[Facts]
	Work   Work

	Mode         fsm.Run[Mode, Mode]
	ModeInstance uint32 // advances each time that a mode is entered
	Stage        Stage
	Tree         bt.Instance[*Guard]
	TreeInstance uint32   // advances each time that a tree is installed
	Entered      trace.ID // the event of the last change of mode
	Interrupted  trace.ID // the event that began the one that he is waiting to make
	Fault        string   // the error that stopped his mind, if one did

	Motion      Motion
	Swing       Swing
	WeaponReady int64 // the tick from which he may swing again
	Speech      Speech

	env   *Env
	name  string
	post  *levels.Guard
	trees [modeCount]*bt.Tree[*Guard]
}

// Work is what a guard's leaves write. Unlike facts, it is visible at once.
type Work struct {
	Waypoint int // steps taken along his route
	// The versions of the facts that he has acted on, or given up on.
	TakenLead, DroppedLead, DroppedHunt uint32
	Checked                             [4]geom.Vec // the last places that he searched, newest first
	GaveUp                              trace.ID    // the event that led him to give up
}

// Speech is the last thing that a guard said.
type Speech struct {
	Line string
	Tick int64
}

// New puts a guard at his post.
func New(env *Env, post *levels.Guard, trees *Trees, seed uint64) (*Guard, error) {
	g := &Guard{env: env, post: post, Speech: Speech{Tick: world.LongAgo}}
	var err error
	if g.trees, err = trees.forPost(post); err != nil {
		return nil, err
	}
	g.BodyID = env.World.AddBody(post.Pos, post.Facing, MaxHealth)
	g.name = g.BodyID.String()
	g.Random = random.New(seed, uint64(g.BodyID))
	g.Agent = env.Ledger.AddAgent()
	for r := range g.Resources {
		g.Resources[r] = env.Ledger.AddResource(g.name + "/" + Resource(r).String())
	}
	return g, nil
}

// Restore replaces the state of a new guard with one that was saved as JSON.
func (g *Guard) Restore(saved []byte) error {
	var outline struct{ Mode fsm.Run[Mode, Mode] }
	if err := json.Unmarshal(saved, &outline); err != nil {
		return err
	}
	if mode := outline.Mode.State; mode < modeCount {
		g.Tree = g.trees[mode].NewInstance(0)
	}
	return json.Unmarshal(saved, g)
}

// Name is the guard's name in the trace, such as "guard3".
func (g *Guard) Name() string { return g.name }

// Body returns his body.
func (g *Guard) Body() *world.Body { return &g.env.World.Bodies[g.BodyID] }

// Facts returns what he believes.
func (g *Guard) Facts() *Facts { return &g.Board.Facts }

// Commands lists his entries in the ledger.
func (g *Guard) Commands() []action.Entry[Order] { return g.env.Ledger.Entries[g.Agent] }

// Owner returns the instance that holds one of his resources, or nil.
func (g *Guard) Owner(r Resource) *action.Entry[Order] { return g.env.Ledger.Owner(g.Resources[r]) }

// Generation counts the times that one of his resources has been acquired.
func (g *Guard) Generation(r Resource) uint32 { return g.env.Ledger.Slot(g.Resources[r]).Generation }

func (g *Guard) now() int64 { return g.env.World.Tick }

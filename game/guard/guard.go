// Package guard is the game's guards: their senses, their kinds of mind, the
// leaves of their trees and the executors that move their bodies.
//
// Each tick runs one way. [Guard.Think] turns the world into facts and facts into
// commands; [Guard.Act] admits the commands and carries them out.
package guard

import (
	"encoding/json"
	"fmt"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/world"
	"offguard/levels"
)

// Env is what all the guards of one world share. Its exported fields hold state.
type Env struct {
	World  *world.World
	Ledger *action.Ledger[Order]
	Chaos  *Chaos // nil unless faults are being injected

	log    *trace.Log
	trees  *Trees
	seed   uint64
	covers []action.ResourceID // one for each of the level's cover points
	guards []*Guard
	runner bt.Runner[*Guard]
}

// NewEnv returns an Env with no guards.
func NewEnv(w *world.World, trees *Trees, seed uint64, log *trace.Log) *Env {
	env := &Env{World: w, Ledger: action.NewLedger[Order](cancelTimeout, log), log: log, trees: trees, seed: seed}
	env.runner.Trace = log
	for i := range w.Level().Covers {
		env.covers = append(env.covers, env.Ledger.AddResource(fmt.Sprint("cover", i+1)))
	}
	return env
}

// NPCInstance changes when a guard is rebuilt.
type NPCInstance uint32

// Guard is one guard. His exported fields are his whole state, as plain data.
type Guard struct {
	Identity
	Senses Senses
	Board  blackboard.Board[Facts]
	Work   Work
	Mind   mind.State[*Guard, Mode, Plan]
	Hound  Instinct // the machine that a hound has in place of trees
	Fault  string   // the error that stopped his mind, if one did

	// What his executors keep.
	Motion Motion
	Arms   Arms
	Hold   Hold
	Speech Speech
	Delays Delays
}

// Identity is the part of a guard that outlasts a rebuild.
type Identity struct {
	Instance  NPCInstance
	BodyID    world.BodyID
	Agent     action.AgentID
	Resources [resourceCount]action.ResourceID
	Random    random.Stream

	env   *Env
	name  string
	voice world.Sound
	kind  *Kind
	post  *levels.Guard
	trees treeSet
}

// Work is what a guard's leaves write. Unlike facts, it is visible at once.
type Work struct {
	Waypoint int // steps taken along his route
	// The versions of the facts that he has acted on, or given up on.
	TakenLead, DroppedLead, DroppedHunt, DoneDuty uint32

	Checked   [4]geom.Vec // the last places that he searched, newest first
	GaveUp    trace.ID    // the event that led him to give up
	Spoiled   [2]Spoiled  // the last steps of his plans that failed
	Installed Plan        // the plan that his tree was made from
}

// Speech is the last thing that a guard said.
type Speech struct {
	Line string
	Tick int64
}

// New puts a guard at his post.
func New(env *Env, post *levels.Guard) (*Guard, error) {
	kind := kinds[post.Kind]
	if kind == nil {
		return nil, fmt.Errorf("object %d: there is no kind of guard called %q", post.Object, post.Kind)
	}
	trees, err := env.trees.forPost(post, kind)
	if err != nil {
		return nil, err
	}
	id := Identity{env: env, kind: kind, post: post, trees: trees, Agent: env.Ledger.AddAgent()}
	id.BodyID = env.World.AddBody(post.Pos, post.Facing, kind.Health)
	id.name = id.BodyID.String()
	id.voice = world.Sound(id.name + "'s shout")
	id.Random = random.New(env.seed, uint64(id.BodyID))
	for r := range id.Resources {
		id.Resources[r] = env.Ledger.AddResource(id.name + "/" + Resource(r).String())
	}
	g := &Guard{Identity: id}
	g.build()
	env.guards = append(env.guards, g)
	return g, nil
}

// build makes the guard a new NPC instance, who knows nothing.
func (g *Guard) build() {
	*g = Guard{Identity: g.Identity, Speech: Speech{Tick: world.LongAgo}}
	if g.kind.shoots {
		g.Arms.Bolts, g.Arms.Loaded = quiver, true
	}
	g.Instance++
	g.Mind.Epoch = 1
	g.Mind.Fallback = g.trees.fallback.NewInstance(g.Random.Uint64())
}

// Restore replaces the state of a new guard with one that was saved as JSON.
func (g *Guard) Restore(saved []byte) error {
	var outline struct {
		Mind struct{ Tree struct{ Tree string } }
		Work struct{ Installed Plan }
	}
	if err := json.Unmarshal(saved, &outline); err != nil {
		return err
	}
	if outline.Mind.Tree.Tree != "" {
		tree, err := g.treeFor(&outline.Work.Installed)
		if err != nil {
			return err
		}
		g.Mind.Tree = tree.NewInstance(0)
	}
	return json.Unmarshal(saved, g)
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

func (g *Guard) now() int64 { return g.env.World.Tick }

// Package guard is the game's guards: their senses, their kinds of mind, the
// leaves of their trees and the executors that move their bodies.
//
// Each tick runs one way. [Env.Think] turns the world into facts and facts into
// commands; [Env.Act] admits the commands and carries them out.
package guard

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/world"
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

// Recruit puts a new guard at one of the level's posts.
func (env *Env) Recruit(post int) error {
	g := &Guard{Identity: Identity{Post: post, BodyID: world.BodyID(len(env.World.Bodies))}}
	if err := g.takePost(env); err != nil {
		return err
	}
	env.World.AddBody(g.post.Pos, g.post.Facing, g.kind.Health)
	g.Body().Key = g.post.Key
	g.Agent, g.Random = env.Ledger.AddAgent(), random.New(env.seed, uint64(g.BodyID))
	for r := range g.Resources {
		g.Resources[r] = env.Ledger.AddResource(g.name + "/" + Resource(r).String())
	}
	g.build()
	env.guards, env.Shared.Intervals = append(env.guards, g), append(env.Shared.Intervals, everyTick)
	return nil
}

// noPost is the Post of a guard whom the editor has deleted.
const noPost = -1

// takePost fills in what follows from the guard's Post and BodyID.
func (id *Identity) takePost(env *Env) (err error) {
	posts, earlier := env.World.Level().Guards, id.outfit
	if id.outfit = new(outfit); earlier != nil {
		id.probe = earlier.probe
	}
	switch {
	case id.Post == noPost:
		id.post = &levels.Guard{Kind: Swordsman.Name}
	case uint(id.Post) < uint(len(posts)):
		id.post = &posts[id.Post]
	default:
		return fmt.Errorf("the level has no post %d", id.Post+1)
	}
	id.env, id.name = env, id.BodyID.String()
	id.voice = world.Sound(id.name + shoutSuffix)
	id.kind, id.trees, err = env.trees.equip(id.post)
	return err
}

func (t *Trees) equip(post *levels.Guard) (*Kind, treeSet, error) {
	kind := kinds[post.Kind]
	if kind == nil {
		return nil, treeSet{}, fmt.Errorf("object %d: there is no kind of guard called %q", post.Object, post.Kind)
	}
	trees, err := t.forPost(post, kind)
	return kind, trees, err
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

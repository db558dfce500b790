package guard

import (
	"fmt"

	"offguard/ai/random"
	"offguard/ai/utility"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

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
	*g = Guard{Identity: g.Identity, Arms: Arms{WindUp: g.nextWindUp()}, Speech: Speech{Tick: world.LongAgo}}
	if g.kind.shoots {
		g.Arms.Bolts, g.Arms.Loaded = quiver, true
	}
	g.Instance++
	g.Mind.Epoch, g.Mind.Scores = 1, make([]utility.Score, modeCount)
	g.Mind.Fallback = g.trees.fallback.NewInstance(g.Random.Uint64())
}

// Destroy closes everything that the guard has open and releases all that he owns, at once.
func (g *Guard) Destroy() error {
	cause := g.env.log.Cause()
	g.env.log.Begin(g.now(), g.name)
	g.env.log.Because(cause)
	err := g.kind.scheduler.Stop(g, g.runner(), "destroyed")
	g.env.Ledger.Dismiss(g.Agent)
	return err
}

// Rebuild destroys the guard in the middle of whatever he is doing, and makes a
// new one in his place. Results that are still on their way find nothing to apply to.
func (g *Guard) Rebuild() error {
	err := g.Destroy()
	late := g.Delays.Results
	g.build()
	g.Delays.Results = late
	body := g.Body()
	body.Velocity, body.Health, body.Parrying = geom.Vec{}, g.kind.Health, false
	body.KnockedOut, body.Found, body.Hideout = false, false, 0
	return err
}

package guard

import (
	"errors"
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// noPost is the Post of a guard whom the editor has deleted.
const noPost = -1

// recruit puts a new guard at one of the level's posts.
func (env *Env) recruit(index int) error {
	post := &env.World.Level().Guards[index]
	kind, err := env.Trees().kindFor(post)
	if err != nil {
		return err
	}
	g := &Guard{Post: index, BodyID: world.BodyID(len(env.World.Bodies))}
	env.World.AddBody(post.Pos, post.Facing, kind.Health)
	if err := env.Agents.Add(g, g.BodyID.String(), post.Kind); err != nil {
		return err
	}
	g.Body().Key = post.Key
	forgetAll(g)
	return nil
}

// attach fills in what follows from a guard's Post and kind.
func (env *Env) attach(g *Guard) error {
	kind, err := env.Trees().Kind(g.Identity.Kind)
	if err != nil {
		return err
	}
	g.env, g.kind = env, kind
	switch posts := env.World.Level().Guards; {
	case int(g.BodyID) != int(g.Identity.ID)+1 || int(g.BodyID) >= len(env.World.Bodies):
		return errors.New("he has no body")
	case g.Post == noPost:
		g.post = &levels.Guard{}
	case uint(g.Post) < uint(len(posts)) && posts[g.Post].Kind == g.kind.Name:
		g.post = &posts[g.Post]
	default:
		return fmt.Errorf("the level has no post %d for a %s", g.Post+1, g.kind.Name)
	}
	if g.kind = kind.with(g.post.Numbers); g.Plans == nil && kind.planner != nil {
		g.Plans = &Plans{}
	}
	count := int(g.BodyID)
	env.courses, env.walks, env.alert.is = atLeast(env.courses, count), atLeast(env.walks, count), atLeast(env.alert.is, count)
	env.Shared.Tethers, env.Shared.Nearest = atLeast(env.Shared.Tethers, count), atLeast(env.Shared.Nearest, count)
	env.parrying = append(env.parrying, g.BodyID) // a saved one may be
	g.joinParts()
	noteMode(g)
	return nil
}

func atLeast[T any](list []T, count int) []T {
	return append(list, make([]T, max(0, count-len(list)))...)
}

// forgetAll leaves a guard knowing nothing, and with a full quiver.
func forgetAll(g *Guard) {
	g.Motion, g.Board, g.Senses, g.Agenda, g.Searcher = Motion{}, blackboard.Board[Facts]{}, Senses{}, Agenda{}, Searcher{}
	g.Arms, g.Speech, g.Partner = Arms{}, Speech{Tick: world.LongAgo}, nil
	if g.Plans != nil {
		*g.Plans = Plans{}
	}
	g.joinParts()
	noteMode(g)
	g.Arms.fill()
	g.Arms.WindUp = g.Arms.nextWindUp()
}

// refit follows a change to his numbers. He keeps his wounds, though they do not kill him.
func refit(g *Guard) {
	if body := g.Body(); body.Alive() {
		body.Health = max(1, g.kind.Health-g.Facts().Wounds.Value)
	}
	if g.Arms.Bolts >= g.kind.weapon.bolts || !g.InCombat() {
		g.Arms.fill()
	}
}

// renewGuard puts a guard who has been rebuilt on his feet, where he was.
func renewGuard(g *Guard) {
	forgetAll(g)
	body := g.Body()
	body.Velocity, body.Health, body.Parrying = geom.Vec{}, g.kind.Health, false
	body.KnockedOut, body.Found, body.Hideout = false, false, 0
}

// Snapshot is the guards' state, apart from [Shared].
type Snapshot = agent.Snapshot[*Guard, Order]

// Restore gives an Env with no guards those of a snapshot. Restore the world and Shared first.
func (env *Env) Restore(saved *Snapshot) error {
	env.start()
	if err := env.Agents.Restore(saved); err != nil {
		return err
	}
	missing := func(id action.ResourceID) bool { return id < 1 || int(id) > len(saved.Ledger.Slots) }
	if slices.ContainsFunc(env.Shared.Covers, missing) || slices.ContainsFunc(env.Shared.Turns.Slots[:], missing) {
		return errors.New("the ledger lacks a cover point or a turn")
	}
	for _, g := range env.Guards() {
		if p := g.Partner; p != nil && (p.ID < 1 || int(p.ID) > len(env.Guards())) {
			return fmt.Errorf("%s has a partner who does not exist", g.Name())
		}
		if g.Post == noPost && !g.Removed { // under rules 1 a deleted guard stayed among the agents
			g.Log().Because(g.Body().LastHit.Event)
			if err := dismiss(g); err != nil {
				return err
			}
		}
	}
	return nil
}

// dismiss takes a guard whose post has been deleted out of the world.
func dismiss(g *Guard) error {
	cause := g.Log().Cause()
	err := g.Remove()
	g.Post, g.post = noPost, &levels.Guard{}
	forgetAll(g)
	g.Log().Because(cause)
	g.env.World.RemoveBody(g.BodyID)
	return err
}

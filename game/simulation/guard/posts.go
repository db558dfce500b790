package guard

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/levels"
	"offguard/levels/geom"
)

// Rebase checks an edited level. The change swaps it in under the guards' feet: one whose post is gone
// is deleted, one whose post has moved starts afresh there, and a new post gets a new guard.
func (env *Env) Rebase(level *levels.Level) (agent.Change, error) {
	for i := range level.Guards {
		if _, err := env.Trees().kindFor(&level.Guards[i]); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		old, log := env.World.Level(), env.Agents.Log()
		cause := log.Cause()
		env.World.Rebase(level)
		env.Agents.ResetWorkers() // their routers were for the old map
		env.long.router = nil
		env.rebaseCovers(old.Covers, level.Covers)
		vacant := map[int]int{} // posts, by object
		for i, post := range level.Guards {
			vacant[post.Object] = i
		}
		for _, g := range env.Guards() {
			if g.Post == noPost {
				continue
			}
			post, kept := vacant[g.post.Object]
			if kept = kept && level.Guards[post].Kind == g.post.Kind; kept {
				delete(vacant, g.post.Object)
			} else {
				post = noPost
			}
			log.Begin(g.Now(), g.Name())
			log.Because(cause)
			g.Rouse()
			err = errors.Join(err, transfer(g, post))
		}
		for i, post := range level.Guards {
			if _, open := vacant[post.Object]; open {
				err = errors.Join(err, env.recruit(i))
			}
		}
		return err
	}, nil
}

// rebaseCovers keeps the reservations of the cover points that have not moved.
func (env *Env) rebaseCovers(old, now []geom.Vec) {
	resources := make([]action.ResourceID, len(now))
	for i, cover := range now {
		if was := slices.Index(old, cover); was >= 0 {
			resources[i] = env.Shared.Covers[was]
		} else {
			resources[i] = env.Agents.Ledger.AddResource(fmt.Sprint("cover", len(env.Agents.Ledger.Slots)+1))
		}
	}
	env.Shared.Covers = resources
}

// transfer gives a guard his post in an edited level.
func transfer(g *Guard, post int) error {
	if post == noPost {
		return dismiss(g)
	}
	was, now, cause := g.post, &g.env.World.Level().Guards[post], g.Log().Cause()
	if g.Post, g.post = post, now; !maps.Equal(was.Numbers, now.Numbers) {
		g.kind, _ = g.env.Trees().kindFor(now) // it has been checked
		refit(g)
	}
	if now.Pos != was.Pos || now.Facing != was.Facing && len(now.Route) == 0 || now.Crew != was.Crew {
		err := g.Rebuild()
		g.Log().Because(cause)
		g.env.World.ResetBody(g.BodyID, now.Pos, now.Facing, g.kind.Health)
		g.Body().Key = now.Key
		return err
	}
	if now.Key != was.Key {
		g.Body().Key = now.Key
	}
	err := g.RefreshTrees()
	if g.Mode() == Patrol && (!slices.Equal(was.Route, now.Route) || was.Loop != now.Loop) {
		g.Log().Because(cause)
		err = errors.Join(err, g.Replan("his route was edited"))
	}
	return err
}

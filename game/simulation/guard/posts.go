package guard

import (
	"errors"
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/levels"
	"offguard/levels/geom"
)

// Rebase checks an edited level. The change swaps it in under the guards' feet: one whose post is gone
// is deleted, one whose post has moved starts afresh there, and a new post gets a new guard.
func (env *Env) Rebase(level *levels.Level) (Change, error) {
	for i := range level.Guards {
		if _, _, err := env.trees.equip(&level.Guards[i]); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		old, cause := env.World.Level(), env.log.Cause()
		env.World.Rebase(level)
		env.desk.workers, env.desk.long.router = nil, nil // their routers were for the old map
		env.rebaseCovers(old.Covers, level.Covers)
		vacant := map[int]int{} // posts, by object
		for i, post := range level.Guards {
			vacant[post.Object] = i
		}
		for _, g := range env.guards {
			if g.Post == noPost {
				continue
			}
			post, kept := vacant[g.post.Object]
			if kept = kept && level.Guards[post].Kind == g.post.Kind; kept {
				delete(vacant, g.post.Object)
			} else {
				post = noPost
			}
			env.log.Begin(g.now(), g.name)
			env.log.Because(cause)
			g.Rouse()
			err = errors.Join(err, g.transfer(post))
		}
		for i, post := range level.Guards {
			if _, open := vacant[post.Object]; open {
				err = errors.Join(err, env.Recruit(i))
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
			resources[i] = env.Ledger.AddResource(fmt.Sprint("cover", len(env.Ledger.Slots)+1))
		}
	}
	env.Shared.Covers = resources
}

// transfer gives the guard his post in an edited level.
func (g *Guard) transfer(post int) error {
	was, oldTrees, cause := g.post, g.trees, g.env.log.Cause()
	next := g.Identity
	next.Post = post
	if err := next.takePost(g.env); err != nil {
		return err
	}
	if now := next.post; post == noPost || now.Pos != was.Pos || now.Facing != was.Facing && len(now.Route) == 0 || now.Crew != was.Crew {
		err := g.Destroy()
		next.Random = g.Random
		g.Identity = next
		g.build()
		g.env.log.Because(cause)
		if post == noPost {
			g.env.World.RemoveBody(g.BodyID)
		} else {
			g.env.World.ResetBody(g.BodyID, now.Pos, now.Facing, g.kind.Health)
			g.Body().Key = now.Key
		}
		return err
	}
	if next.post.Key != was.Key {
		g.Body().Key = next.post.Key
	}
	trees := next.trees
	next.trees = oldTrees
	g.Identity = next
	err := g.adoptTrees(trees)
	if g.Mode() == Patrol && (!slices.Equal(was.Route, g.post.Route) || was.Loop != g.post.Loop) {
		g.env.log.Because(cause)
		err = errors.Join(err, g.kind.scheduler.Replan(g, g.runner(), "his route was edited"))
	}
	return err
}

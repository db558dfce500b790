package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"offguard/levels/geom"
)

// Restore gives an Env with no guards those that were saved as JSON. Restore the world, the ledger and Shared first.
func (env *Env) Restore(saved []json.RawMessage) (err error) {
	for _, id := range slices.Concat(env.Shared.Covers, env.Shared.Turns.Slots[:]) {
		if id < 1 || int(id) > len(env.Ledger.Slots) {
			return fmt.Errorf("the ledger has no resource %d", id)
		}
	}
	if len(env.Shared.TreeEdits) > 0 {
		if env.trees, err = env.trees.With(env.Shared.TreeEdits); err != nil {
			return err
		}
	}
	for i, data := range saved {
		if err := env.restoreGuard(data); err != nil {
			return fmt.Errorf("guard%d: %w", i+1, err)
		}
		g := env.guards[i]
		if g.Post == noPost && g.Body().Alive() { // under rules 1, chaos could rebuild a guard who had been deleted
			if err := g.Destroy(); err != nil {
				return err
			}
			env.World.RemoveBody(g.BodyID)
		}
		g.fileQueries()
	}
	if len(env.Shared.Intervals) != len(saved) {
		return fmt.Errorf("it has %d guards, and update rates for %d", len(saved), len(env.Shared.Intervals))
	}
	return nil
}

func (env *Env) restoreGuard(saved []byte) error {
	var outline struct {
		Identity
		Mind struct{ Tree, Fallback struct{ Tree string } }
		Work struct{ Installed Plan }
	}
	if err := json.Unmarshal(saved, &outline); err != nil {
		return err
	}
	if int(outline.BodyID) != len(env.guards)+1 || int(outline.BodyID) >= len(env.World.Bodies) || uint(outline.Agent) >= uint(len(env.Ledger.Entries)) {
		return errors.New("he has no body, or no account in the ledger")
	}
	g := &Guard{Identity: outline.Identity}
	if err := g.takePost(env); err != nil {
		return err
	}
	g.build()
	env.guards = append(env.guards, g)

	fits := outline.Mind.Fallback.Tree == g.trees.fallback.Hash()
	if hash := outline.Mind.Tree.Tree; hash != "" {
		tree, err := g.treeFor(&outline.Work.Installed)
		if fits = fits && err == nil && tree.Hash() == hash; fits {
			g.Mind.Tree = tree.NewInstance(0)
		}
	}
	if fits {
		return json.Unmarshal(saved, g)
	}
	return g.restoreBeliefs(saved)
}

// restoreBeliefs is for a save from a game whose leaves were different. He keeps
// all that he knows and carries, and decides afresh what to do.
func (g *Guard) restoreBeliefs(saved []byte) error {
	withoutMind := struct {
		*Guard
		Mind, Hound, Hold, Motion, Delays, Mail json.RawMessage
	}{Guard: g}
	err := json.Unmarshal(saved, &withoutMind)
	g.Work.Installed, g.Body().Velocity = Plan{}, geom.Vec{}
	g.env.Ledger.Dismiss(g.Agent)
	return err
}

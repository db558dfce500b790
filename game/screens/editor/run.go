package editor

import (
	"maps"
	"slices"
	"strconv"

	"offguard/game/keeping/session"
	"offguard/game/screens/editor/sandbox"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

// run is a session as a [sandbox.Host]. Every change is meddling, so it replays.
type run struct {
	*session.Session
	trees     *guard.Trees // what treeNames was listed from, since that reads a folder
	treeNames []string
}

func (r *run) Apply(edit levels.Edit) error {
	return r.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit})
}

func (r *run) Trees() []string {
	if r.trees != r.Sim.Trees() {
		r.trees = r.Sim.Trees()
		r.treeNames = slices.Sorted(maps.Keys(r.trees.Texts()))
	}
	return r.treeNames
}

func (r *run) Walkers() []sandbox.Walker {
	objects := r.Level().Objects()
	player := objects[slices.IndexFunc(objects, func(o levels.Object) bool { return levels.Is(o, "player") })]
	walkers := []sandbox.Walker{{Object: player.ID, Pos: r.Sim.World.ThiefPos()}}
	for _, g := range r.Sim.Guards {
		if !g.Body().Gone {
			walkers = append(walkers, sandbox.Walker{Object: r.Level().Guards[g.Post].Object, Pos: g.Body().Pos})
		}
	}
	return walkers
}

func (r *run) toggle(kind sim.MeddleKind, on bool) error {
	return r.Meddle(sim.Meddle{Kind: kind, Value: strconv.FormatBool(on)})
}

package editor

import (
	"maps"
	"path"
	"slices"
	"strconv"

	"offguard/game/keeping/session"
	"offguard/game/screens/editor/sandbox"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/kinds"
)

// run is a session as a [sandbox.Host]. Every change is meddling, so it replays.
type run struct {
	*session.Session
	trees     *guard.Trees // what treeNames was listed from, since that reads a folder
	treeNames []string
	checked   source // what warned was worked out from
	warned    []levels.Warning
}

type source struct {
	level *levels.Level
	trees *guard.Trees
}

// Apply starts the run again if the edit has moved the whole map from under everyone's feet.
func (r *run) Apply(edit levels.Edit) error {
	before := r.Level()
	if err := r.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit}); err != nil {
		return err
	}
	if after := r.Level(); after.Bounds() != before.Bounds() && after.Player != before.Player {
		return r.restart()
	}
	return nil
}

// restart begins the edited level again, with time as it was.
func (r *run) restart() error {
	paused := r.Paused
	if err := r.Restart(); err != nil {
		return err
	}
	r.Paused = paused
	return r.Step(world.Input{}) // the toggles come back with the first tick
}

func (r *run) warnings() []levels.Warning {
	if now := (source{r.Level(), r.Sim.Trees()}); now != r.checked {
		r.checked, r.warned = now, r.Sim.Warnings()
	}
	return r.warned
}

// taken lists the objects that the thief has picked up.
func (r *run) taken() (objects []int) {
	w := r.Sim.World
	for i, pickup := range w.Pickups {
		if pickup.Taken {
			objects = append(objects, r.Level().Pickups[i].Object)
		}
	}
	if w.Thief.HasLoot {
		objects = append(objects, r.landmark("loot"))
	}
	return objects
}

// landmark returns the ID of the player, the loot or the exit.
func (r *run) landmark(class string) int {
	objects := r.Level().Objects()
	return objects[slices.IndexFunc(objects, func(o levels.Object) bool { return levels.Is(o, class) })].ID
}

func (r *run) Trees() []string {
	if r.trees != r.Sim.Trees() {
		r.trees = r.Sim.Trees()
		r.treeNames = slices.DeleteFunc(slices.Sorted(maps.Keys(r.trees.Texts())), func(name string) bool { return path.Ext(name) == kinds.Extension })
	}
	return r.treeNames
}

func (r *run) GuardKinds() []string { return r.Sim.Trees().KindNames() }

func (r *run) Walkers() []sandbox.Walker {
	walkers := []sandbox.Walker{{Object: r.landmark("player"), Pos: r.Sim.World.ThiefPos()}}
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

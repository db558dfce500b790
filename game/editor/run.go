package editor

import (
	"slices"
	"strconv"

	"offguard/game/editor/sandbox"
	"offguard/game/session"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

// run is a session as a [sandbox.Host]. Every change is meddling, so it replays.
type run struct{ *session.Session }

func (r run) Level() *levels.Level { return r.Sim.World.Level() }

func (r run) Apply(edit levels.Edit) error {
	return r.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit})
}

func (r run) Trees() []string { return r.Sim.TreeNames() }

func (r run) Walkers() []sandbox.Walker {
	objects := r.Level().Objects()
	player := objects[slices.IndexFunc(objects, func(o levels.Object) bool { return levels.Is(o, "player") })]
	walkers := []sandbox.Walker{{Object: player.ID, Pos: r.Sim.World.Bodies[world.ThiefBody].Pos}}
	for _, g := range r.Sim.Guards {
		if !g.Body().Gone {
			walkers = append(walkers, sandbox.Walker{Object: g.Post().Object, Pos: g.Body().Pos})
		}
	}
	return walkers
}

func (r run) toggle(kind sim.MeddleKind, on bool) error {
	return r.Meddle(sim.Meddle{Kind: kind, Value: strconv.FormatBool(on)})
}

package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

type variable = script.Variable[*guard.Guard]

// names adds what an onlooker knows to the guards' own vocabulary.
type names struct {
	fixed script.Names[*guard.Guard]
	atlas atlas
	run   *sim.Sim
}

func ofWorld[T any](get func() T) variable {
	return script.Var(func(*guard.Guard) T { return get() }, nil)
}

func count[T any](list []T, wanted func(T) bool) (n int) {
	for _, item := range list {
		if wanted(item) {
			n++
		}
	}
	return n
}

func newNames(run *sim.Sim, atlas atlas) names {
	w := run.World
	thief := func() *world.Body { return &w.Bodies[world.ThiefBody] }
	doors := func(state world.DoorState) variable {
		return ofWorld(func() int { return count(w.Doors.All, func(d world.Door) bool { return d.State == state }) })
	}
	return names{atlas: atlas, run: run, fixed: script.Names[*guard.Guard]{
		"speed": script.Var(func(g *guard.Guard) float64 { return g.Body().Velocity.Len().Tiles() * world.Second }, nil),
		"speaks": script.Var(func(g *guard.Guard) int {
			return count(run.Events(), func(e trace.Event) bool { return e.Kind == guard.EventSay && e.Agent == g.Name() })
		}, nil),
		"knocked_out": script.Var(func(g *guard.Guard) bool { return g.Body().KnockedOut }, nil),

		"caught":         ofWorld(func() bool { return w.Thief.Outcome == world.Lost }),
		"escaped":        ofWorld(func() bool { return w.Thief.Outcome == world.Won }),
		"thief.health":   ofWorld(func() int { return thief().Health }),
		"thief.hidden":   ofWorld(func() bool { return thief().Hideout != 0 }),
		"thief.has_loot": ofWorld(func() bool { return w.Thief.HasLoot }),
		"thief.has_key":  ofWorld(func() bool { return w.Thief.Keys != 0 }),
		"thief.light":    ofWorld(func() float64 { return float64(w.Thief.Light) / world.FullLight }),
		"thief.spotted":  ofWorld(func() int { return w.Thief.Record.Spotted }),
		"lamps_out":      ofWorld(func() int { return count(w.Lamps.All, func(l world.Lamp) bool { return l.Out }) }),
		"doors_open":     doors(world.Open),
		"doors_barred":   doors(world.Barred),
	}}
}

// Find is for [script.Scope].
func (n names) Find(name string, use script.Use) (variable, error) {
	const facingWithin = 20 * geom.Degree
	if v, known := n.fixed[name]; known {
		return v, nil
	}
	switch parts := strings.Split(name, "."); {
	case len(parts) == 2 && parts[0] == "to":
		return n.towards(parts[1], func(g *guard.Guard, at geom.Vec) script.Value { return tiles(g.Body().Pos.Dist(at)) }, script.Number)
	case len(parts) == 2 && parts[0] == "faces":
		return n.towards(parts[1], func(g *guard.Guard, at geom.Vec) script.Value {
			return script.Truth(g.Body().Facing.Gap(at.Sub(g.Body().Pos).Angle()) <= facingWithin)
		}, script.Bool)
	case len(parts) == 3 && parts[1] == "to":
		from, fromErr := n.atlas.find(parts[0])
		to, toErr := n.atlas.find(parts[2])
		return ofWorld(func() float64 {
			at := from.nearest(n.run.World.ThiefPos())
			return at.Dist(to.nearest(at)).Tiles()
		}), errors.Join(fromErr, toErr)
	}
	v, err := guard.Scope.Find(name, use)
	if hint := suggest.Hint(name, slices.Sorted(maps.Keys(n.fixed))); hint != "" && errors.Is(err, script.ErrUnknownName) {
		err = fmt.Errorf("%w %q%s", script.ErrUnknownName, name, hint)
	}
	return v, err
}

func tiles(length geom.Length) script.Value {
	return script.Value{Kind: script.Number, Number: float64(int(length.Tiles()*100)) / 100}
}

// towards measures something between a guard and a place, which may be his own post.
func (n names) towards(name string, measure func(*guard.Guard, geom.Vec) script.Value, kind script.Kind) (variable, error) {
	if name == "post" {
		return variable{Kind: kind, Get: func(g *guard.Guard) script.Value {
			if posts := n.run.World.Level().Guards; g.Post >= 0 && g.Post < len(posts) {
				return measure(g, posts[g.Post].Pos)
			}
			return measure(g, g.Body().Pos) // he has been edited away
		}}, nil
	}
	p, err := n.atlas.find(name)
	return variable{Kind: kind, Get: func(g *guard.Guard) script.Value { return measure(g, p.nearest(g.Body().Pos)) }}, err
}

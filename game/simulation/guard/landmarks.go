package guard

import (
	"offguard/ai/blackboard"
	"offguard/levels"
	"offguard/levels/geom"
)

// Landmark is a place that a guard can find by its name.
type Landmark struct {
	Name, Help string

	find   func(*Guard) Place
	costly bool // it takes a search, so no word gives its distance
}

var landmarks = []Landmark{
	remembered("thief", "where he last knew the thief to be", func(f *Facts) *blackboard.Entry[Place] { return &f.LastKnown }),
	remembered("lead", "his lead", func(f *Facts) *blackboard.Entry[Place] { return &f.Lead }),
	{Name: "post", Help: "his post", find: func(g *Guard) Place { return Place{true, g.post.Pos} }},
	{Name: "exit", Help: "the exit", find: func(g *Guard) Place { return Place{true, g.env.World.Level().Exit} }},
	{Name: "loot", Help: "where the loot belongs", find: func(g *Guard) Place { return Place{true, g.env.World.Level().Loot} }},
	{Name: "ally", Help: "the nearest of the guards in allies_near", find: nearestAlly},
	nearestOf("bell", "the nearest bell", func(l *levels.Level) []geom.Vec { return l.Bells }, func(p geom.Vec) geom.Vec { return p }),
	nearestOf("lamp", "the nearest lamp", func(l *levels.Level) []levels.Lamp { return l.Lamps }, func(l levels.Lamp) geom.Vec { return l.Pos }),
	nearestOf("door", "the nearest door", func(l *levels.Level) []levels.Door { return l.Doors }, levels.Door.Centre),
}

func remembered(name, help string, in func(*Facts) *blackboard.Entry[Place]) Landmark {
	return Landmark{Name: name, Help: help, find: func(g *Guard) Place { return in(g.Facts()).Read(g.Log()) }}
}

func nearestOf[T any](name, help string, things func(*levels.Level) []T, where func(T) geom.Vec) Landmark {
	return Landmark{Name: name, Help: help, find: func(g *Guard) (best Place) {
		pos := g.Body().Pos
		for _, thing := range things(g.env.World.Level()) {
			best = nearer(pos, best, where(thing))
		}
		return best
	}}
}

// nearer returns whichever is nearer to pos: the best so far, or another.
func nearer(pos geom.Vec, best Place, other geom.Vec) Place {
	if best.Known && pos.Dist(best.Pos) <= pos.Dist(other) {
		return best
	}
	return Place{true, other}
}

package guard

import (
	"fmt"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/game/geom"
)

// Facts is a guard's blackboard: all that he knows of the thief, and of himself.
// Only his senses write it.
type Facts struct {
	Visible    blackboard.Entry[bool]  // the thief is in his cone now
	Suspicious blackboard.Entry[bool]  // he has seen enough to stop and stare
	Tracking   blackboard.Entry[bool]  // he has spotted the thief, and not yet lost him
	Glimpse    blackboard.Entry[Place] // where he thought he saw something
	LastKnown  blackboard.Entry[Place] // where the thief was when last tracked
	Lead       blackboard.Entry[Place] // the newest place that is worth checking
	Staggered  blackboard.Entry[bool]
	Wounded    blackboard.Entry[bool] // from badly hurt until fully recovered
}

// Place is a position that may not be known.
type Place struct {
	Known bool
	Pos   geom.Vec
}

func (p Place) String() string {
	if !p.Known {
		return "unknown"
	}
	return fmt.Sprint(p.Pos)
}

// factKeys are the facts that tree files can bind to ports.
var factKeys = []bt.AnyKey{
	placeKey("glimpse", func(f *Facts) *blackboard.Entry[Place] { return &f.Glimpse }),
	placeKey("last_known", func(f *Facts) *blackboard.Entry[Place] { return &f.LastKnown }),
	placeKey("lead", func(f *Facts) *blackboard.Entry[Place] { return &f.Lead }),
}

// placeKey gives the guard's own position for a place that he does not know.
func placeKey(name string, entry func(*Facts) *blackboard.Entry[Place]) bt.Key[geom.Vec] {
	return bt.Expose(name, func(g *Guard) geom.Vec {
		if place := entry(g.Facts()).Value; place.Known {
			return place.Pos
		}
		return g.Body().Pos
	}, nil)
}

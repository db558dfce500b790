package guard

import (
	"fmt"

	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/levels/geom"
)

// Facts is a guard's blackboard: all that he knows of the thief, and of himself.
// Only his senses write it.
type Facts struct {
	Visible    blackboard.Entry[bool]          `json:",omitzero"` // the thief is in his cone now
	Suspicious blackboard.Entry[bool]          `json:",omitzero"` // he has seen enough to stop and stare
	Tracking   blackboard.Entry[bool]          `json:",omitzero"` // he has spotted the thief, and not yet lost him
	Glimpse    blackboard.Entry[Place]         `json:",omitzero"` // where he thought he saw something
	LastKnown  blackboard.Entry[Place]         `json:",omitzero"` // where the thief was when last tracked
	Lead       blackboard.Entry[Place]         `json:",omitzero"` // the newest place that is worth checking
	Duty       blackboard.Entry[Duty]          `json:",omitzero"` // the last order that he was given
	DarkLamp   blackboard.Entry[Place]         `json:",omitzero"` // a lamp that he has seen to be out
	Body       blackboard.Entry[Place]         `json:",omitzero"` // where he saw one lying
	Hideout    blackboard.Entry[Place]         `json:",omitzero"` // the hiding place that he saw the thief get into
	Signal     blackboard.Entry[Signal]        `json:",omitzero"` // the last that he has heard
	Wary       blackboard.Entry[bool]          `json:",omitzero"` // from an alarm until long after it
	Theft      blackboard.Entry[bool]          `json:",omitzero"` // he knows that the loot is gone
	Staggered  blackboard.Entry[bool]          `json:",omitzero"` // by a blow or a stun
	Struck     blackboard.Entry[bool]          `json:",omitzero"` // within the last second
	Wounds     blackboard.Entry[int]           `json:",omitzero"`
	Wounded    blackboard.Entry[bool]          `json:",omitzero"` // from badly hurt until fully recovered
	Station    blackboard.Entry[agent.Station] `json:",omitzero"`
	Bolts      blackboard.Entry[int]           `json:",omitzero"`
	Loaded     blackboard.Entry[bool]          `json:",omitzero"`
}

// Duty is an errand, and where to do it.
type Duty struct {
	Errand Errand
	Pos    geom.Vec
}

func (d Duty) String() string {
	if d.Errand == noErrand {
		return "none"
	}
	return fmt.Sprint(errandNames[d.Errand], " ", d.Pos)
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
	placeKey("dark_lamp", darkLamp.in), placeKey("body", fallenMan.in), placeKey("hideout", takenCover.in),
	bt.Expose("duty", func(g *Guard) geom.Vec { return consult(g, &g.Facts().Duty).Pos }, nil),
}

// placeKey gives the guard's own position for a place that he does not know.
func placeKey(name string, entry func(*Facts) *blackboard.Entry[Place]) bt.Key[geom.Vec] {
	return bt.Expose(name, func(g *Guard) geom.Vec {
		if place := consult(g, entry(g.Facts())); place.Known {
			return place.Pos
		}
		return g.Body().Pos
	}, nil)
}

// consult reads a fact where the debugger can see it read, but does not make it the cause of what follows.
func consult[T comparable](g *Guard, fact *blackboard.Entry[T]) T {
	cause := g.Log().Cause()
	value := fact.Read(g.Log())
	g.Log().Because(cause)
	return value
}

package main

// guard is the agent in every tree. Both libraries' leaves call the same methods of it.
type guard struct {
	clock                uint32
	hurt, inReach, heard bool
	order                int    // the post that it is ordered to; none by default
	decisions            uint64 // a hash of every action that has been ticked
	starts, aborts       uint32 // counted by our Enter and Abort hooks, which the peer lacks
}

// newGuards staggers the clocks, so that neighbours do not flip together.
func newGuards(count int) []guard {
	guards := make([]guard, count)
	for i := range guards {
		guards[i].clock = uint32(i)
	}
	return guards
}

// sees flips every 8 ticks.
func (g *guard) sees() bool { return g.clock&8 != 0 }

func (g *guard) perform(a action) { g.decisions = g.decisions*1099511628211 + uint64(a) }

type action int

const (
	flee action = iota + 1
	attack
	chase
	investigate
	patrol
	holdPost
)

package bt

import (
	"slices"
	"unsafe"
)

// Cooldowns holds an agent's running [Cooldown] clocks while their tree is not installed, so that
// a change of tree does not cut them short. It is plain data, and a copy is independent.
type Cooldowns []Clock

// Clock is the tick on which one Cooldown of one tree runs out.
type Clock struct {
	Tree  string // its hash
	Node  NodeID
	Until int64
}

// Keep returns the clocks that are still running: the instance's, and those of other trees
// in kept. Call it on an instance that is being dropped, once it has been aborted.
func (in Instance[C]) Keep(kept Cooldowns, now int64) (running Cooldowns) {
	for _, clock := range kept {
		if clock.Until > now && (in.tree == nil || clock.Tree != in.tree.hash) {
			running = append(running, clock)
		}
	}
	if in.tree != nil {
		for _, id := range in.tree.cooldowns {
			if until := *in.clock(id); until > now {
				running = append(running, Clock{in.tree.hash, id, until})
			}
		}
	}
	return running
}

// Resume gives a new instance the clocks that were kept from an earlier one of the same tree.
func (in Instance[C]) Resume(kept Cooldowns) {
	for _, clock := range kept {
		if in.tree != nil && clock.Tree == in.tree.hash && slices.Contains(in.tree.cooldowns, clock.Node) {
			*in.clock(clock.Node) = clock.Until
		}
	}
}

func (in Instance[C]) clock(id NodeID) *int64 {
	return (*int64)(unsafe.Add(in.block, in.tree.nodes[id].slot))
}

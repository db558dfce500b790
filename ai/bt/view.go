package bt

import (
	"iter"
	"reflect"
	"unsafe"
)

// NodeState is what an overlay needs to know about one node of one agent.
type NodeState struct {
	Active    bool   // it is entered
	Last      Status // the result of its last tick, however long ago
	Aborted   bool   // it has been aborted since that tick
	Thrashing bool   // it is interrupting its children tick after tick
	Until     int64  // the tick on which the clock of a Timeout, Delay, Sleep or Cooldown runs out, or 0
}

// Node returns the state of one node. Like the other methods in this file, it changes nothing.
func (in Instance[C]) Node(id NodeID) NodeState {
	f := in.flags()[id]
	state := NodeState{Active: f&entered != 0, Last: f.last(), Aborted: f&aborted != 0}
	if offset := in.tree.nodes[id].thrash; offset != 0 {
		record := (*thrashRecord)(unsafe.Add(in.block, offset))
		round := *(*uint32)(unsafe.Add(in.block, in.tree.round))
		state.Thrashing = record.Streak >= thrashStreak && round-record.Round <= thrashGap
	}
	if in.tree.nodes[id].hasClock() {
		state.Until = *in.clock(id)
	}
	return state
}

// Active yields the entered nodes, parents first. Without a Parallel they are one path.
func (in Instance[C]) Active() iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		if in.tree == nil {
			return
		}
		state := in.flags()
		for id := NodeID(0); int(id) < len(state); {
			switch {
			case state[id]&entered == 0:
				id = in.tree.nodes[id].end
			case yield(id):
				id++
			default:
				return
			}
		}
	}
}

// LeafState returns a copy of the state of an entered action, [Decorator] or [Control], or nil.
func (in Instance[C]) LeafState(id NodeID) any {
	n := &in.tree.nodes[id]
	if n.leaf == nil || in.flags()[id]&entered == 0 {
		return nil
	}
	return reflect.NewAt(n.leaf.state, unsafe.Add(in.block, n.slot)).Elem().Interface()
}

// MachineState returns the current state of an entered machine leaf, as named in its Chart, or "".
func (in Instance[C]) MachineState(id NodeID) string {
	n := &in.tree.nodes[id]
	if n.leaf == nil || n.leaf.machine == nil || in.flags()[id]&entered == 0 {
		return ""
	}
	return n.leaf.machine.current(unsafe.Add(in.block, n.slot))
}

package bt

import (
	"bytes"
	"math"
	"unsafe"
)

// Steady returns a leaf, a [Decorator] or a [Control] that promises two things. Its tick changes nothing but its own
// state, unless it traces an event. And what it reads, besides that state, changes only when the host would wake the agent.
func (n Node[C]) Steady() Node[C] {
	if n.leaf != nil {
		own := *n.leaf
		own.steady = true
		n.leaf = &own
	}
	return n
}

// isRestless reports whether a tick of the node may go differently although the tree's state is the same.
func (n *node[C]) isRestless() bool {
	readsPortEachTick := n.op >= opSwitch2 && n.op <= opSwitch6 || n.op == opParallel && n.number == fromPort
	return n.leaf != nil && !n.leaf.steady || readsPortEachTick
}

// Idling finds out whether a tick has changed nothing, so that the host can skip those that would be the same. The zero value is ready.
type Idling[C any] struct {
	in     Instance[C]
	before []byte
}

// Memory returns where the instance's state lies, for a host that reads ahead. It must not be written.
func (in Instance[C]) Memory() (start unsafe.Pointer, size uintptr) {
	if in.tree == nil {
		return nil, 0
	}
	return in.block, in.tree.size
}

func (in Instance[C]) bytes() []byte { return unsafe.Slice((*byte)(in.block), in.tree.size) }

// Mark notes an instance's state before its tick.
func (id *Idling[C]) Mark(in Instance[C]) {
	if id.in = in; in.tree != nil {
		id.before = append(id.before[:0], in.bytes()...)
	}
}

// Until is for after the marked instance's tick, which must have been the runner's last. If that tick visited only
// steady nodes and changed nothing, it returns the tick on which the first clock runs out. Otherwise it returns 0.
// What scripts read through [Options.Scope] is for the host to account for; see script.Variable.Leeway.
func (id *Idling[C]) Until(r *Runner[C]) int64 {
	in := id.in
	if in.tree == nil || r.call.block != in.block || r.call.restless {
		return 0
	}
	Instance[C]{tree: in.tree, block: unsafe.Pointer(unsafe.SliceData(id.before))}.Pass(1)
	if !bytes.Equal(id.before, in.bytes()) {
		return 0
	}
	until := int64(math.MaxInt64)
	for _, node := range in.tree.clocks {
		if clock := *in.clock(node); clock > r.call.now {
			until = min(until, clock)
		}
	}
	return until
}

// Pass counts ticks that were skipped because they would have changed nothing.
func (in Instance[C]) Pass(ticks int) {
	if in.tree != nil {
		*(*uint32)(unsafe.Add(in.block, in.tree.round)) += uint32(ticks)
	}
}

package bt

import (
	"encoding/binary"
	"unsafe"
)

// route is where a tick goes around a node, worked out when the tree is built.
// A list is a Sequence or a Fallback, reactive or not. Lists are most of a
// tree's inner nodes, and a tick passes through them without recursion.
type route[C any] struct {
	visit  descent[C]
	onward [Skipped + 1]ascent[C] // indexed by the node's result

	up, first, next *node[C] // parent, first child and next sibling, or nil
	list            *node[C] // the parent, if it is a list
}

// descent leads down through reactive lists, which always start at their first child.
type descent[C any] struct {
	to    *node[C]
	steps int // the nodes on the way, both ends included
}

// ascent carries a result up through the lists that it decides.
type ascent[C any] struct {
	status   Status
	ends     bool       // top is the last child of a list and has been skipped, so the list's result is still open
	top      *node[C]   // the highest node that has this result
	then     descent[C] // into top's next sibling; zero if top's parent is not a list
	recorded pattern    // holds if all those nodes had this result last time, as they mostly did
}

// link works out every node's route.
func link[C any](nodes []node[C]) {
	for i := len(nodes) - 1; i >= 0; i-- { // children first
		n := &nodes[i]
		n.id, n.visit = NodeID(i), descent[C]{n, 1}
		if n.restless = n.isRestless(); n.leaf != nil {
			n.test = n.leaf.test
		}
		for child := n.id + 1; child < n.end; child = nodes[child].end {
			n.adopt(&nodes[child], nodes[nodes[child].end:n.end])
		}
		if n.op == opReactiveSequence || n.op == opReactiveFallback {
			n.visit = descent[C]{n.first.visit.to, n.first.visit.steps + 1}
		}
		if n.scripts.hasAttributes() {
			n.visit = descent[C]{&node[C]{op: opAttributes, route: route[C]{visit: n.visit}}, 0}
		}
	}
	for i := range nodes { // parents first
		n := &nodes[i]
		if n.scripts.hasAttributes() {
			n.wrapIn(n.visit.to)
			continue
		}
		for status := Success; status <= Skipped; status++ {
			n.onward[status] = n.ascend(status)
		}
	}
}

// wrapIn makes a double of n stand for it to its parent. The double runs n's scripted attributes
// and, between them, n itself, whose results go no higher. So other nodes pay nothing for attributes.
func (n *node[C]) wrapIn(double *node[C]) {
	double.id, double.parent, double.scripts = n.id, n.parent, n.scripts
	double.up, double.next, double.list = n.up, n.next, n.list
	for status := Success; status <= Skipped; status++ {
		double.onward[status] = double.ascend(status)
		n.onward[status] = ascent[C]{status: status, top: n, recorded: newPattern([]NodeID{n.id}, concluded(status))}
	}
}

// adopt joins a child to n. later is the rest of n's descendants.
func (n *node[C]) adopt(child *node[C], later []node[C]) {
	child.up = n
	if n.first == nil {
		n.first = child
	}
	if len(later) > 0 {
		child.next = &later[0]
	}
	if n.op.proceed() != 0 {
		child.list = n
	}
}

// proceed is the result on which a list goes on to its next child. It is 0 for other nodes.
func (o op) proceed() Status {
	switch o {
	case opSequence, opReactiveSequence:
		return Success
	case opFallback, opReactiveFallback:
		return Failure
	default:
		return 0
	}
}

func (n *node[C]) ascend(status Status) ascent[C] {
	a := ascent[C]{status: status, top: n}
	switch {
	case n.list == nil:
	case n.next != nil && (status == n.list.op.proceed() || status == Skipped):
		a.then = n.next.visit
	case status == Skipped:
		a.ends = true
	default:
		a = n.list.onward[status]
	}
	// A node that was running already has lists above it that were too. A double's node has only just been marked.
	path := []NodeID{n.id}
	for at := n; at != a.top && (status != Running || n.op == opAttributes); at = at.list {
		path = append(path, at.parent)
	}
	a.recorded = newPattern(path, concluded(status))
	return a
}

// pattern tests the flags of up to eight neighbouring nodes with one load. An
// agent's block is never shorter than that.
type pattern struct {
	offset     uintptr
	mask, want uint64
}

// newPattern matches when the nodes, given last first, all have the flags f.
// If they are too far apart it never matches.
func newPattern(ids []NodeID, f flags) pattern {
	first := max(0, ids[0]-7)
	p := pattern{offset: uintptr(first)}
	for _, id := range ids {
		if id < first {
			return pattern{want: 1}
		}
		p.mask |= 0xff << (8 * (id - first))
		p.want |= uint64(f) << (8 * (id - first))
	}
	return p
}

func (p *pattern) matches(block unsafe.Pointer) bool {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(block, p.offset))[:])&p.mask == p.want
}

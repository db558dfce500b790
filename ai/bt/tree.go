package bt

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/fsm"
)

// NodeID is a node's place in [Tree.Nodes]: parents before children, left to right. The root is 0.
type NodeID int32

// NoNode is the root's parent.
const NoNode NodeID = -1

// Tree is a checked, immutable tree. Any number of agents and goroutines can share it.
type Tree[C any] struct {
	shape
	root  Node[C]
	nodes []node[C]

	cooldowns []NodeID
	clocks    []NodeID // those, and the other nodes that have one
	form      func() blockForm
}

// node is what a tick needs of one node. The first child of node i is i+1, and
// the sibling after node i is its end.
type node[C any] struct {
	route[C]
	test     func(C, *Call) bool // the leaf's, one step nearer
	op       op
	restless bool
	mode     AbortMode // When's; for a Fallback, AbortLowerPriority if it has such a child
	id       NodeID
	parent   NodeID
	end      NodeID
	slot     uintptr // where its state is in an agent's block
	thrash   uintptr // where its record of interrupts is, or 0
	entries  uintptr // where an action's count of Enters is
	number   int64   // ticks, cycles or successes; fromPort if read on each use
	failures int32   // Parallel's limit
	// exclusive is set if it is not a list, and starting one of its children closes any other.
	exclusive bool
	flag      bool // Parallel counts a skipped child as a success; TryCatch catches on a halt
	leaf      *leaf[C]
	scripts   *scripts // nil if it has none
}

const fromPort = math.MinInt64

// shape is the part of a tree that does not depend on the type of its agent.
type shape struct {
	infos  []NodeInfo
	rate   float64
	block  reflect.Type
	size   uintptr // of a block
	round  uintptr // where the count of ticks is in an agent's block
	stream uintptr // where the random stream is, or 0
	hash   string
}

var errNoRate = errors.New("it measures time, so Options.TickRate must be set")

// ticks rounds up, but not for the error of a rate such as 1.1 that a float cannot hold.
func (s *shape) ticks(msec int) int64 {
	const tolerance = 1e-14
	return int64(math.Ceil(float64(msec) * s.rate / 1000 * (1 - tolerance)))
}

// NodeInfo describes one node of a built tree, with subtrees expanded.
type NodeInfo struct {
	ID       string
	Name     string // its name, or else its ID
	Kind     Kind
	Parent   NodeID
	Depth    int
	Children []NodeID
	Bindings []Binding
	Source   Source
	Chart    *fsm.Chart // set for a machine
	// Written is its place among the nodes of the description, where a [Compound] and all its parts are one.
	Written NodeID

	wires   []wire
	weights []int // running totals
	entries uintptr
	scripts *scripts
}

// Nodes describes every node, indexed by [NodeID]. The caller must not change it.
func (t *Tree[C]) Nodes() []NodeInfo { return t.infos }

// Root returns the description that the tree was built from.
func (t *Tree[C]) Root() Node[C] { return t.root }

// Hash identifies the tree by its content: nodes, names, bindings and tick
// rate. A tree built in Go and the same tree loaded from a file have one hash.
func (t *Tree[C]) Hash() string { return t.hash }

// StateSize is the number of bytes of state that each agent needs.
func (t *Tree[C]) StateSize() int { return int(t.size) }

// Path joins the names from the root down to a node with "/".
func (t *Tree[C]) Path(id NodeID) string { return t.path(id) }

func (s *shape) path(id NodeID) string {
	var names []string
	for ; id != NoNode; id = s.infos[id].Parent {
		names = append(names, s.infos[id].Name)
	}
	slices.Reverse(names)
	return strings.Join(names, "/")
}

func (s *shape) errorAt(id NodeID, err error) *Error {
	return &Error{Path: s.path(id), Source: s.infos[id].Source, Err: err}
}

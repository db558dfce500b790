package bt

import (
	"errors"
	"reflect"
	"slices"
	"unsafe"

	"offguard/ai/random"
)

// Instance is one agent's whole state in one tree. Assigning an Instance copies
// a reference to that state; [Instance.Clone] copies the state.
type Instance[C any] struct {
	tree   *Tree[C]
	block  unsafe.Pointer // to a tree.block or, while it is detached, a savedInstance
	number uint32
}

// NewInstance returns the state of an agent that has not been ticked. The seed
// starts the stream that [RandomChoice] draws from.
func (t *Tree[C]) NewInstance(seed uint64) Instance[C] {
	in := Instance[C]{tree: t, block: reflect.New(t.block).UnsafePointer()}
	in.seed(seed)
	return in
}

func (in Instance[C]) seed(seed uint64) {
	if in.tree.stream != 0 {
		*(*random.Stream)(unsafe.Add(in.block, in.tree.stream)) = random.New(seed, 0)
	}
}

// Numbered returns the instance under a number, which its tokens carry. Give each tree that
// an agent installs a new one, as package mind does, so that an earlier tree's tokens stay dead.
func (in Instance[C]) Numbered(number uint32) Instance[C] {
	in.number = number
	return in
}

// Number returns the instance's number.
func (in Instance[C]) Number() uint32 { return in.number }

// Tree returns the instance's tree, or nil for the zero Instance.
func (in Instance[C]) Tree() *Tree[C] { return in.tree }

func (in Instance[C]) value() reflect.Value { return reflect.NewAt(in.tree.block, in.block) }

func (in Instance[C]) flags() []flags { return unsafe.Slice((*flags)(in.block), len(in.tree.nodes)) }

// Clone returns an independent copy, which carries on exactly as the original would.
func (in Instance[C]) Clone() Instance[C] {
	if in.tree == nil {
		return in
	}
	clone := in.tree.NewInstance(0).Numbered(in.number)
	clone.value().Elem().Set(in.value().Elem())
	return clone
}

// Live reports whether the Enter that token stands for is still open.
func (in Instance[C]) Live(token Token) bool {
	if in.tree == nil || token.Instance != in.number || token.Entry == 0 || token.Node < 0 || int(token.Node) >= len(in.tree.nodes) {
		return false
	}
	entries := in.tree.nodes[token.Node].entries
	return entries != 0 && in.flags()[token.Node]&entered != 0 && *(*uint32)(unsafe.Add(in.block, entries)) == token.Entry
}

// check refuses a damaged save, which could close an action that was never entered.
func (in Instance[C]) check() error {
	for id := range NodeID(len(in.tree.nodes)) {
		if !in.isSound(id) {
			return in.tree.errorAt(id, errors.New("its saved state is damaged"))
		}
	}
	return nil
}

// isSound reports whether ticks could have left a node's place and its entered children as they are.
func (in Instance[C]) isSound(id NodeID) bool {
	n, info, state := &in.tree.nodes[id], &in.tree.infos[id], in.flags()
	isEntered := state[id]&entered != 0
	only := NoNode // the one child that is entered along with it, if there must be one
	switch {
	case info.Kind == KindCondition || info.Kind == KindInstant:
		return !isEntered
	case n.op == opWhen:
		only = info.Children[1]
	case n.op == opRunOnce:
		if result := *(*Status)(unsafe.Add(in.block, n.slot)); result > Failure || result != 0 && isEntered {
			return false
		}
	case n.exclusive: // the first of its children that is entered is the only one
		if i := slices.IndexFunc(info.Children, func(child NodeID) bool { return state[child]&entered != 0 }); i >= 0 && isEntered {
			only = info.Children[i]
		}
	case n.leaf == nil && n.slotType() == reflect.TypeFor[cursor]():
		only = NodeID(*(*cursor)(unsafe.Add(in.block, n.slot)))
		if !slices.Contains(info.Children, only) && (only != 0 || isEntered) {
			return false
		}
	}
	for _, child := range info.Children {
		has, may := state[child]&entered != 0, isEntered && (only == NoNode || child == only)
		if has != may && (has || child == only) {
			return false
		}
	}
	return true
}

// Package draft is a behavior tree that is being edited, with undo. It may be
// invalid for a while: [bt.Build] says so when it is wanted.
package draft

import (
	"errors"
	"slices"

	"offguard/ai/bt"
)

// Draft is a tree's description and the node that edits apply to.
type Draft[C any] struct {
	version[C]
	done, undone []version[C]
}

type version[C any] struct {
	Root     bt.Node[C]
	Selected bt.NodeID
	Nodes    []bt.NodeInfo // as [bt.Tree.Nodes] would give them
}

// New starts a draft with its root selected.
func New[C any](root bt.Node[C]) *Draft[C] {
	return &Draft[C]{version: version[C]{Root: root, Nodes: outline(nil, root, bt.NoNode)}}
}

func outline[C any](nodes []bt.NodeInfo, n bt.Node[C], parent bt.NodeID) []bt.NodeInfo {
	id := bt.NodeID(len(nodes))
	info := bt.NodeInfo{ID: n.ID(), Name: n.Name(), Kind: n.Kind(), Parent: parent, Bindings: n.Bindings(), Source: n.Source()}
	if parent != bt.NoNode {
		info.Depth, nodes[parent].Children = nodes[parent].Depth+1, append(nodes[parent].Children, id)
	}
	nodes = append(nodes, info)
	for _, child := range n.Children() {
		nodes = outline(nodes, child, id)
	}
	return nodes
}

// path is the way from the root to a node: which child to take at each step.
type path []int

func (d *Draft[C]) path() (p path) {
	for id := d.Selected; id != 0; id = d.Nodes[id].Parent {
		p = append(p, slices.Index(d.Nodes[d.Nodes[id].Parent].Children, id))
	}
	slices.Reverse(p)
	return p
}

func (p path) then(child int) path { return append(slices.Clip(p), child) }

func at[C any](n bt.Node[C], p path) bt.Node[C] {
	for _, child := range p {
		n = n.Children()[child]
	}
	return n
}

// splice puts some nodes in the place of count others, starting at p, which may be just after the last child.
func splice[C any](n bt.Node[C], p path, count int, with ...bt.Node[C]) bt.Node[C] {
	if len(p) == 0 {
		return with[0]
	}
	children := n.Children()
	if len(p) == 1 {
		return n.Of(slices.Replace(children, p[0], p[0]+count, with...)...)
	}
	children[p[0]] = splice(children[p[0]], p[1:], count, with...)
	return n.Of(children...)
}

func (d *Draft[C]) commit(root bt.Node[C], selected path) {
	d.done, d.undone = append(d.done, d.version), nil
	d.version = New(root).version
	for _, child := range selected {
		d.Selected = d.Nodes[d.Selected].Children[child]
	}
}

// Node returns the selected node.
func (d *Draft[C]) Node() bt.Node[C] { return at(d.Root, d.path()) }

func isLeaf(kind bt.Kind) bool { return kind <= bt.KindAction }

var errRoot = errors.New("the root has nothing beside or above it")

// Add puts a node inside the selected one, first, if that is a control or has no child yet, and otherwise after it.
func (d *Draft[C]) Add(n bt.Node[C]) error {
	p, info := d.path(), &d.Nodes[d.Selected]
	switch {
	case info.Kind == bt.KindControl || !isLeaf(info.Kind) && len(info.Children) == 0:
		p = p.then(0)
	case len(p) == 0:
		return errors.New("the root has no room for another child; wrap it in a Sequence or a Fallback first")
	default:
		p[len(p)-1]++
	}
	d.commit(splice(d.Root, p, 0, n), p)
	return nil
}

// Wrap makes the selected node the child of a new one.
func (d *Draft[C]) Wrap(n bt.Node[C]) error {
	if isLeaf(n.Kind()) {
		return errors.New(n.ID() + " is a leaf, and cannot hold another node")
	}
	d.commit(splice(d.Root, d.path(), 1, n.Of(d.Node())), d.path())
	return nil
}

// Remove deletes the selected node and all below it.
func (d *Draft[C]) Remove() error {
	p := d.path()
	if len(p) == 0 {
		return errors.New("a tree needs a root")
	}
	d.commit(splice(d.Root, p, 1), p[:len(p)-1])
	return nil
}

// Unwrap deletes the selected node, and leaves its children in its place.
func (d *Draft[C]) Unwrap() error {
	p, children := d.path(), d.Node().Children()
	switch {
	case len(children) == 0:
		return errors.New("it has no children to leave in its place")
	case len(p) == 0 && len(children) > 1:
		return errors.New("a tree has only one root")
	}
	d.commit(splice(d.Root, p, 1, children...), p)
	return nil
}

// Move takes the selected node one place earlier (-1) or later (+1) among its siblings. From either end it goes out beside its parent.
func (d *Draft[C]) Move(step int) error {
	from, n := d.path(), d.Node()
	if len(from) == 0 {
		return errRoot
	}
	to := slices.Clone(from)
	last := len(to) - 1
	if to[last] += step; to[last] < 0 || to[last] >= len(at(d.Root, from[:last]).Children()) {
		if last == 0 {
			return errors.New("it is already at that end of the tree")
		}
		to = to[:last]
		to[last-1] += max(0, step)
	}
	d.commit(splice(splice(d.Root, from, 1), to, 0, n), to)
	return nil
}

// Indent makes the selected node the last child of the sibling before it.
func (d *Draft[C]) Indent() error {
	from, n := d.path(), d.Node()
	if len(from) == 0 {
		return errRoot
	}
	above := slices.Clone(from)
	if above[len(above)-1]--; above[len(above)-1] < 0 || isLeaf(at(d.Root, above).Kind()) {
		return errors.New("the sibling before it must be a node that takes children")
	}
	to := above.then(len(at(d.Root, above).Children()))
	d.commit(splice(splice(d.Root, from, 1), to, 0, n), to)
	return nil
}

// Change replaces the selected node, as with one that has another name or binding.
func (d *Draft[C]) Change(n bt.Node[C]) { d.commit(splice(d.Root, d.path(), 1, n), d.path()) }

// Reset replaces the whole tree. It can be undone.
func (d *Draft[C]) Reset(root bt.Node[C]) { d.commit(root, nil) }

// Edits returns how many edits can be undone, and how many redone.
func (d *Draft[C]) Edits() (done, undone int) { return len(d.done), len(d.undone) }

// Undo takes back the last edit, if there is one.
func (d *Draft[C]) Undo() { d.swap(&d.done, &d.undone) }

// Redo makes the last edit that was undone again, if there is one.
func (d *Draft[C]) Redo() { d.swap(&d.undone, &d.done) }

func (d *Draft[C]) swap(from, to *[]version[C]) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.version)
		d.version, *from = (*from)[last], (*from)[:last]
	}
}

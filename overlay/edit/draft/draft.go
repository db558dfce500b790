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
	last         Identity
}

// Identity stays with a node however it is moved or changed, and is never given to another.
type Identity int

type version[C any] struct {
	Root       bt.Node[C]
	Selected   bt.NodeID
	Nodes      []bt.NodeInfo // as [bt.Tree.Nodes] would give them
	Identities []Identity    // likewise by node

	top item[C]
}

// item is a node with its identity. Its children take the place of the node's own.
type item[C any] struct {
	node     bt.Node[C]
	identity Identity
	children []item[C]
}

// New starts a draft with its root selected.
func New[C any](root bt.Node[C]) *Draft[C] {
	d := &Draft[C]{}
	d.version = lay(d.adopt(root))
	return d
}

// adopt gives new identities to a node and all below it.
func (d *Draft[C]) adopt(n bt.Node[C]) item[C] {
	d.last++
	adopted := item[C]{node: n, identity: d.last}
	for _, child := range n.Children() {
		adopted.children = append(adopted.children, d.adopt(child))
	}
	return adopted
}

func lay[C any](top item[C]) (v version[C]) {
	v.Root, v.top = v.outline(top, bt.NoNode), top
	return v
}

// outline lists an item and all below it, and returns its description.
func (v *version[C]) outline(it item[C], parent bt.NodeID) bt.Node[C] {
	id, n := bt.NodeID(len(v.Nodes)), it.node
	info := bt.NodeInfo{ID: n.ID(), Name: n.Name(), Kind: n.Kind(), Parent: parent, Bindings: n.Bindings(), Source: n.Source()}
	if parent != bt.NoNode {
		info.Depth, v.Nodes[parent].Children = v.Nodes[parent].Depth+1, append(v.Nodes[parent].Children, id)
	}
	v.Nodes, v.Identities = append(v.Nodes, info), append(v.Identities, it.identity)
	var children []bt.Node[C]
	for _, child := range it.children {
		children = append(children, v.outline(child, id))
	}
	return n.Of(children...)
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

func at[C any](it item[C], p path) item[C] {
	for _, child := range p {
		it = it.children[child]
	}
	return it
}

// splice puts some items in the place of count others, starting at p, which may be just after the last child.
func splice[C any](it item[C], p path, count int, with ...item[C]) item[C] {
	if len(p) == 0 {
		return with[0]
	}
	if it.children = slices.Clone(it.children); len(p) == 1 {
		it.children = slices.Replace(it.children, p[0], p[0]+count, with...)
	} else {
		it.children[p[0]] = splice(it.children[p[0]], p[1:], count, with...)
	}
	return it
}

func (d *Draft[C]) commit(top item[C], selected path) {
	d.done, d.undone = append(d.done, d.version), nil
	d.version = lay(top)
	for _, child := range selected {
		d.Selected = d.Nodes[d.Selected].Children[child]
	}
}

func (d *Draft[C]) selected() item[C] { return at(d.top, d.path()) }

// Node returns the selected node.
func (d *Draft[C]) Node() bt.Node[C] { return lay(d.selected()).Root }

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
	d.commit(splice(d.top, p, 0, d.adopt(n)), p)
	return nil
}

// Wrap makes the selected node the child of a new one.
func (d *Draft[C]) Wrap(n bt.Node[C]) error {
	if isLeaf(n.Kind()) {
		return errors.New(n.ID() + " is a leaf, and cannot hold another node")
	}
	wrapper := d.adopt(n)
	wrapper.children = []item[C]{d.selected()}
	d.commit(splice(d.top, d.path(), 1, wrapper), d.path())
	return nil
}

// Remove deletes the selected node and all below it.
func (d *Draft[C]) Remove() error {
	p := d.path()
	if len(p) == 0 {
		return errors.New("a tree needs a root")
	}
	d.commit(splice(d.top, p, 1), p[:len(p)-1])
	return nil
}

// Unwrap deletes the selected node, and leaves its children in its place.
func (d *Draft[C]) Unwrap() error {
	p, children := d.path(), d.selected().children
	switch {
	case len(children) == 0:
		return errors.New("it has no children to leave in its place")
	case len(p) == 0 && len(children) > 1:
		return errors.New("a tree has only one root")
	}
	d.commit(splice(d.top, p, 1, children...), p)
	return nil
}

// Move takes the selected node one place earlier (-1) or later (+1) among its siblings. From either end it goes out beside its parent.
func (d *Draft[C]) Move(step int) error {
	from, n := d.path(), d.selected()
	if len(from) == 0 {
		return errRoot
	}
	to := slices.Clone(from)
	last := len(to) - 1
	if to[last] += step; to[last] < 0 || to[last] >= len(at(d.top, from[:last]).children) {
		if last == 0 {
			return errors.New("it is already at that end of the tree")
		}
		to = to[:last]
		to[last-1] += max(0, step)
	}
	d.commit(splice(splice(d.top, from, 1), to, 0, n), to)
	return nil
}

// Indent makes the selected node the last child of the sibling before it.
func (d *Draft[C]) Indent() error {
	from, n := d.path(), d.selected()
	if len(from) == 0 {
		return errRoot
	}
	above := slices.Clone(from)
	if above[len(above)-1]--; above[len(above)-1] < 0 || isLeaf(at(d.top, above).node.Kind()) {
		return errors.New("the sibling before it must be a node that takes children")
	}
	to := above.then(len(at(d.top, above).children))
	d.commit(splice(splice(d.top, from, 1), to, 0, n), to)
	return nil
}

// Change gives the selected node the name and the bindings of another. Its children stay.
func (d *Draft[C]) Change(n bt.Node[C]) {
	changed := d.selected()
	changed.node = n
	d.commit(splice(d.top, d.path(), 1, changed), d.path())
}

// Reset replaces the whole tree. It can be undone.
func (d *Draft[C]) Reset(root bt.Node[C]) { d.commit(d.adopt(root), nil) }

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

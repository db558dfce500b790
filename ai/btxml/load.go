package btxml

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/suggest"
)

// ErrUnknownNode is the cause of the error for a node that is neither built in, a leaf nor a tree.
var ErrUnknownNode = errors.New("unknown node")

// Load reads a tree file and returns the description of its main tree, for
// [bt.Build]. The file may use the built-in nodes and the given leaves, decorators and control nodes.
// A leaf may take the place of a built-in leaf of its name.
// A mistake in it is an [*Error].
func Load[C any](fsys fs.FS, path string, leaves ...bt.Node[C]) (bt.Node[C], error) {
	document, err := Read(fsys, path)
	if err != nil {
		return bt.Node[C]{}, err
	}
	trees, err := Describe(document, leaves...)
	if err != nil {
		return bt.Node[C]{}, err
	}
	main, err := document.Main()
	return trees[main], err
}

// Describe returns the description of every tree in a document, by ID. Each is
// made once, however many others use it.
func Describe[C any](document *Document, leaves ...bt.Node[C]) (map[string]bt.Node[C], error) {
	d := describer[C]{Document: document, types: map[string]bt.Node[C]{}, done: map[string]bt.Node[C]{}}
	for _, n := range bt.Builtins[C]() {
		if !isLeaf(n.Kind()) || !slices.ContainsFunc(leaves, func(own bt.Node[C]) bool { return own.ID() == n.ID() }) {
			d.types[n.ID()] = n
		}
	}
	for _, n := range leaves {
		if kind := n.Kind(); kind == 0 || kind == bt.KindSubTree || len(n.Children()) > 0 {
			return nil, errors.New("only nodes without children can be registered: make them with bt.Condition, bt.Instant, bt.Action, bt.Machine, bt.Decorator or bt.Control")
		}
		if _, taken := d.types[n.ID()]; taken {
			return nil, fmt.Errorf("two kinds of node have the ID %q", n.ID())
		}
		d.types[n.ID()] = n
	}
	for _, declared := range d.declarations {
		if n, ok := d.types[declared.id]; ok {
			if err := checkKind(n, declared.kind, declared.source); err != nil {
				return nil, err
			}
		}
	}
	for _, id := range d.ids {
		if _, err := d.tree(id); err != nil {
			return nil, err
		}
	}
	return d.done, nil
}

func isLeaf(kind bt.Kind) bool {
	return kind != bt.KindControl && kind != bt.KindDecorator && kind != bt.KindSubTree
}

type describer[C any] struct {
	*Document
	types map[string]bt.Node[C]
	done  map[string]bt.Node[C]
	chain []string // the trees that are being described, outermost first
}

func (d *describer[C]) tree(id string) (bt.Node[C], error) {
	if root, ok := d.done[id]; ok {
		return root, nil
	}
	d.chain = append(d.chain, id)
	root, err := d.node(d.trees[id].children[0])
	d.chain, d.done[id] = d.chain[:len(d.chain)-1], root
	return root, err
}

func (d *describer[C]) node(e *element) (n bt.Node[C], err error) {
	if e.kind() == bt.KindSubTree {
		n, err = d.subtree(e)
	} else {
		n, err = d.ordinary(e)
	}
	if name := e.get("name"); name != "" {
		n = n.Named(name)
	}
	return n.With(bindings(e.scripts())...).At(e.source), err
}

func (d *describer[C]) ordinary(e *element) (bt.Node[C], error) {
	n, ok := d.types[e.id()]
	if !ok {
		return n, d.unknown(e)
	}
	if err := checkKind(n, e.kind(), e.source); err != nil {
		return n, err
	}
	children := make([]bt.Node[C], len(e.children))
	for i, child := range e.children {
		var err error
		if children[i], err = d.node(child); err != nil {
			return n, err
		}
	}
	return n.With(bindings(e.ports())...).Of(children...), nil
}

func (d *describer[C]) unknown(e *element) error {
	id := e.id()
	if advice, ok := unsupportedNodes[id]; ok {
		return errorAt(e.source, "%s is not supported: %s", id, advice)
	}
	if d.trees[id] != nil {
		return errorAt(e.source, "unknown node %q; to use the tree of that name, write <SubTree ID=%q/>", id, id)
	}
	var known []string
	for _, other := range slices.Sorted(maps.Keys(d.types)) {
		if kind := d.types[other].Kind(); len(e.children) == 0 || !isLeaf(kind) {
			known = append(known, other)
		}
	}
	hint := suggest.Hint(id, known)
	if id == "Selector" {
		hint = `; did you mean "Fallback"?`
	}
	return errorAt(e.source, "%w %q%s", ErrUnknownNode, id, hint)
}

// checkKind compares the kind that a file gives a node, if any, with its real one.
func checkKind[C any](n bt.Node[C], written bt.Kind, source bt.Source) error {
	// BehaviorTree.CPP counts these two conditions as actions.
	isConstant := n.ID() == "AlwaysSuccess" || n.ID() == "AlwaysFailure"
	if want := tagOf(n.Kind()); written != 0 && tagOf(written) != want && (!isConstant || written != bt.KindAction) {
		return errorAt(source, "%s is written as <%s> here, but its kind is %s", n.ID(), tagOf(written), want)
	}
	return nil
}

func (d *describer[C]) subtree(e *element) (none bt.Node[C], err error) {
	id := e.id()
	switch {
	case d.trees[id] == nil:
		return none, errorAt(e.source, "unknown subtree %q%s", id, suggest.Hint(id, d.ids))
	case slices.Contains(d.chain, id):
		return none, errorAt(e.source, "the subtree %q includes itself: %s", id, cycle(d.chain, id))
	case len(d.chain) >= bt.MaxDepth:
		return none, errorAt(e.source, "subtrees nest more than %d deep", bt.MaxDepth)
	}
	root, err := d.tree(id)
	return bt.SubTree(id, root, bindings(d.remaps(e))...), err
}

// remaps fills in the defaults of a subtree's declared ports, which _autoremap overrides.
func (d *Document) remaps(e *element) []attribute {
	remaps := e.ports()
	autoRemap := slices.Contains([]string{"1", "true", "True", "TRUE"}, e.get(autoRemapAttr))
	for _, port := range d.subtreePorts[e.id()] {
		if e.get(port.Name) != "" {
			continue
		}
		// Groot2 writes a port that is not set as an empty attribute.
		if port.Default != "" || autoRemap {
			remaps = slices.DeleteFunc(remaps, func(a attribute) bool { return a.name == port.Name })
		}
		if port.Default != "" && !autoRemap {
			remaps = append(remaps, attribute{port.Name, port.Default})
		}
	}
	return remaps
}

func bindings(attrs []attribute) []bt.Binding {
	list := make([]bt.Binding, len(attrs))
	for i, a := range attrs {
		if a.value == sameName {
			a.value = "{=}"
		}
		list[i] = bt.Attr(a.name, a.value)
	}
	return list
}

package bt

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"
)

// Limits on a tree, counted with its subtrees expanded.
const (
	MaxNodes = 20000
	MaxDepth = 256
)

// Options are the host's settings for a tree.
type Options struct {
	// TickRate is the number of ticks in a second. Nodes that measure time need it.
	TickRate float64
	// Keys are the keys made with [Expose] that an [Attr] may name.
	Keys []AnyKey
	// Scope, if set, is a script.Scope[C]. It has the names, beside keys, that scripts may use.
	Scope any
}

// Build checks a description and returns its tree. A mistake is an [*Error].
func Build[C any](root Node[C], options Options) (*Tree[C], error) {
	if options.TickRate < 0 || math.IsNaN(options.TickRate) || math.IsInf(options.TickRate, 0) {
		return nil, fmt.Errorf("the tick rate must be positive, not %v", options.TickRate)
	}
	b := builder[C]{
		Tree:   &Tree[C]{root: root, shape: shape{rate: options.TickRate}},
		wiring: wiring{agentType: reflect.TypeFor[C](), hostKeys: map[string]*keyInfo{}},
	}
	for _, key := range options.Keys {
		if err := b.addHostKey(key.describe()); err != nil {
			return nil, err
		}
	}
	rootScope, _ := newScope(nil, nil) // only bindings can be wrong
	if err := b.add(root, NoNode, rootScope); err != nil {
		return nil, err
	}
	if at, err := b.finishWiring(options.Scope); err != nil {
		return nil, b.errorAt(at, err)
	}
	b.layOut()
	b.hash, b.form = b.digest(), sync.OnceValue(b.findForm)
	return b.Tree, nil
}

// MustBuild is [Build] for trees written in code. It panics on a mistake.
func MustBuild[C any](root Node[C], options Options) *Tree[C] {
	tree, err := Build(root, options)
	if err != nil {
		panic(err)
	}
	return tree
}

type builder[C any] struct {
	*Tree[C]
	wiring
	subtrees []subtree // innermost first

	written   NodeID // the nodes of the description that have been added
	compounds int    // that are being added
}

type subtree struct {
	at NodeID
	*scope
}

// finishWiring compiles the scripts, now that ports have given keys their types, and then checks the keys.
func (b *builder[C]) finishWiring(hostScope any) (NodeID, error) {
	facts, err := factsOf[C](hostScope)
	if err != nil {
		return 0, err
	}
	c := compiler{wiring: &b.wiring, facts: facts}
	if at, err := c.compileAll(); err != nil {
		return at, err
	}
	for _, s := range b.subtrees {
		if err := s.checkRemaps(); err != nil {
			return s.at, err
		}
	}
	if at, err := c.undeclared(); err != nil {
		return at, err
	}
	return b.unwritten()
}

// add appends n and everything below it.
func (b *builder[C]) add(n Node[C], parent NodeID, s *scope) error {
	id := NodeID(len(b.nodes))
	info := NodeInfo{ID: n.id, Name: n.Name(), Kind: n.Kind(), Parent: parent, Bindings: n.bindings, Source: n.source}
	if parent != NoNode {
		info.Depth = b.infos[parent].Depth + 1
		b.infos[parent].Children = append(b.infos[parent].Children, id)
	}
	if b.compounds == 0 {
		b.written++
	}
	info.Written = b.written - 1
	err := checkOutline(n, id, info.Depth)
	if err == nil && n.isCompound() {
		n, err = n.expanded()
		info.Kind = n.Kind()
		b.compounds++
		defer func() { b.compounds-- }()
	}
	if n.leaf != nil && n.leaf.machine != nil {
		info.Chart = &n.leaf.machine.chart
	}
	b.infos = append(b.infos, info)
	b.nodes = append(b.nodes, node[C]{op: n.op, parent: parent, leaf: n.leaf})

	bindings := slices.DeleteFunc(slices.Clone(n.bindings), func(b Binding) bool { return IsAttribute(b.name) })
	if err == nil && n.op != opSubTree {
		b.infos[id].wires, err = b.connect(id, n.ports, bindings, s)
	}
	if err == nil {
		b.infos[id].scripts = b.addScripts(id, &b.infos[id], s)
		b.nodes[id].scripts = b.infos[id].scripts
	}
	if err == nil && n.op == opSubTree {
		s, err = newScope(s, bindings)
	}
	if err != nil {
		return b.errorAt(id, err)
	}
	for _, child := range n.children {
		if err := b.add(child, id, s); err != nil {
			return err
		}
	}
	b.nodes[id].end = NodeID(len(b.nodes))
	if n.op == opSubTree {
		b.subtrees = append(b.subtrees, subtree{id, s})
	}
	if err := b.configure(id); err != nil {
		return b.errorAt(id, err)
	}
	return nil
}

func checkOutline[C any](n Node[C], id NodeID, depth int) error {
	want, got := rules[n.op].children, len(n.children)
	switch {
	case n.op == opInvalid:
		return errors.New("the node is a zero Node, not one made by this package")
	case id >= MaxNodes:
		return fmt.Errorf("the tree has more than %d nodes", MaxNodes)
	case depth >= MaxDepth:
		return fmt.Errorf("the tree is more than %d nodes deep", MaxDepth)
	case want == oneOrMore && got == 0:
		return fmt.Errorf("%s needs at least one child", n.id)
	case want != oneOrMore && (got < want.least || got > want.most):
		return fmt.Errorf("%s takes %s, not %d", n.id, want, got)
	case n.leaf != nil:
		return n.leaf.mistake
	default:
		return nil
	}
}

func (a arity) String() string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven"}
	switch {
	case a == one:
		return "one child"
	case a.least == a.most:
		return words[a.least] + " children"
	case a.most == MaxNodes:
		return words[a.least] + " or more children"
	default:
		return words[a.least] + " or " + words[a.most] + " children"
	}
}

// digest covers what each port resolved to, so that a default counts the same as its value.
func (b *builder[C]) digest() string {
	variables := make(map[*variable]int, len(b.variables))
	for i, v := range b.variables {
		variables[v] = i
	}
	text := fmt.Appendln(nil, b.rate)
	for id, info := range slices.All(b.infos) {
		text = fmt.Appendf(text, "\n%q %q %d %d", info.ID, info.Name, b.nodes[id].op, info.Parent)
		for _, w := range info.wires {
			text = fmt.Appendf(text, " %q=", w.port.Name)
			switch {
			case w.constant != nil:
				text = fmt.Appendf(text, "%q", describeValue(reflect.NewAt(w.port.Type, w.constant).Elem()))
			case w.host != nil:
				text = fmt.Appendf(text, "{%q}", w.host.name)
			case w.variable != nil:
				text = fmt.Appendf(text, "{%d}", variables[w.variable])
			}
		}
		if info.Chart != nil {
			text = append(text, b.nodes[id].leaf.machine.digest...)
		}
		if info.scripts != nil {
			text = info.scripts.describe(text, variables)
		}
	}
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:8])
}

package treefile

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

// Host is what a game offers its trees.
type Host[C any] struct {
	Leaves  []bt.Node[C]
	Options bt.Options
}

// mostMistakes keeps a refusal quick, since each tree may have to be expanded to its limit.
const mostMistakes = 10

// Check builds every tree in a document, with the host's leaves and those that
// the document declares. A tree other than the main one may read keys that its
// future caller has to supply.
func (h Host[C]) Check(document *btxml.Document) error {
	used := document.Leaves()
	declared := slices.DeleteFunc(slices.Clone(used), func(leaf btxml.Leaf) bool { return !leaf.Declared })
	cast := h.cast(declared)
	if len(used) > len(declared) { // only the host can supply the rest
		cast.forHost, cast.anyones, cast.options = true, false, h.Options
	}
	trees, err := btxml.Describe(document, slices.Concat(cast.leaves, cast.spare)...)
	if errors.Is(err, btxml.ErrUnknownNode) {
		return fmt.Errorf("%w (a node must be built in, be the game's, or be declared in a TreeNodesModel)", err)
	}
	if err != nil {
		return err
	}
	main, err := document.Main()
	if err != nil && (!errors.Is(err, btxml.ErrNoMain) || len(trees)+len(declared) == 0) {
		return err
	}
	ids := document.Roots()
	if main != "" && !slices.Contains(ids, main) {
		ids = append(ids, main)
	}
	var mistakes []error
	for _, id := range ids {
		err := cast.build(trees[id])
		hasCaller := id != main || len(document.SubTreePorts(id)) > 0 || !cast.forHost
		if err != nil && (!hasCaller || !errors.Is(err, bt.ErrUnwrittenKey)) {
			mistakes = append(mistakes, err)
		}
		if len(mistakes) == mostMistakes {
			break
		}
	}
	return errors.Join(mistakes...)
}

// Export writes a document's main tree in a format, "xml" or "dot". It may have
// any leaves. If it is a tree for the host, the XML declares all the host's
// leaves, so that an editor offers them.
func (h Host[C]) Export(w io.Writer, document *btxml.Document, format string) error {
	if format != "xml" && format != "dot" {
		return fmt.Errorf("cannot export as %q; use xml or dot", format)
	}
	cast := h.cast(document.Leaves())
	leaves := slices.Concat(cast.leaves, cast.spare)
	trees, err := btxml.Describe(document, leaves...)
	if err != nil {
		return err
	}
	main, err := document.Main()
	if err != nil {
		return err
	}
	// The direction of an undeclared port is unknown, and so is whether it writes its key.
	if err := cast.build(trees[main]); err != nil && !errors.Is(err, bt.ErrUnwrittenKey) {
		return err
	}
	if format == "dot" {
		return btxml.WriteDot(w, main, trees[main])
	}
	if !cast.forHost {
		leaves = cast.leaves
	}
	return btxml.Write(w, main, trees[main], leaves...)
}

// cast is who plays each leaf of a document.
type cast[C any] struct {
	leaves  []bt.Node[C] // one for each leaf that was asked for
	spare   []bt.Node[C] // the host's others
	options bt.Options
	anyones bool // it has no leaves but built-in ones
	forHost bool // false for a tree that has only another program's leaves
}

// build tries a tree. One of only built-in nodes may be another program's, whose keys may be named like the host's facts.
func (c cast[C]) build(root bt.Node[C]) error {
	_, err := bt.Build(root, c.options)
	if err != nil && c.anyones {
		if _, bare := bt.Build(root, bt.Options{TickRate: c.options.TickRate}); bare == nil {
			return nil
		}
	}
	return err
}

// cast prefers the host's leaves to stand-ins. But a file with leaves that the
// host lacks may be another program's, in which a leaf that does not fit the
// host's merely has the same name.
func (h Host[C]) cast(wanted []btxml.Leaf) cast[C] {
	c := cast[C]{options: h.Options, forHost: len(wanted) == 0, anyones: len(wanted) == 0}
	hasStrangers := slices.ContainsFunc(wanted, func(leaf btxml.Leaf) bool { return h.find(leaf) < 0 })
	for _, leaf := range wanted {
		if i := h.find(leaf); i >= 0 && (!hasStrangers || fits(leaf, h.Leaves[i])) {
			c.leaves, c.forHost = append(c.leaves, h.Leaves[i]), true
		} else {
			c.leaves = append(c.leaves, btxml.StandIn(leaf, func(C, *bt.Call) bt.Status { return bt.Failure }))
		}
	}
	c.spare = slices.DeleteFunc(slices.Clone(h.Leaves), func(n bt.Node[C]) bool {
		return slices.ContainsFunc(wanted, func(leaf btxml.Leaf) bool { return leaf.ID == n.ID() })
	})
	if !c.forHost {
		c.options.Keys, c.options.Scope = nil, nil
	}
	return c
}

func (h Host[C]) find(leaf btxml.Leaf) int {
	return slices.IndexFunc(h.Leaves, func(n bt.Node[C]) bool { return n.ID() == leaf.ID })
}

// fits reports whether what a file says about a leaf is true of n.
func fits[C any](leaf btxml.Leaf, n bt.Node[C]) bool {
	if isAction := n.Kind() == bt.KindAction || n.Kind() == bt.KindInstant; leaf.Kind != 0 && leaf.Kind != n.Kind() &&
		(!isAction || leaf.Kind != bt.KindAction && leaf.Kind != bt.KindInstant) {
		return false
	}
	shared := 0
	for _, port := range n.Ports() {
		if slices.ContainsFunc(leaf.Ports, func(p btxml.Port) bool { return p.Name == port.Name }) {
			shared++
		} else if port.Default == nil && port.Direction != bt.Out {
			return false
		}
	}
	return shared == len(leaf.Ports)
}

// Miscast lists the host's leaves that have another kind among a dry run's
// nodes, because the document does not declare them. It is empty
// for a document that has leaves of any other program.
func (h Host[C]) Miscast(document *btxml.Document, nodes []bt.NodeInfo) []string {
	var ids []string
	for _, leaf := range document.Leaves() {
		i := h.find(leaf)
		if i < 0 {
			return nil
		}
		differs := func(n bt.NodeInfo) bool { return n.ID == leaf.ID && n.Kind != h.Leaves[i].Kind() }
		if !leaf.Declared && slices.ContainsFunc(nodes, differs) {
			ids = append(ids, leaf.ID)
		}
	}
	return ids
}

package btxml

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"offguard/ai/bt"
)

// Write writes a tree as one file that [Load] and Groot2 can read. The tree is
// called id, and its subtrees follow it. The TreeNodesModel declares each node
// in it that Groot2 does not know, and any more leaves to offer in the editor.
//
// Loading the file gives a tree with the same [bt.Tree.Hash]. What a file
// cannot hold, such as a value without a text form, is an error, and then
// nothing is written.
func Write[C any](w io.Writer, id string, root bt.Node[C], more ...bt.Node[C]) error {
	if err := checkSize(root); err != nil {
		return err
	}
	x := writer[C]{trees: map[string]string{}, types: map[string]bt.Node[C]{}, subtreeKeys: map[string][]string{}}
	for _, n := range more {
		x.types[n.ID()] = n
	}
	id = cmp.Or(id, unnamedTree)
	if err := x.addTree(id, root); err != nil {
		return err
	}
	var out strings.Builder
	out.WriteString(xml.Header)
	fmt.Fprintf(&out, "<root%s>\n", attrText(attribute{formatAttr, "4"}, attribute{mainAttr, id}))
	for _, id := range x.ids {
		out.WriteString(x.trees[id] + "\n")
	}
	x.writeModel(&out)
	out.WriteString("</root>\n")
	_, err := io.WriteString(w, out.String())
	return err
}

// checkSize bounds the work of writing, since a small description can expand to a vast tree.
func checkSize[C any](root bt.Node[C]) error {
	pending := []bt.Node[C]{root}
	for count := 1; len(pending) > 0; count++ {
		last := pending[len(pending)-1]
		if last.Kind() == 0 {
			return fmt.Errorf("the tree has a zero %T", last)
		}
		if count > bt.MaxNodes {
			return fmt.Errorf("the tree has more than %d nodes", bt.MaxNodes)
		}
		pending = append(pending[:len(pending)-1], last.Children()...)
	}
	return nil
}

type writer[C any] struct {
	ids         []string
	trees       map[string]string // the text of each <BehaviorTree>
	types       map[string]bt.Node[C]
	subtreeKeys map[string][]string // the keys that are remapped in any use
}

func (x *writer[C]) addTree(id string, root bt.Node[C]) error {
	if !slices.Contains(x.ids, id) {
		x.ids = append(x.ids, id)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "  <BehaviorTree%s>\n", attrText(attribute{"ID", id}))
	if err := x.writeNode(&out, root, "    "); err != nil {
		return err
	}
	out.WriteString("  </BehaviorTree>\n")
	if known, ok := x.trees[id]; ok && known != out.String() {
		return fmt.Errorf("two different trees have the ID %q", id)
	}
	x.trees[id] = out.String()
	return nil
}

var xmlName = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)

func (x *writer[C]) writeNode(out *strings.Builder, n bt.Node[C], indent string) error {
	tag, children := n.ID(), n.Children()
	var attrs []attribute
	if n.Kind() == bt.KindSubTree || !xmlName.MatchString(tag) || tagKinds[tag] != 0 {
		tag, attrs = tagOf(n.Kind()), []attribute{{"ID", n.ID()}}
	}
	if n.Name() != n.ID() {
		attrs = append(attrs, attribute{"name", n.Name()})
	}
	ports, err := portAttrs(n)
	if err == nil {
		attrs = append(attrs, ports...)
		err = checkCharacters(attrs)
	}
	if err != nil {
		return fmt.Errorf("cannot write %q: %w", n.Name(), err)
	}
	if n.Kind() == bt.KindSubTree {
		for _, root := range children {
			err = cmp.Or(err, x.addTree(n.ID(), root))
		}
		children = nil
		x.noteKeys(n.ID(), ports)
	} else {
		x.types[n.ID()] = n
	}
	if len(children) == 0 {
		fmt.Fprintf(out, "%s<%s%s/>\n", indent, tag, attrText(attrs...))
		return err
	}
	fmt.Fprintf(out, "%s<%s%s>\n", indent, tag, attrText(attrs...))
	for _, child := range children {
		err = cmp.Or(err, x.writeNode(out, child, indent+"  "))
	}
	fmt.Fprintf(out, "%s</%s>\n", indent, tag)
	return err
}

func (x *writer[C]) noteKeys(id string, remaps []attribute) {
	for _, a := range remaps {
		if a.name != autoRemapAttr && !bt.IsAttribute(a.name) && !slices.Contains(x.subtreeKeys[id], a.name) {
			x.subtreeKeys[id] = append(x.subtreeKeys[id], a.name)
		}
	}
}

var attrName = regexp.MustCompile(`^\pL[\pL\d_.-]*$`)

func portAttrs[C any](n bt.Node[C]) ([]attribute, error) {
	var attrs []attribute
	for _, b := range n.Bindings() {
		text, err := b.Text()
		switch name := b.Name(); {
		case err != nil:
			return nil, fmt.Errorf("port %q: %w", name, err)
		case bt.IsAttribute(name) && strings.TrimSpace(text) == "":
			continue
		case name != autoRemapAttr && !bt.IsAttribute(name) && (isReserved(name) || name == "xmlns" || !attrName.MatchString(name)):
			return nil, fmt.Errorf("a file cannot have a port called %q", name)
		case b.IsValue() && isKey(text):
			return nil, fmt.Errorf("port %q: the value %q would be read as a key", name, text)
		}
		attrs = append(attrs, attribute{b.Name(), text})
	}
	return attrs, nil
}

func checkCharacters(attrs []attribute) error {
	forbidden := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\r\n", r) || r == 0xFFFE || r == 0xFFFF }
	for _, a := range attrs {
		if strings.ContainsFunc(a.value, forbidden) || strings.ToValidUTF8(a.value, "") != a.value {
			return fmt.Errorf("%s is %q, which XML cannot hold", a.name, a.value)
		}
	}
	return nil
}

func attrText(attrs ...attribute) string {
	var out strings.Builder
	for _, a := range attrs {
		out.WriteString(" " + a.name + `="`)
		_ = xml.EscapeText(&out, []byte(a.value)) // a Builder never fails
		out.WriteString(`"`)
	}
	return strings.ReplaceAll(out.String(), "&#39;", "'") // scripts quote their texts with it
}

package btxml

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"offguard/ai/bt"
)

var dotStyles = map[bt.Kind]string{
	bt.KindCondition: `shape=ellipse fillcolor="#fff2c2"`,
	bt.KindInstant:   `shape=note fillcolor="#e4f4dc"`,
	bt.KindAction:    `shape=box style="filled,rounded" fillcolor="#c9e8c0"`,
	bt.KindDecorator: `shape=hexagon fillcolor="#eadcf4"`,
	bt.KindControl:   `shape=box fillcolor="#d6e4f7"`,
	bt.KindSubTree:   `shape=folder fillcolor="#e8e8e8"`,
}

// WriteDot writes a tree, with its subtrees expanded, in Graphviz's DOT
// language. Children keep their order, and each kind of node has its own shape.
func WriteDot[C any](w io.Writer, title string, root bt.Node[C]) error {
	if err := checkSize(root); err != nil {
		return err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "digraph %s {\n  ordering=out\n  node [style=filled fontname=Helvetica]\n  edge [arrowhead=none]\n", dotString(title))
	count := 0
	var draw func(n bt.Node[C])
	draw = func(n bt.Node[C]) {
		id := count
		count++
		fmt.Fprintf(&out, "  n%d [label=%s %s]\n", id, dotString(label(n)), dotStyles[n.Kind()])
		for _, child := range n.Children() {
			fmt.Fprintf(&out, "  n%d -> n%d\n", id, count)
			draw(child)
		}
	}
	draw(root)
	out.WriteString("}\n")
	_, err := io.WriteString(w, out.String())
	return err
}

func label[C any](n bt.Node[C]) string {
	lines := []string{n.Name()}
	if n.Name() != n.ID() {
		lines = append(lines, "("+n.ID()+")")
	}
	for _, b := range n.Bindings() {
		text, err := b.Text()
		if err != nil {
			text = "…"
		}
		lines = append(lines, b.Name()+" = "+text)
	}
	return strings.Join(lines, "\n")
}

// Graphviz gives backslashes and character entities a meaning inside quotes.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

// dotString quotes text so that Graphviz shows it as it is.
func dotString(text string) string {
	visible := func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}
	return `"` + strings.Map(visible, dotEscaper.Replace(text)) + `"`
}

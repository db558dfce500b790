package btxml

import (
	"offguard/ai/bt"
	"offguard/ai/internal/xmltree"
)

// Element is a node as it is written: its Tag, its Attrs, its Children and its Line.
type Element = xmltree.Element

// Attribute is the Name and Value of one of an [Element]'s attributes.
type Attribute = xmltree.Attr

// Inline is [Load] for a tree that is written inside a file of another format, such as a state machine's.
func Inline[C any](file string, top *Element, leaves ...bt.Node[C]) (bt.Node[C], error) {
	r := reader{Document: &Document{trees: map[string]*element{}}}
	if err := r.addTree(newElement(file, &Element{Line: top.Line, Children: []*Element{top}}), true); err != nil {
		return bt.Node[C]{}, err
	}
	trees, err := Describe(r.Document, leaves...)
	return trees[unnamedTree], err
}

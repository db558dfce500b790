package btxml

import (
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/internal/xmltree"
)

// element is an XML element and where it starts.
type element struct {
	tag      string
	attrs    []attribute
	children []*element
	source   bt.Source
	text     bt.Source // where it first has text, if it has any
}

type attribute struct{ name, value string }

func (e *element) lookUp(name string) (string, bool) {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (e *element) get(name string) string {
	value, _ := e.lookUp(name)
	return value
}

// parse returns the top element of a file.
func (r *reader) parse(file string, data []byte) (*element, error) {
	whole, err := xmltree.Parse(data, func(depth int) error {
		if depth > bt.MaxDepth+2 { // <root> and <BehaviorTree> are not nodes
			return fmt.Errorf("the tree is more than %d nodes deep", bt.MaxDepth)
		}
		if r.elements++; r.elements > MaxElements {
			return fmt.Errorf("the file and its includes have more than %d elements", MaxElements)
		}
		return nil
	})
	if err != nil {
		return nil, &Error{bt.Source{File: file, Line: err.Line}, err.Err}
	}
	return onlyChild(newElement(file, whole))
}

const maxAttributes = xmltree.MaxAttributes

func newElement(file string, from *xmltree.Element) *element {
	e := &element{tag: from.Tag, source: bt.Source{File: file, Line: from.Line}, text: bt.Source{File: file, Line: from.TextLine}}
	for _, a := range from.Attrs {
		e.attrs = append(e.attrs, attribute{a.Name, a.Value})
	}
	for _, child := range from.Children {
		e.children = append(e.children, newElement(file, child))
	}
	return e
}

func onlyChild(file *element) (*element, error) {
	switch {
	case len(file.children) == 0:
		return nil, errorAt(file.source, `the file has no XML; a tree file starts with <root BTCPP_format="4">`)
	case len(file.children) > 1:
		return nil, errorAt(file.children[1].source, "<%s> comes after the end of <%s>", file.children[1].tag, file.children[0].tag)
	default:
		return file.children[0], refuseText(file)
	}
}

// refuseText catches a node that has lost its "<", which would otherwise vanish.
func refuseText(e *element) error {
	if e.text.Line != 0 {
		return errorAt(e.text, "stray text; is a \"<\" missing? Write a note as <!-- note -->")
	}
	return nil
}

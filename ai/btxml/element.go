package btxml

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"unicode/utf8"

	"offguard/ai/bt"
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
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return nil, errorAt(bt.Source{File: file}, "the file is not UTF-8 text; save it as UTF-8")
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// The bytes are UTF-8, whatever the declaration calls them.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	open := []*element{{source: bt.Source{File: file}}}
	for {
		line, _ := decoder.InputPos()
		source, parent := bt.Source{File: file, Line: line}, open[len(open)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return onlyChild(parent)
		}
		if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
			return nil, errorAt(bt.Source{File: file, Line: syntax.Line}, "malformed XML: %s", syntax.Msg)
		}
		if err != nil {
			return nil, &Error{source, err}
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > bt.MaxDepth+2 { // <root> and <BehaviorTree> are not nodes
				return nil, errorAt(source, "the tree is more than %d nodes deep", bt.MaxDepth)
			}
			if r.elements++; r.elements > MaxElements {
				return nil, errorAt(source, "the file and its includes have more than %d elements", MaxElements)
			}
			e, err := newElement(token, source)
			if err != nil {
				return nil, err
			}
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if text := bytes.TrimLeft(token, " \t\r\n\u00a0"); len(text) > 0 && parent.text.Line == 0 {
				source.Line += bytes.Count(token[:len(token)-len(text)], []byte("\n"))
				parent.text = source
			}
		}
	}
}

// maxAttributes keeps the work on one node small, whatever the file holds.
const maxAttributes = 256

func newElement(start xml.StartElement, source bt.Source) (*element, error) {
	e := &element{tag: start.Name.Local, source: source}
	if len(start.Attr) > maxAttributes {
		return nil, errorAt(source, "<%s> has more than %d attributes", e.tag, maxAttributes)
	}
	for _, a := range start.Attr {
		if a.Name.Space != "" || a.Name.Local == "xmlns" {
			continue // namespaces and schema locations
		}
		if _, seen := e.lookUp(a.Name.Local); seen {
			return nil, errorAt(source, "<%s> has the attribute %s twice", e.tag, a.Name.Local)
		}
		e.attrs = append(e.attrs, attribute{a.Name.Local, a.Value})
	}
	return e, nil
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

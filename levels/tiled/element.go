package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// element is a part of a file as TMX has it, whether or not the file was XML.
// It keeps what this package has no use for, so that it can be written again.
type element struct {
	tag      string
	attrs    []attribute
	children []*element
	text     string // only without children
}

type attribute struct{ name, value string }

// newElement takes attributes as names and values in turn, and leaves out the empty ones.
func newElement(tag string, attrs ...string) *element {
	e := &element{tag: tag}
	for i := 0; i < len(attrs); i += 2 {
		e.set(attrs[i], attrs[i+1])
	}
	return e
}

func (e *element) find(name string) int {
	if e == nil {
		return -1
	}
	return slices.IndexFunc(e.attrs, func(a attribute) bool { return a.name == name })
}

// get returns an attribute, or "". Like the other readers, it takes a nil element for an empty one.
func (e *element) get(name string) string {
	if i := e.find(name); i >= 0 {
		return e.attrs[i].value
	}
	return ""
}

// number returns an attribute that [element.check] has passed.
func (e *element) number(name string) float64 {
	value, _ := strconv.ParseFloat(cmp.Or(strings.TrimSpace(e.get(name)), "0"), 64)
	return value
}

func (e *element) whole(name string) int { return int(e.number(name)) }

// put gives an attribute a value, even an empty one.
func (e *element) put(name, value string) {
	if i := e.find(name); i >= 0 {
		e.attrs[i].value = value
	} else {
		e.attrs = append(e.attrs, attribute{name, value})
	}
}

// set is put, except that an empty value removes the attribute.
func (e *element) set(name, value string) {
	if value != "" {
		e.put(name, value)
	} else if i := e.find(name); i >= 0 {
		e.attrs = slices.Delete(e.attrs, i, i+1)
	}
}

// shift adds to two attributes that are a position.
func (e *element) shift(x, y string, by Point) {
	if by.X != 0 {
		e.set(x, number(e.number(x)+by.X))
	}
	if by.Y != 0 {
		e.set(y, number(e.number(y)+by.Y))
	}
}

// all returns the children that have a tag.
func (e *element) all(tag string) (found []*element) {
	if e == nil {
		return nil
	}
	for _, child := range e.children {
		if child.tag == tag {
			found = append(found, child)
		}
	}
	return found
}

// child returns the first child that has a tag, or nil.
func (e *element) child(tag string) *element {
	for i := 0; e != nil && i < len(e.children); i++ {
		if e.children[i].tag == tag {
			return e.children[i]
		}
	}
	return nil
}

// ensure returns the first child that has a tag, having put one before all the others if there was none.
func (e *element) ensure(tag string) *element {
	if e.child(tag) == nil {
		e.children = slices.Insert(e.children, 0, &element{tag: tag})
	}
	return e.child(tag)
}

func (e *element) add(children ...*element) *element {
	e.children = append(e.children, children...)
	return e
}

func (e *element) remove(unwanted func(*element) bool) {
	if e.children = slices.DeleteFunc(e.children, unwanted); len(e.children) == 0 {
		e.children = nil
	}
}

func tagged(tags ...string) func(*element) bool {
	return func(e *element) bool { return slices.Contains(tags, e.tag) }
}

func (e *element) clone() *element {
	twin := &element{tag: e.tag, attrs: slices.Clone(e.attrs), text: e.text}
	for _, child := range e.children {
		twin.add(child.clone())
	}
	return twin
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// clean replaces the characters that XML cannot hold.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return utf8.RuneError
		}
		return r
	}, text)
}

// IsText reports whether a map can hold text unchanged.
func IsText(text string) bool { return clean(text) == text }

// Package xmltree reads the XML of tree and machine files into elements that know their lines.
package xmltree

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"
)

// Limits on a file.
const (
	MaxFileSize   = 4 << 20
	MaxAttributes = 256 // keeps the work on one element small, whatever the file holds
)

// Element is an XML element and where it starts. Namespaces are dropped.
type Element struct {
	Tag      string
	Attrs    []Attr
	Children []*Element
	Line     int
	Text     []byte   // all that lies directly inside it, from the first that is not space
	TextLine int      // where that starts, or 0
	Comments []string // those between it and the tag before
	Closing  []string // the comments after its last child
}

// Attr is an attribute.
type Attr struct{ Name, Value string }

// Error is a mistake in the XML. Its line is zero if it concerns the whole file.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }

func errorAt(line int, format string, args ...any) *Error {
	return &Error{line, fmt.Errorf(format, args...)}
}

// ReadFile reads a file of at most [MaxFileSize]. The error leaves the file for the caller to name.
func ReadFile(fsys fs.FS, name string) (data []byte, err error) {
	defer func() {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err
		}
	}()
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	data, err = io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(data) > MaxFileSize {
		err = fmt.Errorf("the file is larger than %d MiB", MaxFileSize>>20)
	}
	return data, cmp.Or(err, file.Close())
}

// Parse returns an element without a tag that holds all of a file. admit is told how
// deep each element lies, from 1, before it is made, and ends the reading with an error.
func Parse(data []byte, admit func(depth int) error) (*Element, *Error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return nil, errorAt(0, "the file is not UTF-8 text; save it as UTF-8")
	}
	decoder := xml.NewDecoder(bytes.NewReader(escapeAttributes(data)))
	// The bytes are UTF-8, whatever the declaration calls them.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	open := []*Element{{}}
	var comments []string
	for {
		line, _ := decoder.InputPos()
		parent := open[len(open)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			parent.Closing = comments
			return parent, nil
		}
		if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
			return nil, errorAt(syntax.Line, "malformed XML: %s", syntax.Msg)
		}
		if err != nil {
			return nil, &Error{line, err}
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &Element{Tag: token.Name.Local, Line: line, Comments: comments}
			if err := cmp.Or(admit(len(open)), e.setAttrs(token.Attr)); err != nil {
				return nil, &Error{line, err}
			}
			parent.Children, open, comments = append(parent.Children, e), append(open, e), nil
		case xml.EndElement:
			parent.Closing, open, comments = comments, open[:len(open)-1], nil
		case xml.Comment:
			comments = append(comments, strings.TrimSpace(string(token)))
		case xml.CharData:
			parent.addText(token, line)
		}
	}
}

func (e *Element) addText(data []byte, line int) {
	if e.TextLine != 0 {
		e.Text = append(e.Text, data...)
	} else if text := bytes.TrimLeft(data, " \t\r\n\u00a0"); len(text) > 0 {
		e.Text, e.TextLine = bytes.Clone(text), line+bytes.Count(data[:len(data)-len(text)], []byte("\n"))
	}
}

func (e *Element) setAttrs(attrs []xml.Attr) error {
	if len(attrs) > MaxAttributes {
		return fmt.Errorf("<%s> has more than %d attributes", e.Tag, MaxAttributes)
	}
	for _, a := range attrs {
		if a.Name.Space != "" || a.Name.Local == "xmlns" {
			continue // namespaces and schema locations
		}
		if slices.ContainsFunc(e.Attrs, func(seen Attr) bool { return seen.Name == a.Name.Local }) {
			return fmt.Errorf("<%s> has the attribute %s twice", e.Tag, a.Name.Local)
		}
		e.Attrs = append(e.Attrs, Attr{a.Name.Local, a.Value})
	}
	return nil
}

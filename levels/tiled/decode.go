package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/jsonc"
)

// The limits of one element, far above anything that Tiled writes.
const (
	maxDepth      = 256
	maxAttributes = 256
)

var (
	errCutOff  = errors.New("the file is cut off")
	errTooDeep = fmt.Errorf("its elements are nested more than %d deep", maxDepth)
)

// content returns a file's text from its first character that counts.
func content(source []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(source, []byte("\uFEFF")))
}

// decode tells XML from JSON by content, since Tiled has several extensions for each.
func decode(source []byte) (root *element, err error) {
	source = bytes.TrimPrefix(source, []byte("\uFEFF"))
	var offset int64
	switch text := content(source); {
	case len(text) == 0:
		return nil, errors.New("the file is empty")
	case !utf8.Valid(text):
		return nil, errors.New("not a Tiled file in UTF-8; if it is in another encoding, save it as UTF-8")
	case text[0] == '<':
		root, offset, err = decodeXML(source)
	case text[0] == '{' || text[0] == '/':
		root, offset, err = decodeJSON(jsonc.ToJSON(source)) // it blanks comments
	default:
		return nil, errors.New("not a Tiled file: it is neither XML nor JSON")
	}
	if err != nil {
		return nil, atLine(source, offset, err)
	}
	return root, nil
}

func atLine(source []byte, offset int64, err error) error {
	return fmt.Errorf("line %d: %w", 1+bytes.Count(source[:min(int(offset), len(source))], []byte("\n")), err)
}

func decodeXML(source []byte) (root *element, offset int64, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(source))
	for root == nil && err == nil {
		var token xml.Token
		token, err = decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			root, err = readElement(decoder, start, 0)
		}
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = fmt.Errorf("broken XML: %s", syntax.Msg)
		if strings.HasPrefix(syntax.Msg, "unexpected EOF") {
			err = errCutOff
		}
	} else if errors.Is(err, io.EOF) {
		err = errCutOff
	}
	return root, decoder.InputOffset(), err
}

// readElement reads on to the end of an element. Cells that are elements become CSV.
func readElement(decoder *xml.Decoder, start xml.StartElement, depth int) (*element, error) {
	if depth == maxDepth {
		return nil, errTooDeep
	}
	e := &element{tag: start.Name.Local, attrs: slices.Grow([]attribute(nil), min(len(start.Attr), maxAttributes))}
	for _, a := range start.Attr {
		if a.Name.Space == "" && a.Name.Local != "xmlns" {
			if err := e.take(a.Name.Local, a.Value); err != nil {
				return nil, err
			}
		}
	}
	if err := e.check(); err != nil {
		return nil, err
	}
	var text []byte
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			child, err := readElement(decoder, token, depth+1)
			switch {
			case err != nil:
				return nil, err
			case child.tag == "tile" && (e.tag == "data" || e.tag == "chunk"):
				if text = bytes.TrimSpace(text); len(text) > 0 {
					text = append(text, ',')
				}
				text = append(text, cmp.Or(child.get("gid"), "0")...)
			case isName(child.tag):
				e.add(child)
			}
		case xml.EndElement:
			if e.children == nil && (e.tag == "text" || len(bytes.TrimSpace(text)) > 0) {
				e.text = string(text)
			}
			if e.tag == "data" && e.get("encoding") == "" {
				e.set("encoding", "csv")
			}
			return e, nil
		}
	}
}

// take adds an attribute from a file, unless Tiled could have none of that name.
func (e *element) take(name, value string) error {
	if len(e.attrs) == maxAttributes {
		return fmt.Errorf("an element has more than %d attributes", maxAttributes)
	}
	if isName(name) && name != "xmlns" {
		e.put(name, value)
	}
	return nil
}

func isName(name string) bool {
	for i, r := range name {
		if letter := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '_'; !letter && (i == 0 || !strings.ContainsRune("0123456789-.", r)) {
			return false
		}
	}
	return name != ""
}

// The attributes that are read as numbers, by their element.
var (
	wholeNumbers = map[string][]string{
		"map": {"width", "height", "tilewidth", "tileheight"}, "tileset": {"firstgid", "tilewidth", "tileheight"},
		"tile": {"id", "gid"}, "chunk": {"x", "y", "width", "height"}, "object": {"id", "gid"},
	}
	offsets      = []string{"offsetx", "offsety"}
	otherNumbers = map[string][]string{
		"layer": offsets, "objectgroup": offsets, "imagelayer": offsets, "group": offsets,
		"tileoffset": {"x", "y"}, "object": {"x", "y", "width", "height", "rotation"},
	}
)

// check finds a bad number while its line is known.
func (e *element) check() error {
	wholes, others := wholeNumbers[e.tag], otherNumbers[e.tag]
	for _, a := range e.attrs {
		text, whole := strings.TrimSpace(a.value), slices.Contains(wholes, a.name)
		if text == "" || !whole && !slices.Contains(others, a.name) {
			continue
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || whole && (value != math.Trunc(value) || math.Abs(value) > 1<<53) {
			return fmt.Errorf("%.40q is not a valid number here", a.value)
		}
	}
	if e.tag == "polygon" || e.tag == "polyline" {
		_, err := vertices(e)
		return err
	}
	return nil
}

// vertices reads the attribute points="x,y x,y".
func vertices(e *element) (points []Point, err error) {
	for pair := range strings.FieldsSeq(e.get("points")) {
		left, right, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return nil, fmt.Errorf("%.40q is not a point", pair)
		}
		if points = append(points, Point{x, y}); len(points) > MaxParts {
			return nil, errTooManyParts
		}
	}
	return points, nil
}

func pathElement(tag string, points []Point) *element {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = number(p.X) + "," + number(p.Y)
	}
	return newElement(tag, "points", strings.Join(pairs, " "))
}

package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/jsonc"
)

var (
	errCutOff         = errors.New("the file is cut off")
	errTooLarge       = fmt.Errorf("the map and its files are larger than %d MiB", MaxBytes>>20)
	errTooManyObjects = fmt.Errorf("the map has more than %d objects", MaxObjects)
	errTooManyParts   = fmt.Errorf("the map has more than %d elements, points or properties", MaxParts)
)

// follow loads the file that the one at from refers to, and returns its path too.
func (r *reader) follow(from, reference, kind string) (*document, string, error) {
	name := path.Join(path.Dir(from), reference)
	if path.IsAbs(reference) || !fs.ValidPath(name) {
		return nil, "", fmt.Errorf("%s %q is outside the map's folder or project", kind, reference)
	}
	doc, err := r.load(name, kind)
	if err != nil {
		return nil, "", fmt.Errorf("%s %q: %w", kind, reference, err)
	}
	return doc, name, nil
}

// load parses a map, template or tileset, once.
func (r *reader) load(name, kind string) (*document, error) {
	doc := r.files[name]
	if doc == nil {
		source, err := r.readFile(name)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, pathErr.Err // the caller has a better name for the file
		} else if err != nil {
			return nil, err
		}
		if doc, err = r.parse(source); err != nil {
			return nil, err
		}
		r.files[name] = doc
	}
	return doc, doc.checkKind(kind)
}

func (d *document) checkKind(kind string) error {
	if d.kind() != kind && (d.kind() != "" || d.TileWidth == 0) { // generated JSON often has no type
		return fmt.Errorf("not a Tiled %s", kind)
	}
	return nil
}

func (r *reader) readFile(name string) ([]byte, error) {
	info, err := fs.Stat(r.fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > int64(MaxBytes-r.bytes):
		return nil, errTooLarge
	}
	r.bytes += int(info.Size())
	return fs.ReadFile(r.fsys, name)
}

// parse tells XML from JSON by content, since Tiled has several extensions for each.
func (r *reader) parse(source []byte) (*document, error) {
	source = bytes.TrimPrefix(source, []byte("\uFEFF"))
	text := bytes.TrimSpace(source)
	if len(text) == 0 {
		return nil, errors.New("the file is empty")
	}
	if !utf8.Valid(text) {
		return nil, errors.New("not a Tiled file in UTF-8; if it is in another encoding, save it as UTF-8")
	}
	var decode func([]byte, *document) (offset int64, err error)
	switch text[0] {
	case '<':
		if bytes.Count(text, []byte("<object ")) > MaxObjects { // before memory is spent on them
			return nil, errTooManyObjects
		}
		decode, r.parts = decodeXML, r.parts+countXML(text)
	case '{', '/':
		source = jsonc.ToJSON(source) // it blanks comments
		decode, r.parts = decodeJSON, r.parts+countJSON(source)
	default:
		return nil, errors.New("not a Tiled file: it is neither XML nor JSON")
	}
	if r.parts > MaxParts {
		return nil, errTooManyParts
	}
	doc := new(document)
	if offset, err := decode(source, doc); err != nil {
		return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(source[:offset], []byte("\n")), err)
	}
	doc.indexTiles()
	return doc, nil
}

// countXML estimates the elements other than cells, before memory is spent on them.
func countXML(source []byte) int {
	count := func(s string) int { return bytes.Count(source, []byte(s)) }
	return count("<") - count("</") - count("<tile gid") - count("<tile/>") - count("<tile />")
}

// countJSON is countXML for JSON, where it counts values.
func countJSON(source []byte) (values int) {
	for rest := range bytes.SplitSeq(source, []byte(`"data"`)) {
		values += bytes.Count(bytes.TrimLeft(rest, ":[0123456789, \t\r\n"), []byte(","))
	}
	return values
}

func decodeXML(source []byte, doc *document) (offset int64, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(source))
	err = decoder.Decode(doc)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = fmt.Errorf("broken XML: %s", syntax.Msg)
		if strings.HasPrefix(syntax.Msg, "unexpected EOF") {
			err = errCutOff
		}
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		err = fmt.Errorf("%.40q is not a valid number here", number.Num)
	} else if errors.Is(err, io.EOF) {
		err = errCutOff
	}
	return decoder.InputOffset(), err
}

func decodeJSON(source []byte, doc *document) (offset int64, err error) {
	err = json.NewDecoder(bytes.NewReader(source)).Decode(doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return syntax.Offset, fmt.Errorf("broken JSON: %w", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return mismatch.Offset, fmt.Errorf("%q cannot be this %s", strings.ToLower(field), mismatch.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCutOff
	}
	return int64(len(source)), err
}

package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// jsonLists gives, for each field that lists elements, their tag and that of any element around them.
var jsonLists = map[string]struct{ tag, within string }{
	"layers": {"objectgroup", ""}, "tilesets": {"tileset", ""}, "objects": {"object", ""}, "tiles": {"tile", ""},
	"chunks": {"chunk", "data"}, "animation": {"frame", "animation"}, "terrains": {"terrain", "terraintypes"},
	"wangsets": {"wangset", "wangsets"}, "colors": {"wangcolor", ""}, "wangtiles": {"wangtile", ""},
}

// jsonElements are the fields that are one element of the same name.
var jsonElements = []string{
	"object", "tileset", "objectgroup", "text", "grid", "tileoffset", "transformations", "editorsettings", "chunksize", "export",
}

// childOrder is the order of an element's children in TMX. Layers and objects come last.
var childOrder = []string{
	"editorsettings", "tileoffset", "grid", "transformations", "properties", "image", "terraintypes", "tileset", "tile", "wangcolor",
}

// decodeJSON turns Tiled's JSON into the elements that TMX has for the same content.
func decodeJSON(source []byte) (root *element, offset int64, err error) {
	if offset, err := checkJSON(source); err != nil {
		return nil, offset, err
	}
	r := jsonReader{json.NewDecoder(bytes.NewReader(source))}
	r.UseNumber()
	if opening, _ := r.Token(); opening != json.Delim('{') { // the syntax has been checked
		return &element{}, 0, nil
	}
	root, err = r.element("", 0)
	return root, r.InputOffset(), err
}

func checkJSON(source []byte) (offset int64, err error) {
	err = json.NewDecoder(bytes.NewReader(source)).Decode(new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return syntax.Offset, fmt.Errorf("broken JSON: %w", err)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = errCutOff
	}
	return int64(len(source)), err
}

type jsonReader struct{ *json.Decoder }

// element reads an object whose brace has been read. Fields' names are matched in any case.
func (r jsonReader) element(tag string, depth int) (*element, error) {
	if depth >= maxDepth/2 {
		return nil, errTooDeep
	}
	e := &element{tag: tag}
	for r.More() {
		token, err := r.Token()
		name, _ := token.(string)
		if err == nil {
			err = r.field(e, strings.ToLower(name), depth)
		}
		if err == nil && e.tag == "" { // only maps and tilesets have numbers at the top
			err = (&element{tag: "map", attrs: e.attrs}).check()
		}
		if err != nil {
			return nil, err
		}
	}
	if _, err := r.Token(); err != nil {
		return nil, err
	}
	e.regroup()
	return e, e.check()
}

func (r jsonReader) field(e *element, name string, depth int) error {
	list, isList := jsonLists[name]
	switch {
	case isList:
		if opened, err := r.open(name, '['); !opened {
			return err
		}
		if list.within != "" {
			e = e.ensure(list.within)
		}
		for r.More() {
			if err := r.child(e, name, list.tag, depth); err != nil {
				return err
			}
		}
		_, err := r.Token()
		return err
	case slices.Contains(jsonElements, name) && e.tag != "text":
		return r.child(e, name, name, depth)
	case name == "data":
		return r.cells(e)
	case name == "polygon" || name == "polyline":
		var points []Point
		if r.Decode(&points) != nil {
			return fmt.Errorf("%q must be a list of points", name)
		}
		if points != nil {
			e.add(pathElement(name, points))
		}
		return nil
	}
	var value any
	if err := r.Decode(&value); err != nil {
		return err
	}
	return e.takeJSON(name, value)
}

// open reads a field's opening bracket, or null.
func (r jsonReader) open(field string, bracket json.Delim) (bool, error) {
	token, err := r.Token()
	if err == nil && token != nil && token != bracket {
		err = fmt.Errorf("%q cannot start with %.40q", field, fmt.Sprint(token))
	}
	return token == bracket, err
}

func (r jsonReader) child(parent *element, field, tag string, depth int) error {
	if opened, err := r.open(field, '{'); !opened {
		return err
	}
	child, err := r.element(tag, depth+1)
	parent.add(child)
	return err
}

// cells reads a layer's or a chunk's tiles as text, since there may be millions.
func (r jsonReader) cells(e *element) error {
	var raw json.RawMessage
	if err := r.Decode(&raw); err != nil || string(raw) == "null" {
		return err
	}
	var text string
	if raw[0] == '"' {
		_ = json.Unmarshal(raw, &text) // it is a string
	} else {
		var compact bytes.Buffer
		_ = json.Compact(&compact, raw) // it is valid
		text = strings.Trim(compact.String(), "[]")
	}
	if e.tag != "chunk" {
		e = e.ensure("data")
	}
	e.text = clean(strings.TrimSpace(text))
	return nil
}

// takeJSON adds a field that is small enough to have been decoded whole.
func (e *element) takeJSON(name string, value any) error {
	switch list, isList := value.([]any); {
	case name == "properties":
		properties, err := jsonProperties(value, 0)
		if properties != nil {
			e.add(properties)
		}
		return err
	case name == "point" || name == "ellipse" || name == "capsule":
		if value == true {
			e.add(&element{tag: name})
		}
	case name == "text" && e.tag == "text":
		e.text = jsonText(value)
	case isList && (name == "wangid" || name == "terrain"):
		texts := make([]string, len(list))
		for i, item := range list {
			if texts[i] = jsonText(item); texts[i] == "-1" { // no terrain
				texts[i] = ""
			}
		}
		return e.take(name, strings.Join(texts, ","))
	case value == true:
		return e.take(name, "1")
	case value == false:
		return e.take(name, "0")
	case jsonText(value) != "":
		return e.take(name, jsonText(value))
	}
	return nil
}

// jsonText spells a string, a number or a truth value. Anything else is "".
func jsonText(value any) string {
	switch value.(type) {
	case string, json.Number, bool:
		return clean(fmt.Sprint(value))
	}
	return ""
}

// jsonProperties converts a list of properties, or else values by name, which is how
// JSON holds a class's members, and all properties before Tiled 1.2. It returns nil for none.
func jsonProperties(value any, depth int) (*element, error) {
	list, _ := value.([]any)
	members, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		list = append(list, map[string]any{"name": name, "type": typeOfJSON(members[name]), "value": members[name]})
	}
	properties, err := jsonValues("property", list, depth)
	if properties == nil {
		return nil, err
	}
	return &element{tag: "properties", children: properties}, err
}

func typeOfJSON(value any) string {
	switch value := value.(type) {
	case bool:
		return "bool"
	case json.Number:
		if _, err := value.Int64(); err == nil {
			return "int"
		}
		return "float"
	case map[string]any:
		return "class"
	case []any:
		return "list"
	}
	return ""
}

// jsonValues converts properties, or the items of a list.
func jsonValues(tag string, list []any, depth int) (converted []*element, err error) {
	if depth > MaxNesting {
		return nil, fmt.Errorf("properties are nested more than %d deep", MaxNesting)
	}
	for _, item := range list {
		written, typed := item.(map[string]any)
		if !typed {
			written = map[string]any{"type": typeOfJSON(item), "value": item}
		}
		fields := map[string]any{}
		for _, name := range slices.Sorted(maps.Keys(written)) {
			fields[strings.ToLower(name)] = written[name]
		}
		e := newElement(tag, "name", jsonText(fields["name"]), "type", jsonText(fields["type"]), "propertytype", jsonText(fields["propertytype"]))
		switch value := fields["value"].(type) {
		case []any:
			e.children, err = jsonValues("item", value, depth+1)
		case map[string]any:
			var members *element
			if members, err = jsonProperties(value, depth+1); members != nil {
				e.add(members)
			}
		default:
			e.put("value", jsonText(value))
		}
		if converted = append(converted, e); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// regroup moves the fields that TMX has elsewhere.
func (e *element) regroup() {
	move := func(name string) string {
		defer e.set(name, "")
		return e.get(name)
	}
	switch kind := e.get("type"); e.tag {
	case "", "tileset":
		e.tag = cmp.Or(e.tag, move("type"))
	case "objectgroup": // any layer
		move("type")
		move("startx")
		move("starty")
		switch kind {
		case "tilelayer":
			e.tag = "layer"
		case "imagelayer", "group":
			e.tag = kind
		}
	}
	if e.tag == "layer" {
		data := e.ensure("data")
		data.set("encoding", cmp.Or(move("encoding"), "csv"))
		data.set("compression", move("compression"))
	}
	if e.get("image") != "" {
		e.add(newElement("image", "source", move("image"), "trans", strings.TrimPrefix(move("transparentcolor"), "#"),
			"width", move("imagewidth"), "height", move("imageheight")))
	}
	rank := func(e *element) uint { return uint(slices.Index(childOrder, e.tag)) }
	slices.SortStableFunc(e.children, func(a, b *element) int { return cmp.Compare(rank(a), rank(b)) })
}

package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/jsonc"
)

// ProjectExtension ends the name of a Tiled project.
const ProjectExtension = ".tiled-project"

// Project is a Tiled project, as far as its custom types go.
type Project struct {
	Folders []string     `json:"folders"`
	Types   []CustomType `json:"propertyTypes"`
}

// CustomType is a class or an enum.
type CustomType struct {
	ID   json.Number `json:"id"`
	Name string      `json:"name"`
	Type string      `json:"type"` // "class" or "enum"

	UseAs   []string `json:"useAs,omitzero"`
	Members []Member `json:"members,omitzero"`

	Storage string   `json:"storageType,omitzero"` // "string" or "int"
	Values  []string `json:"values,omitzero"`
	Flags   bool     `json:"valuesAsFlags,omitzero"`
}

// Member is a property of a class, with its default.
type Member struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Custom string `json:"propertyType,omitzero"`
	Value  any    `json:"value"`
}

// types is the custom types of a map's project.
type types struct {
	defaults map[string][]Property // by objects' class, in lower case
	enums    map[string]CustomType
	disputed map[string]error // by name in lower case, where two projects differ
}

// projects lists the projects in the nearest folder that has any or, if none has, those that the map carries.
func (l *library) projects() (names []string) {
	for dir := "."; names == nil; dir = path.Join(dir, "..") {
		fsys, inside := l.folder(dir)
		if fsys == nil {
			break
		}
		entries, _ := fs.ReadDir(fsys, inside) // a folder that cannot be listed shows no project
		for _, entry := range entries {
			if path.Ext(entry.Name()) == ProjectExtension && !strings.HasPrefix(entry.Name(), "._") && !entry.IsDir() {
				names = append(names, path.Join(dir, entry.Name()))
			}
		}
	}
	found := names != nil
	for _, key := range slices.Sorted(maps.Keys(l.extras)) {
		switch name, isFile := strings.CutPrefix(key, filePrefix); {
		case !isFile || path.Ext(name) != ProjectExtension:
		case found:
			delete(l.extras, key)
		default:
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (l *library) readProjects() error {
	l.types = &types{map[string][]Property{}, map[string]CustomType{}, map[string]error{}}
	for _, name := range l.projects() {
		if err := l.readProject(name); err != nil {
			return fmt.Errorf("project %q: %w", name, err)
		}
	}
	return nil
}

func (l *library) readProject(name string) error {
	source, err := l.text(name)
	if err != nil || len(content(source)) == 0 {
		return err
	}
	plain := jsonc.ToJSON(bytes.TrimPrefix(source, []byte("\uFEFF")))
	if offset, err := checkJSON(plain); err != nil {
		return atLine(plain, offset, err)
	}
	var project Project
	decoder := json.NewDecoder(bytes.NewReader(plain))
	decoder.UseNumber()
	if err := decoder.Decode(&project); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return atLine(plain, mismatch.Offset, fmt.Errorf("%q cannot be this %s", mismatch.Field, mismatch.Value))
		}
		return err
	}
	for _, custom := range project.Types {
		l.types.add(custom, name)
	}
	if len(project.Types) > 0 {
		l.keep(name, source)
	}
	return nil
}

func (t *types) add(custom CustomType, project string) {
	key, differs := strings.ToLower(custom.Name), false
	if custom.Type != "class" {
		earlier, known := t.enums[custom.Name]
		differs = known && (earlier.Flags != custom.Flags || !slices.Equal(earlier.Values, custom.Values))
		t.enums[custom.Name] = custom
	} else if slices.Contains(custom.UseAs, "object") {
		var members []Property
		for _, m := range custom.Members {
			p := Property{Name: m.Name, Type: m.Type, Custom: m.Custom, Value: jsonText(m.Value)}
			if p.Value != "" && (p.Type != "object" || p.Value != "0") { // the rest are not set
				members = append(members, p.from(project))
			}
		}
		earlier, known := t.defaults[key]
		differs = known && !reflect.DeepEqual(earlier, members)
		t.defaults[key] = members
	}
	if differs {
		t.disputed[key] = fmt.Errorf("the type %q is defined twice, the second time in %q; keep one project beside the map", custom.Name, project)
	}
}

// apply puts a class's defaults behind an object's properties, and names the values of enums that are stored as numbers.
func (t *types) apply(class string, own []Property) ([]Property, error) {
	class = strings.ToLower(class)
	list := slices.Concat(t.defaults[class], own)
	for i, p := range list {
		enum, known := t.enums[p.Custom]
		value, err := strconv.Atoi(strings.TrimSpace(p.Value))
		if !known || p.Type != "int" || err != nil {
			continue
		}
		if err := t.disputed[strings.ToLower(p.Custom)]; err != nil {
			return nil, err
		}
		var names []string
		for bit := 0; enum.Flags && bit < min(len(enum.Values), 32); bit++ {
			if value>>bit&1 == 1 {
				names = append(names, enum.Values[bit])
			}
		}
		if !enum.Flags && value >= 0 && value < len(enum.Values) {
			names = enum.Values[value : value+1]
		} else if !enum.Flags {
			continue
		}
		list[i].Type, list[i].Value = "", strings.Join(names, ",")
	}
	return list, t.disputed[class]
}

// store returns p as a value of an enum, in the way that the enum is stored, if it is one of them.
func (t *types) store(p Property, enumName string) Property {
	enum := t.enums[enumName]
	if i := slices.Index(enum.Values, p.Value); i >= 0 && !enum.Flags {
		if p.Type, p.Custom = "", enumName; enum.Storage == "int" {
			p.Type, p.Value = "int", strconv.Itoa(i)
		}
	}
	return p
}

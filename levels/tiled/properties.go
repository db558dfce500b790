package tiled

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// PropertySet is the custom properties of a map or an object.
type PropertySet struct {
	// Properties holds the values, by name in lower case.
	Properties map[string]string `json:"properties,omitempty"`
	// Declared says, without the value, how the author wrote each property
	// that is not a plain string with a name in lower case.
	Declared map[string]Property `json:"declared,omitempty"`
}

// Property is a custom property as a file holds it.
type Property struct {
	Name    string     `json:"name"`
	Type    string     `json:"type,omitzero"`   // Tiled's, such as "int"; empty for a string
	Custom  string     `json:"custom,omitzero"` // the name of a project's enum or class
	Value   string     `json:"value,omitzero"`
	Members []Property `json:"members,omitempty"` // of a class
}

// List returns the properties as the author wrote them, in order of name.
func (s PropertySet) List() []Property {
	var list []Property
	for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
		p := s.Declared[key]
		p.Name, p.Value = cmp.Or(p.Name, key), s.Properties[key]
		list = append(list, p)
	}
	return list
}

// With returns a copy of s in which p takes the place of any property of its name.
func (s PropertySet) With(p Property) PropertySet { return index(append(s.List(), p)) }

// Without returns a copy of s that lacks the named property.
func (s PropertySet) Without(name string) PropertySet {
	return index(slices.DeleteFunc(s.List(), func(p Property) bool { return strings.EqualFold(p.Name, name) }))
}

// index makes a set from a list, in which the last of one name wins.
func index(list []Property) PropertySet {
	s := PropertySet{Properties: map[string]string{}}
	for _, p := range normalProperties(list, 0) {
		key := strings.ToLower(p.Name)
		s.Properties[key], p.Value = p.Value, ""
		if p.Name == key && p.Type == "" && p.Custom == "" && p.Members == nil {
			delete(s.Declared, key)
			continue
		}
		if s.Declared == nil {
			s.Declared = map[string]Property{}
		}
		s.Declared[key] = p
	}
	if len(s.Declared) == 0 {
		s.Declared = nil
	}
	return s
}

// normalProperties returns a copy of list as it would read back from a file.
func normalProperties(list []Property, depth int) []Property {
	if depth == MaxNesting {
		return nil
	}
	var normal []Property
	for _, p := range list {
		if p.Type == "string" {
			p.Type = ""
		}
		normal = append(normal, Property{
			Name: strings.TrimSpace(clean(p.Name)), Type: clean(p.Type), Custom: clean(p.Custom),
			Value: strings.TrimSpace(clean(p.Value)), Members: normalProperties(p.Members, depth+1),
		})
	}
	return normal
}

// properties are a list, or in JSON from before Tiled 1.2, values by name.
type properties []property

// UnmarshalJSON implements [json.Unmarshaler].
func (ps *properties) UnmarshalJSON(source []byte) error {
	if source[0] != '{' {
		return json.Unmarshal(source, (*[]property)(ps))
	}
	var values map[string]scalar
	err := json.Unmarshal(source, &values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		*ps = append(*ps, property{Name: name, Value: values[name]})
	}
	return err
}

// weigh counts the properties, their members included, and the bytes of their text.
func (ps properties) weigh() (count, letters int) {
	for _, p := range ps {
		members, text := properties(p.Members).weigh()
		count += 1 + members
		letters += text + len(p.Name) + len(p.Type) + len(p.PropertyType) + len(p.Value) + len(p.Text)
		if p.Type == "class" {
			count += strings.Count(string(p.Value), ":") // the members, in JSON
		}
	}
	return count, letters
}

func gather(raw []property) PropertySet { return index(convert(raw)) }

func convert(raw []property) []Property {
	var list []Property
	for _, r := range raw {
		p := Property{r.Name, r.Type, r.PropertyType, cmp.Or(string(r.Value), r.Text), convert(r.Members)}
		var values map[string]any
		if p.Type == "class" && json.Unmarshal([]byte(r.Value), &values) == nil {
			p.Value, p.Members = "", jsonMembers(values)
		}
		list = append(list, p)
	}
	return list
}

// jsonMembers lists a class's values, for which JSON maps give no types.
func jsonMembers(values map[string]any) []Property {
	var list []Property
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p := Property{Name: name}
		switch value := values[name].(type) {
		case string:
			p.Value = value
		case bool:
			p.Type, p.Value = "bool", strconv.FormatBool(value)
		case float64:
			p.Type, p.Value = "float", number(value)
		case map[string]any:
			p.Type, p.Members = "class", jsonMembers(value)
		}
		list = append(list, p)
	}
	return list
}

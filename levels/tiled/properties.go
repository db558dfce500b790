package tiled

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// PropertySet is the custom properties of an object.
type PropertySet struct {
	// Properties holds the values, by name in lower case.
	Properties map[string]string `json:"properties,omitempty"`
	// Declared says, without the value, how the author wrote each property
	// that is not a plain string with a name in lower case.
	Declared map[string]Property `json:"declared,omitempty"`
}

// Property is a custom property. The items of a list are only in [Object.Source].
type Property struct {
	Name    string     `json:"name"`
	Type    string     `json:"type,omitzero"`   // Tiled's, such as "int"; empty for a string
	Custom  string     `json:"custom,omitzero"` // the name of a project's enum or class
	Value   string     `json:"value,omitzero"`
	Members []Property `json:"members,omitempty"` // of a class
}

// List returns the properties as the author wrote them, in order of name.
func (s PropertySet) List() []Property {
	if len(s.Properties) == 0 {
		return nil
	}
	list := make([]Property, 0, len(s.Properties))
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

// readProperties returns the properties of an element, which may be nil.
func readProperties(e *element) (list []Property) {
	for _, properties := range e.all("properties") {
		for _, p := range properties.all("property") {
			list = append(list, Property{p.get("name"), p.get("type"), p.get("propertytype"), p.value(), readProperties(p)})
		}
	}
	return list
}

// value returns a property's value, which is the element's text if it has several lines.
func (e *element) value() string { return cmp.Or(e.get("value"), e.text) }

// from returns a property of the file that has this path from the map. A file that it names gets its path from the map too.
func (p Property) from(file string) Property {
	if value := strings.TrimSpace(p.Value); p.Type == "file" && value != "" && value != "." { // "." is not set
		p.Value = fromMap(file, value)
	}
	return p
}

func (p Property) element() *element {
	e := newElement("property", "name", p.Name, "type", p.Type, "propertytype", p.Custom)
	if len(p.Members) > 0 {
		members := &element{tag: "properties"}
		for _, member := range p.Members {
			members.add(member.element())
		}
		e.add(members)
	}
	if len(p.Members) == 0 && strings.Contains(strings.TrimSpace(p.Value), "\n") {
		e.text = p.Value
	} else if p.Value != "" || len(p.Members) == 0 {
		e.put("value", p.Value)
	}
	return e
}

package btxml

import (
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/suggest"
)

// Port is a port as a file declares or uses it.
type Port struct {
	Name      string
	Direction bt.Direction // In, unless a TreeNodesModel says otherwise
	Default   string
}

// declaration is one node of a TreeNodesModel.
type declaration struct {
	id     string
	kind   bt.Kind
	ports  []Port
	source bt.Source
}

var portTags = map[string]bt.Direction{
	"input_port": bt.In, "output_port": bt.Out, "inout_port": bt.Both, "bidirectional_port": bt.Both,
}

func (r *reader) addModel(model *element) error {
	for _, e := range model.children {
		d := declaration{id: e.get("ID"), kind: e.kind(), source: e.source}
		if d.kind == 0 {
			hint := suggest.Hint(e.tag, slices.Sorted(maps.Keys(tagKinds)))
			return errorAt(e.source, "<TreeNodesModel> holds Action, Condition, Control, Decorator and SubTree, not <%s>%s", e.tag, hint)
		}
		if d.id == "" {
			return errorAt(e.source, "<%s> needs an ID", e.tag)
		}
		for _, child := range e.children {
			if err := d.add(child); err != nil {
				return err
			}
		}
		if d.kind == bt.KindSubTree {
			r.subtreePorts[d.id] = d.ports
		} else {
			r.declarations = append(r.declarations, d)
		}
	}
	return nil
}

// add reads a port. The other things inside a declaration describe it to people.
func (d *declaration) add(e *element) error {
	direction, isPort := portTags[e.tag]
	name := e.get("name")
	switch {
	case e.tag == "MetadataFields":
		isInstant := slices.ContainsFunc(e.children, func(field *element) bool { return field.get("instant") == "true" })
		if isInstant && d.kind == bt.KindAction {
			d.kind = bt.KindInstant
		}
	case !isPort:
		if hint := suggest.Hint(e.tag, slices.Sorted(maps.Keys(portTags))); hint != "" {
			return errorAt(e.source, "unknown element <%s>%s", e.tag, hint)
		}
	case name == "":
		return errorAt(e.source, "<%s> needs a name", e.tag)
	case len(d.ports) == maxAttributes:
		return errorAt(e.source, "%s has more than %d ports", d.id, maxAttributes)
	case hasPort(d.ports, name):
		return errorAt(e.source, "%s declares the port %q twice", d.id, name)
	case name != autoRemapAttr && !isReserved(name):
		d.ports = append(d.ports, Port{name, direction, e.get("default")})
	}
	return nil
}

func hasPort(ports []Port, name string) bool {
	return slices.ContainsFunc(ports, func(p Port) bool { return p.Name == name })
}

// tagOf is the tag that stands for a kind. The format has no instant leaves, so they are actions.
func tagOf(kind bt.Kind) string {
	return [...]string{
		bt.KindCondition: "Condition", bt.KindInstant: "Action", bt.KindAction: "Action",
		bt.KindDecorator: "Decorator", bt.KindControl: "Control", bt.KindSubTree: "SubTree",
	}[kind]
}

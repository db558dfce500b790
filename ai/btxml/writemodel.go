package btxml

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/bt"
)

// ownBuiltins are the built-in nodes that BehaviorTree.CPP, and so Groot2, lacks.
var ownBuiltins = []string{"Cooldown", "RandomChoice", "When"}

var directionTags = map[bt.Direction]string{bt.In: "input_port", bt.Out: "output_port", bt.Both: "inout_port"}

func (x *writer[C]) writeModel(out *strings.Builder) {
	for _, n := range bt.Builtins[C]() {
		if slices.Contains(ownBuiltins, n.ID()) {
			x.types[n.ID()] = n
		} else {
			delete(x.types, n.ID())
		}
	}
	out.WriteString("  <TreeNodesModel>\n")
	for _, id := range slices.Sorted(maps.Keys(x.types)) {
		n := x.types[id]
		var lines []string
		for _, port := range n.Ports() {
			lines = append(lines, portLine(port))
		}
		if n.Kind() == bt.KindInstant {
			lines = append(lines, `<MetadataFields><Metadata instant="true"/></MetadataFields>`)
		}
		writeDeclaration(out, tagOf(n.Kind()), id, lines)
	}
	for _, id := range slices.Sorted(maps.Keys(x.subtreeKeys)) {
		var lines []string
		for _, key := range x.subtreeKeys[id] {
			lines = append(lines, fmt.Sprintf("<inout_port%s/>", attrText(attribute{"name", key})))
		}
		writeDeclaration(out, "SubTree", id, lines)
	}
	out.WriteString("  </TreeNodesModel>\n")
}

func writeDeclaration(out *strings.Builder, tag, id string, lines []string) {
	start := tag + attrText(attribute{"ID", id})
	if len(lines) == 0 {
		fmt.Fprintf(out, "    <%s/>\n", start)
		return
	}
	fmt.Fprintf(out, "    <%s>\n      %s\n    </%s>\n", start, strings.Join(lines, "\n      "), tag)
}

// cppTypes names Go's basic types as Groot2 knows them.
var cppTypes = map[reflect.Type]string{
	reflect.TypeFor[string]():  "std::string",
	reflect.TypeFor[float32](): "float",
	reflect.TypeFor[float64](): "double",
	reflect.TypeFor[uint]():    "unsigned int",
}

func portLine(port bt.PortInfo) string {
	attrs := []attribute{{"name", port.Name}}
	if name, ok := cppTypes[port.Type]; ok {
		attrs = append(attrs, attribute{"type", name})
	} else if port.Type != reflect.TypeFor[bt.Untyped]() {
		attrs = append(attrs, attribute{"type", port.Type.String()})
	}
	// A default without a text form still applies; the editor just cannot show it.
	if text, err := bt.Format(port.Default); err == nil && text != "" {
		attrs = append(attrs, attribute{"default", text})
	}
	return fmt.Sprintf("<%s%s/>", directionTags[port.Direction], attrText(attrs...))
}

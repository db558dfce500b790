package edit

import (
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// drawPorts has a field for the selected node's name, and one for each of its ports, remapped keys and scripted attributes.
func (e *editor[C]) drawPorts(c Context, box ui.Rect, s *sheet[C]) {
	n := s.Node()
	ports, texts := n.Ports(), map[string]string{}
	for _, binding := range n.Bindings() {
		texts[binding.Name()], _ = binding.Text() // every binding here was written as text
		if n.Kind() == bt.KindSubTree && !bt.IsAttribute(binding.Name()) {
			ports = append(ports, bt.PortInfo{Name: binding.Name()})
		}
	}
	for _, name := range bt.Attributes() {
		ports = append(ports, bt.PortInfo{Name: name})
	}
	height := c.rows(len(ports) + 1)
	if slices.ContainsFunc(ports, isAbortMode) {
		height += meaningHeight
	}
	c.Kit.Scroll("edit.ports", box, height, func(rest ui.Rect) {
		field := func(id, name, value, placeholder string, changed func(text string) bt.Node[C]) {
			cells := look.Divide(c.topRow(&rest), gap, 1, 2)
			c.Label(name, cells[0], look.Body, ui.Muted)
			c.Kit.Field(id, cells[1], value, func(text string) error {
				e.edit(s, func() error { s.Change(changed(text)); return nil })()
				return nil
			}, widgets.Placeholder(placeholder))
		}
		name := n.Name()
		if name == n.ID() {
			name = ""
		}
		field("edit.name", "name", name, n.ID(), func(text string) bt.Node[C] { return s.Node().Named(strings.TrimSpace(text)) })
		for _, port := range ports {
			if isAbortMode(port) {
				e.drawAbortMode(c, &rest, s, port.Name, texts[port.Name])
				continue
			}
			field("edit.port."+port.Name, port.Name, texts[port.Name], placeholder(port), func(text string) bt.Node[C] { return s.Node().With(bt.Attr(port.Name, text)) })
		}
	})
}

var (
	abortModes    = []string{"none", "lower_priority", "self", "both"}
	abortMeanings = []string{
		"Never interrupts: it is checked only in its turn", "Interrupts a lower branch when it comes true",
		"Gives up when it turns false", "Interrupts when true, and gives up when false",
	}
)

const meaningHeight = 20

func isAbortMode(port bt.PortInfo) bool {
	_, is := port.Default.(bt.AbortMode)
	return is
}

// drawAbortMode offers an observer's modes and says what the chosen one does, since nobody could guess either. It takes their space off the box.
func (e *editor[C]) drawAbortMode(c Context, box *ui.Rect, s *sheet[C], port, mode string) {
	cells, chosen := look.Divide(c.topRow(box), gap, 1, 2), max(0, slices.Index(abortModes, mode))
	c.Label(port, cells[0], look.Body, ui.Muted)
	c.Kit.Choice("edit.port."+port, cells[1], abortModes, chosen, func(i int) {
		e.edit(s, func() error { s.Change(s.Node().With(bt.Attr(port, abortModes[i]))); return nil })()
	})
	c.Label(abortMeanings[chosen], box.Cut(meaningHeight-gap), look.Small, ui.Gold)
	box.Cut(gap)
}

// prompts say what to write where a value or a {key} would not do.
var prompts = map[string]string{
	"_failureIf": "fail if…", "_successIf": "succeed if…", "_skipIf": "skip if…", "_while": "run only while…",
	"_onSuccess": "after a success, do…", "_onFailure": "after a failure, do…", "_onHalted": "when aborted, do…", "_post": "after either result, do…",
	"code": "a script", "if": "a test, as in n < 3", "variable": "a {key}", "output_key": "a key's name",
}

func placeholder(port bt.PortInfo) string {
	if prompt, ok := prompts[port.Name]; ok && port.Default == nil {
		return prompt
	}
	if text, err := bt.Format(port.Default); port.Default != nil && err == nil && text != "" {
		return text
	}
	if port.Direction&bt.Out != 0 {
		return "a {key} to write"
	}
	return "a value or a {key}"
}

// palette is the list of nodes that can be added.
type palette struct{ search, chosen string }

func (e *editor[C]) drawPalette(c Context, box ui.Rect, s *sheet[C]) {
	p := &e.palette
	top := c.topRow(&box)
	var row ui.Rect
	if isLow(c) {
		row = top.CutRight(top.W*0.4, gap)
	} else {
		row = c.bottomRow(&box)
	}
	c.Kit.Field("edit.search", top, p.search, func(text string) error { p.search = text; return nil }, widgets.Placeholder("Find a node to add"))
	search := p.search
	if typed, typing := c.Kit.Typed("edit.search"); typing {
		search = typed
	}
	nodes := slices.DeleteFunc(append(bt.Builtins[C](), e.files.leaves...), func(n bt.Node[C]) bool {
		return !strings.Contains(strings.ToLower(n.ID()), strings.ToLower(strings.TrimSpace(search)))
	})
	slices.SortFunc(nodes, func(a, b bt.Node[C]) int { return strings.Compare(a.ID(), b.ID()) })
	rows := make([]string, len(nodes))
	for i, n := range nodes {
		rows[i] = n.ID() + "  ·  " + n.Kind().String()
	}
	chosen := max(0, slices.IndexFunc(nodes, func(n bt.Node[C]) bool { return n.ID() == p.chosen }))
	buttons, none := look.Divide(row, gap, 1, 1), widgets.Disabled(len(nodes) == 0)
	c.Kit.List("edit.nodes", box, rows, chosen, func(i int) { p.chosen = nodes[i].ID() })
	c.Kit.Button("edit.add", buttons[0], "Add", e.edit(s, func() error { return s.Add(nodes[chosen]) }), none, widgets.Tip("Inside the selected control node, or after a leaf"))
	c.Kit.Button("edit.wrap", buttons[1], "Wrap", e.edit(s, func() error { return s.Wrap(nodes[chosen]) }), none, widgets.Tip("Around the selected node"))
}

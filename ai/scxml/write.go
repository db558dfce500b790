package scxml

import (
	"strconv"
	"strings"

	"offguard/ai/btxml"
	"offguard/ai/internal/xmltree"
)

// Text writes the document as a file, with its comments. Reading that gives the same machine.
func (d *Document) Text() string {
	top := element("scxml", d.Origin, "xmlns", "http://www.w3.org/2005/07/scxml", "version", "1.0", "name", d.Name, "initial", d.Initial)
	model := element("datamodel", Origin{})
	for _, datum := range d.Data {
		model.Children = append(model.Children, element("data", datum.Origin, "id", datum.ID, "expr", datum.Expr))
	}
	adopt(top, model)
	for i := range d.States {
		top.Children = append(top.Children, d.States[i].element())
	}
	var out strings.Builder
	write(&out, top, "")
	return out.String()
}

// element takes names and values in turn, and leaves out the attributes that are empty.
func element(tag string, at Origin, attrs ...string) *btxml.Element {
	e := &btxml.Element{Tag: tag, Line: at.Line, Comments: at.Notes}
	for i := 0; i < len(attrs); i += 2 {
		if attrs[i+1] != "" {
			e.Attrs = append(e.Attrs, xmltree.Attr{Name: attrs[i], Value: attrs[i+1]})
		}
	}
	return e
}

func holding(e *btxml.Element, children ...*btxml.Element) *btxml.Element {
	e.Children = append(e.Children, children...)
	return e
}

// adopt adds a child unless it is empty.
func adopt(parent, child *btxml.Element) {
	if len(child.Children) > 0 {
		holding(parent, child)
	}
}

func (s *State) element() *btxml.Element {
	e := element("state", s.Origin, "id", s.ID, "initial", s.Initial)
	if s.Final {
		e.Tag = "final"
	}
	adopt(e, withActions(element("onentry", Origin{}), s.OnEntry))
	if w := s.Work; w.Node != nil {
		holding(e, holding(element("invoke", w.Origin), holding(element("content", Origin{}), w.Node)))
	} else if w.Src != "" {
		holding(e, element("invoke", w.Origin, "src", w.Src))
	}
	adopt(e, withActions(element("onexit", Origin{}), s.OnExit))
	for _, t := range s.Transitions {
		kind := ""
		if t.Internal {
			kind = "internal"
		}
		holding(e, withActions(element("transition", t.Origin, "event", t.Event, "cond", t.Cond, "target", t.Target, "type", kind), t.Actions))
	}
	for i := range s.States {
		holding(e, s.States[i].element())
	}
	if s.Final && s.Failure != "" {
		holding(e, holding(element("donedata", Origin{}), element("param", Origin{}, "name", "failure", "expr", "'"+s.Failure+"'")))
	}
	return e
}

func withActions(e *btxml.Element, actions []Action) *btxml.Element {
	for _, a := range actions {
		switch {
		case a.Leaf != nil:
			holding(e, a.Leaf)
		case a.Location != "":
			holding(e, element("assign", a.Origin, "location", a.Location, "expr", a.Script))
		case a.Script != "":
			script := element("script", a.Origin)
			script.Text = []byte(a.Script)
			holding(e, script)
		case a.Delay != 0:
			holding(e, element("send", a.Origin, "event", a.Event, "delay", strconv.FormatFloat(a.Delay.Seconds(), 'f', -1, 64)+"s"))
		default:
			holding(e, element("raise", a.Origin, "event", a.Event))
		}
	}
	return e
}

// Only what XML demands is escaped, since people read scripts in the file.
var (
	escapeText = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;", "\r", "&#13;")
	escapeAttr = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;", "\r", "&#13;", `"`, "&quot;", "\n", "&#10;", "\t", "&#9;")
)

func write(out *strings.Builder, e *btxml.Element, indent string) {
	writeComments(out, e.Comments, indent)
	out.WriteString(indent)
	if isOneLine(e) {
		writeInLine(out, e)
	} else {
		out.WriteString(startTag(e) + ">\n")
		for _, child := range e.Children {
			write(out, child, indent+"  ")
		}
		writeComments(out, e.Closing, indent+"  ")
		out.WriteString(indent + "</" + e.Tag + ">")
	}
	out.WriteString("\n")
}

func writeComments(out *strings.Builder, comments []string, indent string) {
	for _, comment := range comments {
		out.WriteString(indent + "<!-- " + comment + " -->\n")
	}
}

// isOneLine reports an element that is empty, or a wrapper around one that is.
func isOneLine(e *btxml.Element) bool {
	switch {
	case len(e.Closing) > 0 || len(e.Children) > 1:
		return false
	case len(e.Children) == 0:
		return true
	default:
		return len(e.Attrs) == 0 && e.Tag == strings.ToLower(e.Tag) && len(e.Children[0].Comments) == 0 && isOneLine(e.Children[0])
	}
}

func writeInLine(out *strings.Builder, e *btxml.Element) {
	if out.WriteString(startTag(e)); len(e.Children) == 0 && len(e.Text) == 0 {
		out.WriteString("/>")
		return
	}
	out.WriteString(">" + escapeText.Replace(string(e.Text)))
	for _, child := range e.Children {
		writeInLine(out, child)
	}
	out.WriteString("</" + e.Tag + ">")
}

func startTag(e *btxml.Element) string {
	var tag strings.Builder
	tag.WriteString("<" + e.Tag)
	for _, a := range e.Attrs {
		tag.WriteString(" " + a.Name + `="` + escapeAttr.Replace(a.Value) + `"`)
	}
	return tag.String()
}

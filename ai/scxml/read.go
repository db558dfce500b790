package scxml

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/internal/xmltree"
	"offguard/ai/suggest"
)

// Read parses a machine file and checks all that does not depend on a game. A mistake is a [*btxml.Error].
func Read(file string, data []byte) (*Document, error) {
	if len(data) > btxml.MaxFileSize {
		return nil, errorAt(file, 0, "the file is larger than %d MiB", btxml.MaxFileSize>>20)
	}
	elements := 0
	whole, failure := xmltree.Parse(data, func(depth int) error {
		if elements++; elements > MaxElements {
			return fmt.Errorf("the file has more than %d elements", MaxElements)
		} else if depth > bt.MaxDepth {
			return fmt.Errorf("its elements are more than %d deep", bt.MaxDepth)
		}
		return nil
	})
	if failure != nil {
		return nil, errorAt(file, failure.Line, "%w", failure.Err)
	}
	r := reader{file: file}
	d := r.document(whole)
	if r.err != nil {
		return nil, r.err
	}
	if err := d.Check(); err != nil {
		return nil, err
	}
	return d, nil
}

// reader keeps the first mistake that it meets, and reads on.
type reader struct {
	file string
	err  error
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = errorAt(r.file, line, format, args...)
	}
}

const (
	useTransitions = "use transitions with cond, or a tree"
	useInitial     = `write initial="ID" on the parent`
	isOwn          = "a machine sends events only to itself"
	isFixed        = "write a fixed value"
)

// unsupported is what SCXML has and this package lacks, with advice. An attribute follows its element's name.
var unsupported = map[string]string{
	"parallel": "give the state a tree with a Parallel", "history": "keep the place in a variable, and test that",
	"initial": useInitial, "if": useTransitions, "elseif": useTransitions, "else": useTransitions, "foreach": useTransitions,
	"log": "every transition is traced", "cancel": "leaving a state cancels its delays", "finalize": "use a transition",
	"param":    "a state's <content> can use a machine as a leaf, with ports",
	"data src": isFixed, "script src": "write the script in place",
	"send target": isOwn, "send targetexpr": isOwn, "send type": isOwn, "send typeexpr": isOwn, "send namelist": "events carry no data",
	"send eventexpr": isFixed, "send delayexpr": isFixed + ", or give the state a Sleep", "send idlocation": "leaving a state cancels its delays",
	"invoke srcexpr": isFixed, "invoke typeexpr": isFixed, "invoke namelist": "work in <content> shares the machine's variables",
	"invoke id": "its events are named after the state", "invoke idlocation": "its events are named after the state",
	"invoke autoforward": isOwn, "content expr": "write a leaf or a tree inside it",
}

// attrs returns the values of the attributes that an element may have, and refuses any other, and text.
func (r *reader) attrs(e *btxml.Element, names ...string) []string {
	values := make([]string, len(names))
	for _, a := range e.Attrs {
		if i := slices.Index(names, a.Name); i >= 0 {
			values[i] = strings.TrimSpace(a.Value)
		} else if advice, known := unsupported[e.Tag+" "+a.Name]; known {
			r.fail(e.Line, "%s on <%s> is not supported: %s", a.Name, e.Tag, advice)
		} else {
			r.fail(e.Line, "<%s> has no attribute %s%s", e.Tag, a.Name, suggest.Hint(a.Name, names))
		}
	}
	if e.TextLine != 0 && e.Tag != "script" {
		r.fail(e.TextLine, `stray text; is a "<" missing? Write a note as <!-- note -->`)
	}
	return values
}

// children returns those of an element, which may have only these tags.
func (r *reader) children(e *btxml.Element, tags ...string) []*btxml.Element {
	for _, child := range e.Children {
		if slices.Contains(tags, child.Tag) {
			continue
		} else if advice, known := unsupported[child.Tag]; known {
			r.fail(child.Line, "<%s> is not supported: %s", child.Tag, advice)
		} else if hint := suggest.Hint(child.Tag, tags); hint != "" || e.Tag != "state" && e.Tag != "invoke" {
			r.fail(child.Line, "<%s> cannot hold <%s>%s", e.Tag, child.Tag, hint)
		} else {
			r.fail(child.Line, "<%s> cannot hold <%s>; a leaf goes inside <invoke><content>, or in <onentry> if it takes no time", e.Tag, child.Tag)
		}
		return nil
	}
	return e.Children
}

// origin keeps the comments at the end of an element too, as if they stood before it.
func origin(e *btxml.Element) Origin { return Origin{e.Line, slices.Concat(e.Comments, e.Closing)} }

// absorb keeps the comments of an element that has no place of its own in a document.
func (o *Origin) absorb(e *btxml.Element) { o.Notes = append(o.Notes, origin(e).Notes...) }

func (r *reader) document(whole *btxml.Element) *Document {
	const start = `a machine file starts with <scxml version="1.0">`
	r.attrs(whole)
	switch tops := whole.Children; {
	case len(tops) == 0:
		r.fail(0, "the file has no XML; %s", start)
		return nil
	case tops[0].Tag != "scxml":
		r.fail(tops[0].Line, "%s, not <%s>", start, tops[0].Tag)
	case len(tops) > 1:
		r.fail(tops[1].Line, "<%s> comes after the end of <scxml>", tops[1].Tag)
	}
	e := whole.Children[0]
	v := r.attrs(e, "name", "initial", "version", "datamodel", "binding")
	if version := v[2]; version != "" && version != "1.0" {
		r.fail(e.Line, "version=%q is not supported; the only one is 1.0", version)
	}
	if model := v[3]; model != "" && model != "null" && model != dataModel {
		r.fail(e.Line, "datamodel=%q is not supported: scripts are in BehaviorTree.CPP's language; leave it out, or write %q", model, dataModel)
	}
	if binding := v[4]; binding != "" && binding != "early" {
		r.fail(e.Line, "binding=%q is not supported: every variable is set when the machine starts", binding)
	}
	d := &Document{File: r.file, Name: v[0], Initial: v[1], Origin: origin(e)}
	d.absorb(whole)
	for _, child := range r.children(e, "state", "final", "datamodel") {
		if child.Tag == "datamodel" {
			r.data(d, child)
		} else {
			d.States = append(d.States, r.state(d, child))
		}
	}
	return d
}

// dataModel is what a file calls the language of its scripts.
const dataModel = "btcpp"

func (r *reader) data(d *Document, model *btxml.Element) {
	r.attrs(model)
	d.absorb(model)
	for _, e := range r.children(model, "data") {
		v := r.attrs(e, "id", "expr")
		r.children(e)
		d.Data = append(d.Data, Datum{v[0], v[1], origin(e)})
	}
}

func (r *reader) state(d *Document, e *btxml.Element) State {
	v := r.attrs(e, "id", "initial")
	s := State{ID: v[0], Initial: v[1], Final: e.Tag == "final", Origin: origin(e)}
	tags := []string{"onentry", "onexit", "transition", "invoke", "state", "final", "datamodel"}
	if s.Final {
		tags = []string{"onentry", "onexit", "donedata"}
	}
	for _, child := range r.children(e, tags...) {
		switch child.Tag {
		case "onentry":
			s.OnEntry = append(s.OnEntry, r.block(&s, child)...)
		case "onexit":
			s.OnExit = append(s.OnExit, r.block(&s, child)...)
		case "transition":
			s.Transitions = append(s.Transitions, r.transition(child))
		case "invoke":
			if s.Work.Line != 0 {
				r.fail(child.Line, "a second <invoke> is not supported: give the state a tree with a Parallel")
			}
			s.Work = r.work(child)
		case "datamodel":
			r.data(d, child)
		case "donedata":
			r.failure(&s, child)
		default:
			s.States = append(s.States, r.state(d, child))
		}
	}
	return s
}

func (r *reader) failure(s *State, data *btxml.Element) {
	r.attrs(data)
	s.absorb(data)
	for _, e := range r.children(data, "param") {
		v := r.attrs(e, "name", "expr")
		r.children(e)
		s.absorb(e)
		reason, opens := strings.CutPrefix(v[1], "'")
		reason, closes := strings.CutSuffix(reason, "'")
		if s.Failure = strings.TrimSpace(reason); v[0] != "failure" || !opens || !closes || s.Failure == "" {
			r.fail(e.Line, `<donedata> can only make the state fail, with <param name="failure" expr="'the reason'"/>`)
		}
	}
}

func (r *reader) work(e *btxml.Element) Work {
	v := r.attrs(e, "src", "type")
	if kind := v[1]; kind != "" && kind != "scxml" && strings.TrimSuffix(kind, "/") != "http://www.w3.org/TR/scxml" {
		r.fail(e.Line, "type=%q is not supported; leave it out", kind)
	}
	w, contents := Work{Src: v[0], Origin: origin(e)}, r.children(e, "content")
	if len(contents) > 1 || (len(contents) == 1) == (w.Src != "") {
		r.fail(e.Line, "<invoke> needs either a src, or one <content> with a leaf or a tree in it")
	}
	for _, content := range contents {
		r.attrs(content)
		w.absorb(content)
		if len(content.Children) != 1 {
			r.fail(content.Line, "<content> needs exactly one top node, not %d; put several in a Sequence", len(content.Children))
			break
		}
		w.Node = r.node(content.Children[0])
	}
	return w
}

// node refuses the text in a tree, which would not be written back.
func (r *reader) node(e *btxml.Element) *btxml.Element {
	r.attrs(&btxml.Element{TextLine: e.TextLine})
	for _, child := range e.Children {
		r.node(child)
	}
	return e
}

func (r *reader) transition(e *btxml.Element) Transition {
	v := r.attrs(e, "event", "cond", "target", "type")
	if kind := v[3]; kind != "" && kind != "external" && kind != "internal" {
		r.fail(e.Line, `type=%q is neither "external" nor "internal"`, kind)
	}
	return Transition{strings.Join(strings.Fields(v[0]), " "), v[1], v[2], v[3] == "internal", r.actions(e), origin(e)}
}

func (r *reader) block(s *State, e *btxml.Element) []Action {
	r.attrs(e)
	s.absorb(e)
	return r.actions(e)
}

func (r *reader) actions(parent *btxml.Element) (actions []Action) {
	for _, e := range parent.Children {
		a := Action{Origin: origin(e)}
		switch e.Tag {
		case "script":
			r.attrs(e)
			a.Script = strings.TrimSpace(string(e.Text))
		case "assign":
			v := r.attrs(e, "location", "expr")
			if a.Location, a.Script = v[0], v[1]; a.Location == "" || a.Script == "" {
				r.fail(e.Line, "<assign> needs a location and an expr")
			}
		case "raise":
			a.Event = r.attrs(e, "event")[0]
		case "send":
			v := r.attrs(e, "event", "delay", "id")
			a.Event, a.Delay = v[0], r.delay(e, v[1])
		default:
			if advice, known := unsupported[e.Tag]; known {
				r.fail(e.Line, "<%s> is not supported: %s", e.Tag, advice)
			}
			actions = append(actions, Action{Leaf: r.node(e), Origin: Origin{Line: e.Line}})
			continue
		}
		r.children(e)
		actions = append(actions, a)
	}
	return actions
}

func (r *reader) delay(e *btxml.Element, text string) time.Duration {
	delay, err := time.ParseDuration(cmp.Or(strings.ToLower(text), "0"))
	if err != nil {
		r.fail(e.Line, `delay=%q is not a time; write it as "2s", "1.5s" or "250ms"`, text)
	}
	return delay
}

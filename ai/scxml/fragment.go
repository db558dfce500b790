package scxml

import (
	"strings"

	"offguard/ai/btxml"
)

// NodeText writes a tree on one line, for a field of an editor.
func NodeText(e *btxml.Element) string {
	var out strings.Builder
	writeInLine(&out, e)
	return out.String()
}

// ReadNode is the reverse of [NodeText].
func ReadNode(file, text string) (*btxml.Element, error) {
	s, err := readWithin(file, "<invoke><content>"+text+"</content></invoke>")
	if err != nil {
		return nil, err
	}
	return s.Work.Node, nil
}

// Text writes an action on one line: a script as it is, and any other as XML.
func (a *Action) Text() string {
	if a.Script != "" {
		return a.Code()
	}
	return NodeText(withActions(&btxml.Element{}, []Action{*a}).Children[0])
}

// ReadAction is the reverse of [Action.Text].
func ReadAction(file, text string) (Action, error) {
	if text = strings.TrimSpace(text); !strings.HasPrefix(text, "<") {
		return Action{Script: text}, nil
	}
	s, err := readWithin(file, "<onentry>"+text+"</onentry>")
	if err != nil {
		return Action{}, err
	} else if len(s.OnEntry) != 1 {
		return Action{}, errorAt(file, 0, "write one action here, not %d", len(s.OnEntry))
	}
	return s.OnEntry[0], nil
}

func readWithin(file, content string) (*State, error) {
	d, err := Read(file, []byte(`<scxml><state id="it">`+content+"</state></scxml>"))
	if err != nil {
		return nil, err
	}
	return &d.States[0], nil
}

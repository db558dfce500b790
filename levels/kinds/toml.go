package kinds

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The library's decoder keeps neither the order of tables nor their lines, so this file makes a document from its parser.

// item is a value of a document: a string, a float64, a bool, a list or a *table.
type item struct {
	name  string // its key, if it is in a table
	line  int
	value any
}

type list []item

type table struct {
	items  []item
	headed bool // it has had its [header]
}

func (t *table) find(name string) *item {
	if i := slices.IndexFunc(t.items, func(it item) bool { return it.name == name }); i >= 0 {
		return &t.items[i]
	}
	return nil
}

type parser struct {
	unstable.Parser
	file         string
	offset, line int // of the last key
}

func parse(file string, data []byte) (*table, error) {
	p, root := &parser{file: file, line: 1}, &table{}
	switch data = bytes.TrimPrefix(data, []byte("\ufeff")); {
	case len(data) > MaxFileSize:
		return nil, &Error{Source{File: file}, fmt.Errorf("the file is larger than %d KiB", MaxFileSize>>10)}
	case !utf8.Valid(data) || bytes.Contains(data, []byte{0}):
		return nil, &Error{Source{File: file}, errors.New("it is not text in UTF-8; if it is in another encoding, save it as UTF-8")}
	}
	p.Reset(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	for current := root; p.NextExpression(); {
		var err error
		if node := p.Expression(); node.Kind == unstable.KeyValue {
			err = p.assign(current, node)
		} else {
			current, err = p.header(root, node)
		}
		if err != nil {
			return nil, &Error{Source{file, p.line}, err}
		}
	}
	if mistake := (*unstable.ParserError)(nil); errors.As(p.Error(), &mistake) {
		return nil, p.syntaxError(mistake)
	}
	return root, p.Error()
}

func (p *parser) syntaxError(mistake *unstable.ParserError) error {
	data := p.Data()
	at := min(len(data), max(0, cap(data)-cap(mistake.Highlight)))
	line, _, _ := bytes.Cut(data[bytes.LastIndexByte(data[:at], '\n')+1:], []byte("\n"))
	err := fmt.Errorf("%s, in %.60q", mistake.Message, bytes.TrimSpace(line))
	if i := slices.IndexFunc(usualSlips, func(s slip) bool { return s.line.Match(line) }); i >= 0 {
		err = fmt.Errorf("cannot read %.60q; %s", bytes.TrimSpace(line), usualSlips[i].advice)
	}
	return &Error{Source{p.file, 1 + bytes.Count(data[:at], []byte("\n"))}, err}
}

// slip is a way to write a line that is not TOML.
type slip struct {
	line   *regexp.Regexp
	advice string
}

// usualSlips say more than the parser can. The first that matches is taken.
var usualSlips = []slip{
	{regexp.MustCompile(`^[^=]*=[\s\[]*[“”„‘’]`), `those quotes are curly; type " or '`},
	{regexp.MustCompile(`(?i)^[^=]*=\s*(true|false|yes|no|on|off)\s*(#|$)`), "write true or false, in small letters"},
	{regexp.MustCompile(`^[^=]*=\s*(\d+,|\.)\d+\s*(#|$)`), "write a fraction as 0.5"},
	{regexp.MustCompile(`^[^=]*=\s*[\d.]+\s*(%|[a-zA-Z°]+)\s*(#|$)`), "write the number alone, without its unit"},
	{regexp.MustCompile(`^[^=]*=\s*[^\s#"'\[{][^"'\[{]*$`), "text and expressions go in quotes"},
	{regexp.MustCompile(`^\s*\[[\w.-]+( [\w.-]+)+\]`), "a name has no spaces; join its words with _"},
}

// descend follows all but the last part of a dotted key, making tables on the way.
func (p *parser) descend(t *table, node *unstable.Node) (parent *table, last string, err error) {
	for keys := node.Key(); keys.Next(); {
		offset := int(keys.Node().Raw.Offset)
		p.offset, p.line = offset, p.line+bytes.Count(p.Data()[p.offset:offset], []byte("\n"))
		if last = string(keys.Node().Data); keys.IsLast() {
			break
		}
		if t, err = p.open(t, last); err != nil {
			return nil, "", err
		}
	}
	return t, last, nil
}

// open returns the table of a name, or the last in the list of that name.
func (p *parser) open(t *table, name string) (*table, error) {
	if t.find(name) == nil {
		t.items = append(t.items, item{name, p.line, &table{}})
	}
	found := t.find(name)
	value := found.value
	if tables, isList := value.(list); isList && len(tables) > 0 {
		value = tables[len(tables)-1].value
	}
	if inner, ok := value.(*table); ok {
		return inner, nil
	}
	return nil, twice(found)
}

func twice(first *item) error {
	return fmt.Errorf("%.40s is given twice; it is also on line %d", first.name, first.line)
}

func (p *parser) header(root *table, node *unstable.Node) (*table, error) {
	parent, name, err := p.descend(root, node)
	if err != nil {
		return nil, err
	}
	if node.Kind == unstable.ArrayTable {
		if parent.find(name) == nil {
			parent.items = append(parent.items, item{name, p.line, list{}})
		}
		tables, isList := parent.find(name).value.(list)
		if !isList {
			return nil, twice(parent.find(name))
		}
		parent.find(name).value = append(tables, item{line: p.line, value: &table{}})
	}
	t, err := p.open(parent, name)
	if err != nil || t.headed {
		return nil, twice(parent.find(name))
	}
	t.headed = true
	return t, nil
}

func (p *parser) assign(t *table, node *unstable.Node) error {
	parent, name, err := p.descend(t, node)
	if err != nil {
		return err
	} else if first := parent.find(name); first != nil {
		return twice(first)
	}
	line := p.line
	value, err := p.value(node.Value())
	parent.items = append(parent.items, item{name, line, value})
	return err
}

func (p *parser) value(node *unstable.Node) (any, error) {
	switch text := string(node.Data); node.Kind {
	case unstable.String:
		return text, nil
	case unstable.Bool:
		return text == "true", nil
	case unstable.InlineTable:
		t := &table{}
		for children := node.Children(); children.Next(); {
			if err := p.assign(t, children.Node()); err != nil {
				return nil, err
			}
		}
		return t, nil
	case unstable.Array:
		items := list{}
		for children := node.Children(); children.Next(); {
			value, err := p.value(children.Node())
			if err != nil {
				return nil, err
			}
			items = append(items, item{line: p.line, value: value})
		}
		return items, nil
	default:
		if n, err := strconv.ParseInt(text, 0, 53); err == nil {
			return float64(n), nil
		}
		n, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
		if err != nil || n-n != 0 {
			return nil, fmt.Errorf("%.40s is not a number", text)
		}
		return n, nil
	}
}

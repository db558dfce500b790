// Package dryrun rehearses a tree file with scripted leaves, so that its
// interrupts can be studied without a game.
package dryrun

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/jsonc"

	"offguard/ai/bt"
)

// Script says what each leaf returns on each tick.
type Script struct {
	file    string
	entries []entry
}

// entry is one member of a script's object: a leaf's results, or the value of a {key}.
type entry struct {
	name    string
	line    int
	results []bt.Status
	key     bt.AnyKey
}

func (e *entry) keyName() (string, bool) {
	name, opens := strings.CutPrefix(e.name, "{")
	name, closes := strings.CutSuffix(name, "}")
	return name, opens && closes
}

// on returns the result on a tick, counted from 1. The last one repeats.
func (e *entry) on(tick int64) bt.Status { return e.results[min(tick, int64(len(e.results)))-1] }

func (s *Script) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.file, line, fmt.Errorf(format, args...))
}

// MaxScriptSize is the most bytes in a script.
const MaxScriptSize = 256 << 10

const scriptShape = `a script is one JSON object, such as {"Seen": "FFS", "Chase": "R"}`

// ParseScript reads JSON such as {"Seen": "FFS", "Chase": "R"}. Letter i is that
// leaf's result on tick i, and the last repeats. A member such as "{pause}": 500
// gives a number, a text, true or false to a key that a built-in node or a script reads. Comments and trailing commas
// are allowed. Errors name file.
func ParseScript(file string, data []byte) (*Script, error) {
	if len(data) > MaxScriptSize {
		return nil, fmt.Errorf("%s: the script is larger than %d KiB", file, MaxScriptSize>>10)
	}
	data = jsonc.ToJSON(bytes.TrimPrefix(data, []byte("\ufeff")))
	s := &Script{file: file}
	if !utf8.Valid(data) {
		return nil, s.errorAt(1, "the script is not UTF-8 text; save it as UTF-8")
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok {
		return nil, s.errorAt(lineAt(max(syntax.Offset-1, 0)), "%w; %s", syntax, scriptShape)
	}
	// Tokens, unlike a map, keep each member's line and show a repeated name.
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if first, err := decoder.Token(); err != nil || first != json.Delim('{') {
		return nil, s.errorAt(1, scriptShape)
	}
	lines := map[string]int{}
	for decoder.More() {
		name, err := decoder.Token()
		e := entry{name: fmt.Sprint(name), line: lineAt(decoder.InputOffset())}
		if first, ok := lines[e.name]; ok {
			return nil, s.errorAt(e.line, "%q is already scripted on line %d", e.name, first)
		}
		var value any
		if err = errors.Join(err, decoder.Decode(&value)); err == nil {
			err = e.set(value)
		}
		if err != nil {
			return nil, s.errorAt(e.line, "%q: %w", e.name, err)
		}
		s.entries, lines[e.name] = append(s.entries, e), e.line
	}
	return s, nil
}

var letters = map[rune]bt.Status{'S': bt.Success, 'F': bt.Failure, 'R': bt.Running}

func (e *entry) set(value any) (err error) {
	if name, isKey := e.keyName(); isKey {
		e.key, err = keyOf(name, value)
		return err
	}
	text, _ := value.(string)
	for _, letter := range strings.Join(strings.Fields(text), "") {
		status, ok := letters[unicode.ToUpper(letter)]
		if !ok {
			return fmt.Errorf("the letter for tick %d is %q; use S, F or R, for success, failure or running", len(e.results)+1, letter)
		}
		e.results = append(e.results, status)
	}
	if len(e.results) == 0 {
		return errors.New(`it needs a string of the letters S, F and R, such as "FFS"`)
	}
	return nil
}

// keyOf returns a key that starts with a JSON value.
func keyOf(name string, value any) (bt.AnyKey, error) {
	switch value := value.(type) {
	case bool:
		return newKey(name, value), nil
	case string:
		return newKey(name, value), nil
	case json.Number:
		if whole, err := strconv.Atoi(value.String()); err == nil {
			return newKey(name, whole), nil
		}
		number, err := value.Float64()
		return newKey(name, number), err
	default:
		return nil, errors.New("a key takes a number, a text, true or false")
	}
}

func newKey[T any](name string, first T) bt.AnyKey {
	return bt.Expose(name, func(a *actor) T {
		if value, written := a.keys[name]; written {
			return value.(T)
		}
		return first
	}, func(a *actor, value T) { a.keys[name] = value })
}

// Ticks is the number of ticks that it takes to use every letter, and at least one.
func (s *Script) Ticks() int64 {
	longest := 1
	for _, e := range s.entries {
		longest = max(longest, len(e.results))
	}
	return int64(longest)
}

package inspect

import (
	"reflect"
	"strings"
	"unicode"

	"offguard/ai/trace"
)

// Fact is one entry of a blackboard.
type Fact struct {
	Name    string
	Value   any
	Source  string
	Updated int64
	Version uint32
	Event   trace.ID // its last change
	Pinned  bool
}

// FactsOf reads a struct of blackboard entries through a pointer to it.
func FactsOf(board any) (facts []Fact) {
	fields := reflect.ValueOf(board).Elem()
	for i := range fields.NumField() {
		field, entry := fields.Type().Field(i), fields.Field(i)
		if !field.IsExported() || !strings.HasSuffix(field.Type.PkgPath(), "/blackboard") || !strings.HasPrefix(field.Type.Name(), "Entry[") {
			continue
		}
		facts = append(facts, Fact{
			Name: FactName(field.Name), Value: entry.FieldByName("Value").Interface(), Source: entry.FieldByName("Source").String(),
			Updated: entry.FieldByName("Updated").Int(), Version: uint32(entry.FieldByName("Version").Uint()),
			Event: trace.ID(entry.FieldByName("Event").Uint()), Pinned: entry.FieldByName("Pinned").Bool(),
		})
	}
	return facts
}

// FactName turns the name of a field, such as LastKnown, into the one that traces and tree files use: last_known.
func FactName(field string) string {
	var name strings.Builder
	before := ' '
	for _, r := range field {
		if unicode.IsUpper(r) && unicode.IsLower(before) {
			name.WriteByte('_')
		}
		before = r
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

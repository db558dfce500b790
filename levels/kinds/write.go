package kinds

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Text writes the file. [Read] gives the same description back; the comments of the one that was read are not kept.
func (f *File) Text() string {
	var out strings.Builder
	if f.Like != "" {
		fmt.Fprintf(&out, "like = %s\n", quote(f.Like))
	}
	table := ""
	for _, s := range Settings {
		if value, set := f.Values[s.Name]; set {
			if s.Table != table {
				table = s.Table
				fmt.Fprintf(&out, "\n[%s]\n", table)
			}
			fmt.Fprintf(&out, "%s = %s\n", s.Name, encode(s.Name, reflect.ValueOf(value)))
		}
	}
	section := func(table, name string, value any) {
		fmt.Fprintf(&out, "\n[%s.%s]\n", table, quoteKey(name))
		for _, pair := range pairs(reflect.ValueOf(value)) {
			fmt.Fprintln(&out, pair)
		}
	}
	for _, m := range f.Modes {
		section("modes", m.Name, m)
	}
	for i, t := range f.Tasks {
		if i == 0 {
			out.WriteString("\n[tasks]\n")
		}
		fmt.Fprintf(&out, "%s = %s\n", quoteKey(t.Name), encode("", reflect.ValueOf(t.Methods)))
	}
	for _, a := range f.Actions {
		section("actions", a.Name, a)
	}
	return strings.TrimPrefix(out.String(), "\n")
}

// pairs writes the fields of a struct that are not at their defaults.
func pairs(v reflect.Value) (written []string) {
	usual := reflect.Zero(v.Type())
	if v.Type() == reflect.TypeFor[Consideration]() {
		usual = reflect.ValueOf(Consider(""))
	}
	keys, fields := keysOf(v)
	_, defaults := keysOf(usual)
	for i, key := range keys {
		if !reflect.DeepEqual(fields[i].Interface(), defaults[i].Interface()) {
			written = append(written, key+" = "+encode(key, fields[i]))
		}
	}
	return written
}

func encode(key string, v reflect.Value) string {
	switch v.Kind() {
	case reflect.String:
		if n, err := strconv.ParseFloat(v.String(), 64); err == nil && n-n == 0 && describe(n) == v.String() && slices.Contains(formulas, key) {
			return v.String()
		}
		return quote(v.String())
	case reflect.Struct:
		return "{ " + strings.Join(pairs(v), ", ") + " }"
	case reflect.Slice, reflect.Array:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = encode("", v.Index(i))
		}
		if len(items) > 0 && v.Type().Elem().Kind() == reflect.Struct {
			return "[\n  " + strings.Join(items, ",\n  ") + ",\n]"
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		return describe(v.Interface())
	}
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func quoteKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quote(key)
}

// quote writes XML as a literal string, so that its own quotes need no escapes.
func quote(text string) string {
	plain := !strings.ContainsFunc(text, func(r rune) bool { return r == '\'' || r != '\n' && unicode.IsControl(r) })
	switch {
	case plain && strings.Contains(text, "\n"):
		return "'''\n" + text + "'''"
	case plain && strings.Contains(text, `"`):
		return "'" + text + "'"
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

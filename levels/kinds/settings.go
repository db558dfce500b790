package kinds

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/suggest"
)

// Setting is one of a kind's plain values. No two have the same name, so a map needs no more than that.
type Setting struct {
	Table, Name string // Table is "" at the top of the file
	Default     any    // a float64, a bool or a string
	Help        string

	Unit     string
	Min, Max float64
	Whole    bool
	Choices  []string
}

// Settings lists them as a file does.
var Settings = []Setting{
	{Name: "about", Default: "", Help: "What he is like, in a line"},
	{Name: "costume", Default: Costumes[0], Choices: Costumes, Help: "How he looks and sounds"},
	{Name: "health", Default: 5.0, Min: 1, Max: 50, Whole: true, Unit: "points", Help: "A strike takes one, or two from behind"},
	{Name: "wounded_at", Default: 2.0, Max: 49, Whole: true, Unit: "points", Help: "With this much health or less he is wounded, until he has healed"},
	{Name: "speed", Default: 100.0, Min: 20, Max: 200, Whole: true, Unit: "%", Help: "Scales every pace"},
	{Name: "takes_orders", Default: false, Help: "A captain may send him on errands"},
	{Name: "paired", Default: false, Help: "He has a partner: the nearest other guard who is paired"},
	{Name: "animal", Default: false, Help: "He barks in place of speaking, and heeds neither lamps nor doors nor winches"},
	{Name: "margin", Default: 0.04, Max: 1, Help: "How far another mode must beat his present one"},
	{Name: "fallback", Default: "fallback.xml", Help: "The tree that runs while he is staggered, changing mode or planning"},

	{Table: "senses", Name: "sight", Default: 7.0, Max: 20, Unit: "tiles", Help: "The length of his cone"},
	{Table: "senses", Name: "cone", Default: 90.0, Min: 10, Max: 180, Whole: true, Unit: "degrees", Help: "Its width"},
	{Table: "senses", Name: "notice", Default: 100.0, Max: 400, Whole: true, Unit: "%", Help: "How fast his suspicion fills"},
	{Table: "senses", Name: "hearing", Default: 100.0, Max: 200, Whole: true, Unit: "%", Help: "How far off he hears"},
	{Table: "senses", Name: "smell", Default: 0.0, Max: 6, Unit: "tiles", Help: "How near the thief's trail must pass. One who smells follows his nose, and not a shared search"},

	{Table: "weapon", Name: "reach", Default: 2.0, Min: 1.25, Max: 3.5, Unit: "tiles", Help: "How far a swing goes"},
	{Table: "weapon", Name: "arc", Default: 96.0, Min: 10, Max: 180, Whole: true, Unit: "degrees", Help: "How wide it is"},
	{Table: "weapon", Name: "wind_up", Default: 450.0, Min: 100, Max: 2000, Whole: true, Unit: "ms", Help: "From the mark to the blow"},
	{Table: "weapon", Name: "recovery", Default: 260.0, Max: 2000, Whole: true, Unit: "ms", Help: "After the blow, until he can do anything else"},
	{Table: "weapon", Name: "cooldown", Default: 1000.0, Min: 50, Max: 5000, Whole: true, Unit: "ms", Help: "After that, until he can swing again"},
	{Table: "weapon", Name: "parries", Default: false, Help: "He can turn a blow aside"},
	{Table: "weapon", Name: "leaps", Default: false, Help: "Every blow carries him forward"},
	{Table: "weapon", Name: "bolts", Default: 0.0, Max: 20, Whole: true, Unit: "bolts", Help: "What he can carry for a crossbow; with 0 he has none"},
}

// SettingNamed returns nil if there is no such setting.
func SettingNamed(name string) *Setting {
	if i := slices.IndexFunc(Settings, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return &Settings[i]
	}
	return nil
}

// Key is its name in a file, with its table.
func (s *Setting) Key() string { return strings.TrimPrefix(s.Table+"."+s.Name, ".") }

// IsNumber reports whether its values are float64s.
func (s *Setting) IsNumber() bool { _, is := s.Default.(float64); return is }

// PerGuard reports whether a map can change the setting for one guard.
func (s *Setting) PerGuard() bool { return s.IsNumber() && s.Name != "margin" }

// Check refuses a value that the setting cannot have.
func (s *Setting) Check(value any) error {
	switch s.Default.(type) {
	case bool:
		if _, ok := value.(bool); !ok {
			return fmt.Errorf("it is %s; it must be true or false, without quotes", describe(value))
		}
	case string:
		text, ok := value.(string)
		if !ok {
			return fmt.Errorf("it is %s; it must be text in quotes", describe(value))
		}
		return oneOf(text, s.Choices)
	default:
		if n, ok := value.(float64); !ok || !(n >= s.Min && n <= s.Max) || s.Whole && n != math.Trunc(n) {
			return fmt.Errorf("it is %s; it must be %s", describe(value), s.Range())
		}
	}
	return nil
}

// Range words the values of a setting that is a number.
func (s *Setting) Range() string {
	wanted := "a number"
	if s.Whole {
		wanted = "a whole number"
	}
	return strings.TrimSpace(fmt.Sprintf("%s from %v to %v %s", wanted, s.Min, s.Max, s.Unit))
}

// oneOf accepts anything if there are no choices.
func oneOf(text string, choices []string) error {
	if choices != nil && !slices.Contains(choices, text) {
		return fmt.Errorf("%.40q is not one of %s%s", text, strings.Join(choices, ", "), suggest.Hint(text, choices))
	}
	return nil
}

func isStandard(mode string) bool { return slices.Contains(StandardModes, mode) }

func describe(value any) string {
	switch v := value.(type) {
	case string:
		return fmt.Sprintf("the text %.40q", v)
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	case list:
		return "a list"
	default:
		return "a table"
	}
}

// Value returns a setting's value, or its default.
func (f *File) Value(name string) any {
	if value, set := f.Values[name]; set {
		return value
	}
	return SettingNamed(name).Default
}

// Number is [File.Value] for a number.
func (f *File) Number(name string) float64 { return f.Value(name).(float64) }

// Set changes a setting, if it can have that value.
func (f *File) Set(name string, value any) error {
	setting := SettingNamed(name)
	if setting == nil {
		return fmt.Errorf("there is no setting called %.40q", name)
	}
	if err := setting.Check(value); err != nil {
		return err
	}
	if f.Values == nil {
		f.Values = map[string]any{}
	}
	f.Values[name] = value
	return nil
}

package sandbox

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"offguard/game/words"
	"offguard/levels"
	"offguard/levels/tiled"
)

// Field is one thing about the selected object that can be changed.
type Field struct {
	Key   string // for [Sandbox.Set]
	Label string
	Value string
	// Options are the values that it can take. Without any, it takes text.
	Options []Option
}

func newField(key, label, value string, options []Option) Field {
	f := Field{key, label, value, options}
	if options != nil && f.Chosen() < 0 { // the map's author chose another
		f.Options = append(slices.Clone(options), Option{value, value})
	}
	return f
}

// Option is a value of a field.
type Option struct{ Value, Label string }

// Chosen returns the place of the field's value among its options.
func (f Field) Chosen() int {
	return slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Value, f.Value) })
}

// The keys of the fields that are not properties.
const nameKey, shapeKey = "@name", "@shape"

const widestLamp, widestDeck = 16, 16

var compass = []Option{
	{"", "automatic"}, {"270", "north"}, {"315", "north-east"}, {"0", "east"}, {"45", "south-east"},
	{"90", "south"}, {"135", "south-west"}, {"180", "west"}, {"225", "north-west"},
}

// Fields returns what can be changed about the selected object.
func (s *Sandbox) Fields() (fields []Field) {
	o, ok := s.Selected()
	if !ok {
		return nil
	}
	add := func(key, label, unset string, options []Option) {
		fields = append(fields, newField(key, label, cmp.Or(o.Properties[key], unset), options))
	}
	noOrYes, kind := []Option{{"false", "no"}, {"true", "yes"}}, strings.ToLower(o.Properties["kind"])
	switch Class(o) {
	case "guard":
		add("kind", "Kind", levels.GuardKinds[0], named(s.host.GuardKinds()))
		add("facing", "Facing", "", compass)
		add("route", "Route", "0", s.references("route"))
		add("key", "Key", "none", named(levels.KeyNames))
		if rafts := s.references("platform"); len(rafts) > 1 {
			add("crew", "Works", "0", rafts)
		}
		trees := append([]Option{{"", "his own"}}, named(s.host.Trees())...)
		guards := s.host.Level().Guards
		if i := slices.IndexFunc(guards, func(g levels.Guard) bool { return g.Object == o.ID }); i >= 0 {
			for _, mode := range levels.Modes {
				fields = append(fields, newField(mode, words.Capital(path.Base(mode))+" tree", guards[i].Trees[path.Base(mode)], trees))
			}
		}
	case "route":
		add(shapeKey, "Walked", strconv.FormatBool(o.Shape == tiled.Polygon), []Option{{"true", "in a loop"}, {"false", "there and back"}})
	case "lamp":
		add("radius", "Reach", "5", numbers(1, widestLamp))
		add("lasting", "Always lit", "false", noOrYes)
	case "racket":
		add("every", "Seconds apart", "20", nil)
		add("alarm", "Cries “thief”", "false", noOrYes)
	case "door":
		add("shut", "Starts shut", "false", noOrYes)
		add("lock", "Lock", "none", named(levels.KeyNames))
	case "prop":
		add("kind", "Kind", "", named(props()))
	case "hideout":
		add("kind", "Kind", string(levels.HideoutKinds[0]), named(levels.HideoutKinds))
	case "pickup":
		if add("kind", "Kind", "", named(levels.PickupKinds)); kind == "key" {
			add("key", "Metal", metals()[0], named(metals()))
		} else if !slices.Contains(levels.Valuables, kind) {
			add("count", "Count", "", append([]Option{{"", "usual"}}, numbers(1, levels.MaxStock)...))
		}
	case "platform":
		add("width", "Width", "3", numbers(1, widestDeck))
		add("height", "Height", "3", numbers(1, widestDeck))
	case "player":
		level := s.host.Level()
		add("pebbles", "Pebbles", strconv.Itoa(level.StartingStock().Pebbles), numbers(0, levels.MaxStock))
		add("smoke", "Smoke", strconv.Itoa(level.StartingStock().Smoke), numbers(0, levels.MaxStock))
		add("stun", "Stun", strconv.Itoa(level.StartingStock().Stun), numbers(0, levels.MaxStock))
		add("theme", "Level's look", level.Theme.String(), named(levels.ThemeNames))
	case "loot":
		add("treasure", "Called", s.host.Level().LootName(), nil)
	case "hint":
		add("text", "Says", "", nil)
	}
	if class := Class(o); class == "" || class == "area" || class == "route" {
		add(nameKey, "Name", o.Name, nil)
	}
	return fields
}

// Set gives a field of the selected object a value.
func (s *Sandbox) Set(key, value string) error {
	o, ok := s.Selected()
	switch {
	case !ok:
		return nil
	case key == nameKey:
		o.Name = strings.TrimSpace(value)
	case key == shapeKey:
		if o.Shape = tiled.Polyline; value == "true" {
			o.Shape = tiled.Polygon
		}
	case slices.Contains(levels.Modes, key):
		o.PropertySet = levels.Set(o.Without(key), path.Base(key), value)
	default:
		o.PropertySet = levels.Set(o.PropertySet, key, value)
	}
	return s.accept(s.changing(o))
}

// Title returns what an object is called, such as "Archer 12".
func Title(o levels.Object) string {
	if Unique(o) {
		return words.Capital(noun(o))
	}
	return fmt.Sprintf("%s %d", words.Capital(noun(o)), o.ID)
}

func noun(o levels.Object) string {
	switch kind := strings.ToLower(o.Properties["kind"]); Class(o) {
	case "guard":
		return cmp.Or(kind, levels.GuardKinds[0])
	case "prop", "pickup":
		return cmp.Or(kind, Class(o))
	case "platform":
		return "raft"
	case "route":
		return cmp.Or(o.Name, "route")
	}
	return cmp.Or(Class(o), "note")
}

// references offers no object, and then each of a class.
func (s *Sandbox) references(class string) []Option {
	options := []Option{{"0", "none"}}
	for _, o := range s.host.Level().Objects() {
		if Class(o) == class {
			options = append(options, Option{strconv.Itoa(o.ID), Title(o)})
		}
	}
	return options
}

func named[Name ~string](names []Name) (options []Option) {
	for _, name := range names {
		options = append(options, Option{string(name), string(name)})
	}
	return options
}

func numbers(least, most int) (options []Option) {
	for n := least; n <= most; n++ {
		options = append(options, Option{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return options
}

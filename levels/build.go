package levels

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// builder turns a map's objects into a Level.
type builder struct {
	*Level
	landmarks map[string]landmark     // by class
	routes    map[int]route           // by object ID
	platforms map[int]int             // their numbers, by object ID
	doorways  map[image.Point]doorway // by tile
	fires     []bool                  // row by row: a brazier or a hearth stands there
	extras    map[string]string       // the map's
	covered   int                     // tiles under floors and props so far
}

// landmark is an object of which a level has exactly one.
type landmark struct {
	object int
	pos    geom.Vec
}

func build(m *tiled.Map) (*Level, error) {
	b := builder{
		Level:     &Level{Width: m.Width, Height: m.Height, Tiles: make([]Tile, len(m.Filled))},
		landmarks: map[string]landmark{},
		routes:    map[int]route{},
		platforms: map[int]int{},
		doorways:  map[image.Point]doorway{},
		fires:     make([]bool, len(m.Filled)),
		extras:    m.Extras,
	}
	for i, wall := range m.Filled {
		b.Tiles[i] = Tile{Wall: wall, Solid: wall, Opaque: wall}
	}
	var staged [posting + 1][]*tiled.Object
	known := slices.Sorted(maps.Keys(classes))
	for i, o := range m.Objects {
		if o.Class == "" {
			continue // a note
		}
		class, err := oneOf("class", o.Class, known)
		if err != nil {
			return nil, &ObjectError{o.ID, "", err}
		}
		staged[classes[class].stage] = append(staged[classes[class].stage], &m.Objects[i])
	}
	for _, object := range slices.Concat(staged[:]...) {
		o := *object
		o.Class, _ = oneOf("class", o.Class, known) // it has passed once
		if err := b.add(o); err != nil {
			return nil, &ObjectError{o.ID, o.Class, err}
		}
	}
	if err := b.finish(); err != nil {
		return nil, err
	}
	return b.Level, nil
}

func (b *builder) add(o tiled.Object) error {
	class, values := classes[o.Class], make(map[string]string, len(o.Properties))
	known := make([]string, 0, len(class.properties))
	for _, p := range class.properties {
		if written := o.Declared[p.name]; p.enum != nil && written.Type == "int" && written.Custom != "" {
			return fmt.Errorf("%s is number %.20s of the enum %.40q, which no Tiled project beside or above the map has", p.name, o.Properties[p.name], written.Custom)
		}
		if known = append(known, p.name); o.Properties[p.name] != "" || p.unset != "" {
			values[p.name] = cmp.Or(o.Properties[p.name], p.unset)
		}
	}
	// Authors may keep properties of their own, but a near miss is surely a slip.
	var unknown []string
	for name := range o.Properties {
		if !slices.Contains(known, name) {
			unknown = append(unknown, name)
		}
	}
	slices.Sort(unknown)
	for _, name := range unknown {
		if hint := suggest.Hint(name, known); hint != "" {
			return fmt.Errorf("unknown property %q%s", name, hint)
		}
	}
	o.Properties = values
	return class.add(b, o)
}

func (b *builder) addLandmark(o tiled.Object) error {
	if first, ok := b.landmarks[o.Class]; ok {
		return fmt.Errorf("a level has only one %s, and object %d is another", o.Class, first.object)
	}
	pos, err := b.starting(o.Centre())
	b.landmarks[o.Class] = landmark{o.ID, pos}
	return err
}

func (b *builder) addCover(o tiled.Object) error {
	pos, err := b.standing(o.Centre())
	b.Covers = append(b.Covers, pos)
	return err
}

func (b *builder) addBell(o tiled.Object) error {
	pos, err := b.starting(o.Centre())
	b.Bells = append(b.Bells, pos)
	return err
}

// finish checks that the level has what it takes to be played.
func (b *builder) finish() error {
	b.Player, b.Loot, b.Exit = b.landmarks["player"].pos, b.landmarks["loot"].pos, b.landmarks["exit"].pos
	for _, class := range []string{"player", "loot", "exit"} {
		if _, ok := b.landmarks[class]; !ok {
			return fmt.Errorf("the level has no %s; add an object of class %q", class, class)
		}
	}
	return nil
}

// oneOf returns the known name that word is, in any case.
func oneOf[Name ~string](what, word string, known []Name) (Name, error) {
	if i := slices.IndexFunc(known, func(name Name) bool { return strings.EqualFold(word, string(name)) }); i >= 0 {
		return known[i], nil
	}
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	choices := "; the choices are " + strings.Join(names, ", ")
	if word == "" {
		return "", fmt.Errorf("it needs the property %q%s", what, choices)
	}
	return "", fmt.Errorf("unknown %s %.40q%s", what, word, cmp.Or(suggest.Hint(word, names), choices))
}

package levels

import (
	"path"
	"strconv"

	"offguard/levels/kinds"
	"offguard/levels/tiled"
)

// class says how to add the objects of one class to a level.
type class struct {
	stage      stage
	add        func(*builder, tiled.Object) error
	properties []property
}

// stage orders the classes, so that each object can be checked as it is added.
type stage uint8

const (
	paving     stage = iota // decides where the water is
	furnishing              // settles what is solid
	fitting                 // needs the walls and the water
	marking                 // needs open ground
	posting                 // needs the routes and the platforms
)

// property describes a property of a class.
type property struct {
	name  string
	kind  string // Tiled's type
	unset string // the value of one that is not set, if there is one
	enum  *enum
}

// enum is a list of the values that a property can have.
type enum struct {
	name   string
	values []string
}

func enumOf[Name ~string](name string, values []Name) *enum {
	e := &enum{name: name}
	for _, value := range values {
		e.values = append(e.values, string(value))
	}
	return e
}

var keys = enumOf("Key", KeyNames)

var classes = map[string]class{
	"floor":   {paving, (*builder).addFloor, []property{{"kind", "string", "", enumOf("FloorKind", FloorNames)}}},
	"prop":    {furnishing, (*builder).addProp, []property{{"kind", "string", "", enumOf("PropKind", propKinds)}}},
	"lamp":    {fitting, (*builder).addLamp, []property{{"radius", "float", "5", nil}, {"lasting", "bool", "false", nil}}},
	"hideout": {furnishing, (*builder).addHideout, []property{{"kind", "string", string(HideoutKinds[0]), enumOf("HideoutKind", HideoutKinds)}}},
	"hint":    {furnishing, (*builder).addHint, []property{{"text", "string", "", nil}}},
	"area":    {furnishing, (*builder).addArea, nil},
	"door":    {fitting, (*builder).addDoor, []property{{"shut", "bool", "false", nil}, {"lock", "string", NoKey.String(), keys}}},

	"platform": {fitting, (*builder).addPlatform, []property{{"width", "int", "3", nil}, {"height", "int", "3", nil}}},
	"player": {marking, (*builder).addPlayer, []property{
		{"theme", "string", Keep.String(), enumOf("Theme", ThemeNames)}, {"pebbles", "int", strconv.Itoa(usualStock.Pebbles), nil},
		{"smoke", "int", strconv.Itoa(usualStock.Smoke), nil}, {"stun", "int", strconv.Itoa(usualStock.Stun), nil},
	}},
	"loot": {marking, (*builder).addLoot, []property{{"treasure", "string", "", nil}}},
	"pickup": {marking, (*builder).addPickup, []property{
		{"kind", "string", "", enumOf("PickupKind", PickupKinds)}, {"count", "string", "", nil}, {"key", "string", Brass.String(), keys},
	}},
	"exit":   {marking, (*builder).addLandmark, nil},
	"cover":  {marking, (*builder).addCover, nil},
	"bell":   {marking, (*builder).addBell, nil},
	"racket": {marking, (*builder).addRacket, []property{{"every", "int", "20", nil}, {"alarm", "bool", "false", nil}}},
	"route":  {marking, (*builder).addRoute, nil},
	"guard":  {posting, (*builder).addGuard, guardProperties()},
}

func guardProperties() []property {
	list := []property{
		{"kind", "string", GuardKinds[0], enumOf("GuardKind", GuardKinds)}, {"route", "object", "0", nil},
		{"facing", "string", "", nil}, {"crew", "object", "0", nil}, {"key", "string", NoKey.String(), keys},
	}
	for _, mode := range Modes {
		list = append(list, property{path.Base(mode), "file", "", nil}, property{mode, "file", "", nil})
	}
	for _, s := range kinds.Settings {
		if s.PerGuard() {
			list = append(list, property{s.Name, "string", "", nil})
		}
	}
	return list
}

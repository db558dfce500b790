package sandbox

import (
	"cmp"
	"maps"
	"slices"

	"offguard/levels"
	"offguard/levels/tiled"
)

// Tool is a way of changing the level with the pointer.
type Tool struct {
	Name string
	Help string
	// Kinds are the things that it can make. It has at least one. See [Sandbox.Kinds].
	Kinds []Kind
	// Paints is true if it covers tiles as the [Brush] says.
	Paints bool

	propose func(*Sandbox) Proposal
}

// Kind is one thing that a tool can make.
type Kind struct {
	Name   string
	Sample levels.Object // without a place
}

// The tools that behave unlike the rest.
var (
	Select = &Tool{Name: "Select", Help: "Click something to change it, and drag to move it. Drag the ground to look around.", Kinds: plain("select")}
	Erase  = &Tool{Name: "Erase", Help: "Drag from a wall to knock walls down, or from the ground to delete things.", Kinds: plain("erase"), Paints: true}
	Guard  = &Tool{Name: "Guard", Help: "Click to post a guard, or drag to turn him too. On a route, he walks it.", Kinds: kinds("guard", levels.GuardKinds)}
	Route  = &Tool{Name: "Route", Help: "Click each point. Start on a guard to give him the route.", Kinds: plain("route")}
)

// Tools lists every tool, in the palette's order.
var Tools = []*Tool{
	Select, Erase,
	{"Wall", "Drag to build walls.", plain("wall"), true, (*Sandbox).proposeWalls},
	{"Floor", "Drag to lay a floor. Floors differ in loudness, and nobody can cross water.", kinds("floor", levels.FloorNames), true, (*Sandbox).proposeFloor},
	Guard, Route,
	{"Lamp", "Click to light a lamp, or drag to set its reach. Just south of a wall, it hangs there.", plain("lamp"), false, (*Sandbox).proposeLamp},
	{"Door", "Click a gap between two walls. A locked door needs the key of its metal.", doors(), false, (*Sandbox).proposePoint},
	{"Prop", "Click to place a prop, or drag to make it larger.", kinds("prop", props()), false, (*Sandbox).proposeBox},
	{"Hideout", "Click to place a prop that one body can hide in.", kinds("hideout", levels.HideoutKinds), false, (*Sandbox).proposeBox},
	{"Pickup", "Click to leave something for the thief to find.", pickups(), false, (*Sandbox).proposePoint},
	{"Raft", "Click water, and a raft shuttles across it from shore to shore.", rafts(), false, (*Sandbox).proposePlatform},
	{"Bell", "Click to hang a bell that a captain can ring, or to place a racket: a noise that comes again and again.", plain("bell", "racket"), false, (*Sandbox).proposePoint},
	{"Cover", "Click to mark a spot where a guard can take cover.", plain("cover"), false, (*Sandbox).proposePoint},
	{"Goal", "Click to move the player's start, the loot or the exit.", plain(landmarks...), false, (*Sandbox).proposeLandmark},
	{"Words", "Drag over part of the map to name it, or to show a hint there.", labels(), false, (*Sandbox).proposeBox},
}

// These tools' proposals refer to the tools themselves.
func init() {
	Select.propose, Erase.propose, Route.propose = (*Sandbox).proposeMove, (*Sandbox).proposeErasure, (*Sandbox).proposeRoute
	Guard.propose = (*Sandbox).proposeGuard
}

// landmarks are the classes of which a level has exactly one.
var landmarks = []string{"player", "loot", "exit"}

// sample returns an object whose properties are pairs of a name and a value.
func sample(class string, properties ...string) levels.Object {
	o := levels.Object{Class: class, Shape: tiled.Dot}
	for pair := range slices.Chunk(properties, 2) {
		o.PropertySet = levels.Set(o.PropertySet, pair[0], pair[1])
	}
	return o
}

func plain(classes ...string) (list []Kind) {
	for _, class := range classes {
		list = append(list, Kind{class, sample(class)})
	}
	return list
}

func kinds[Name ~string](class string, names []Name) (list []Kind) {
	for _, name := range names {
		list = append(list, Kind{string(name), sample(class, "kind", string(name))})
	}
	return list
}

// props lists the kinds of prop, the bulkiest first.
func props() []levels.PropKind {
	return slices.SortedFunc(maps.Keys(levels.PropBulks), func(a, b levels.PropKind) int {
		return cmp.Or(cmp.Compare(levels.PropBulks[b], levels.PropBulks[a]), cmp.Compare(a, b))
	})
}

func metals() []string { return levels.KeyNames[levels.NoKey+1:] }

func doors() []Kind {
	list := []Kind{{"shut", sample("door", "shut", "true")}, {"open", sample("door")}}
	for _, metal := range metals() {
		list = append(list, Kind{metal, sample("door", "lock", metal)})
	}
	return list
}

func pickups() []Kind {
	list := slices.DeleteFunc(kinds("pickup", levels.PickupKinds), func(k Kind) bool { return k.Name == "key" })
	for _, metal := range metals() {
		list = append(list, Kind{metal, sample("pickup", "kind", "key", "key", metal)})
	}
	return list
}

func rafts() []Kind { return []Kind{{"across", sample("platform")}, {"down", sample("platform")}} }

func labels() []Kind {
	area := sample("area")
	area.Name = "New place"
	return []Kind{{"area", area}, {"hint", sample("hint", "text", "Hold {sneak} to move quietly")}}
}

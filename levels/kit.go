package levels

import (
	"cmp"
	"errors"
	"fmt"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// MaxStock is the most of one thing that the thief can carry.
const MaxStock = 9

// Stock is what the thief has to throw.
type Stock struct{ Pebbles, Smoke, Stun int }

var usualStock = Stock{Pebbles: 5, Smoke: 2, Stun: 1}

// StartingStock returns what the thief starts with.
func (l *Level) StartingStock() Stock {
	if l.Stock == nil {
		return usualStock
	}
	return *l.Stock
}

// Key is the metal of a key, and of the locks that it opens.
type Key uint8

// The keys.
const (
	NoKey Key = iota
	Brass
	Iron
	Silver
	Gold
)

// KeyNames holds the name of each Key.
var KeyNames = []string{NoKey: "none", Brass: "brass", Iron: "iron", Silver: "silver", Gold: "gold"}

func (k Key) String() string { return KeyNames[k] }

// Valuables lists the things that the thief may steal besides the loot.
var Valuables = []string{"purse", "goblet", "necklace", "idol"}

// PickupKinds lists the values of a pickup's "kind".
var PickupKinds = append([]string{"pebbles", "smoke", "stun", "key"}, Valuables...)

// Pickup lies on the floor until the thief walks over it. It is a key, a valuable, or more of one thing to throw.
type Pickup struct {
	Object   int
	Pos      geom.Vec
	Stock    Stock
	Key      Key
	Valuable string // one of [Valuables], or empty
}

func (b *builder) addPickup(o tiled.Object) error {
	kind, err := oneOf("kind", o.Properties["kind"], PickupKinds)
	if err != nil {
		return err
	}
	p := Pickup{Object: o.ID}
	if p.Pos, err = b.starting(o.Centre()); err != nil {
		return err
	}
	count := func(unset int) (int, error) {
		if o.Properties["count"] == "" {
			return unset, nil
		}
		return whole(o, "count", 1, MaxStock)
	}
	switch kind {
	case "pebbles":
		p.Stock.Pebbles, err = count(3)
	case "smoke":
		p.Stock.Smoke, err = count(1)
	case "stun":
		p.Stock.Stun, err = count(1)
	case "key":
		if p.Key, err = choice[Key](o, "key", KeyNames); err == nil && p.Key == NoKey {
			err = errors.New("a key needs a metal")
		}
	default:
		p.Valuable = kind
	}
	b.Pickups = append(b.Pickups, p)
	return err
}

// Theme is a level's look.
type Theme uint8

// The themes.
const (
	Keep Theme = iota
	Harbour
	Garden
	Crypt
	Snow
	Palace
)

// ThemeNames holds the name of each Theme.
var ThemeNames = []string{Keep: "keep", Harbour: "harbour", Garden: "garden", Crypt: "crypt", Snow: "snow", Palace: "palace"}

func (t Theme) String() string { return ThemeNames[t] }

var stockProperties = []string{"pebbles", "smoke", "stun"}

func (b *builder) addPlayer(o tiled.Object) error {
	stock := b.StartingStock()
	for i, count := range []*int{&stock.Pebbles, &stock.Smoke, &stock.Stun} {
		var err error
		if *count, err = whole(o, stockProperties[i], 0, MaxStock); err != nil {
			return err
		}
	}
	if stock != b.StartingStock() {
		b.Stock = &stock
	}
	var err error
	b.Theme, err = choice[Theme](o, "theme", ThemeNames)
	return cmp.Or(b.addLandmark(o), err)
}

// LootName returns what is to be stolen, in words that fit after "the".
func (l *Level) LootName() string { return cmp.Or(l.Treasure, "crown") }

func (b *builder) addLoot(o tiled.Object) error {
	const longest = 32
	if b.Treasure = o.Properties["treasure"]; len([]rune(b.Treasure)) > longest {
		return fmt.Errorf("treasure is %.40q; it must be a name of at most %d characters", b.Treasure, longest)
	}
	return b.addLandmark(o)
}

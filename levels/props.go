package levels

// PropKind is the value of a prop's "kind" property, in lower case.
type PropKind string

// Bulk says what a prop gets in the way of.
type Bulk uint8

// The bulks.
const (
	Flat Bulk = iota // nothing: it lies on the floor or hangs on a wall
	Low              // bodies
	Tall             // bodies, sight and light
)

// PropBulks lists every kind of prop.
var PropBulks = map[PropKind]Bulk{
	// On the floor.
	"rug": Flat, "carpet": Flat, "cobbles": Flat, "tiles": Flat, "mosaic": Flat,
	"bones": Flat, "pelt": Flat, "toadstools": Flat,
	"flowers": Flat, "straw": Flat, "papers": Flat, "reeds": Flat, "rope": Flat,
	// On the wall that they are placed on or just south of.
	"banner": Flat, "window": Flat, "shield": Flat, "pans": Flat, "nets": Flat, "grate": Flat,
	"antlers": Flat, "cobweb": Flat, "mirror": Flat, "portrait": Flat, "wheel": Flat,

	"altar": Low, "barrel": Low, "bed": Low, "bench": Low, "brazier": Low, "bush": Low,
	"candles": Low, "cart": Low, "cauldron": Low, "chest": Low, "desk": Low, "dummy": Low,
	"hay": Low, "hearth": Low, "logs": Low, "rack": Low, "sacks": Low, "table": Low,
	"throne": Low, "tomb": Low, "trough": Low, "urn": Low, "well": Low,
	"boat": Low, "bollard": Low, "crane": Low, "fish": Low, "anchor": Low, "pots": Low,
	"fountain": Low, "sundial": Low, "gravestone": Low, "skulls": Low, "sledge": Low,
	"divan": Low, "harp": Low, "treasure": Low, "vase": Low,

	"armour": Tall, "bookcase": Tall, "cask": Tall, "crate": Tall, "hedge": Tall,
	"pillar": Tall, "shelf": Tall, "stall": Tall, "statue": Tall, "tree": Tall,
	"boulder": Tall, "coffin": Tall, "palm": Tall, "pine": Tall, "topiary": Tall, "wardrobe": Tall,
}

// PropNamed returns the kind of prop that a name stands for, in any case.
func PropNamed(name string) (PropKind, error) { return oneOf("prop", name, propKinds) }

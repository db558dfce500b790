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
	"rug": Flat, "banner": Flat, "flowers": Flat, "straw": Flat, "window": Flat,
	"barrel": Low, "table": Low, "bench": Low, "bed": Low, "sacks": Low, "well": Low,
	"brazier": Low, "rack": Low, "cart": Low, "altar": Low,
	"crate": Tall, "hedge": Tall, "pillar": Tall, "shelf": Tall, "statue": Tall, "tree": Tall,
}

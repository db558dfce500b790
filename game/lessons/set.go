package lessons

import (
	"image"

	"offguard/assets/art"
)

// Set is where a scene is played.
type Set uint8

// The sets.
const (
	Hall      Set = iota
	Gatehouse     // a wall runs down column GateColumn, but for its doors
	Quay          // water lies from column NearBank up to FarBank
)

// The stage, in tiles. Its top row is a wall.
const (
	Width      = 13
	Height     = 6
	GateColumn = 9
	NearBank   = 3
	FarBank    = 11
	RaftSize   = 3
)

// PropKind is a thing on the stage that is not a body.
type PropKind uint8

// The props.
const (
	Door  PropKind = iota
	Bell           // swings while it is busy
	Raft           // At is its middle; its winch turns while it is busy
	Smoke          // seen only while it is busy, as are those below
	Pebble
	Pin // a place that a guard has in mind
	Crates
)

// Prop is the state of one prop.
type Prop struct {
	Kind PropKind
	At   image.Point // in tiles
	Door art.DoorState
	Busy bool
}

func (s *scene) prop(kind PropKind, x, y int) *Prop {
	s.props = append(s.props, &Prop{Kind: kind, At: image.Pt(x, y)})
	return s.props[len(s.props)-1]
}

// gatehouse builds that set, and returns its two doors, both open.
func (s *scene) gatehouse() (north, south *Prop) {
	s.Set = Gatehouse
	return s.prop(Door, GateColumn, 2), s.prop(Door, GateColumn, 4)
}

// cover stacks crates in the corner of the hall, and returns the place behind them.
func (s *scene) cover() image.Point {
	return s.prop(Crates, 2, 5).At.Sub(image.Pt(1, 0))
}

func (p *Prop) isOpen() bool { return p.Door == art.DoorOpen }

// body is a figure that can walk.
type body struct {
	Figure
	goal image.Point // where the script has sent him
	pace int         // tiles a tick
}

func (s *scene) thief(x, y int) *body {
	s.extras = append(s.extras, &body{Figure: Figure{Who: art.Thief, At: image.Pt(x, y), Side: art.Left}})
	return s.extras[len(s.extras)-1]
}

func (b *body) runTo(x, y, pace int) { b.goal, b.pace = image.Pt(x, y), pace }

// distance counts steps, which may be diagonal.
func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// stepTo takes one step, keeping to his row for as long as that loses no time.
func (b *body) stepTo(goal image.Point) {
	gap := goal.Sub(b.At)
	step := image.Pt(max(-1, min(1, gap.X)), max(-1, min(1, gap.Y)))
	if gap.X*step.X > gap.Y*step.Y+1 {
		step.Y = 0
	}
	b.face(goal)
	b.At = b.At.Add(step)
}

func (b *body) face(p image.Point) {
	if p.X < b.At.X {
		b.Side = art.Left
	} else if p.X > b.At.X {
		b.Side = art.Right
	}
}

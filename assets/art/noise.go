package art

import "math/bits"

// dice is a repeatable source of small random numbers. Seeding one from map
// coordinates makes a detail the same whichever chunk paints it.
type dice uint32

// diceAt seeds dice from a place. Different salts give unrelated rolls there.
func diceAt(x, y, salt int) dice {
	return dice(scramble(uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d))
}

func scramble(h uint32) uint32 {
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return h ^ h>>16
}

// roll returns a number from 0 to n-1.
func (d *dice) roll(n int) int {
	*d = dice(scramble(uint32(*d) + 0x9e3779b9))
	return int(uint64(*d) * uint64(n) >> 32)
}

// spread returns a number from -n to n.
func (d *dice) spread(n int) int { return d.roll(2*n+1) - n }

// pick returns one of the choices.
func (d *dice) pick(choices ...ink) ink { return choices[d.roll(len(choices))] }

// speck returns a number from 0 to n-1 that is fixed for a place.
func speck(x, y, n int) int { return int(uint64(diceAt(x, y, 1)) * uint64(n) >> 32) }

const cloudSize = 256

var clouds = makeClouds()

// cloud is smooth noise, mostly between -50 and 50, with patches about two tiles wide.
func cloud(x, y int) int { return int(clouds[y&(cloudSize-1)][x&(cloudSize-1)]) }

func makeClouds() *[cloudSize][cloudSize]int8 {
	var table [cloudSize][cloudSize]int8
	broad, middling, fine := newOctave(32), newOctave(16), newOctave(4)
	for y := range table {
		for x := range table[y] {
			table[y][x] = int8((4*broad.at(x, y)+2*middling.at(x, y)+fine.at(x, y))/7 - 100)
		}
	}
	return &table
}

// octave has values from 0 to 200 on a lattice that repeats with the cloud table.
type octave struct {
	shift   uint // a cell's side is 1 << shift
	corners [cloudSize/4 + 1][cloudSize/4 + 1]uint8
}

func newOctave(cell int) *octave {
	o, cells := &octave{shift: uint(bits.TrailingZeros(uint(cell)))}, cloudSize/cell
	for y := range cells + 1 {
		for x := range cells + 1 {
			o.corners[y][x] = uint8(speck(x%cells+cell*100, y%cells, 201))
		}
	}
	return o
}

func (o *octave) at(x, y int) int {
	cell := 1 << o.shift
	above, below, column := &o.corners[y>>o.shift], &o.corners[y>>o.shift+1], x>>o.shift
	u, v := x&(cell-1), y&(cell-1)
	top := int(above[column])*(cell-u) + int(above[column+1])*u
	bottom := int(below[column])*(cell-u) + int(below[column+1])*u
	return (top*(cell-v) + bottom*v) >> (2 * o.shift)
}

// block is the stone, brick or board that a pixel belongs to.
type block struct {
	x, y, width, height int // the pixel's place in the block, and the block's size
	centreX, centreY    int // in map pixels; also the block's identity
}

// blockAt lays staggered courses of blocks whose ends wander by up to jitter pixels.
func blockAt(x, y, width, height, jitter int) block {
	course, inY := divide(y, height)
	shift := course * (width/2 + jitter/3)
	index, _ := divide(x+shift, width)
	start := func(i int) int { return i*width - shift + speck(i, course, jitter+1) }
	if x < start(index) {
		index--
	}
	left, right := start(index), start(index+1)
	return block{x - left, inY, right - left, height, (left + right) >> 1, course*height + height/2}
}

func (b block) dice() dice { return diceAt(b.centreX, b.centreY, 2) }

// isJoint reports whether the pixel is in the gap to the east or south of the block.
func (b block) isJoint() bool { return b.x == b.width-1 || b.y == b.height-1 }

// isCorner reports whether the pixel is one of the four corners inside the joints.
func (b block) isCorner() bool {
	return (b.x == 0 || b.x == b.width-2) && (b.y == 0 || b.y == b.height-2)
}

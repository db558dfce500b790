package nav

import "math/bits"

const (
	window = 64         // the side of a block, with its rim
	last   = window - 1 // the far rim's coordinate, and a mask that spares bounds checks
	side   = window - 2 // the side of the square of cells that belong to a block
)

// block is a square of cells with a rim of its neighbours' cells.
type block struct {
	query   uint64         // the last one to enter
	digests [window]uint64 // of the grid's rows when they were copied
	settled [window]uint64 // by rows
	// lanes holds the cells four times, turned so that each straight heading
	// runs towards the high bits and has the next lane on its right.
	lanes [diagonals][window]lane
}

// lane has a bit for each cell of a row or column.
type lane struct {
	open  uint64
	turns uint64 // open cells beside which a wall has just ended, where a shortest path may turn
	leads uint64 // cells with a turn or the rim ahead, before any wall
}

// survey works out the rest of each lane from the open cells.
func (k *block) survey() {
	for h := range k.lanes {
		lanes := &k.lanes[h]
		for i := 1; i < last; i++ {
			l, left, right := &lanes[i], lanes[i-1].open, lanes[i+1].open
			l.turns = l.open & (left&^(left<<1) | right&^(right<<1))
			// With the bits reversed, a carry runs back from each end to the wall behind it.
			open, ends := bits.Reverse64(l.open), bits.Reverse64(l.turns|l.open&(1<<last))
			l.leads = bits.Reverse64(open&^(open+ends)|ends) >> 1
		}
	}
}

// run is the distance from a cell to the next wall, turn or rim.
func (l *lane) run(along uint) uint {
	return uint(bits.TrailingZeros64((^l.open | l.turns | 1<<last) >> (along & last) &^ 1))
}

func (l *lane) leadsOn(along uint) bool { return l.leads>>(along&last)&1 != 0 }

// place is a cell in a block's coordinates. Those of its own cells run from 1 to side.
type place struct {
	*block
	x, y uint
}

// facing gives the place's coordinates in lanes[h].
func (p place) facing(h heading) (across, along uint) {
	turned := p.x | p.y<<8 | (last-p.x)<<16 | (last-p.y)<<24
	both := bits.RotateLeft32(uint32(turned), -8*int(h))
	return uint(both >> 8 & last), uint(both & last)
}

// flip opens a cell that is shut, or shuts one that is open.
func (p place) flip() {
	for h := range diagonals {
		across, along := p.facing(h)
		p.lanes[h][across].open ^= 1 << along
	}
}

// settle marks the place as expanded, and reports whether the query had yet to do so.
func (p place) settle() (first bool) {
	row, bit := &p.settled[p.y&last], uint64(1)<<(p.x&last)
	first, *row = *row&bit == 0, *row|bit
	return first
}

func (p place) neighbourhood() neighbourhood {
	rows, x := &p.lanes[east], (p.x-1)&last
	return neighbourhood(rows[(p.y-1)&last].open>>x&7 | rows[p.y&last].open>>x&7<<3 | rows[(p.y+1)&last].open>>x&7<<6)
}

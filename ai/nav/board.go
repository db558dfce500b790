package nav

import (
	"encoding/binary"
	"image"
	"math/bits"
	"unsafe"
)

const (
	window = 64         // the side of a block, with its rim
	last   = window - 1 // the far rim's coordinate, and a mask that spares bounds checks
	side   = window - 2 // the side of the square of cells that belong to a block
)

// board is a finder's copy of the grid, a bit for each cell. Nobody tells it of changes:
// each query compares the blocks that it enters with the grid, so it pays only for what it visits.
type board struct {
	grid   *Grid
	bytes  []byte       // the grid's cells, at least a window of them
	padded [window]byte // holds the cells of a grid that has fewer
	blocks []block
	across int    // blocks in a row
	query  uint64 // counts queries
}

// block is a square of cells with a rim of its neighbours' cells.
type block struct {
	query uint64 // the last one to enter
	// lanes holds the open cells four times, turned so that each straight heading
	// runs towards the high bits and has the next lane on its right.
	lanes   [diagonals][window]uint64
	digests [window]uint64    // of the grid's rows when they were copied
	settled [2][window]uint64 // by rows, for each search of the query
}

// place is a cell in a block's coordinates, which run from 1 to side.
type place struct {
	*block
	x, y uint
}

func newBoard(grid *Grid) board {
	across, down := (grid.Width+side-1)/side, (grid.Height+side-1)/side
	return board{grid: grid, blocks: make([]block, across*down), across: across}
}

// begin starts a query.
func (b *board) begin() {
	b.query++
	// A bool is a byte that holds 0 or 1. Seen as bytes, eight can be read at once.
	b.bytes = unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(b.grid.Open))), len(b.grid.Open))
	if len(b.bytes) < window {
		copy(b.padded[:], b.bytes)
		b.bytes = b.padded[:]
	}
}

// at finds a cell of the grid, in a block that is up to date.
func (b *board) at(p image.Point) place {
	column, row := uint32(p.X)/side, uint32(p.Y)/side
	k := &b.blocks[int(row)*b.across+int(column)]
	corner := image.Pt(int(column)*side-1, int(row)*side-1)
	if k.query != b.query {
		b.enter(k, corner)
	}
	return place{k, uint(p.X - corner.X), uint(p.Y - corner.Y)}
}

func (b *board) enter(k *block, corner image.Point) {
	k.query, k.settled = b.query, [2][window]uint64{}
	bytes, width := b.bytes, b.grid.Width
	for y, end := max(0, -corner.Y), min(window, b.grid.Height-corner.Y); y < end; y++ {
		// At the grid's edges this takes in cells of other rows, which does no harm.
		start := min(max(0, (corner.Y+y)*width+corner.X), len(bytes)-window)
		if d := digest((*[window]byte)(bytes[start : start+window])); d != k.digests[y&last] {
			k.digests[y&last] = d
			b.copyRow(k, corner, y)
		}
	}
}

// digest packs 64 bools into 64 bits, in the order that is quickest. No two rows share one.
func digest(row *[window]byte) uint64 {
	le := binary.LittleEndian
	return le.Uint64(row[0:]) + 2*le.Uint64(row[8:]) + 4*(le.Uint64(row[16:])+2*le.Uint64(row[24:])) +
		16*(le.Uint64(row[32:])+2*le.Uint64(row[40:])+4*(le.Uint64(row[48:])+2*le.Uint64(row[56:])))
}

func (b *board) copyRow(k *block, corner image.Point, y int) {
	for x := range window {
		if b.grid.IsOpen(corner.Add(image.Pt(x, y))) != (k.lanes[east][y]>>x&1 != 0) {
			for h := range diagonals {
				lane, along := place{k, uint(x), uint(y)}.facing(h)
				k.lanes[h][lane] ^= 1 << along
			}
		}
	}
}

// facing gives the place's coordinates in lanes[h].
func (p place) facing(h heading) (lane, along uint) {
	turned := p.x | p.y<<8 | (last-p.x)<<16 | (last-p.y)<<24
	both := bits.RotateLeft32(uint32(turned), -8*int(h))
	return uint(both >> 8 & last), uint(both & last)
}

// isSettled reports whether a search has already expanded the place.
func (p place) isSettled(search uint8) bool { return p.settled[search&1][p.y&last]>>(p.x&last)&1 != 0 }

func (p place) settle(search uint8) { p.settled[search&1][p.y&last] |= 1 << (p.x & last) }

func (p place) neighbourhood() neighbourhood {
	rows, x := &p.lanes[east], (p.x-1)&last
	return neighbourhood(rows[(p.y-1)&last]>>x&7 | rows[p.y&last]>>x&7<<3 | rows[(p.y+1)&last]>>x&7<<6)
}

// look follows a lane to the first wall, to the first cell beside which a wall has ended,
// or else to the rim. It returns how far that is, and whether that cell is open.
func (k *block) look(h heading, lane, along uint) (run uint, open bool) {
	lanes := &k.lanes[h%diagonals]
	left, ahead, right := lanes[(lane-1)&last], lanes[lane&last], lanes[(lane+1)&last]
	stops := ^ahead | left&^(left<<1) | right&^(right<<1) | 1<<last
	run = uint(bits.TrailingZeros64(stops >> (along & last) &^ 1))
	return run, ahead>>((along+run)&last)&1 != 0
}

// turnsAtRim reports whether a wall beside a lane ends just before the rim.
func (k *block) turnsAtRim(h heading, lane uint) bool {
	left, right := k.lanes[h%diagonals][(lane-1)&last], k.lanes[h%diagonals][(lane+1)&last]
	return (left&^(left<<1)|right&^(right<<1))>>last != 0
}

package nav

import (
	"encoding/binary"
	"image"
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

func newBoard(grid *Grid) board {
	across, down := (grid.Width+side-1)/side, (grid.Height+side-1)/side
	return board{grid: grid, blocks: make([]block, across*down), across: across}
}

// begin starts a query.
func (b *board) begin() {
	b.query++
	b.bytes = b.grid.bytes()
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
	k.query, k.settled = b.query, [window]uint64{}
	bytes, width, changed := b.bytes, b.grid.Width, false
	for y, end := max(0, -corner.Y), min(window, b.grid.Height-corner.Y); y < end; y++ {
		// At the grid's edges this takes in cells of other rows, which does no harm.
		start := min(max(0, (corner.Y+y)*width+corner.X), len(bytes)-window)
		if d := digest((*[window]byte)(bytes[start : start+window])); d != k.digests[y&last] {
			k.digests[y&last] = d
			changed = b.copyRow(k, corner, y) || changed
		}
	}
	if changed {
		k.survey()
	}
}

// digest packs 64 bools into 64 bits, in the order that is quickest. No two rows share one.
func digest(row *[window]byte) uint64 {
	le := binary.LittleEndian
	return le.Uint64(row[0:]) + 2*le.Uint64(row[8:]) + 4*(le.Uint64(row[16:])+2*le.Uint64(row[24:])) +
		16*(le.Uint64(row[32:])+2*le.Uint64(row[40:])+4*(le.Uint64(row[48:])+2*le.Uint64(row[56:])))
}

func (b *board) copyRow(k *block, corner image.Point, y int) (changed bool) {
	for x := range window {
		if b.grid.IsOpen(corner.Add(image.Pt(x, y))) != (k.lanes[east][y].open>>x&1 != 0) {
			place{k, uint(x), uint(y)}.flip()
			changed = true
		}
	}
	return changed
}

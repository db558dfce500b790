package save

import (
	"fmt"

	"offguard/game/simulation/world"
)

// The limits of a file.
const (
	MaxSize = 256 << 20 // bytes
	// LastTick is the latest that a file can start on, after a year of play.
	LastTick = 365 * 24 * 3600 * world.Second

	maxValue   = 1 << 30 // bytes in a setup, a state or a segment
	maxName    = 255     // bytes in the level's name
	maxMeddles = 64      // on one tick

	// A small file must not take much memory, so each packed byte pays for some bytes of JSON, and for
	// some items of lists, which can take hundreds of bytes each. A crowd's map needs a fifth of either, or less,
	// and what needs more is padded when it is written.
	freeSize, sizePerByte   = 32 << 20, 100
	freeItems, itemsPerByte = 200_000, 2
	// Likewise for one binary state, each byte of which pays package codec for more. A crowd's needs a quarter.
	freeState, statePerByte = 2 << 20, 20
)

var errFull = fmt.Errorf("%w: a file holds at most %d MiB", ErrTooLarge, MaxSize>>20)

// gauge is given a file's JSON as it is unpacked, and refuses too much of it.
type gauge struct {
	packed, size, items int
	value, depth        int    // the size of the outermost value so far, and how deep in it the text is
	inList              uint64 // a bit for each open bracket or brace, innermost lowest
	inText, escaped     bool
}

func (g *gauge) take(text []byte) error {
	if most := freeSize + sizePerByte*g.packed; g.size+len(text) > most {
		return fmt.Errorf("%w: it unpacks to more than %d MiB, the most for a file of its size", ErrTooLarge, most>>20)
	}
	if g.count(text); g.value > maxValue {
		return errValueTooLarge
	}
	if most := freeItems + itemsPerByte*g.packed; g.items > most {
		return fmt.Errorf("%w: its lists have more than %d items, the most for a file of its size", ErrTooLarge, most)
	}
	return nil
}

var errValueTooLarge = fmt.Errorf("%w: its level or its state takes more than %d MiB", ErrTooLarge, maxValue>>20)

func (g *gauge) count(text []byte) {
	g.size, g.value = g.size+len(text), g.value+len(text)
	for i, c := range text {
		switch {
		case g.inText:
			g.inText, g.escaped = g.escaped || c != '"', !g.escaped && c == '\\'
		case c == '"':
			g.inText = true
		case c == '[':
			g.inList, g.items, g.depth = g.inList<<1|1, g.items+1, g.depth+1
		case c == '{':
			g.inList, g.depth = g.inList<<1, g.depth+1
		case c == ']' || c == '}':
			g.inList = g.inList>>1 | 1<<63 // past 64 deep, everything counts
			if g.depth--; g.depth == 0 {
				g.value = len(text) - i - 1
			}
		case c == ',':
			g.items += int(g.inList & 1)
		}
	}
}

// shortfall is how many spaces, stored as they are, make packed bytes pay for their text with no free allowance.
// A file of values that each do so is within the limits, however many it has.
func shortfall(text []byte, packed int) int {
	var g gauge
	g.count(text)
	return max(0, g.size/(sizePerByte-1)+1-packed, g.items/itemsPerByte+1-packed)
}

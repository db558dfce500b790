package save

import (
	"fmt"

	"offguard/game/simulation/world"
)

// The limits of a file.
const (
	MaxSize = 256 << 20 // bytes, packed or not
	// LastTick is the latest that a file can start on, after a year of play.
	LastTick = 365 * 24 * 3600 * world.Second

	maxName    = 255 // bytes in the level's name
	maxMeddles = 64  // on one tick

	// A small file must not take much memory, so each packed byte pays for some bytes of JSON, and for
	// some items of lists, which can take hundreds of bytes each. A crowd's save needs a fifth of either, or less.
	freeSize, sizePerByte   = 32 << 20, 100
	freeItems, itemsPerByte = 200_000, 2
)

// gauge is given a file's JSON as it is unpacked, and refuses too much of it without holding any.
type gauge struct {
	packed, size, items int
	inList              uint64 // a bit for each open bracket or brace, innermost lowest
	inText, escaped     bool
}

func (g *gauge) Write(text []byte) (int, error) {
	g.size += len(text)
	if most := min(MaxSize, freeSize+sizePerByte*g.packed); g.size > most {
		return 0, fmt.Errorf("%w: it unpacks to more than %d MiB, the most for a file of its size", ErrTooLarge, most>>20)
	}
	for _, c := range text {
		switch {
		case g.inText:
			g.inText, g.escaped = g.escaped || c != '"', !g.escaped && c == '\\'
		case c == '"':
			g.inText = true
		case c == '[':
			g.inList, g.items = g.inList<<1|1, g.items+1
		case c == '{':
			g.inList <<= 1
		case c == ']' || c == '}':
			g.inList = g.inList>>1 | 1<<63 // past 64 deep, everything counts
		case c == ',':
			g.items += int(g.inList & 1)
		}
	}
	if most := freeItems + itemsPerByte*g.packed; g.items > most {
		return 0, fmt.Errorf("%w: its lists have more than %d items, the most for a file of its size", ErrTooLarge, most)
	}
	return len(text), nil
}

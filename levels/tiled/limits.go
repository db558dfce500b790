package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"
)

// The limits past which a map is refused.
const (
	MaxSide    = 1024                   // tiles across or down
	MaxBytes   = 32 << 20               // of the map and its files together
	MaxCells   = 16 * MaxSide * MaxSide // decoded from tile layers, four bytes each
	MaxObjects = 60_000
	MaxParts   = 500_000 // elements other than cells; also points and properties
	MaxNesting = 32      // groups inside groups

	maxCropped    = 4 * MaxCells // in all tile layers, once they are cropped or resized
	maxCoordinate = 1 << 24      // tiles from the origin
)

// ErrTooLarge is the error for too many bytes.
var ErrTooLarge = fmt.Errorf("the map and its files are larger than %d MiB", MaxBytes>>20)

var (
	errTooManyObjects = fmt.Errorf("the map has more than %d objects", MaxObjects)
	errTooManyParts   = fmt.Errorf("the map has more than %d elements, points or properties", MaxParts)
)

func errTooManyCells(most int) error {
	return fmt.Errorf("the tile layers hold more than %d cells", most)
}

func checkSize(what string, width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("%s is %dx%d tiles; each side must be from 1 to %d", what, width, height, MaxSide)
	}
	return nil
}

// A map grows as it is written, with its layout, its escapes and its copies of files. One that outgrows
// MaxBytes or MaxParts in this way begins with overgrownHeader, and may be so many times as large.
const (
	overgrownHeader = xml.Header + "<!-- Saved by Offguard, with copies of the files that it needs. -->\n"
	overgrowth      = 2
)

// cost is a running total, against the limits.
type cost struct{ bytes, parts int }

// credit returns what a map's cost starts at.
func credit(source []byte) cost {
	if bytes.HasPrefix(source, []byte(overgrownHeader)) {
		return cost{(1 - overgrowth) * MaxBytes, (1 - overgrowth) * MaxParts}
	}
	return cost{}
}

func (c *cost) spend(bytes, parts int) error {
	switch c.bytes, c.parts = c.bytes+bytes, c.parts+parts; {
	case c.bytes > MaxBytes:
		return ErrTooLarge
	case c.parts > MaxParts:
		return errTooManyParts
	}
	return nil
}

// add counts a file, before memory is spent on its parts.
func (c *cost) add(source []byte) error {
	if bytes.Count(source, []byte("<object ")) > MaxObjects {
		return errTooManyObjects
	}
	return c.spend(len(source), countParts(source))
}

// countParts estimates a file's XML elements or JSON values, other than cells.
func countParts(source []byte) (parts int) {
	if bytes.HasPrefix(content(source), []byte("<")) {
		_, tags, _ := bytes.Cut(source, []byte("<"))
		for tag := range bytes.SplitSeq(tags, []byte("<")) {
			if is := func(start string) bool { return bytes.HasPrefix(tag, []byte(start)) }; !is("/") && !is("?") && !is("tile gid") && !is("tile/>") && !is("tile />") {
				parts++
			}
		}
		return parts
	}
	for rest := range bytes.SplitSeq(source, []byte(`"data"`)) {
		parts += bytes.Count(bytes.TrimLeft(rest, ":[0123456789, \t\r\n"), []byte(","))
	}
	return parts
}

// addObject counts an object with all that it inherits, since every use of a template or a tile costs anew.
func (c *cost) addObject(o Object) error {
	letters, parts := len(o.Name)+len(o.Class)+len(o.Layer)+len(o.Text), 1
	if o.Shape.IsPath() {
		parts = len(o.Points)
	}
	for name, value := range o.Properties {
		more, text := weigh(o.Declared[name].Members)
		letters, parts = letters+len(name)+len(value)+text, parts+1+more
	}
	return c.spend(letters, parts)
}

// weigh counts properties, their members included, and the bytes of their text.
func weigh(list []Property) (parts, letters int) {
	for _, p := range list {
		inner, text := weigh(p.Members)
		parts, letters = parts+1+inner, letters+text+len(p.Name)+len(p.Value)
	}
	return parts, letters
}

// measure finds whether m is overgrown, and returns the error that [Parse] would give for its size.
func (m *Map) measure() error {
	var objects cost
	for _, o := range m.Objects {
		if err := objects.addObject(o); err != nil {
			return err
		}
	}
	parts := 0
	for name, text := range m.Extras {
		if strings.HasPrefix(name, filePrefix) {
			parts += countParts([]byte(text))
		}
	}
	check := func() error {
		written := m.TMX()
		spent := credit(written)
		return cmp.Or(spent.spend(0, parts), spent.add(written))
	}
	if m.overgrown = false; check() == nil {
		return nil
	}
	m.overgrown = true
	return check()
}

package tiled

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// grain is the number of steps to a tile in a normal object. A power of two
// keeps every sum and every conversion to pixels exact.
const grain = 4096

// Normal returns a copy of o that [Map.TMX] and [Parse] give back unchanged:
// its points are whole 4,096ths of a tile, a box is upright and has two
// corners, and its text holds only what XML can.
func (o Object) Normal() (Object, error) {
	switch {
	case o.Shape > Polygon:
		return o, fmt.Errorf("unknown shape %d", o.Shape)
	case len(o.Points) == 0:
		return o, errors.New("it has no position")
	case slices.ContainsFunc(o.Points, func(p Point) bool { return !p.inRange() }):
		return o, errors.New("its position is out of range")
	}
	o.Points = slices.Clone(o.Points)
	for i, p := range o.Points {
		o.Points[i] = Point{snap(p.X), snap(p.Y)}
	}
	if lo, hi := o.Bounds(); !o.Shape.IsPath() {
		o.Points = []Point{lo, hi}
		if lo == hi || o.Shape == Dot {
			o.Shape, o.Points = Dot, o.Points[:1]
		}
	}
	o.Class, o.Name, o.Layer, o.Text = strings.TrimSpace(clean(o.Class)), clean(o.Name), clean(o.Layer), clean(o.Text)
	o.PropertySet = o.PropertySet.Normal()
	return o, nil
}

// Normal returns a copy of s that [Map.TMX] and [Parse] give back unchanged.
func (s PropertySet) Normal() PropertySet { return index(s.List()) }

func snap(tiles float64) float64 { return float64(int64(math.Round(tiles*grain))) / grain }

// clean replaces the characters that XML cannot hold.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return utf8.RuneError
		}
		return r
	}, text)
}

// Generous allowances for the size of [Map.TMX].
const (
	bytesPerPart    = 68
	bytesPerLetter  = len("&#34;")
	partsPerObject  = 5 // itself, its layer, its shape, its text and its list of properties
	partsInEveryMap = 16
)

// CheckLimits returns an error if [Parse] might refuse m's [Map.TMX] for its size.
func (m *Map) CheckLimits() error {
	if err := checkSize("the map", m.Width, m.Height); err != nil {
		return err
	}
	if len(m.Objects) > MaxObjects {
		return errTooManyObjects
	}
	parts, letters := weigh(m.List())
	parts += partsInEveryMap
	for _, o := range m.Objects {
		more, text := weigh(o.List())
		parts += partsPerObject + len(o.Points) + more
		letters += text + len(o.Class) + len(o.Name) + len(o.Layer) + len(o.Text)
	}
	if parts*bytesPerPart+letters*bytesPerLetter+len("0,")*len(m.Filled) > MaxBytes {
		return errTooLarge
	}
	return nil
}

// weigh counts the XML elements and the bytes of text in a list of properties.
func weigh(list []Property) (parts, letters int) {
	for _, p := range list {
		inner, text := weigh(p.Members)
		parts += 1 + min(inner, 1) + inner
		letters += text + len(p.Name) + len(p.Type) + len(p.Custom) + len(p.Value)
	}
	return parts, letters
}

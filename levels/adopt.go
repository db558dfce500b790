package levels

import (
	"cmp"
	"math"
	"slices"

	"offguard/levels/tiled"
)

const (
	wallLayer   = "walls"
	objectLayer = "objects"
	maxObjectID = math.MaxInt32 / 2 // Tiled's IDs have 32 bits, and it needs room for more
)

// adopt builds a level from a map that was just read or drawn. It has this name, unless the map has its own.
func adopt(d *tiled.Draft, name string) (level *Level, err error) {
	if ids := freshIDs(d.Objects); ids != nil {
		if _, err := build(&d.Map); err != nil { // errors must give the IDs that the file has
			return nil, err
		}
		for i, o := range d.Objects {
			if o.ID = ids[i]; o.ID == 0 {
				continue
			}
			if d.Objects[i], err = d.Settle(o, nil, nil); err != nil {
				return nil, &ObjectError{o.ID, "", err}
			}
		}
	}
	return finish(d, name)
}

func finish(d *tiled.Draft, name string) (*Level, error) {
	m, err := d.Finish()
	if err != nil {
		return nil, err
	}
	level, err := build(m)
	if err != nil {
		return nil, err
	}
	level.source, level.Name = m, cmp.Or(m.Extras[nameKey], name)
	if level.Name != name {
		level.fileName = name
	}
	return level, checkName(m.Extras[nameKey])
}

// freshIDs returns a new ID, by its index, for each object that lacks one of its own, as in a map written
// by hand, or nil if none does. Paths have the first claim to a shared ID, because guards refer to them.
func freshIDs(objects []Object) map[int]int {
	taken := map[int]bool{}
	var lacking []int
	for _, paths := range []bool{true, false} {
		for i, o := range objects {
			switch {
			case o.Shape.IsPath() != paths:
			case o.ID < 1 || o.ID > maxObjectID || taken[o.ID]:
				lacking = append(lacking, i)
			default:
				taken[o.ID] = true
			}
		}
	}
	if lacking == nil {
		return nil
	}
	slices.Sort(lacking)
	ids, id := map[int]int{}, 1
	for _, i := range lacking {
		for taken[id] {
			id++
		}
		ids[i], taken[id] = id, true
	}
	return ids
}

// DrawnGuards returns the guards of the level's map, whatever has been done to Guards since.
func (l *Level) DrawnGuards() ([]Guard, error) {
	drawn, err := build(l.source)
	if err != nil {
		return nil, err
	}
	return drawn.Guards, nil
}

// TMX returns the level as one Tiled map, with all that its author put in it and a
// copy of each other file that the game needs. [Parse] reads it back to an equal Level.
func (l *Level) TMX() []byte { return l.source.TMX() }

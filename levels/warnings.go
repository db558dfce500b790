package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// Warning is something in a level or its trees that loads, but is unlikely to be what its author meant.
type Warning struct {
	Object int    // the ID of the object that it is about, or 0 if it has no place on the map
	Class  string // that object's
	At     geom.Vec
	Cause  string
	// Unwinnable is true if the level cannot be won until this is mended.
	Unwinnable bool
}

// String gives the object and the cause, as the loader's errors do.
func (w Warning) String() string {
	if w.Object == 0 {
		return w.Cause
	}
	return about(w.Object, w.Class, w.Cause)
}

// Warnings works out what looks wrong with the map, the gravest first.
func (l *Level) Warnings() []Warning {
	f := l.regions()
	return slices.Concat(l.outOfReach(f), l.unclassed(), l.keyless(), l.cutOffRoutes(f))
}

// Winnable reports whether the player can reach the loot and the exit, whatever keys that takes.
func (l *Level) Winnable() bool { return l.outOfReach(l.regions()) == nil }

// placeOf returns where an object is, or the nearest place in range.
func placeOf(o Object) geom.Vec { return vecOf(o.Centre()) }

// vecOf clamps, which keeps a far-off point from overflowing back onto the map.
func vecOf(p tiled.Point) geom.Vec {
	length := func(tiles float64) geom.Length { return geom.FromTiles(min(max(tiles, -1), tiled.MaxSide)) }
	return geom.Vec{X: length(p.X), Y: length(p.Y)}
}

func (l *Level) outOfReach(f *flood) (warnings []Warning) {
	for _, o := range l.Objects() {
		if at := placeOf(o); (Is(o, "loot") || Is(o, "exit")) && f.at(at) != playersRegion {
			x, y := at.Cell()
			warnings = append(warnings, Warning{o.ID, strings.ToLower(o.Class), at, fmt.Sprintf("the player cannot reach tile %d,%d", x, y), true})
		}
	}
	return warnings
}

// unclassed finds the notes that have a class's name in the wrong field.
func (l *Level) unclassed() (warnings []Warning) {
	for _, o := range l.Objects() {
		if o.Class != "" || o.Text != "" {
			continue
		}
		for _, field := range [][2]string{{"name", o.Name}, {`property "class"`, o.Properties["class"]}, {`property "type"`, o.Properties["type"]}} {
			meant := strings.ToLower(strings.Trim(field[1], " _-#0123456789"))
			if _, known := classes[meant]; known {
				cause := fmt.Sprintf("its %s is %.40q, but it has no class and so is ignored; set its Class to %s", field[0], field[1], meant)
				warnings = append(warnings, Warning{Object: o.ID, At: placeOf(o), Cause: cause})
				break
			}
		}
	}
	return warnings
}

func (l *Level) keyless() (warnings []Warning) {
	present := map[Key]bool{}
	for _, p := range l.Pickups {
		present[p.Key] = true
	}
	for _, g := range l.Guards {
		present[g.Key] = true
	}
	for _, door := range l.lockedOut() {
		cause := fmt.Sprintf("its lock is %s, and no pickup or guard has the %[1]s key", door.Lock)
		if present[door.Lock] {
			cause = fmt.Sprintf("its lock is %s, and every %[1]s key is behind a lock that the player cannot open, or out of his reach", door.Lock)
		}
		warnings = append(warnings, Warning{Object: door.Object, Class: "door", At: door.Centre(), Cause: cause})
	}
	return warnings
}

func (l *Level) cutOffRoutes(f *flood) (warnings []Warning) {
	type walk struct {
		route  *geom.Vec // many guards may share a long one
		region int32
	}
	firstCutOff := map[walk]int{} // the number of a point, or -1
	for _, g := range l.Guards {
		if len(g.Route) == 0 || g.Object == 0 {
			continue
		}
		w := walk{&g.Route[0], f.at(g.Pos)}
		if firstCutOff[w] == 0 {
			firstCutOff[w] = cmp.Or(1+slices.IndexFunc(g.Route, func(p geom.Vec) bool { return f.at(p) != w.region }), -1)
		}
		if number := firstCutOff[w]; number > 0 {
			x, y := g.Route[number-1].Cell()
			cause := fmt.Sprintf("he cannot reach point %d of his route, at tile %d,%d", number, x, y)
			warnings = append(warnings, Warning{Object: g.Object, Class: "guard", At: g.Route[number-1], Cause: cause})
		}
	}
	return warnings
}

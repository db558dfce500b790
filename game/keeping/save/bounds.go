package save

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// farthest bounds each axis of any vector: past every map, and short of overflow.
const farthest = int64(4 * tiled.MaxSide * geom.Tile)

// bounds hold, by field name, the numbers on which the game spends time or memory in proportion.
// Each is far above what play can reach. A wrong index needs none: it panics, which is caught.
var bounds = map[string]int64{
	"Velocity": int64(2 * geom.Tile),
	"Knock":    int64(2 * geom.Tile),
	"Radius":   int64(128 * geom.Tile),
	"Reach":    int64(128 * geom.Tile),
	"Health":   100,
	"Stock":    10_000,
}

func runInRange(run *sim.Sim) error {
	w, tuning := run.World, run.Tuning()
	for _, knob := range guard.Knobs {
		if err := tuning.Set(knob.Name, strconv.Itoa(*knob.In(&tuning))); err != nil {
			return fmt.Errorf("%w: %w", ErrCorrupt, err)
		}
	}
	for id := range w.Bodies {
		if body := &w.Bodies[id]; uint(body.Hideout) > uint(len(w.Level().Hideouts)) || int(body.Key) >= len(levels.KeyNames) {
			return fmt.Errorf("%w: %s has a hiding place or a key that does not exist", ErrCorrupt, world.BodyID(id))
		}
	}
	for _, g := range run.Guards {
		if err := inRange(g, g.Commands()); err != nil {
			return err
		}
	}
	return inRange(w)
}

// inRange refuses plain data that holds a number beyond its bound.
func inRange(values ...any) error {
	if place, found := beyond(reflect.ValueOf(values), 0); found {
		return fmt.Errorf("%w: %s is out of range", ErrCorrupt, place[1:])
	}
	return nil
}

// beyond finds a number in v that is further from zero than its bound, or than limit unless that is 0.
func beyond(v reflect.Value, limit int64) (place string, found bool) {
	switch kind := v.Kind(); {
	case v.CanInt():
		return "", limit != 0 && (v.Int() > limit || v.Int() < -limit)
	case kind == reflect.Pointer || kind == reflect.Interface:
		return beyond(v.Elem(), limit)
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; i < v.Len() && !found; i++ {
			place, found = beyond(v.Index(i), limit)
		}
	case kind == reflect.Struct:
		if limit == 0 && v.Type() == reflect.TypeFor[geom.Vec]() {
			limit = farthest
		}
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() {
				name := v.Type().Field(i).Name
				if place, found = beyond(field, cmp.Or(bounds[name], limit)); found {
					return "." + name + place, true
				}
			}
		}
	}
	return place, found
}

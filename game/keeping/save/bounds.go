package save

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"sync"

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
	for _, value := range values {
		v := reflect.ValueOf(value)
		if beyond := searchFor(v.Type(), 0); beyond != nil {
			if place, found := beyond(v); found {
				return fmt.Errorf("%w: %s is out of range", ErrCorrupt, place[1:])
			}
		}
	}
	return nil
}

// search finds a number in a value that is further from zero than its bound.
type search func(reflect.Value) (place string, found bool)

type searched struct {
	of    reflect.Type // embedded, it would have the linker keep every method of every type
	limit int64
}

var searches sync.Map // of searched to search

// searchFor returns nil for a type that has no bounded number. limit, unless it is 0, is for those with no bound of their own.
func searchFor(t reflect.Type, limit int64) search {
	known, ok := searches.Load(searched{t, limit})
	if !ok {
		known, _ = searches.LoadOrStore(searched{t, limit}, newSearch(t, limit))
	}
	return known.(search)
}

func newSearch(t reflect.Type, limit int64) search {
	switch kind := t.Kind(); {
	case reflect.Zero(t).CanInt() && limit != 0:
		return func(v reflect.Value) (string, bool) { return "", v.Int() > limit || v.Int() < -limit }
	case kind == reflect.Struct:
		return searchFields(t, limit)
	case kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Array:
		return nil
	}
	within := searchFor(t.Elem(), limit)
	if within == nil {
		return nil
	}
	return func(v reflect.Value) (place string, found bool) {
		if v.Kind() == reflect.Pointer {
			if v.IsNil() {
				return "", false
			}
			return within(v.Elem())
		}
		for i := 0; i < v.Len() && !found; i++ {
			place, found = within(v.Index(i))
		}
		return place, found
	}
}

func searchFields(t reflect.Type, limit int64) search {
	type part struct {
		index  int
		within search
	}
	var parts []part
	if limit == 0 && t == reflect.TypeFor[geom.Vec]() {
		limit = farthest
	}
	for i := range t.NumField() {
		if field := t.Field(i); field.IsExported() {
			if within := searchFor(field.Type, cmp.Or(bounds[field.Name], limit)); within != nil {
				parts = append(parts, part{i, within})
			}
		}
	}
	if parts == nil {
		return nil
	}
	return func(v reflect.Value) (string, bool) {
		for _, p := range parts {
			if place, found := p.within(v.Field(p.index)); found {
				return "." + t.Field(p.index).Name + place, true
			}
		}
		return "", false
	}
}

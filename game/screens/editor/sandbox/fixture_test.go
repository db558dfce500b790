package sandbox_test

import (
	"reflect"
	"slices"
	"testing"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/levels/geom"
)

// fixture is a sandbox over a level that nobody is playing. It has a room of
// 20 by 12 tiles, with the player at 10,6, the loot at 15,3 and the exit at 5,9.
type fixture struct {
	*sandbox.Sandbox
	t       *testing.T
	level   *levels.Level
	walkers []sandbox.Walker
	applied int
}

type host struct{ *fixture }

func (h host) Level() *levels.Level      { return h.level }
func (h host) Walkers() []sandbox.Walker { return h.walkers }
func (h host) GuardKinds() []string      { return levels.GuardKinds }
func (h host) Trees() []string           { return []string{"search.xml"} }

func (h host) Apply(edit levels.Edit) error {
	next, _, err := h.level.Edited(edit)
	if err == nil {
		h.level, h.applied = next, h.applied+1
	}
	return err
}

func newFixture(t *testing.T) *fixture {
	d := &fixture{t: t}
	var err error
	d.level, err = levels.Blank("fixture", 20, 12)
	d.must(err)
	d.Sandbox = sandbox.New(host{d})
	return d
}

func (d *fixture) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *fixture) want(got, want any) {
	d.t.Helper()
	if !reflect.DeepEqual(got, want) {
		d.t.Errorf("got %+v; want %+v", got, want)
	}
}

// take takes up a tool and, if one is named, a kind.
func (d *fixture) take(name string, kind ...string) {
	d.Use(sandbox.Tools[slices.IndexFunc(sandbox.Tools, func(t *sandbox.Tool) bool { return t.Name == name })])
	for _, name := range kind {
		d.Choose(slices.IndexFunc(d.Tool().Kinds, func(k sandbox.Kind) bool { return k.Name == name }))
	}
}

// try presses on the first of some tiles, given as pairs, and lets go on the last.
func (d *fixture) try(tiles ...int) error {
	for i := 0; i < len(tiles); i += 2 {
		if d.Point(geom.Centre(tiles[i], tiles[i+1])); i == 0 {
			d.Press()
		}
	}
	return d.Release()
}

func (d *fixture) drag(tiles ...int) {
	d.t.Helper()
	d.must(d.try(tiles...))
}

func (d *fixture) click(tiles ...int) {
	d.t.Helper()
	for tile := range slices.Chunk(tiles, 2) {
		d.drag(tile...)
	}
}

// walls counts those inside the room.
func (d *fixture) walls() (count int) {
	for _, tile := range d.level.Tiles {
		if tile.Wall {
			count++
		}
	}
	return count - (20*12 - 18*10)
}

func places(tiles ...int) (list []geom.Vec) {
	for tile := range slices.Chunk(tiles, 2) {
		list = append(list, geom.Centre(tile[0], tile[1]))
	}
	return list
}

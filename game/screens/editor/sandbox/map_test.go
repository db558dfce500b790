package sandbox_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"offguard/levels/geom"
)

func TestAResizeMovesTheOuterWallAndCanBeUndone(t *testing.T) {
	d := newFixture(t)
	before := d.level.TMX()
	d.must(d.SetMap("@map.width", " 30 "))
	d.must(d.SetMap("@map.down", "true"))
	d.must(d.SetMap("@map.height", "15"))
	d.want([]any{d.level.Bounds(), d.level.Player}, []any{image.Rect(0, 0, 30, 15), geom.Centre(10, 9)})
	for i, tile := range d.level.Tiles {
		if p := image.Pt(i%30, i/30); tile.Wall == p.In(d.level.Bounds().Inset(1)) {
			t.Fatalf("tile %v is %+v", p, tile)
		}
	}
	d.must(d.Undo())
	d.must(d.Undo())
	d.want(string(d.level.TMX()), string(before))
}

func TestAMapShrinksOverFloorsButNotOverThings(t *testing.T) {
	d := newFixture(t)
	d.take("Floor", "grass")
	d.drag(18, 2, 18, 4)
	d.drag(14, 8, 18, 8)
	d.must(d.SetMap("@map.width", "17"))
	for value, want := range map[string]string{"16": "The loot would not work: it is inside a wall", "12": "The loot would not work: it is outside", "wide": "whole number", "2000": "to 1024"} {
		if err := d.SetMap("@map.width", value); !strings.Contains(fmt.Sprint(err), want) || d.level.Width != 17 {
			t.Errorf("a width of %s gave %v", value, err)
		}
	}
}

func TestAMapIsRenamedButNotToNothing(t *testing.T) {
	d := newFixture(t)
	d.must(d.SetMap("@map.name", " My keep "))
	d.want(fmt.Sprint(d.SetMap("@map.name", " ")), "a map needs a name")
	d.want(d.MapFields()[0].Value, "My keep")
	d.must(d.Undo())
	d.want(d.level.Name, "fixture")
}

package sandbox_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestAQuickStrokeLeavesNoChinkAndIsOneUndo(t *testing.T) {
	d := newFixture(t)
	d.take("Wall")
	d.drag(2, 2, 5, 4, 7, 4)
	d.want([]int{d.walls(), d.applied}, []int{8, 1})
	d.must(d.Undo())
	d.want([]any{d.walls(), d.CanUndo()}, []any{0, false})
	d.must(d.Redo())
	d.want([]any{d.walls(), d.CanRedo()}, []any{8, false})
}

func TestWallsFlowRoundThePlayerAndARoomRoundHimGetsADoorway(t *testing.T) {
	d := newFixture(t)
	d.take("Wall")
	d.drag(9, 6, 11, 6)
	d.want(d.walls(), 2)
	d.must(d.Undo())
	d.Brush = sandbox.Outline
	d.drag(8, 4, 12, 8)
	d.want(d.walls(), 16-2)

	d.take("Door", "iron")
	d.click(10, 8, 10, 8)
	d.want([]any{len(d.level.Doors), d.level.Doors[0].Tiles, d.level.Doors[0].Lock}, []any{1, image.Rect(9, 8, 11, 9), levels.Iron})
	d.take("Erase")
	d.click(8, 8)
	d.want([]int{d.walls(), len(d.level.Doors)}, []int{13, 0})
}

func TestARefusalIsShownBeforehandInPlainWordsAndChangesNothing(t *testing.T) {
	d := newFixture(t)
	for _, c := range []struct {
		tool  string
		tiles []int
		want  string
	}{
		{"Guard", []int{0, 3}, "This swordsman would not work: it is inside a wall at tile 0,3"},
		{"Route", []int{0, 3}, "This route would not work: point 1: it is inside a wall at tile 0,3"},
		{"Hideout", []int{0, 3}, "The barrel would be inside a wall"},
		{"Hideout", []int{5, 9}, "The exit would not work: it is inside the barrel at tile 5,9"},
		{"Door", []int{7, 5}, "This door would not work: tile 7,5 is not in a gap between walls at most 6 tiles apart"},
		{"Raft", []int{7, 5}, "A raft needs water; lay some with the Floor tool"},
		{"Erase", []int{15, 3}, "A level needs its loot, but you can move it"},
	} {
		d.take(c.tool)
		if d.Point(geom.Centre(c.tiles[0], c.tiles[1])); len(c.tiles) == 2 {
			d.want(fmt.Sprint(d.Proposal().Err), c.want)
		}
		d.want(fmt.Sprint(d.try(c.tiles...)), c.want)
	}
	d.want(d.applied, 0)
}

func TestARouteIsDrawnFromAGuardReshapedAndDeleted(t *testing.T) {
	d := newFixture(t)
	d.take("Guard", "archer")
	d.click(2, 2)
	d.take("Lamp") // which drops the selection
	d.take("Route")
	d.click(2, 2, 8, 2, 9, 9)
	d.must(d.Undo())
	d.click(8, 6, 2, 2)
	guard := func() levels.Guard { return d.level.Guards[0] }
	d.want([]any{guard().Kind, guard().Route, guard().Loop}, []any{"archer", places(2, 2, 8, 2, 8, 6), true})

	d.take("Select")
	d.drag(5, 2, 5, 1) // the ring between the first two points
	d.drag(8, 6, 7, 7)
	d.want(guard().Route, places(2, 2, 5, 1, 8, 2, 7, 7))
	d.click(8, 2)
	d.must(d.Delete())
	d.must(d.Set(d.Fields()[0].Key, "false"))
	d.want([]any{guard().Route, guard().Loop}, []any{places(2, 2, 5, 1, 7, 7), false})
	d.must(d.Delete())
	d.want(len(guard().Route), 0)
}

func TestAGuardIsTurnedByADragAndTakesTheRouteHeIsPutOn(t *testing.T) {
	d := newFixture(t)
	d.take("Route")
	d.click(2, 2, 8, 2, 8, 2)
	d.take("Guard")
	d.drag(5, 2, 3, 2)
	g := d.level.Guards[0]
	d.want([]any{g.Pos, g.Facing, g.Route, g.Loop}, []any{geom.Centre(5, 2), geom.West, places(2, 2, 8, 2), false})
}

func TestAGuardIsPickedWhereHeHasWalkedTo(t *testing.T) {
	d := newFixture(t)
	d.take("Guard")
	d.click(2, 2)
	d.walkers = []sandbox.Walker{{Object: d.level.Guards[0].Object, Pos: geom.Centre(12, 9)}}
	d.take("Select")
	d.drag(12, 9, 14, 9)
	d.want(d.level.Guards[0].Pos, geom.Centre(14, 9))
	d.must(d.Set("calm/patrol", "search.xml"))
	d.want(d.level.Guards[0].Trees, map[string]string{"patrol": "search.xml"})
	d.must(d.Set("kind", "hound"))
	d.want(slices.ContainsFunc(d.Fields(), func(f sandbox.Field) bool { return f.Key == "calm/patrol" && f.Value == "search.xml" }), true)
}

func TestAPropIsSizedMovedCopiedAndSweptAway(t *testing.T) {
	d := newFixture(t)
	d.take("Prop", "table")
	d.drag(3, 3, 2, 2)
	d.take("Select")
	d.Point(geom.Vec{X: 4 * geom.Tile, Y: 4 * geom.Tile})
	d.Press()
	d.Point(geom.Centre(4, 2))
	d.must(d.Release())
	d.drag(3, 2, 3, 4)
	d.must(d.Duplicate())
	d.want(d.level.Props, []levels.Prop{{Kind: "table", Tiles: image.Rect(2, 4, 5, 5)}, {Kind: "table", Tiles: image.Rect(5, 4, 8, 5)}})
	d.take("Erase")
	d.drag(1, 4, 10, 4, 10, 6)
	d.want(len(d.level.Objects()), 3)
}

func TestARaftFitsItselfFromShoreToShore(t *testing.T) {
	for _, x := range []int{2, 5, 8} {
		d := newFixture(t)
		d.take("Floor", "water")
		d.Brush = sandbox.Box
		d.drag(2, 2, 8, 4)
		d.take("Raft", "across")
		d.click(x, 3)
		d.want(d.level.Platforms[0].Docks, [2]image.Rectangle{image.Rect(2, 2, 5, 5), image.Rect(6, 2, 9, 5)})
	}
}

func TestEveryKindCanBeMadeAndEveryOptionChosen(t *testing.T) {
	for _, tool := range sandbox.Tools[2:] {
		for i, kind := range tool.Kinds {
			if tool.Paints || tool == sandbox.Route || tool.Name == "Raft" || tool.Name == "Door" {
				continue // these need more than a click on open ground
			}
			d := newFixture(t)
			d.take(tool.Name, kind.Name)
			d.click(3, 3)
			d.want(d.applied, 1)
			if i > 0 && tool.Name == "Prop" {
				continue
			}
			for _, f := range d.Fields() {
				for _, option := range f.Options {
					d.must(d.Set(f.Key, option.Value))
					d.must(d.Undo())
					d.must(d.Redo())
				}
				d.must(d.Set(f.Key, f.Value))
			}
		}
	}
}

func TestUndoKeepsItsPlaceWhenTimeIsRewound(t *testing.T) {
	d := newFixture(t)
	d.take("Wall")
	d.click(2, 2)
	earlier := d.level
	d.click(3, 3, 4, 4)
	d.level = earlier
	d.must(d.Redo())
	d.want(d.walls(), 2)
	var err error
	d.level, err = levels.Blank("other", 9, 9)
	d.must(err)
	d.want([]bool{d.CanUndo(), d.CanRedo()}, []bool{false, false})
}

func TestWhateverIsDoneCanAllBeUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		d := newFixture(t)
		first := string(d.level.TMX())
		for range 25 {
			if tool := rapid.SampledFrom(sandbox.Tools).Draw(r, "tool"); rapid.Bool().Draw(r, "swap") {
				d.Use(tool)
				d.Choose(rapid.IntRange(0, len(tool.Kinds)-1).Draw(r, "kind"))
				d.Brush = sandbox.Brush(rapid.IntRange(0, 2).Draw(r, "brush"))
			}
			tiles := rapid.SliceOfN(rapid.IntRange(-1, 13), 4, 4).Draw(r, "tiles")
			actions := []func() error{
				func() error { return d.try(tiles...) }, func() error { return d.try(tiles[:2]...) }, d.Delete, d.Duplicate, d.FinishRoute, d.Undo,
			}
			if before := string(d.level.TMX()); actions[rapid.IntRange(0, len(actions)-1).Draw(r, "action")]() != nil && string(d.level.TMX()) != before {
				r.Fatal("a refused edit changed the level")
			}
		}
		last, undone := string(d.level.TMX()), 0
		for d.Use(sandbox.Select); d.CanUndo(); undone++ {
			d.must(d.Undo())
		}
		d.want(string(d.level.TMX()), first)
		for range undone {
			d.must(d.Redo())
		}
		d.want(string(d.level.TMX()), last)
	})
}

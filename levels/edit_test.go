package levels_test

import (
	"bytes"
	"encoding/json"
	"image"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

func mustOpen(t *testing.T, file string) *levels.Level {
	t.Helper()
	level, err := levels.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func openYard(t *testing.T) *levels.Level { return mustOpen(t, "testdata/yard.tmx") }

// edited applies an edit as a replay holds it.
func edited(t fataler, level *levels.Level, source string) (*levels.Level, levels.Edit, error) {
	t.Helper()
	var e levels.Edit
	if err := json.Unmarshal([]byte(source), &e); err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return level.Edited(e)
}

func TestEditsMeanWhatReplaysRecorded(t *testing.T) {
	level, _, err := edited(t, openYard(t), `{"op":"batch","edits":[
		{"op":"paint-walls","blocks":[[2,8,2,1]]},
		{"op":"erase-walls","blocks":[[4,3,1,1]]},
		{"op":"paint-floor","floor":"dirt","blocks":[[11,11,1,1]]},
		{"op":"paint-floor","floor":"grass","blocks":[[10,11,3,2]]},
		{"op":"add","object":{"class":"guard","shape":"point","points":[{"x":3.5,"y":11.5}],"properties":{"kind":"hound","route":"5"}}},
		{"op":"change","object":{"id":2,"class":"loot","shape":"point","points":[{"x":9.5,"y":4.5}]}},
		{"op":"delete","id":5}]}`)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []bool{level.At(3, 8).Wall, level.At(4, 3).Wall}, []bool{true, false})
	wantEqual(t, level.At(11, 11).Floor, levels.Grass)
	wantEqual(t, level.Loot, geom.Centre(9, 4))
	wantEqual(t, len(level.Objects()), 7) // the hidden dirt is gone
	for i, id := range []int{4, 9} {
		if g := level.Guards[i]; g.Object != id || g.Route != nil {
			t.Errorf("guard %d is %+v; want object %d, freed from his route", i, g, id)
		}
	}
}

func TestABadEditIsRefusedWithItsCause(t *testing.T) {
	const lamp = `"class":"lamp","shape":"point","points":[{"x":2,"y":2}]`
	yard := openYard(t)
	for source, want := range map[string]string{
		`{}`:                       `unknown edit ""`,
		`{"op":"add"}`:             "needs an object",
		`{"op":"delete","id":1}`:   "the level has no player",
		`{"op":"delete","id":99}`:  "the level has no object 99",
		`{"op":"add","object":{}}`: "object 7: it has no position",
		`{"op":"batch","edits":[{"op":"batch"}]}`: "cannot hold another",

		`{"op":"paint-walls","blocks":[[2,1,1,1]]}`:                 "it is inside a wall at tile 2,1",
		`{"op":"resize","blocks":[[0,0,10,14]]}`:                    "object 3 (exit): it is outside the map",
		`{"op":"resize","blocks":[[0,0,1025,14]]}`:                  "each side must be from 1 to 1024",
		`{"op":"resize"}`:                                           "needs one block",
		`{"op":"rename","name":"two\nlines"}`:                       "must be one line",
		`{"op":"rename","name":"` + strings.Repeat("a", 256) + `"}`: "at most 255 bytes",
		`{"op":"paint-walls","blocks":[[2,8,1,1]],"tiles":"AAAA"}`:  "do not fit",
		`{"op":"add","object":{"source":"<map/>",` + lamp + `}}`:    "its source is not an object",
		`{"op":"batch","edits":[{"op":"resize","blocks":[[0,0,21,14]]},{"op":"resize","blocks":[[0,0,22,14]]}]}`: "only once",
		`{"op":"paint-walls","blocks":[[1,1,9223372036854775807,1]]}`:                                            "not within the map",
		`{"op":"paint-floor","floor":"gras","blocks":[[1,1,1,1]]}`:                                               `did you mean "grass"?`,
		`{"op":"add","object":{"id":3,` + lamp + `}}`:                                                            "already has an object 3",
		`{"op":"add","order":8,"object":{` + lamp + `}}`:                                                         "cannot be number 8 of 7",
		`{"op":"add","object":{"points":[{"x":1e99,"y":0}]}}`:                                                    "out of range",

		`{"op":"batch","edits":[` + strings.Repeat(`{"op":"erase-walls"},`, 4096) + `{"op":"erase-walls"}]}`: "at most 4096 changes",
		`{"op":"add","object":{"name":"` + strings.Repeat("&", 13<<20) + `",` + lamp + `}}`:                  "larger than 32 MiB",
	} {
		if _, _, err := edited(t, yard, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v; want %s", source, err, want)
		}
	}
}

func anyTiles(t *rapid.T) []image.Point {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(3, 12).Draw(t, "x"), rapid.IntRange(2, 9).Draw(t, "y"))
	}), 0, 30).Draw(t, "tiles")
}

func anyEdit(t *rapid.T, level *levels.Level) levels.Edit {
	o := rapid.SampledFrom(level.Objects()).Draw(t, "object")
	e := levels.Edit{Op: rapid.SampledFrom([]levels.Op{
		levels.PaintWalls, levels.EraseWalls, levels.PaintFloor, levels.AddObject, levels.ChangeObject, levels.DeleteObject,
		levels.Rename, levels.Resize,
	}).Draw(t, "op"), ID: o.ID, Blocks: levels.Blocks(anyTiles(t))}
	e.Floor = rapid.SampledFrom([]string{"grass", "water", "planks"}).Draw(t, "floor")
	o = o.Moved(tiled.Point{X: rapid.Float64Range(-2, 2).Draw(t, "by")})
	o.Name = rapid.String().Draw(t, "name")
	o.PropertySet = levels.Set(o.PropertySet, "Own "+rapid.String().Draw(t, "key"), rapid.String().Draw(t, "value"))
	if e.Op == levels.AddObject {
		o.ID = 0
	}
	if rapid.Bool().Draw(t, "reshaped") {
		o.Shape = rapid.SampledFrom([]tiled.Shape{o.Shape, tiled.Rectangle, tiled.Ellipse, tiled.Dot, tiled.Polygon}).Draw(t, "shape")
		o.Points = append(o.Points, tiled.Point{X: 2.5, Y: 2.25})
		o.PropertySet = o.Without("kind")
	}
	if e.Object, e.Name = &o, o.Name; e.Op == levels.Resize {
		x, y := rapid.IntRange(-2, 1).Draw(t, "left"), rapid.IntRange(-2, 1).Draw(t, "top")
		e.Blocks = []levels.Block{{x, y, level.Width - x + rapid.IntRange(-1, 1).Draw(t, "wider"), level.Height - y}}
	}
	return e
}

func TestAnyEditCanBeSavedUndoneAndRedone(t *testing.T) {
	starts := []*levels.Level{openYard(t), mustOpen(t, "testdata/project/maps/rich.tmx")}
	rapid.Check(t, func(t *rapid.T) {
		level := rapid.SampledFrom(starts).Draw(t, "level")
		for range 6 {
			before := level.TMX()
			next, undo, err := level.Edited(levels.Edit{Op: levels.Batch, Edits: []levels.Edit{anyEdit(t, level), anyEdit(t, level)}})
			if !bytes.Equal(level.TMX(), before) {
				t.Fatal("the edit changed its receiver")
			}
			if err != nil {
				continue
			}
			wantRoundTrip(t, next)
			recorded, err := json.Marshal(undo)
			if err != nil {
				t.Fatal(err)
			}
			back, redo, err := edited(t, next, string(recorded))
			if err != nil || !reflect.DeepEqual(back, level) {
				t.Fatalf("%s does not undo the edit: %v", recorded, err)
			}
			if level, _, err = back.Edited(redo); err != nil || !reflect.DeepEqual(level, next) {
				t.Fatalf("redoing gives another level: %v", err)
			}
		}
	})
}

func TestBlocksCoverEachTileOnceAndJoinRows(t *testing.T) {
	wantEqual(t, levels.Blocks([]image.Point{{2, 4}, {1, 3}, {2, 3}, {1, 4}, {1, 3}}), []levels.Block{{1, 3, 2, 2}})
	rapid.Check(t, func(t *rapid.T) {
		tiles, want, got := anyTiles(t), map[image.Point]int{}, map[image.Point]int{}
		for _, p := range tiles {
			want[p] = 1
		}
		for _, b := range levels.Blocks(tiles) {
			for i := range b[2] * b[3] {
				got[image.Pt(b[0]+i%b[2], b[1]+i/b[2])]++
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v; want %v", got, want)
		}
	})
}

func FuzzAnyEditIsRefusedOrCanBeSavedAndUndone(f *testing.F) {
	f.Add(`{"op":"batch","edits":[{"op":"paint-walls","blocks":[[2,8,2,1]]},{"op":"delete","id":5}]}`)
	f.Add(`{"op":"paint-floor","floor":"water","blocks":[[10,8,3,2]]}`)
	f.Add(`{"op":"change","object":{"id":5,"class":"route","shape":"polyline","points":[{"x":2,"y":2},{"x":3.1,"y":2}]}}`)
	f.Add(`{"op":"add","order":2,"object":{"id":40,"text":"hi","layer":"notes","shape":"ellipse","points":[{"x":-1,"y":2},{"x":3,"y":1}],
		"properties":{"a":"4"},"declared":{"a":{"name":"A","type":"object","members":[{"name":"b","value":"c"}]}}}}`)
	yard, err := levels.Open("testdata/yard.tmx")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, source string) {
		var e levels.Edit
		if json.Unmarshal([]byte(source), &e) != nil {
			return
		}
		if next, undo, err := yard.Edited(e); err == nil {
			wantRoundTrip(t, next)
			if back, _, err := next.Edited(undo); err != nil || !reflect.DeepEqual(back, yard) {
				t.Errorf("it cannot be undone: %v", err)
			}
		}
	})
}

package levels_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/heist"
)

// exported returns a level without its source, which differs with the file.
func exported(level *levels.Level) *levels.Level {
	from, to := reflect.ValueOf(level).Elem(), new(levels.Level)
	for field, value := range from.Fields() {
		if field.IsExported() {
			reflect.ValueOf(to).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	return to
}

func TestEveryFormOfTheYardIsTheSameLevel(t *testing.T) {
	yard, err := levels.Read(os.DirFS("testdata"), "yard.tmx")
	if err != nil {
		t.Fatal(err)
	}
	if !yard.At(4, 3).Wall || yard.At(3, 4).Wall {
		t.Error("the yard's walls are misplaced")
	}
	want := &levels.Level{
		Width: 20, Height: 14, Tiles: yard.Tiles,
		Player: geom.Centre(1, 12), Loot: geom.Centre(8, 4), Exit: geom.Centre(18, 12),
		Covers: []geom.Vec{geom.Centre(16, 9)},
		Guards: []levels.Guard{{
			Object: 4, Kind: "swordsman", Pos: geom.Centre(2, 1), Facing: geom.East, Loop: true,
			Route: []geom.Vec{geom.Centre(2, 1), geom.Centre(16, 1), geom.Centre(16, 6), geom.Centre(2, 6)},
		}},
	}
	files, _ := filepath.Glob("testdata/yard*.tm?")
	if len(files) < 10 {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		want.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		if got, err := levels.Open(file); err != nil || !reflect.DeepEqual(exported(got), want) {
			t.Errorf("%s gives %+v, %v; want %+v", file, got, err, want)
		}
	}
}

func TestEveryShippedLevelOpensByNameInAnyCase(t *testing.T) {
	if names := levels.Names(); !slices.Contains(names, "courtyard") || !slices.IsSorted(names) {
		t.Errorf("Names() = %v; want a sorted list with courtyard", names)
	}
	for _, name := range levels.Names() {
		if level, err := levels.Open(strings.ToUpper(name)); err != nil {
			t.Error(err)
		} else if level.Name != (heist.Heist{Seed: 1}).Or(name) {
			t.Errorf("%s is named %q", name, level.Name)
		}
	}
}

func TestAnUnknownLevelGetsASuggestionOrTheList(t *testing.T) {
	for name, want := range map[string]string{
		"cortyard": `no level or file is named "cortyard"; did you mean "courtyard"?`,
		"a/b.tmx":  `no level or file is named "a/b.tmx"; the levels are ` + strings.Join(levels.Names(), ", "),
		"testdata": "testdata: not a regular file",
	} {
		if _, err := levels.Open(name); err == nil || err.Error() != want {
			t.Errorf("got %v; want %s", err, want)
		}
	}
}

func TestAMapOnDiskReachesOnlyIntoItsFolderOrProject(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	must(os.CopyFS(folder, fstest.MapFS{
		"guard.tx":      {Data: []byte(`<template><object type="guard"/></template>`)},
		"maps/up.tmx":   {Data: []byte(hall(`<object id="9" template="../guard.tx" x="25" y="15"/>`))},
		"maps/link.tmx": {Data: []byte(hall(`<object id="9" template="link.tx" x="25" y="15"/>`))},
	}))
	if err := os.Symlink("../guard.tx", filepath.Join(folder, "maps", "link.tx")); err != nil {
		t.Skip(err)
	}
	files := []string{filepath.Join(folder, "maps", "up.tmx"), filepath.Join(folder, "maps", "link.tmx")}
	for _, file := range files {
		if _, err := levels.Open(file); err == nil || !strings.HasPrefix(err.Error(), file+": object 9: template") {
			t.Errorf("outside a project got %v; want the template refused", err)
		}
	}
	must(os.WriteFile(filepath.Join(folder, "keep.tiled-project"), nil, 0o600))
	for _, file := range files {
		_, err := levels.Open(file)
		must(err)
	}
}

func FuzzAnyFileGivesALevelOrOneLineOfError(f *testing.F) {
	files, _ := filepath.Glob("testdata/yard*.tm?")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source))
		f.Add(string(source[:len(source)/2]))
	}
	f.Add(hall(object(`type="prop" x="20" y="10" width="9" height="9" rotation="45"`, "kind", "well")))
	f.Add(hall(`<object id="1" x="3" width="9" height="2"><text>a</text><ellipse/><properties><property name="A" type="class">
		<properties><property name="b">c</property></properties></property></properties></object>`))
	f.Fuzz(func(t *testing.T, source string) {
		switch level, err := load(source); {
		case err != nil:
			if !strings.HasPrefix(err.Error(), "hall.tmx: ") || strings.ContainsAny(err.Error(), "\r\n") {
				t.Errorf("the error %q is not one line that names the file", err)
			}
		case level.At(level.Player.Cell()).Solid:
			t.Error("the player starts inside something solid")
		default:
			wantRoundTrip(t, level)
		}
	})
}

func TestAJSONMapMayHaveComments(t *testing.T) {
	plain, err := os.ReadFile("testdata/yard.tmj")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := levels.Parse("yard", []byte("// mine\n"+strings.Replace(string(plain), "{", "{ /* a yard */", 1))); err != nil {
		t.Error(err)
	}
}

func TestAMapInAnotherEncodingIsRefusedAndNotMisread(t *testing.T) {
	if _, err := levels.Parse("cour", []byte("{\"name\": \"entr\xe9e\"}")); err == nil || !strings.Contains(err.Error(), "UTF-8") {
		t.Errorf("it gave %v", err)
	}
}

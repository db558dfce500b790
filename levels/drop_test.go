package levels_test

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"offguard/levels"
)

// dropped returns the files of the test project, each under the name that place gives it, or left out for "".
func dropped(t *testing.T, place func(string) string) fstest.MapFS {
	t.Helper()
	files, project := fstest.MapFS{}, os.DirFS("testdata/project")
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && place(name) != "" {
			files[place(name)] = new(fstest.MapFile)
			files[place(name)].Data, err = fs.ReadFile(project, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAProjectOpensHoweverItIsDropped(t *testing.T) {
	want := mustOpen(t, "testdata/project/maps/rich.tmx")
	for layout, place := range map[string]func(string) string{
		"its folder":                       func(name string) string { return "my game/" + name },
		"what is in it":                    func(name string) string { return name },
		"each file":                        path.Base,
		"the map, and the rest in folders": func(name string) string { return strings.TrimPrefix(name, "maps/") },
	} {
		files := dropped(t, place)
		files["a.json"] = &fstest.MapFile{Data: []byte(`{"type":"tileset","tilewidth":16}`)}
		files[".git/old.tmx"], files["._rich.tmx"] = &fstest.MapFile{}, &fstest.MapFile{}
		level, others, err := levels.OpenDropped(files)
		if err != nil {
			t.Fatalf("%s: %v", layout, err)
		}
		wantEqual(t, []any{level.Props, level.Guards[0].Kind, len(others)}, []any{want.Props, "archer", 0})
		wantEqual(t, level.TreeFiles()[level.Guards[0].Trees["search"]], want.TreeFiles()["map/^/trees/lazy.xml"])
		wantRoundTrip(t, level)
	}
}

func TestOfSeveralMapsTheLatestLevelOpens(t *testing.T) {
	yard, err := os.ReadFile("testdata/yard.tmj")
	if err != nil {
		t.Fatal(err)
	}
	level, others, err := levels.OpenDropped(fstest.MapFS{
		"game/a.tmx":     {Data: []byte(hall()), ModTime: time.Unix(1, 0)},
		"game/b.json":    {Data: yard, ModTime: time.Unix(2, 0)},
		"game/rules.tmx": {Data: []byte(strings.Replace(hall(), `"walls"`, `"input"`, 1)), ModTime: time.Unix(3, 0)},
	})
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, append(others, level.Name), []string{"game/a.tmx", "b"})
}

func TestADropThatDoesNotOpenSaysWhy(t *testing.T) {
	only := func(keep string) fstest.MapFS {
		return dropped(t, func(name string) string {
			if path.Ext(name) == keep {
				return path.Base(name)
			}
			return ""
		})
	}
	if _, _, err := levels.OpenDropped(only(".xml")); !errors.Is(err, levels.ErrNoMap) {
		t.Errorf("trees alone gave %v", err)
	}
	const want = `rich.tmx: object 5: template "../templates/captain.tx" is outside the map's folder or project; drop the folder that holds the map and all that it uses`
	if _, _, err := levels.OpenDropped(only(".tmx")); err == nil || err.Error() != want {
		t.Errorf("got %v; want %s", err, want)
	}
}

// desktop is one dropped file, as Ebitengine gives it on the desktop.
type desktop struct {
	fstest.MapFS
	file string
}

type desktopFile struct {
	fs.File
	path string
}

func (f desktopFile) AbsPath() string { return f.path }

func (d desktop) Open(name string) (fs.File, error) {
	file, err := d.MapFS.Open(name)
	return desktopFile{file, d.file}, err
}

func TestAMapDroppedOnTheDesktopFindsItsProject(t *testing.T) {
	file, _ := filepath.Abs("testdata/project/maps/rich.tmx")
	level, _, err := levels.OpenDropped(desktop{fstest.MapFS{"rich.tmx": {}}, file})
	if err != nil || level.Guards[0].Kind != "archer" {
		t.Errorf("got %v, %v", level, err)
	}
}

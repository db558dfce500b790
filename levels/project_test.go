package levels_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"offguard/levels"
)

var update = flag.Bool("update", false, "write offguard.tiled-project afresh")

func TestTheShippedProjectIsCurrent(t *testing.T) {
	const file = "offguard.tiled-project"
	if *update {
		if err := os.WriteFile(file, levels.Project(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if shipped, err := os.ReadFile(file); err != nil || !bytes.Equal(bytes.ReplaceAll(shipped, []byte("\r"), nil), levels.Project()) {
		t.Errorf("%s is out of date (%v); run go test ./levels -run Project -update", file, err)
	}
}

func TestTheShippedProjectsDefaultsAreTheGames(t *testing.T) {
	for _, m := range levels.Missions() {
		if inProject := mustOpen(t, m.Name+".tmx"); !inProject.IsShipped() || !bytes.Contains(inProject.TMX(), []byte("GuardKind")) {
			t.Errorf("%s plays differently in the project, or does not use it", m.Name)
		}
	}
}

func TestClassDefaultsAndNumberedEnumsComeFromTheProject(t *testing.T) {
	for _, file := range []string{"keep.tmx", "enum.tmx"} {
		level := mustOpen(t, "testdata/faults/class-default/"+file)
		wantEqual(t, level.Guards[0].Kind, "archer")
		wantRoundTrip(t, level)
	}
	rich := mustOpen(t, "testdata/project/maps/rich.tmx")
	wantEqual(t, []string{rich.Guards[0].Kind, rich.Guards[1].Kind}, []string{"archer", "captain"})
	// The class's file is relative to the project, and the template's to the template.
	wantEqual(t, rich.Guards[1].Trees, map[string]string{"patrol": "map/^/trees/lazy.xml", "search": "map/^/trees/lazy.xml"})
	wantEqual(t, len(rich.TreeFiles()), 2)
}

func TestAnEditKeepsAnEnumsStorageAndCanTakeADefaultAway(t *testing.T) {
	rich := mustOpen(t, "testdata/project/maps/rich.tmx")
	o, _ := rich.Object(4)
	o.PropertySet = levels.Set(o.Without("search"), "kind", "captain")
	level, _, err := rich.Edited(levels.Edit{Op: levels.ChangeObject, Object: &o})
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, level.Guards[0].Kind+fmt.Sprint(level.Guards[0].Trees), "captainmap[]")
	o, _ = level.Object(4)
	wantEqual(t, strings.Contains(o.Source, `name="kind" type="int" propertytype="Kind" value="2"`), true)
	wantRoundTrip(t, level)
}

func TestAProjectThatCannotGiveItsTypesIsAnError(t *testing.T) {
	numbered := hall(`<object id="9" type="guard" x="25" y="15"><properties><property name="kind" type="int" propertytype="Kind" value="1"/></properties></object>`)
	enum := func(values string) string {
		return `{"propertyTypes":[{"name":"Kind","type":"enum","values":[` + values + `]}]}`
	}
	for want, projects := range map[string][]string{
		`object 9 (guard): kind is number 1 of the enum "Kind", which no Tiled project`: nil,
		`project "0.tiled-project": line 2: the file is cut off`:                        {"{\n"},
		`object 9: the type "Kind" is defined twice`:                                    {enum(`"hound","archer"`), enum(`"archer","hound"`)},
	} {
		files := fstest.MapFS{"hall.tmx": {Data: []byte(numbered)}}
		for i, text := range projects {
			files[fmt.Sprint(i, ".tiled-project")] = &fstest.MapFile{Data: []byte(text)}
		}
		if _, err := levels.Read(files, "hall.tmx"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %s", err, want)
		}
	}
}

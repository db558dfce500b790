package levels_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// fataler is a test, or a property within one.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func wantRoundTrip(t fataler, level *levels.Level) {
	t.Helper()
	again, err := levels.Parse(level.Name, level.TMX())
	if err != nil || !reflect.DeepEqual(exported(again), exported(level)) || !reflect.DeepEqual(again.Objects(), level.Objects()) || !bytes.Equal(again.TMX(), level.TMX()) {
		t.Fatalf("%s does not read back the same (%v) from\n%s", level.Name, err, level.TMX())
	}
}

func TestEveryLevelReadsBackFromItsTMX(t *testing.T) {
	files, _ := filepath.Glob("testdata/yard*.tm?")
	for _, name := range append(files, levels.Names()...) {
		level, err := levels.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		wantRoundTrip(t, level)
	}
}

func TestAuthorsNotesAndPropertiesAreWritten(t *testing.T) {
	level, err := load(strings.Replace(hall(`
		<object id="7" name="&lt;b&gt; &amp; é" x="3.3" y="1" width="20" height="7"><text>Two&#10;"lines"</text></object>
		<object id="8" x="7" y="9" width="11" height="5" rotation="33"><ellipse/><properties>
			<property name="Reviewed" type="bool" value="true"/>
			<property name="stats" type="class" propertytype="Stats"><properties><property name="hp" type="int" value="3"/></properties></property>
		</properties></object>`), "<layer", `<properties><property name="Author" value="Zoë"/></properties><layer`, 1))
	if err != nil {
		t.Fatal(err)
	}
	wantRoundTrip(t, level)
	for _, want := range []string{
		`name="&lt;b&gt; &amp; é"`, "Two\n\"lines\"</text>", `<ellipse/>`, `name="Reviewed" type="bool" value="true"`,
		`name="stats" type="class" propertytype="Stats"`, `name="hp" type="int" value="3"`, `name="Author" value="Zoë"`,
	} {
		if !bytes.Contains(level.TMX(), []byte(want)) {
			t.Errorf("%s is missing from\n%s", want, level.TMX())
		}
	}
}

func TestParseTakesJSONAndNumbersObjectsThatLackAnID(t *testing.T) {
	level, err := levels.Parse("a.b", []byte(`{"width":3,"height":1,"tilewidth":8,"tileheight":8,"layers":[
		{"type":"tilelayer","name":"walls","data":[0,0,0]},
		{"type":"objectgroup","objects":[{"type":"player","id":2},{"type":"loot","id":2},{"type":"exit","name":"\u0001",
			"properties":[{"name":"stats","type":"class","value":{"hp":3}}]}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	o := level.Objects()
	wantEqual(t, []any{level.Name, o[0].ID, o[1].ID, o[2].ID, o[2].List()[0].Members[0].Value}, []any{"a.b", 2, 1, 3, "3"})
	wantRoundTrip(t, level)
}

func TestParseOpensNoOtherFile(t *testing.T) {
	_, err := levels.Parse("hall", []byte(hall(`<object id="9" template="testdata/swordsman.tx"/>`)))
	if err == nil || !strings.HasPrefix(err.Error(), `hall: object 9: template "testdata/swordsman.tx"`) {
		t.Errorf("got %v; want the template refused", err)
	}
}

func TestABlankLevelIsAWalledRoomOfASensibleSize(t *testing.T) {
	level, err := levels.Blank("new", 5, 7)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []bool{level.At(4, 3).Wall, level.At(3, 5).Wall, level.Player == level.Exit}, []bool{true, false, false})
	wantRoundTrip(t, level)
	for _, side := range []int{-1, 4, 1025} {
		if _, err := levels.Blank("new", side, 9); err == nil {
			t.Errorf("a side of %d is accepted", side)
		}
	}
}

func TestAllThatAMapHoldsSurvivesAnEdit(t *testing.T) {
	const file = "testdata/project/maps/rich.tmx"
	level := mustOpen(t, file)
	var edits []levels.Edit
	for _, id := range []int{4, 5, 8, 9} {
		o, _ := level.Object(id)
		o = o.Moved(tiled.Point{X: -1})
		edits = append(edits, levels.Edit{Op: levels.ChangeObject, Object: &o})
	}
	level, _, err := level.Edited(levels.Edit{Op: levels.Batch, Edits: append(edits, levels.Edit{Op: levels.PaintWalls, Blocks: []levels.Block{{7, 4, 1, 1}}})})
	if err != nil {
		t.Fatal(err)
	}
	wantRoundTrip(t, level)
	original, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.NewReplacer("\r", "", `x="416"`, `x="384"`, `x="400"`, `x="368"`, `x="304"`, `x="272"`, `x="100"`, `x="68"`, "4,4,0", "4,4,3").Replace(string(original))
	copies := regexp.MustCompile(`(?s)  <property name="offguard:[^"]*"( value="[^"]*"/>|>.*?</property>)\n`)
	wantEqual(t, copies.ReplaceAllString(string(level.TMX()), ""), want)
}

func TestJSONIsWrittenAsTMXHasIt(t *testing.T) {
	level := mustOpen(t, "testdata/faults/list-property.tmj")
	wantRoundTrip(t, level)
	written := regexp.MustCompile(`\n *`).ReplaceAllString(string(level.TMX()), "")
	for _, want := range []string{`<property name="mine" type="list"><item type="int" value="1"/></property>`, `<layer name="deco" width="16" height="16">`, `x="112" y="112"`} {
		if !strings.Contains(written, want) {
			t.Errorf("%s is missing from\n%s", want, level.TMX())
		}
	}
}

func TestAResizeMovesEveryLayerWithTheGround(t *testing.T) {
	rich := mustOpen(t, "testdata/project/maps/rich.tmx")
	level, _, err := edited(t, rich, `{"op":"resize","blocks":[[-2,1,20,11]]}`)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []any{level.Bounds().Max, level.Player, level.Props[0].Tiles.Min}, []any{image.Pt(20, 11), geom.Centre(3, 0), image.Pt(12, 0)})
	wantEqual(t, []bool{level.At(1, 3).Wall, level.At(2, 3).Wall, level.At(7, 3).Wall}, []bool{false, true, true})
	for _, want := range []string{"\n0,0,0,5,0,0,", `name="sketch" offsetx="72" offsety="-28"`} {
		if !bytes.Contains(level.TMX(), []byte(want)) {
			t.Errorf("%s is missing from\n%s", want, level.TMX())
		}
	}
}

func TestAMapsOwnNameWinsOverItsFiles(t *testing.T) {
	named, undo, err := edited(t, openYard(t), `{"op":"rename","name":" The <Yard> "}`)
	if err != nil {
		t.Fatal(err)
	}
	again, err := levels.Parse("file", named.TMX())
	if err != nil {
		t.Fatal(err)
	}
	unnamed, _, err := again.Edited(undo)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []string{named.Name, again.Name, unnamed.Name}, []string{"The <Yard>", "The <Yard>", "file"})
}

func TestAMissionIsKnownByHowItPlays(t *testing.T) {
	ferry := mustOpen(t, "ferry")
	rewritten, err := levels.Parse("ferry", bytes.ReplaceAll(ferry.TMX(), []byte("<objectgroup "), []byte(`<objectgroup draworder="index" `)))
	if err != nil {
		t.Fatal(err)
	}
	changed, _, err := edited(t, ferry, `{"op":"erase-walls","blocks":[[0,0,1,1]]}`)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, []bool{rewritten.IsShipped(), changed.IsShipped(), openYard(t).IsShipped()}, []bool{true, false, false})
}

package levels_test

import (
	"bytes"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"offguard/levels"
)

// fataler is a test, or a property within one.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func wantRoundTrip(t fataler, level *levels.Level) {
	t.Helper()
	if again, err := levels.Parse(level.Name, level.TMX()); err != nil || !reflect.DeepEqual(again, level) {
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
		`name="&lt;b&gt; &amp; é"`, `Two&#xA;&#34;lines&#34;</text>`, `<ellipse/>`, `name="Reviewed" type="bool" value="true"`,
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

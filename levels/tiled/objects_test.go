package tiled_test

import (
	"fmt"
	"reflect"
	"testing"

	"offguard/levels/tiled"
)

func withObjects(objects string) string {
	return tmx(walls + "<objectgroup>" + objects + "</objectgroup>")
}

func TestShapesArePlacedAsTheEditorDrawsThem(t *testing.T) {
	for _, c := range []struct {
		rest   string // of an object at 20,10
		shape  tiled.Shape
		points string
	}{
		{`><point/>`, tiled.Dot, "[{2 1}]"},
		{`>`, tiled.Dot, "[{2 1}]"},
		{`width="20" height="10">`, tiled.Rectangle, "[{2 1} {4 2}]"},
		{`width="20" height="10" rotation="90"><ellipse/>`, tiled.Ellipse, "[{1 1} {2 3}]"},
		{`width="20" height="10" gid="2147483649">`, tiled.Rectangle, "[{2 0} {4 1}]"},
		{`gid="1" rotation="180">`, tiled.Rectangle, "[{1 1} {2 2}]"},
		{`><polygon points="0,0 5,0 -5,2.5"/>`, tiled.Polygon, "[{2 1} {2.5 1} {1.5 1.25}]"},
		{`rotation="-90"><polyline points="0,0 10,0"/>`, tiled.Polyline, "[{2 1} {2 0}]"},
	} {
		o := mustRead(t, withObjects(`<object x="20" y="10" `+c.rest+`</object>`)).Objects[0]
		if o.Shape != c.shape || fmt.Sprint(o.Points) != c.points {
			t.Errorf("%s: got shape %d at %v; want %d at %s", c.rest, o.Shape, o.Points, c.shape, c.points)
		}
	}
}

func TestGroupOffsetsAddUpAndOrderIsKept(t *testing.T) {
	for _, source := range []string{
		tmx(walls + `<group offsetx="10"><group offsety="5"><objectgroup offsetx="5"><object id="2" x="10"/></objectgroup></group></group>
			<objectgroup><object id="1" x="10"/></objectgroup>`),
		tmj(`{"type":"tilelayer","name":"walls","data":[0,0,0,0,0,0]},
			{"type":"group","offsetx":10,"layers":[{"type":"group","offsety":5,"layers":[{"type":"objectgroup","offsetx":5,"objects":[{"id":2,"x":10}]}]}]},
			{"type":"objectgroup","objects":[{"id":1,"x":10}]}`),
	} {
		o := mustRead(t, source).Objects
		if got, want := fmt.Sprint(o[0].ID, o[0].Points, o[1].ID, o[1].Points), "2 [{2.5 0.5}] 1 [{1 0}]"; got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}

func TestAnObjectOverridesItsTemplate(t *testing.T) {
	source := tmx(walls + `<group><objectgroup><object id="1" template="../t" x="10"/>
		<object id="2" template="../t" name="own" class="path" rotation="0">
			<properties><property name="B">two
lines</property></properties></object></objectgroup></group>`)
	want := []tiled.Object{
		{
			ID: 1, Name: "beat", Class: "route", Shape: tiled.Polyline, Points: []tiled.Point{{X: 1, Y: 0}, {X: 1, Y: 1}},
			PropertySet: tiled.PropertySet{Properties: map[string]string{"a": "1.5", "b": "true"}},
		},
		{
			ID: 2, Name: "own", Class: "path", Shape: tiled.Polyline, Points: []tiled.Point{{X: 0, Y: 0}, {X: 1, Y: 0}},
			PropertySet: tiled.PropertySet{Properties: map[string]string{"a": "1.5", "b": "two\nlines"}},
		},
	}
	for _, template := range []string{
		`<template><object name="beat" type="route" rotation="90"><polyline points="0,0 10,0"/>
			<properties><property name="a" value="1.5"/><property name="b" value="true"/></properties></object></template>`,
		`{"type":"template","object":{"name":"beat","type":"route","rotation":90,"polyline":[{"x":0,"y":0},{"x":10,"y":0}],
			"properties":[{"name":"a","type":"float","value":1.5},{"name":"b","type":"bool","value":true}]}}`,
	} {
		got := mustRead(t, source, "t", template).Objects
		for i := range got {
			got[i].Declared, got[i].Source, got[i].LayerNumber = nil, "", 0 // only the JSON template gives types
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v; want %+v", got, want)
		}
	}
}

func TestATileObjectTakesClassPropertiesAndAlignmentFromItsTileset(t *testing.T) {
	const tiles = `<tile id="7" type="lamp"/><tile id="2" type="prop"><properties><property name="kind" value="crate"/></properties></tile>`
	files := []string{
		"art/set.tsx", `<tileset objectalignment="center">` + tiles + `</tileset>`,
		"art/set.tsj", `{"type":"tileset","objectalignment":"center","tiles":[{"id":2,"class":"prop","properties":[{"name":"kind","value":"crate"}]}]}`,
		"art/t.tx", `<template><tileset firstgid="1" source="set.tsx"/><object gid="3" width="10" height="10"/></template>`,
		"art/t.tj", `{"type":"template","tileset":{"firstgid":1,"source":"set.tsj"},"object":{"gid":3,"width":10,"height":10}}`,
	}
	for _, c := range []struct{ tileset, object string }{
		{`<tileset firstgid="5" objectalignment="center">` + tiles + `</tileset>`, `gid="7" width="10" height="10"`},
		{`<tileset firstgid="5" source="../art/set.tsx"/>`, `gid="1073741831" width="10" height="10"`},
		{`<tileset firstgid="5" source="../art/set.tsj"/>`, `gid="7" width="10" height="10"`},
		{``, `template="../art/t.tx"`},
		{``, `template="../art/t.tj"`},
	} {
		source := tmx(`<tileset firstgid="1" source="unused.tsx"/>` + c.tileset + `<tileset firstgid="50"/>` + walls +
			`<objectgroup><object x="15" y="5" ` + c.object + `/></objectgroup>`)
		o := mustRead(t, source, files...).Objects[0]
		if o.Class != "prop" || o.Properties["kind"] != "crate" || o.Centre() != (tiled.Point{X: 1.5, Y: 0.5}) {
			t.Errorf("%v: got %+v; want a crate around {1.5 0.5}", c, o)
		}
	}
}

func TestATilesetsOffsetMovesAndStretchesWithItsTileObjects(t *testing.T) {
	source := tmx(`<tileset firstgid="1" tilewidth="20" tileheight="20"><tileoffset x="-10" y="20"/></tileset>` + walls +
		`<objectgroup><object gid="1" x="10" y="10" width="10" height="10"/></objectgroup>`)
	if got := mustRead(t, source).Objects[0].Centre(); got != (tiled.Point{X: 1, Y: 1.5}) {
		t.Errorf("the object is around %v; want {1 1.5}", got)
	}
}

func TestJSONFromOldVersionsOfTiledHasPropertiesByName(t *testing.T) {
	source := tmj(`{"type":"tilelayer","name":"walls","data":[0,0,0,0,0,0]},
		{"type":"objectgroup","objects":[{"properties":{"Kind":"hound","facing":90}}]}`)
	want := map[string]string{"kind": "hound", "facing": "90"}
	if got := mustRead(t, source).Objects[0].Properties; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

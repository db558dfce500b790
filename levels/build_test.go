package levels_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"offguard/levels"
	"offguard/levels/geom"
)

// hall returns a playable map of 10-pixel tiles with more objects in it.
func hall(objects ...string) string {
	return `<map orientation="orthogonal" width="6" height="4" tilewidth="10" tileheight="10">
		<layer name="walls"><data encoding="csv">
			1,1,1,1,1,1,
			0,0,0,0,0,0,
			0,0,0,0,0,0,
			0,0,0,0,0,0</data></layer>
		<objectgroup>
			<object id="1" type="player" x="5" y="15"/>
			<object id="2" type="loot" x="55" y="15"/>
			<object id="3" type="exit" x="5" y="35"/>` + strings.Join(objects, "") + `</objectgroup></map>`
}

// object returns object 9. Its properties are pairs of a name and a value.
func object(attributes string, properties ...string) string {
	s := `<object id="9" ` + attributes + "><properties>"
	for i := 0; i < len(properties); i += 2 {
		s += fmt.Sprintf("<property name=%q value=%q/>", properties[i], properties[i+1])
	}
	return s + "</properties></object>"
}

func guard(properties ...string) string { return object(`type="guard" x="25" y="15"`, properties...) }

// across returns an object that spans the hall in column 3.
func across(class, kind string) string {
	return object(`type="`+class+`" x="30" y="0" width="10" height="40"`, "kind", kind)
}

func load(source string) (*levels.Level, error) {
	return levels.Read(fstest.MapFS{"hall.tmx": {Data: []byte(source)}}, "hall.tmx")
}

func mustLoad(t *testing.T, objects ...string) *levels.Level {
	t.Helper()
	level, err := load(hall(objects...))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestLaterFloorsPaintOverEarlierSoPlanksBridgeWater(t *testing.T) {
	level := mustLoad(t, across("floor", "Water"), object(`type="floor" x="30" y="0" width="10" height="20"`, "kind", "planks"))
	wantEqual(t, level.At(3, 0), levels.Tile{Floor: levels.Planks, Wall: true, Solid: true, Opaque: true})
	wantEqual(t, level.At(3, 1), levels.Tile{Floor: levels.Planks})
	wantEqual(t, level.At(3, 2), levels.Tile{Floor: levels.Water, Solid: true})
	wantEqual(t, level.At(4, 2), levels.Tile{Floor: levels.Flagstone})
}

func TestPropsBlockByTheirBulkWhateverIsDrawnOverThem(t *testing.T) {
	level := mustLoad(t,
		object(`type="prop" x="20" y="39"`, "kind", "Crate"),
		object(`type="prop" x="29" y="21" width="23" height="3"`, "kind", "table"), // drawn by eye
		object(`type="prop" x="-50" y="0" width="100" height="100"`, "kind", "rug"),
		across("floor", "grass"))
	wantEqual(t, level.Props, []levels.Prop{
		{Kind: "crate", Tiles: image.Rect(2, 3, 3, 4)},
		{Kind: "table", Tiles: image.Rect(3, 2, 5, 3)},
		{Kind: "rug", Tiles: image.Rect(0, 0, 5, 4)},
	})
	wantEqual(t, level.At(2, 3), levels.Tile{Soft: true, Solid: true, Opaque: true})
	wantEqual(t, level.At(3, 2), levels.Tile{Soft: true, Solid: true, Floor: levels.Grass})
	wantEqual(t, level.At(1, 1), levels.Tile{Soft: true})
	wantEqual(t, level.At(1, 0), levels.Tile{Soft: true, Wall: true, Solid: true, Opaque: true})
}

func TestLampsAreasAndCoversAreReadAndNotesAreNot(t *testing.T) {
	level := mustLoad(t,
		object(`type="lamp" x="15" y="5"`), // on a wall
		object(`type="lamp" x="15" y="15"`, "Radius", "2.5", "author", "me"),
		object(`type="area" name="Great Hall" x="10" y="10" width="30" height="20"`),
		object(`type="cover" x="10" y="10" width="30" height="10"`),
		object(`type="cover" gid="1" x="10" y="30" width="10" height="10"`),
		object(`name="widen this" x="-500" y="5"`, "kind", "reminder"))
	wantEqual(t, level.Lamps, []levels.Lamp{{Object: 9, Pos: geom.Centre(1, 0), Radius: 5 * geom.Tile}, {Object: 4, Pos: geom.Centre(1, 1), Radius: 5 * geom.Tile / 2}})
	wantEqual(t, level.Areas, []levels.Area{{Name: "Great Hall", Tiles: image.Rect(1, 1, 4, 3)}})
	wantEqual(t, level.Covers, []geom.Vec{geom.Centre(2, 1), geom.Centre(1, 2)})
}

func TestAGuardWithoutPropertiesIsASwordsmanWhoWatchesSouth(t *testing.T) {
	want := levels.Guard{Object: 9, Kind: "swordsman", Pos: geom.Centre(2, 1), Facing: geom.South}
	for _, object := range []string{guard(), guard("route", "0", "kind", "", "patrol", ".")} {
		wantEqual(t, mustLoad(t, object).Guards, []levels.Guard{want})
	}
}

func TestAGuardFacesAlongHisRouteUnlessToldOtherwise(t *testing.T) {
	const route = `<object id="7" type="route" x="26" y="16"><polyline points="0,0 -11,-1"/></object>`
	for degrees, want := range map[string]geom.Angle{"": geom.West, "0": geom.East, "-90": geom.North, "405": geom.South / 2} {
		g := mustLoad(t, guard("route", "7", "facing", degrees), route).Guards[0]
		if g.Facing != want || g.Loop || len(g.Route) != 2 {
			t.Errorf("facing %q gives %+v; want angle %d on an open route", degrees, g, want)
		}
	}
}

func TestAModeNamesItsTreeInEitherSpelling(t *testing.T) {
	g := mustLoad(t, guard("Patrol", "Lazy.xml", "combat/retreat", "trees/flee.xml")).Guards[0]
	wantEqual(t, g.Trees, map[string]string{"patrol": "Lazy.xml", "retreat": "trees/flee.xml"})
}

func TestAMistakeIsReportedWithFileObjectAndCause(t *testing.T) {
	const line = `<object id="7" type="route" x="15" y="15"><polyline points="0,0 10,0"/></object>`
	edit := func(from, to string) string { return strings.Replace(hall(), from, to, 1) }
	for _, c := range [][2]string{
		{edit(`type="player"`, ""), `the level has no player; add an object of class "player"`},
		{edit(`type="exit"`, ""), `the level has no exit`},
		{edit(`type="exit"`, `type="loot"`), "object 3 (loot): a level has only one loot, and object 2 is another"},
		{edit(`x="5" y="15"`, `x="5" y="5"`), "object 1 (player): it is inside a wall at tile 0,0"},
		{edit(`x="55"`, `x="10485815"`), "object 2 (loot): it is outside the map"},
		{hall(object(`type="cover" x="35" y="15"`), across("floor", "water")), "object 9 (cover): it is inside water at tile 3,1"},
		{hall(guard(), object(`type="prop" x="25" y="15"`, "kind", "barrel")), "object 9 (guard): it is inside the barrel at tile 2,1"},
		{hall(strings.Replace(line, "10,0", "0,-10", 1)), "object 7 (route): point 2: it is inside a wall at tile 1,0"},
		{hall(line, line), "object 7 (route): another route has the same ID"},
		{hall(across("route", "")), "object 9 (route): it must be a polyline or a polygon"},
		{hall(guard("route", "2")), `object 9 (guard): its route, object 2, is missing or is not of class "route"`},
		{hall(guard("route", "north")), `object 9 (guard): route is "north"; it must be a property of type object`},
		{hall(guard("kind", "sword man")), `object 9 (guard): its kind: "sword man" cannot be a name; use up to 40 letters, digits, _ and -`},
		{hall(guard("speed", "fast")), `object 9 (guard): speed is "fast"; it must be a whole number from 20 to 200 %`},
		{hall(guard("rotue", "7")), `object 9 (guard): unknown property "rotue"; did you mean "route"?`},
		{hall(guard("facing", "NaN")), `object 9 (guard): facing is "NaN"`},
		{hall(guard("patrol", "a", "calm/patrol", "b")), `object 9 (guard): "patrol" and "calm/patrol" name different trees`},
		{hall(object(`type="Gaurd"`)), `object 9: unknown class "Gaurd"; did you mean "guard"?`},
		{hall(across("prop", "barel")), `object 9 (prop): unknown kind "barel"; did you mean "barrel"?`},
		{hall(across("floor", "ice")), `object 9 (floor): unknown kind "ice"; the choices are flagstone, grass, dirt, planks, marble, water`},
		{hall(across("floor", "")), `object 9 (floor): it needs the property "kind"`},
		{hall(object(`type="floor"`, "kind", "dirt")), "object 9 (floor): it must be a rectangle"},
		{hall(object(`type="prop" x="60"`, "kind", "rug")), "object 9 (prop): it is outside the map"},
		{hall(across("area", "")), "object 9 (area): it needs a name"},
		{hall(object(`type="lamp"`, "radius", "17")), `object 9 (lamp): radius is "17"; it must be a number of tiles above 0 and at most 16`},
		{hall(object(`type="lamp"`, "radius", "0")), `object 9 (lamp): radius is "0"`},
	} {
		if _, err := load(c[0]); err == nil || !strings.HasPrefix(err.Error(), "hall.tmx: "+c[1]) {
			t.Errorf("got %v; want hall.tmx: %s", err, c[1])
		}
	}
}

func TestEndlessRepaintingIsRefused(t *testing.T) {
	_, err := load(`<map infinite="1" tilewidth="1" tileheight="1"><layer name="walls"><data encoding="csv">
		<chunk width="1" height="1">1</chunk><chunk x="1023" y="1023" width="1" height="1">1</chunk></data></layer><objectgroup>` +
		strings.Repeat(object(`type="floor" width="1024" height="1024"`, "kind", "dirt"), 17) + `</objectgroup></map>`)
	wantEqual(t, fmt.Sprint(err), "hall.tmx: object 9 (floor): floors and props cover more than 16777216 tiles in all")
}

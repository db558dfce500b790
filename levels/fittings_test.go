package levels_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

// harbour returns a map of 10-pixel tiles whose loot is across a river in columns 8 to 13.
func harbour(objects ...string) string {
	return `<map orientation="orthogonal" width="15" height="8" tilewidth="10" tileheight="10">
		<layer name="walls"><data encoding="csv">
			0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
			1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,
			0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
			0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,` + strings.Repeat("0,", 59) + `0</data></layer>
		<objectgroup>
			<object id="1" type="player" x="5" y="5"/>
			<object id="2" type="loot" x="145" y="5"/>
			<object id="3" type="exit" x="5" y="75"/>
			<object id="4" type="floor" x="80" y="0" width="60" height="80">
				<properties><property name="kind" value="water"/></properties></object>` +
		strings.Join(objects, "") + `</objectgroup></map>`
}

// platform returns object 8, a polyline through points given in pixels.
func platform(points string, properties ...string) string {
	return strings.NewReplacer(`id="9"`, `id="8"`, "</object>", fmt.Sprintf("<polyline points=%q/></object>", points)).
		Replace(object(`type="platform"`, properties...))
}

var ferry = platform("95,35 125,35")

func guardAshore(properties ...string) string {
	return object(`type="guard" x="65" y="35"`, properties...)
}

func mustLoadHarbour(t *testing.T, objects ...string) *levels.Level {
	t.Helper()
	level, err := load(harbour(objects...))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestADoorFillsItsGapAndTurnsToFitIt(t *testing.T) {
	for door, want := range map[string]levels.Door{
		object(`type="door" x="10" y="10" width="20" height="10"`): {Tiles: image.Rect(1, 1, 3, 2)},
		object(`type="door" x="25" y="15"`, "shut", "false"):       {Tiles: image.Rect(1, 1, 3, 2)},
		object(`type="Door" x="35" y="25"`, "Shut", "true"):        {Tiles: image.Rect(3, 2, 4, 3), Sideways: true, Shut: true},
	} {
		level := mustLoadHarbour(t, ferry, door)
		want.Object = 9
		wantEqual(t, level.Doors, []levels.Door{want})
		wantEqual(t, level.At(want.Tiles.Min.X, want.Tiles.Min.Y), levels.Tile{})
	}
}

func TestAPlatformSnapsToTilesAndCarriesThePlayerToTheLoot(t *testing.T) {
	level := mustLoadHarbour(t, platform("131,44 89,46", "width", "2", "height", "5"))
	wantEqual(t, level.Platforms, []levels.Platform{{Object: 8, Docks: [2]image.Rectangle{image.Rect(12, 2, 14, 7), image.Rect(8, 2, 10, 7)}}})
}

func TestAGuardCrewsAPlatformByItsNumber(t *testing.T) {
	upstream := strings.Replace(platform("95,65 125,65"), `id="8"`, `id="7"`, 1)
	level := mustLoadHarbour(t, guardAshore("crew", "8"), guardAshore("crew", "0"), upstream, ferry)
	wantEqual(t, []int{level.Guards[0].Crew, level.Guards[1].Crew}, []int{2, 0})
}

func TestBellsAndEveryKindOfGuardAreRead(t *testing.T) {
	wantEqual(t, mustLoad(t, object(`type="bell" x="15" y="25"`)).Bells, []geom.Vec{geom.Centre(1, 2)})
	for _, kind := range []string{"swordsman", "archer", "captain", "hound"} {
		wantEqual(t, mustLoad(t, guard("kind", strings.ToUpper(kind))).Guards[0].Kind, kind)
	}
}

func TestAMisplacedFittingIsReportedWithObjectAndCause(t *testing.T) {
	door := func(properties ...string) string { return object(`type="door" x="25" y="15"`, properties...) }
	crate := func(at string) string { return object(`type="prop" `+at, "kind", "crate") }
	for _, c := range [][2]string{
		{harbour(object(`type="door" x="65" y="55"`)), "object 9 (door): tile 6,5 is not in a gap between walls"},
		{harbour(object(`type="door" x="10" y="10" width="20" height="20"`)), "object 9 (door): it must be one tile thick"},
		{harbour(object(`type="door" x="35" y="15"`)), "object 9 (door): it is inside a wall at tile 3,1"},
		{harbour(door(), crate(`x="15" y="15"`)), "object 9 (door): it is inside the crate at tile 1,1"},
		{harbour(door(), door()), "object 9 (door): object 9 is another door at tile 1,1"},
		{harbour(door("shut", "ajar")), `object 9 (door): shut is "ajar"; it must be true or false`},
		{harbour(guard(), door("shut", "true")), "object 9 (guard): it is inside a shut door at tile 2,1"},
		{harbour(object(`type="bell" x="85" y="5"`)), "object 9 (bell): it is inside water at tile 8,0"},
		{harbour(platform("95,35 105,35 125,35")), "object 8 (platform): it must be a polyline of two points"},
		{harbour(platform("95,35 125,45")), "object 8 (platform): its docks must be in a horizontal or a vertical line"},
		{harbour(platform("95,35 96,35")), "object 8 (platform): its docks are in the same place"},
		{harbour(platform("95,35 900,35")), "object 8 (platform): dock 2: it is outside the map"},
		{harbour(platform("85,35 125,35")), "object 8 (platform): its deck passes over tile 7,2, which is not water"},
		{harbour(platform("95,35 115,35")), "object 8 (platform): dock 2 does not touch a shore"},
		{harbour(platform("95,35 125,35", "height", "0")), `object 8 (platform): height is "0"; it must be a whole number`},
		{harbour(ferry, crate(`x="115" y="25"`)), "object 8 (platform): its deck runs into the crate at tile 11,2"},
		{harbour(ferry, ferry), "object 8 (platform): another platform has the same ID"},
		{harbour(guardAshore("crew", "4")), "object 9 (guard): the platform that it crews, object 4, is missing"},
		{harbour(guardAshore("crew", "raft")), `object 9 (guard): crew is "raft"; it must be a property of type object`},
		{harbour(ferry, guardAshore("crew", "8"), guardAshore("crew", "8")), "object 9 (guard): a platform has one winch"},
	} {
		if _, err := load(c[0]); err == nil || !strings.HasPrefix(err.Error(), "hall.tmx: "+c[1]) {
			t.Errorf("got %v; want hall.tmx: %s", err, c[1])
		}
	}
}

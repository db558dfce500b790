package levels_test

import (
	"fmt"
	"image"
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

func TestEachWarningNamesItsCauseAndPlace(t *testing.T) {
	for file, want := range map[string]struct {
		text string
		at   geom.Vec
	}{
		"named-not-classed": {`[object 4: its name is "guard", but it has no class and so is ignored; set its Class to guard]`, geom.Centre(2, 1)},
		"locked-no-key":     {`[object 4 (door): its lock is gold, and no pickup or guard has the gold key]`, geom.Centre(6, 2)},
		"route-cut-off":     {`[object 1 (guard): he cannot reach point 2 of his route, at tile 7,1]`, geom.Centre(7, 1)},
	} {
		warnings := mustOpen(t, "testdata/faults/"+file+".tmx").Warnings()
		if fmt.Sprint(warnings) != want.text || warnings[0].At != want.at || warnings[0].Unwinnable {
			t.Errorf("%s: got %#v; want %v", file, warnings, want)
		}
	}
}

func TestAKeyMustBeOnThePlayersSideOfItsLock(t *testing.T) {
	thing := func(id int, class string, x int, properties ...any) string {
		return fmt.Sprintf(`<object id="%d" type=%q x="%d5" y="25"><properties><property name="kind" value=%q/><property name=%q value=%q/></properties></object>`,
			append([]any{id, class, x}, properties...)...)
	}
	door := func(x int, metal string) string {
		return fmt.Sprintf(`<object id="2%d" type="door" x="%[1]d0" y="10" width="10" height="30"><properties><property name="lock" value=%q/></properties></object>`, x, metal)
	}
	key := func(x int, metal string) string { return thing(10+x, "pickup", x, "key", "key", metal) }
	const behind = "its lock is %s, and every %[1]s key is behind a lock that the player cannot open, or out of his reach"
	for _, c := range []struct {
		objects []string
		want    string
	}{
		{[]string{door(2, "gold"), key(3, "gold")}, "[object 22 (door): " + fmt.Sprintf(behind, "gold") + "]"},
		{[]string{door(2, "gold"), key(1, "gold")}, "[]"},
		{[]string{door(2, "gold"), thing(9, "guard", 1, "archer", "key", "gold")}, "[]"},
		{[]string{key(1, "iron"), door(2, "iron"), key(3, "gold"), door(4, "gold")}, "[]"},
		{[]string{key(1, "gold"), door(2, "iron"), door(4, "gold"), key(5, "iron")}, "[object 22 (door): " + fmt.Sprintf(behind, "iron") + "]"},
	} {
		wantEqual(t, fmt.Sprint(mustLoad(t, c.objects...).Warnings()), c.want)
	}
}

func TestARiverCanBeLaidBeforeItsRaft(t *testing.T) {
	river, _, err := edited(t, mustLoad(t), `{"op":"paint-floor","floor":"water","blocks":[[2,1,3,3]]}`)
	if err != nil {
		t.Fatal(err)
	}
	wantRoundTrip(t, river)
	ground, objects := river.Unreachable()
	wantEqual(t, ground, []image.Point{{5, 1}, {5, 2}, {5, 3}})
	wantEqual(t, objects, []int{2})
	wantEqual(t, river.Warnings(), []levels.Warning{{Object: 2, Class: "loot", At: river.Loot, Cause: "the player cannot reach tile 5,1", Unwinnable: true}})
	crossed, _, err := edited(t, river, `{"op":"add","object":{"class":"platform","shape":"polyline",
		"points":[{"x":2.5,"y":2.5},{"x":4.5,"y":2.5}],"properties":{"width":"1","height":"1"}}}`)
	if err != nil {
		t.Fatal(err)
	}
	ground, objects = crossed.Unreachable()
	wantEqual(t, len(ground)+len(objects)+len(crossed.Warnings()), 0)
}

func TestNoShippedLevelHasAWarning(t *testing.T) {
	for _, name := range levels.Names() {
		if warnings := mustOpen(t, name).Warnings(); len(warnings) > 0 {
			t.Errorf("%s: %v", name, warnings)
		}
	}
}

func TestBodiesDoNotCutCornersToReachTheLoot(t *testing.T) {
	level := mustLoad(t, object(`type="prop" x="45" y="15"`, "kind", "crate"), object(`type="prop" x="55" y="25"`, "kind", "crate"))
	wantEqual(t, fmt.Sprint(level.Warnings()), "[object 2 (loot): the player cannot reach tile 5,1]")
}

package levels_test

import (
	"image"
	"strings"
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

func TestThePlayerAndTheLootCarryTheLevelsSettings(t *testing.T) {
	source := strings.NewReplacer(
		`<object id="1" type="player" x="5" y="15"/>`, object(`type="player" x="5" y="15"`, "theme", "Snow", "smoke", "0"),
		`<object id="2" type="loot" x="55" y="15"/>`, object(`type="loot" x="55" y="15"`, "treasure", "ledger"),
	).Replace(hall())
	level, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, level.Theme, levels.Snow)
	wantEqual(t, level.LootName(), "ledger")
	wantEqual(t, level.StartingStock(), levels.Stock{Pebbles: 5, Stun: 1})
}

func TestHideoutsPickupsKeysAndFiresAreRead(t *testing.T) {
	level := mustLoad(t,
		object(`type="hideout" x="25" y="35"`, "kind", "hay"),
		object(`type="pickup" x="15" y="15"`, "kind", "key", "key", "iron"),
		object(`type="pickup" x="15" y="25"`, "kind", "smoke", "count", "2"),
		object(`type="lamp" x="45" y="35"`), object(`type="prop" x="45" y="35"`, "kind", "brazier"),
		guard("key", "gold"))
	wantEqual(t, level.Hideouts, []levels.Hideout{{Object: 9, Prop: levels.Prop{Kind: "hay", Tiles: image.Rect(2, 3, 3, 4)}}})
	wantEqual(t, level.Pickups, []levels.Pickup{
		{Object: 4, Pos: geom.Centre(1, 1), Key: levels.Iron}, {Object: 5, Pos: geom.Centre(1, 2), Stock: levels.Stock{Smoke: 2}},
	})
	wantEqual(t, level.At(2, 3).Solid && level.Lamps[0].Lasting && level.Guards[0].Key == levels.Gold, true)
}

func TestAHintNamesTheControlsByTheirLabels(t *testing.T) {
	level := mustLoad(t, object(`type="hint" x="0" y="10" width="20" height="10"`, "text", "Hold {Sneak} to creep."))
	hint, _ := level.HintAt(level.Player)
	wantEqual(t, hint.Spell(func(control string) string { return "<" + control + ">" }), "Hold <sneak> to creep.")
	_, shown := level.HintAt(level.Loot)
	wantEqual(t, shown, false)
}

func TestMistakesInTheThiefsKitAreExplained(t *testing.T) {
	for source, want := range map[string]string{
		object(`type="hint" x="0" y="10" width="9" height="9"`, "text", "{snek}"): `(hint): unknown control "snek"; did you mean "sneak"?`,
		object(`type="hint" x="0" y="10" width="9" height="9"`):                   `it needs the property "text"`,
		object(`type="pickup" x="15" y="15"`, "kind", "stun", "count", "12"):      `count is "12"; it must be a whole number from 1 to 9`,
		object(`type="pickup" x="15" y="15"`, "kind", "key", "key", "none"):       `a key needs a metal`,
		object(`type="hideout" x="15" y="15"`, "kind", "well"):                    `(hideout): unknown kind "well"`,
		guard("key", "bras"): `did you mean "brass"?`,
	} {
		if _, err := load(hall(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %s", err, want)
		}
	}
}

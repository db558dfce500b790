package cli

import (
	"os"
	"slices"
	"strings"
	"testing"

	"offguard/levels"
)

const faults = "../../../levels/testdata/faults/"

// inFolderWithYard has a map whose first guard's patrol.xml is beside it, and whose second has the usual tree.
func inFolderWithYard(t *testing.T, more map[string]string) {
	t.Helper()
	more["maps/yard.tmx"] = strings.Replace(contentOf(t, faults+"tree-beside-map/yard.tmx"), "</objectgroup>", `<object id="7" type="guard" x="400" y="176"/></objectgroup>`, 1)
	if more["maps/patrol.xml"] == "" {
		more["maps/patrol.xml"] = naming("Beside")
	}
	inFolderWith(t, more)
}

func naming(node string) string { return treeXML(`<Sleep name="` + node + `" msec="100"/>`) }

// runners returns the guards who enter a node when a command is run.
func runners(t *testing.T, line, node string) string {
	t.Helper()
	if got := offguard(line+" --trace t.jsonl", noWindow); got.code != 0 {
		t.Fatalf("%s gave %+v", line, got)
	}
	var guards []string
	for _, e := range eventsIn(t, "t.jsonl") {
		if strings.HasSuffix(e.Node, node) && !slices.Contains(guards, e.Agent) {
			guards = append(guards, e.Agent)
		}
	}
	slices.Sort(guards)
	return strings.Join(guards, " ")
}

func TestATreeBesideAMapRunsAndTravels(t *testing.T) {
	inFolderWithYard(t, map[string]string{"mine/patrol.xml": naming("Mine")})
	want := func(line, node, guards string) {
		t.Helper()
		if got := runners(t, line, node); got != guards {
			t.Errorf("%s: %s is run by %q; want %q", line, node, got, guards)
		}
	}
	want("sim maps/yard.tmx --ticks 60 --save a.save --record a.replay", "Beside", "guard1")
	want("sim maps/yard.tmx --ticks 60 --guards 3 --save filled.save", "Beside", "guard1")
	want("sim maps/yard.tmx --ticks 60 --trees mine --save mine.save", "Mine", "guard1 guard2")
	level, err := levels.Open("maps/yard.tmx")
	if err != nil {
		t.Fatal(err)
	}
	put(t, "saved.tmx", level.TMX())
	put(t, "maps/saved.tmx", level.TMX())
	put(t, "maps/patrol.xml", []byte(naming("Newer")))
	put(t, "maps/chosen.tmx", []byte(strings.Replace(string(level.TMX()), `type="file" value="patrol.xml"`, `value="map/patrol.xml"`, 1)))
	want("sim maps/saved.tmx --ticks 60", "Newer", "guard1")
	want("sim maps/chosen.tmx --ticks 60", "Newer", "guard1")
	if err := os.RemoveAll("maps"); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"sim saved.tmx --ticks 60", "sim --resume a.save --ticks 60", "sim --resume filled.save --ticks 60", "replay a.replay"} {
		want(line, "Beside", "guard1")
	}
	for _, line := range []string{"sim --resume mine.save --ticks 60", "sim --resume mine.save --ticks 60 --trees mine", "replay a.replay --trees mine"} {
		want(line, "Mine", "guard1 guard2")
	}
}

func TestAMapsTreeIsReportedByItsPathFromTheMap(t *testing.T) {
	inFolderWithYard(t, map[string]string{"maps/patrol.xml": treeXML("<Dance/>"), "mine/search.xml": naming("Mine")})
	wantOneLineError(t, "check maps/yard.tmx", `object 4: its patrol tree: patrol.xml:3: unknown node "Dance"`)
	wantOneLineError(t, "sim maps/yard.tmx --trees mine", `object 4: its patrol tree: patrol.xml:3: unknown node "Dance"`)
	put(t, "maps/patrol.xml", []byte("<!-- caf\xe9 -->"))
	wantOneLineError(t, "check maps/yard.tmx", "maps/yard.tmx: object 4 (guard): its patrol tree: patrol.xml: it is not text in UTF-8")
}

func TestCheckAndSimWarnAndGoOn(t *testing.T) {
	inFolderWith(t, map[string]string{
		"locked.tmx": contentOf(t, faults+"locked-no-key.tmx"), "yard.tmx": contentOf(t, faults+"tree-beside-map/yard.tmx"),
		"spare/sentry.xml": naming("Unused"), "spare/parts/nap.xml": naming("Nap"),
		"spare/patrol.xml":  `<root BTCPP_format="4"><include path="parts/nap.xml"/></root>`,
		"orders/search.xml": treeXML(`<Order man="99" errand="flank" to="{last_known}"/>`),
	})
	for arguments, want := range map[string]string{
		"locked.tmx":               "object 4 (door): its lock is gold",
		"yard.tmx":                 `object 4 (guard): its patrol tree, "patrol.xml", was not found with the map, so the game's own patrol.xml runs`,
		"yard.tmx --trees spare":   "sentry.xml: nothing uses it",
		"courtyard --trees orders": "search.xml:3",
	} {
		for _, command := range []string{"check ", "sim --ticks 1 "} {
			got := offguard(command+arguments, noWindow)
			if got.code != 0 || strings.Count(got.stdout, "\n") != 1 || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, want) {
				t.Errorf("%s%s gave %+v; want the one warning %q", command, arguments, got, want)
			}
		}
	}
}

func TestALevelThatCannotBeWonPlaysButFailsTheCheck(t *testing.T) {
	inFolderWith(t, map[string]string{"cut.tmx": strings.Replace(contentOf(t, faults+"route-cut-off.tmx"), `"loot" x="48" y="112"`, `"loot" x="48" y="16"`, 1)})
	const cause = "object 101 (loot): the player cannot reach tile 1,0"
	if got := offguard("sim cut.tmx --ticks 60 --player bot", noWindow); got.code != 0 || !strings.Contains(got.stderr, "warning: cut: "+cause) {
		t.Errorf("sim gave %+v", got)
	}
	if got := offguard("check cut.tmx", noWindow); got.code == 0 || !strings.Contains(got.stderr, "offguard: cut.tmx: "+cause) {
		t.Errorf("check gave %+v", got)
	}
}

func TestSimNamesACommandThatIsRejectedOverAndOver(t *testing.T) {
	inFolderWith(t, map[string]string{"yard.tmx": contentOf(t, "../../../levels/testdata/yard.tmx"), "mine/patrol.xml": treeXML(`<Winch name="Crank"/>`)})
	got := offguard("sim yard.tmx --ticks 600 --trees mine", noWindow)
	if strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, "guard1 is thrashing at Crank") {
		t.Errorf("got %+v", got)
	}
}

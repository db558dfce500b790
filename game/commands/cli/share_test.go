package cli

import (
	"slices"
	"strings"
	"testing"

	"offguard/levels"
)

func TestASharedLinkPlaysAsTheMapDoesWithItsFolderAndHoldsNoOtherFile(t *testing.T) {
	inFolderWithYard(t, map[string]string{
		"mine/swordsman.toml": "like = \"swordsman\"\nspeed = 150\n[modes.patrol]\ntree = \"stroll.xml\"\n",
		"mine/stroll.xml":     treeXML(`<LookAround msec="500"/>`),
		"mine/secret.xml":     naming("Secret"),
	})
	link := strings.TrimSpace(offguard("share maps/yard.tmx --trees mine --page https://example.com/", noWindow).stdout)
	level, err := levels.Open(link)
	if err != nil || !strings.HasPrefix(link, "https://example.com/#map=") {
		t.Fatalf("%.60s: %v", link, err)
	}
	if got := level.MindFiles(); !slices.Equal(got, []string{"patrol.xml", "stroll.xml", "swordsman.toml"}) {
		t.Errorf("it holds %v", got)
	}
	put(t, "shared/yard.tmx", []byte(offguard("share maps/yard.tmx --trees mine --map", noWindow).stdout))
	const run = " --ticks 200 --player bot"
	want, plain := offguard("sim maps/yard.tmx --trees mine"+run, noWindow), offguard("sim maps/yard.tmx"+run, noWindow)
	hash := func(o outcome) string {
		_, rest, _ := strings.Cut(o.stdout, `"hash"`)
		return strings.Split(rest, ",")[0]
	}
	for _, shared := range []string{link, "shared/yard.tmx"} {
		if got := offguard("sim "+shared+run, noWindow); got.code != 0 || hash(got) != hash(want) || hash(got) == hash(plain) {
			t.Errorf("%.30s gave %+v, and the map %+v", shared, got, want)
		}
		if got := offguard("check "+shared, noWindow); got.code != 0 {
			t.Errorf("check %.30s: %.300s", shared, got.stdout+got.stderr)
		}
	}
	wantOneLineError(t, "sim "+link[:99], "cut short")
}

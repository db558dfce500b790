package cli

import (
	"os"
	"strings"
	"testing"
)

func TestCheckReportsEveryFile(t *testing.T) {
	level, err := os.ReadFile("../../../levels/testdata/yard.tmx")
	if err != nil {
		t.Fatal(err)
	}
	leaf := treeHost().Leaves[0].ID()
	inFolderWith(t, map[string]string{
		"good.tree":     treeXML("<AlwaysSuccess/>"),
		"mine/typo.xml": treeXML("<" + leaf + "x/>"),
		"yard.xml":      string(level),
		"broken.tmx":    string(level[:len(level)/2]),
	})
	out, err := outputOf(checkCommand(), "mine/typo.xml good.tree broken.tmx none.xml yard.xml courtyard")
	if want := "good.tree: ok\nyard.xml: ok\ncourtyard: ok\n"; out != want {
		t.Errorf("it printed\n%s\nwant\n%s", out, want)
	}
	if err == nil {
		t.Fatal("there is no error")
	}
	lines := strings.Split(err.Error(), "\n")
	want := []string{`mine/typo.xml:3: unknown node "` + leaf + `x"; did you mean "` + leaf + `"?`, "broken.tmx: ", "none.xml: "}
	for i, start := range want {
		if len(lines) != len(want) || !strings.HasPrefix(lines[i], start) {
			t.Fatalf("the error is\n%v\nwant lines that start with %q", err, want)
		}
	}
}

func TestCheckReportsABadFolderOfTreesAndStillChecksItsFiles(t *testing.T) {
	inFolderWith(t, map[string]string{"good.xml": treeXML("<AlwaysSuccess/>")})
	out, err := outputOf(checkCommand(), "good.xml --trees nowhere")
	if out != "good.xml: ok\n" || err == nil || !strings.Contains(err.Error(), "nowhere") {
		t.Errorf("got %q and %v", out, err)
	}
}

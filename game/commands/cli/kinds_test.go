package cli

import (
	"strings"
	"testing"
)

func TestKindsListsNamesFirstAndReportsOneThatIsBroken(t *testing.T) {
	inFolderWith(t, map[string]string{"mine/brute.toml": "like = 'swordsman'\nhealth = 9", "mine/odd.toml": "\nhelth = 1"})
	out, err := outputOf(kindsCommand(), "--trees mine")
	var names []string
	for line := range strings.Lines(out) {
		names = append(names, strings.Fields(line)[0])
	}
	if want := "swordsman archer captain hound sleeper coward partner lookout brute"; strings.Join(names, " ") != want {
		t.Errorf("it printed\n%s", out)
	}
	if err == nil || !strings.HasPrefix(err.Error(), "mine/odd.toml:2: helth") {
		t.Errorf("the error is %v", err)
	}
	if out, err := outputOf(kindsCommand(), "archer"); err != nil || !strings.Contains(out, `goal = "harmed"`) {
		t.Errorf("the archer is %q, %v", out, err)
	}
}

func TestCheckLoadsAKindWithTheFilesBesideIt(t *testing.T) {
	mode := "like = 'swordsman'\n[modes.nap]\n"
	inFolderWith(t, map[string]string{
		"mine/nap.xml":      treeXML("<Twitch/>"),
		"mine/twitch.scxml": `<scxml version="1.0"><state id="A"><invoke><content><Doze msec="900"/></content></invoke></state></scxml>`,
		"mine/good.toml":    mode + "score = 0.2\ntree = 'nap.xml'",
		"mine/word.toml":    mode + "score = 'trackng'\ntree = 'nap.xml'",
		"mine/tree.toml":    mode + "score = 0.2\ntree = 'nab.xml'",
	})
	out, err := outputOf(checkCommand(), "mine/good.toml mine/twitch.scxml mine/word.toml mine/tree.toml")
	if out != "mine/good.toml: ok\nmine/twitch.scxml: ok\n" || err == nil {
		t.Fatalf("it printed %q, and %v", out, err)
	}
	for _, want := range []string{"mine/word.toml:3: modes.nap.score: ", `did you mean "tracking"?`, "mine/tree.toml:4: modes.nap.tree: ", `did you mean "nap.xml"?`} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%v\ndoes not say %s", err, want)
		}
	}
}

package cli

import (
	"os"
	"strings"
	"testing"
)

const beat = "guard 1 route=1,a\nwithin 8s: to.a < 0.5\n-- map --\n#1...a#\n"

func TestTestPassesFailsWithOtherTreesAndWritesAReplay(t *testing.T) {
	inFolderWith(t, map[string]string{"mine/deep/beat.scenario": beat, "mine/notes.md": "", "lazy/patrol.xml": treeXML(`<Sleep msec="9000"/>`)})
	if got := offguard("test mine --seeds 3", noWindow); got.code != 0 || !strings.Contains(got.stdout, "1 of 1 scenario passed, in 3 runs") ||
		!strings.Contains(got.stdout, "modes of archer: ") {
		t.Errorf("with the shipped trees: %+v", got)
	}
	for range 2 { // it replaces its own replay
		got := offguard("test mine --trees lazy", noWindow)
		if got.code != 1 || !strings.Contains(got.stdout, "beat.scenario:2: within 8s") || !strings.Contains(got.stdout, "offguard replay --watch failures") {
			t.Errorf("with a lazy guard: %+v", got)
		}
	}
	if got := offguard("replay failures/beat.replay", noWindow); !strings.Contains(got.stdout, `"tick":480`) || !strings.Contains(got.stdout, `"verified":true`) {
		t.Errorf("its replay: %+v", got)
	}

	offguard("sim --ticks 5 --record failures/beat.replay", noWindow)
	before, _ := os.ReadFile("failures/beat.replay")
	got := offguard("test mine --trees lazy", noWindow)
	if after, _ := os.ReadFile("failures/beat.replay"); string(after) != string(before) || !strings.Contains(got.stdout, "no replay was written") {
		t.Errorf("over someone's own replay: %+v", got)
	}
}

func TestAScenarioNamesAReplayBesideIt(t *testing.T) {
	inFolderWith(t, map[string]string{"in/a.scenario": "replay run.replay\nwithin 2s: thief.to.start > 1"})
	offguard("sim --player sprinter --ticks 120 --record in/run.replay", noWindow)
	if got := offguard("test in", noWindow); got.code != 0 {
		t.Errorf("%+v", got)
	}
}

func TestTestRefusesWhatItCannotRun(t *testing.T) {
	inFolderWith(t, map[string]string{"beat.scenario": beat, "empty/a.md": "", "bad.scenario": "seeds x", "typo/patrl.xml": treeXML("<Reel/>")})
	for line, cause := range map[string]string{
		"test none.scenario":              "none.scenario",
		"test empty":                      "empty has no files whose names end in .scenario",
		"test bad.scenario":               "bad.scenario:1:",
		"test --only nonesuch":            `no scenario has "nonesuch"`,
		"test beat.scenario --seeds 0":    "--seeds is 0",
		"test beat.scenario --trees typo": `did you mean "patrol.xml"`,
	} {
		wantOneLineError(t, line, cause)
	}
}

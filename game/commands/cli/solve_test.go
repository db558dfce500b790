package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"offguard/levels"
)

func TestSolveWritesAReplayThatWinsUnseen(t *testing.T) {
	file := filepath.Join(t.TempDir(), "win.replay")
	solved, replayed := offguard("solve heist --size small --seed 4 --record "+file, noWindow), offguard("replay "+file, noWindow)
	var first, second map[string]any
	if json.Unmarshal([]byte(solved.stdout), &first) != nil || json.Unmarshal([]byte(replayed.stdout), &second) != nil || solved.code+replayed.code != 0 {
		t.Fatalf("solve gave %+v, and replay %+v", solved, replayed)
	}
	if second["outcome"] != "won" || second["unseen"] != true || second["verified"] != true || second["meddled"] != false || second["hash"] != first["hash"] {
		t.Errorf("solve printed %v, and replay %v", first, second)
	}
}

func TestSolveSaysHowFarItGotAndWritesNothing(t *testing.T) {
	level, err := levels.Blank("cut", 20, 12)
	if err == nil {
		var wall levels.Edit
		if err = json.Unmarshal([]byte(`{"op": "paint-walls", "blocks": [[7, 1, 1, 10]]}`), &wall); err == nil {
			level, _, err = level.Edited(wall)
		}
	}
	dir := t.TempDir()
	if err != nil || os.WriteFile(dir+"/cut.tmx", level.TMX(), 0o600) != nil {
		t.Fatal(err)
	}
	got := offguard("solve "+dir+"/cut.tmx --record "+dir+"/win.replay", noWindow)
	if _, err := os.Stat(dir + "/win.replay"); err == nil || got.code != 1 || got.stdout != "" || !strings.Contains(got.stderr, "no unseen win was found: the only attempt got to tile") {
		t.Errorf("it gave %+v, and of the file %v", got, err)
	}
}

func TestAThiefsRunEndsWhenHeWinsOrLosesAndResumesOnTheWay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.save")
	whole := simLine(t, "--player smoker")
	if part := simLine(t, "--player smoker --ticks 200 --save "+file); part["ended"] != nil || part["tick"] != 200.0 {
		t.Errorf("after 200 ticks it printed %v", part)
	}
	rest := simLine(t, "--resume "+file)
	if whole["outcome"] == "playing" || whole["ended"] != whole["tick"] || whole["unseen"] != false || whole["harmless"] != true || rest["hash"] != whole["hash"] {
		t.Errorf("the whole run printed %v, and the resumed one %v", whole, rest)
	}
}

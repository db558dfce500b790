package cli

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/world"
)

func simLine(t *testing.T, line string) (fields map[string]any) {
	t.Helper()
	got := offguard("sim "+line, noWindow)
	if err := json.Unmarshal([]byte(got.stdout), &fields); err != nil || got.code != 0 || strings.Count(got.stdout, "\n") != 1 {
		t.Fatalf("sim %s gave %+v", line, got)
	}
	return fields
}

func contentOf(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func eventsIn(t *testing.T, file string) (events []trace.Event) {
	t.Helper()
	for line := range strings.Lines(contentOf(t, file)) {
		var e trace.Event
		if err := json.Unmarshal([]byte(line), &e); err != nil || e.Tick < 1 || e.Agent == "" || e.Kind == "" {
			t.Fatalf("%s has the line %s", file, line)
		}
		events = append(events, e)
	}
	return events
}

func TestSimPrintsOneLineOfJSON(t *testing.T) {
	got := simLine(t, "")
	want := map[string]any{
		"level": "courtyard", "tick": 3600.0, "outcome": "playing", "unseen": true, "harmless": true, "ended": nil, "alert": 0.0, "meddled": false, "violations": 0.0,
		"hash": simLine(t, "courtyard --ticks 3600 --seed 1 --player idle")["hash"], "guards": got["guards"], "ns_per_tick": got["ns_per_tick"],
	}
	if !maps.Equal(got, want) || got["guards"].(float64) < 4 || len(got["hash"].(string)) != 16 {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := simLine(t, "--ticks 0"); got["tick"] != 0.0 {
		t.Errorf("no ticks gave %v", got)
	}
}

func TestOnlyWhatIsSimulatedChangesTheHash(t *testing.T) {
	inFolderWith(t, map[string]string{"copy.tmx": contentOf(t, "../../../levels/ferry.tmx"), "still/patrol.xml": treeXML("<AlwaysSuccess/>")})
	const flags = " --ticks 900 --player bot --guards 12 "
	first := simLine(t, "ferry"+flags)
	if first["guards"] != 12.0 || first["level"] != "ferry" || first["tick"] != 900.0 {
		t.Errorf("flags after the level gave %v", first)
	}
	for line, same := range map[string]bool{
		flags + "ferry": true, "copy.tmx" + flags: true, "ferry --fast" + flags: true, "ferry --fast --trace t.jsonl" + flags: true,
		"ferry --seed 2" + flags: false, "ferry --chaos" + flags: false, "ferry --trees still" + flags: false, "ferry" + flags + "--player idle": false,
	} {
		if (simLine(t, line)["hash"] == first["hash"]) != same {
			t.Errorf("sim %s: the hash being the same must be %t", line, same)
		}
	}
}

func TestTheTraceFileHoldsEveryEventInOrder(t *testing.T) {
	inFolderWith(t, map[string]string{"run.jsonl": "an older trace"})
	if got := simLine(t, "--ticks 3000 --player bot --trace run.jsonl"); got["alert"] == 0.0 {
		t.Errorf("the bot alerted nobody: %v", got)
	}
	for i, e := range eventsIn(t, "run.jsonl") {
		if e.ID != trace.ID(i+1) || e.Cause >= e.ID {
			t.Fatalf("line %d is %+v", i+1, e)
		}
	}
	offguard("play --trace play.jsonl", func(s *session.Session, _ string, _ func(any) error) error { return s.Step(world.Input{}) })
	if len(eventsIn(t, "play.jsonl")) == 0 {
		t.Error("play wrote no trace")
	}
}

func TestATraceNeverReplacesAFileThatIsBeingRead(t *testing.T) {
	level, tree := contentOf(t, "../../../levels/testdata/yard.tmx"), treeXML("<AlwaysSuccess/>")
	files := map[string]string{"yard.tmx": level, "yard.map": level, "mine/patrol.xml": tree, "a.tree": tree, "script.json": "{}"}
	inFolderWith(t, files)
	for _, line := range []string{
		"sim yard.tmx --trace yard.tmx", "play yard.map --trace mine/../yard.map", "sim --trees mine --trace mine/patrol.xml",
		"tree a.tree --trace a.tree", "tree a.tree --script script.json --trace ./script.json",
	} {
		wantOneLineError(t, line, "would overwrite")
	}
	for name, content := range files {
		if contentOf(t, name) != content {
			t.Errorf("%s was overwritten", name)
		}
	}
}

func TestAViolationIsCountedAndFailsTheRunUnlessItIsFast(t *testing.T) {
	inFolderWith(t, map[string]string{"still/patrol.xml": treeXML("<AlwaysFailure/>")})
	got := offguard("sim --trees still --guards 2 --ticks 1500", noWindow)
	if got.code == 0 || !strings.Contains(got.stdout, `"violations":2`) || !strings.Contains(got.stderr, "guard1 has made no progress") {
		t.Errorf("got %+v", got)
	}
	simLine(t, "--trees still --guards 2 --ticks 1500 --fast")
}

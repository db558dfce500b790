package cli

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/assets"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

var kills = flag.Int("kills", 4, "how many runs to kill while they save")

const commandVariable = "OFFGUARD_TEST_COMMAND"

// TestMain lets the test binary stand in for the game, so that a test can kill it.
func TestMain(m *testing.M) {
	if line := os.Getenv(commandVariable); line != "" {
		os.Exit(Run(strings.Fields(line), os.Stdout, os.Stderr, noWindow))
	}
	os.Exit(m.Run())
}

func put(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestARunThatIsSavedAndResumedAtRandomTicksEndsAsAnUnbrokenOneDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	for seed, level := range []string{"courtyard", "ferry"} {
		options := fmt.Sprintf("%s --seed %d --player bot --chaos --guards 14 --difficulty hard", level, seed)
		cuts, total := random.New(uint64(seed), 0), 0
		got := simLine(t, options+" --ticks 0 --save run.save")
		for range 12 {
			ticks := cuts.Below(600)
			got, total = simLine(t, fmt.Sprint("--resume run.save --save run.save --ticks ", ticks)), total+ticks
		}
		if want := simLine(t, fmt.Sprint(options, " --ticks ", total)); got["hash"] != want["hash"] || got["tick"] != want["tick"] {
			t.Errorf("resuming gave %v, and never stopping gave %v", got, want)
		}
	}
}

func TestASaveSurvivesItsWriterBeingKilled(t *testing.T) {
	const options = "--player bot --chaos --fast --guards 60"
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	dice := random.New(1, 0)
	for seed := range *kills {
		file := fmt.Sprint(seed, ".save")
		run := exec.Command(self)
		run.Env = append(os.Environ(), fmt.Sprintf("%s=sim %s --seed %d --ticks 100000000 --save %s", commandVariable, options, seed, file))
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if _, err := os.Stat(file); err == nil {
				break
			}
		}
		// Half of the kills are aimed at the moment of a write.
		wait := time.Duration(dice.Below(600_000)) * time.Microsecond
		if seed%2 == 0 {
			wait = writeEvery + wait/40
		}
		time.Sleep(wait)
		if err := run.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_ = run.Wait() // it was killed
		got := simLine(t, "--fast --ticks 200 --resume "+file)
		if want := simLine(t, fmt.Sprintf("%s --seed %d --ticks %.0f", options, seed, got["tick"])); got["hash"] != want["hash"] {
			t.Errorf("seed %d: resuming gave %v, and an unbroken run gave %v", seed, got, want)
		}
	}
}

func replayLine(t *testing.T, line string) (fields map[string]any, got outcome) {
	t.Helper()
	got = offguard("replay "+line, noWindow)
	if err := json.Unmarshal([]byte(got.stdout), &fields); err != nil {
		t.Fatalf("replay %s gave %+v", line, got)
	}
	return fields, got
}

func TestFilesKeepWorkingAfterTheLevelAndTreesThatTheyRanWithAreGone(t *testing.T) {
	t.Chdir(t.TempDir())
	level, _ := levels.Open("courtyard")
	put(t, "mine/keep.tmx", level.TMX())
	put(t, "mine/patrol.xml", []byte(`<root BTCPP_format="4"><BehaviorTree ID="P"><LookAround msec="700"/></BehaviorTree></root>`))
	whole := simLine(t, "mine/keep.tmx --trees mine --player bot --ticks 1500")
	first := simLine(t, "mine/keep.tmx --trees mine --player bot --ticks 1001 --save s --record r")
	if err := os.RemoveAll("mine"); err != nil {
		t.Fatal(err)
	}
	if got, how := replayLine(t, "r"); how.code != 0 || got["hash"] != first["hash"] || got["alert"] != first["alert"] || got["verified"] != true || got["level"] != "keep" {
		t.Errorf("the replay gave %+v, and the run %v", how, first)
	}
	if got := simLine(t, "--resume s --ticks 499 --record rest"); got["hash"] != whole["hash"] {
		t.Errorf("resuming gave %v, want %v", got, whole)
	}
	if got, how := replayLine(t, "rest"); how.code != 0 || got["hash"] != whole["hash"] {
		t.Errorf("the replay of a resumed run gave %+v, want %v", how, whole)
	}
}

func TestASavesStateIsWrittenAsJSONButNeverOverAnotherFile(t *testing.T) {
	t.Chdir(t.TempDir())
	simLine(t, "--ticks 70 --save s --state first.json")
	simLine(t, "--ticks 9 --state again.json")
	simLine(t, "--resume s --ticks 0 --state again.json")
	if got := contentOf(t, "again.json"); !strings.Contains(got, `"Tick":70,"Bodies":[{"Pos"`) || !strings.Contains(contentOf(t, "first.json"), `"Tick":70,`) {
		t.Errorf("it wrote %.200s", got)
	}
	wantOneLineError(t, "sim --resume s --state s", "will not overwrite s")
}

// alter changes the JSON of a replay file, and gives it a good checksum again.
func alter(t *testing.T, file, pattern, replacement string) {
	t.Helper()
	_, packed, _ := strings.Cut(contentOf(t, file), "\n")
	var repacked bytes.Buffer
	for members := strings.NewReader(packed); members.Len() > 0; {
		unpacker, err := gzip.NewReader(members)
		if err != nil {
			t.Fatal(err)
		}
		unpacker.Multistream(false)
		text, err := io.ReadAll(unpacker)
		packer := gzip.NewWriter(&repacked)
		packer.Extra = unpacker.Extra
		_, _ = packer.Write(regexp.MustCompile(pattern).ReplaceAll(text, []byte(replacement))) // Close reports it
		if err := errors.Join(err, packer.Close()); err != nil {
			t.Fatal(err)
		}
	}
	put(t, file, fmt.Appendf(nil, "offguard replay %d %09d %08x\n%s", save.Format, repacked.Len(), crc32.ChecksumIEEE(repacked.Bytes()), &repacked))
}

func TestAReplayThatDiffersNamesTheFirstTick(t *testing.T) {
	t.Chdir(t.TempDir())
	simLine(t, "--ticks 200 --record r")
	alter(t, "r", `"Inputs":\[\{"Tick":1\}`, `$0,{"Tick":77,"Value":{"Move":{"X":1}}}`)
	wantOneLineError(t, "replay r", "r: the run first differs from the recording on tick 77")

	simLine(t, "--ticks 200 --record r")
	alter(t, "r", `"Tick":200,"Value":"\w+"`, `"Tick":200,"Value":"0"`)
	wantOneLineError(t, "replay r", "on tick 200: its hash is")
}

func TestAReplayUnderOtherRulesKeepsItsOutcomeAndSaysThatItIsApproximate(t *testing.T) {
	t.Chdir(t.TempDir())
	want := simLine(t, "--ticks 1000 --player bot --record r")
	// Guards who hurry stand in for other rules, since the inputs then lead elsewhere.
	alter(t, "r", `\\"walk\\"`, `\"hurry\"`)
	wantOneLineError(t, "replay r", "first differs")
	alter(t, "r", `"Rules":\d+`, `"Rules":0`)
	got, how := replayLine(t, "r")
	if how.code == 0 || got["approximate"] != true || !strings.Contains(how.stderr, "approximate") || got["outcome"] != want["outcome"] {
		t.Errorf("it gave %+v, and the run %v", how, want)
	}
}

func TestARecordingIsAWholeReplayWhileItGrowsAndIsNotHeldInMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	cmd, flags := simCommand(), simFlags{runFlags: runFlags{player: "bot", seed: 1}, ticks: 1000, record: "r"}
	start, run, err := flags.start(cmd, nil)
	if err != nil {
		t.Fatal(err)
	}
	files, err := keep(start, run, "", "r")
	if err != nil {
		t.Fatal(err)
	}
	cmd.SetOut(io.Discard)
	err = flags.simulate(cmd, files, func([]trace.Event) error {
		if files.nextWrite = (time.Time{}); run.World.Tick == 950 {
			put(t, "killed", []byte(contentOf(t, "r")+"half of the next write"))
		}
		return nil
	}, flags.ticks, playerOf(files))
	if got, how := replayLine(t, "killed"); err != nil || how.code != 0 || got["tick"] != 900.0 || files.recording.First() != 900 {
		t.Errorf("it gave %+v (%v), and memory held it from tick %d", how, err, files.recording.First())
	}
}

func TestASaveThatPacksVeryWellOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "mine/patrol.xml", []byte(`<root BTCPP_format="4"><BehaviorTree ID="P"><RandomChoice>`+strings.Repeat(`<LookAround msec="900"/>`, 2000)+`</RandomChoice></BehaviorTree></root>`))
	simLine(t, "crowd --guards 200 --ticks 30 --trees mine --save s --record r")
	if got := offguard("check s r", noWindow); got.code != 0 {
		t.Errorf("%+v", got)
	}
}

func TestAReplayUnderOtherRulesOrTreesRunsButIsNeverVerified(t *testing.T) {
	t.Chdir(t.TempDir())
	simLine(t, "--ticks 200 --player bot --record r")
	patrol, _ := assets.Trees().Open("patrol.xml")
	var text bytes.Buffer
	_, _ = text.ReadFrom(patrol)
	put(t, "mine/patrol.xml", bytes.ReplaceAll(text.Bytes(), []byte(`"walk"`), []byte(`"run"`)))
	original, _ := replayLine(t, "r")
	if got, how := replayLine(t, "r --trees mine"); how.code != 0 || got["verified"] != false || got["hash"] == original["hash"] || !strings.Contains(how.stderr, "unverified") {
		t.Errorf("with other trees: %+v", how)
	}
	alter(t, "r", `"Rules":\d+`, fmt.Sprint(`"Rules":`, sim.Rules+1))
	if got, how := replayLine(t, "r"); how.code == 0 || got["verified"] != false || got["tick"] != 200.0 || !strings.Contains(how.stderr, "other game rules") {
		t.Errorf("under other rules: %+v", how)
	}
}

func TestWatchOpensTheReplayInTheWindow(t *testing.T) {
	t.Chdir(t.TempDir())
	want := simLine(t, "ferry --ticks 200 --player bot --record r")
	got := offguard("replay r --watch", func(s *session.Session, _ string, _ func(any) error) error {
		err := s.GoTo(200)
		if hash, _ := s.Sim.Hash(); hash != want["hash"] || !s.Watching() {
			t.Errorf("the window reached %s, want %v", hash, want["hash"])
		}
		return err
	})
	if got.code != 0 {
		t.Errorf("%+v", got)
	}
}

func TestADamagedSaveIsNamedKeptAndTheLastGoodOneOffered(t *testing.T) {
	t.Chdir(t.TempDir())
	simLine(t, "--ticks 100 --save s")
	good := []byte(contentOf(t, "s"))
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	for word, damaged := range map[string][]byte{
		"truncated": good[:len(good)/2], "corrupt": flipped, "newer": bytes.Replace(good, []byte("save 2 "), []byte("save 3 "), 1),
	} {
		put(t, "s", damaged)
		wantOneLineError(t, "sim --resume s", word)
		wantOneLineError(t, "sim --resume s", "is s.prev")
		wantOneLineError(t, "sim --save s", word)
		if contentOf(t, "s") != string(damaged) {
			t.Errorf("a %s save was overwritten", word)
		}
	}
	simLine(t, "--resume s.prev --ticks 1")
}

func TestNoFlagOverwritesAFileThatIsNotItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	simLine(t, "--ticks 10 --save s --record r")
	put(t, "notes", []byte("mine"))
	before := contentOf(t, "s") + contentOf(t, "r") + "mine"
	for line, cause := range map[string]string{
		"--save notes": "not an Offguard", "--record notes": "not an Offguard", "--save r": "it is a replay", "--record s": "it is a save",
		"--trace s": "a save or a replay", "--save new --record new": "both name", "--save s --record notes": "--record",
		"--resume r": "it is a replay", "--resume s --seed 9": "--seed differs", "ferry --resume s": "ferry differs",
	} {
		wantOneLineError(t, "sim "+line, cause)
	}
	if contentOf(t, "s")+contentOf(t, "r")+contentOf(t, "notes") != before {
		t.Error("a file was overwritten")
	}
}

func TestEveryShippedLevelsSaveResumesWithItsGuardsOrWithNone(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, level := range append(levels.Names(), "courtyard --guards 0") {
		simLine(t, level+" --player bot --chaos --ticks 400 --save run.save")
		simLine(t, "--resume run.save --ticks 1")
	}
}

package save_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

var (
	addSamples = flag.Bool("add-samples", false, "write the samples of this format and these rules, which must be new")
	foreign    = flag.String("replay", "", "a replay, made on another platform, to verify on this one")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func advance(t testing.TB, s *session.Session, ticks int) {
	t.Helper()
	for range ticks {
		check(t, s.Step(world.Input{}))
	}
}

// eventful is a run with every kind of guard, chaos, meddling and edits.
func eventful(t testing.TB, ticks int) *session.Session {
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Seed: 5, Chaos: true}, true))
	for _, m := range []sim.Meddle{
		{Kind: sim.Tune, Name: "reach", Value: "110"},
		{Kind: sim.Force, Guard: 1, Name: "Struck", Value: "false"},
		{Kind: sim.ReplaceTree, Name: "patrol.xml", Value: strings.Replace(s.Sim.Trees().Files()["patrol.xml"], `"walk"`, `"hurry"`, 1)},
		{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.DeleteObject, ID: s.Level().Guards[2].Object}},
	} {
		check(t, s.Meddle(m))
		advance(t, s, ticks/4)
	}
	return s
}

func watch(t *testing.T, file []byte) (verdict string, verified bool) {
	t.Helper()
	s := must(session.Watch("the replay", file))
	_, last := s.Span()
	check(t, s.GoTo(last))
	return s.Verdict()
}

func TestASampleOfEachFormatStillOpens(t *testing.T) {
	current := fmt.Sprintf("testdata/format%d-rules%d", save.Format, sim.Rules)
	if _, err := os.Stat(current + ".save"); *addSamples && err != nil {
		s := eventful(t, 3000)
		check(t, os.WriteFile(current+".save", must(s.Save()), 0o600))
		check(t, os.WriteFile(current+".replay", must(s.Replay()), 0o600))
	}
	if _, verified := watch(t, must(os.ReadFile(current+".replay"))); !verified {
		t.Error("the rules have changed: raise sim.Rules, and run this test with -add-samples")
	}
	for _, name := range must(filepath.Glob("testdata/*.save")) {
		file := must(os.ReadFile(name))
		s := must(session.Resume(file))
		var saved, loaded any
		if state := must(save.Open(file)).State; sim.IsJSON(state) {
			check(t, json.Unmarshal(state, &saved))
			check(t, json.Unmarshal(must(s.Sim.JSON()), &loaded))
			dropRestarted(saved, loaded)
		} else if name == filepath.FromSlash(current+".save") && sim.HashOf(state) != must(s.Sim.Hash()) {
			t.Errorf("%s did not open as it was saved", name)
		}
		if lost := missing(saved, asSaved(saved, loaded)); lost != "" {
			t.Errorf("%s: %s was lost", name, lost)
		}
		checker := sim.NewChecker(s.Sim)
		for range 600 {
			if advance(t, s, 1); s.Fault != nil || len(checker.Check(s.Sim.Events())) > 0 {
				t.Fatalf("%s breaks on tick %d", name, s.Sim.World.Tick)
			}
		}
		name = strings.TrimSuffix(name, ".save")
		if verdict, verified := watch(t, must(os.ReadFile(name+".replay"))); verified != (filepath.ToSlash(name) == current) {
			t.Errorf("%s.replay: %s", name, verdict)
		}
	}
}

// missing names a value of saved that loaded lacks, or returns "". Both are decoded JSON.
func missing(saved, loaded any) string {
	switch saved := saved.(type) {
	case map[string]any:
		fields, _ := loaded.(map[string]any)
		for name, value := range saved {
			if lost := missing(value, fields[name]); lost != "" {
				return "." + name + lost
			}
		}
	case []any:
		items, _ := loaded.([]any)
		for i, value := range saved {
			if i >= len(items) && missing(value, nil) == "" { // zeros at the end may be left out
				continue
			} else if i >= len(items) {
				return fmt.Sprintf("[%d]", i)
			} else if lost := missing(value, items[i]); lost != "" {
				return fmt.Sprintf("[%d]%s", i, lost)
			}
		}
	default:
		if saved != nil && saved != loaded && (loaded != nil || !reflect.ValueOf(saved).IsZero()) {
			return fmt.Sprint(" = ", saved)
		}
	}
	return ""
}

func TestAReplayFromAnotherPlatformVerifies(t *testing.T) {
	if *foreign == "" {
		t.Skip("make platforms runs this")
	}
	if verdict, verified := watch(t, must(os.ReadFile(*foreign))); !verified {
		t.Error(verdict)
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	file := must(eventful(t, 4).Save())
	for i := 0; i < len(file); i += 1 + i/50 {
		if err := save.Judge(file[:i]); !errors.Is(err, save.ErrTruncated) {
			t.Fatalf("its first %d bytes gave %v", i, err)
		}
		damaged := bytes.Clone(file)
		damaged[i] ^= 1 << (i % 8)
		if err := save.Judge(damaged); err == nil || i > 40 && !errors.Is(err, save.ErrCorrupt) {
			t.Fatalf("a flipped bit in byte %d gave %v", i, err)
		}
	}
}

func rewritten(t *testing.T, s *session.Session, change func(*save.Save)) []byte {
	t.Helper()
	saved := must(save.Open(must(s.Save())))
	change(saved)
	return must(saved.Encode())
}

func TestASaveFromLaterRulesIsRefusedAndNeverJudgedGood(t *testing.T) {
	file := rewritten(t, eventful(t, 4), func(s *save.Save) { s.Rules++ })
	if _, err := session.Resume(file); !errors.Is(err, save.ErrNewer) || !errors.Is(save.Judge(file), save.ErrNewer) {
		t.Errorf("it gave %v", err)
	}
}

func TestASaveThatLacksAFieldAndHasAnotherOpens(t *testing.T) {
	s := eventful(t, 400)
	resumed := must(session.Resume(rewritten(t, s, func(saved *save.Save) {
		saved.State = bytes.Replace(saved.State, []byte(`"Cooldown"`), []byte(`"Outdated"`), 1)
	})))
	if must(resumed.Sim.Hash()) != must(s.Sim.Hash()) {
		t.Error("the field did not get its starting value")
	}
}

func TestAGuardWhoseLeavesHaveChangedKeepsWhatHeKnowsAndDecidesAfresh(t *testing.T) {
	s := eventful(t, 1200)
	g := s.Sim.Guards[0]
	resumed := must(session.Resume(rewritten(t, s, func(saved *save.Save) {
		saved.State = bytes.ReplaceAll(saved.State, must(hex.DecodeString(g.Mind.Fallback.Tree().Hash())), []byte("another!"))
	})))
	if *resumed.Sim.Guards[0].Facts() != *g.Facts() {
		t.Error("he has forgotten something")
	}
	checker := sim.NewChecker(resumed.Sim)
	for range 600 {
		advance(t, resumed, 1)
		if found := checker.Check(resumed.Sim.Events()); len(found) > 0 || resumed.Fault != nil {
			t.Fatal(found, resumed.Fault)
		}
	}
}

// BenchmarkAutosave is the work of one autosave: first on the frame, and then off it.
func BenchmarkAutosave(b *testing.B) {
	s := eventful(b, 1200)
	saved := must(save.Open(must(s.Save())))
	b.Run("snapshot", func(b *testing.B) {
		for b.Loop() {
			must(s.Sim.Hash())
		}
	})
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			b.ReportMetric(float64(len(must(saved.Encode()))), "bytes")
		}
	})
}

package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

type outcome struct {
	code           int
	stdout, stderr string
}

func noWindow(*session.Session, string, func(any) error) error {
	return errors.New("a window was opened")
}

func offguard(line string, open Window) outcome {
	var stdout, stderr strings.Builder
	code := Run(append([]string{}, strings.Fields(line)...), &stdout, &stderr, open)
	return outcome{code, stdout.String(), stderr.String()}
}

func wantOneLineError(t *testing.T, line, cause string) {
	t.Helper()
	got := offguard(line, noWindow)
	if got.code == 0 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, cause) {
		t.Errorf("offguard %s gave %+v, want one line with %q", line, got, cause)
	}
}

func TestHelpNamesTheCommandsAndFlags(t *testing.T) {
	for line, words := range map[string]string{
		"--help":        "play sim levels tree check F1 Examples:",
		"sim --help":    "[LEVEL] --ticks --seed --player --guards --chaos --trace --trees --fast courtyard violations Examples:",
		"help play":     "[LEVEL] --seed --player --trees",
		"levels --help": "shipped",
	} {
		got := offguard(line, noWindow)
		for word := range strings.FieldsSeq(words) {
			if got.code != 0 || !strings.Contains(got.stdout, word) {
				t.Errorf("offguard %s exits %d, and must mention %s", line, got.code, word)
			}
		}
	}
}

func TestAMistakeGetsOneLineAndANonZeroExit(t *testing.T) {
	inFolderWith(t, map[string]string{"broken/patrol.xml": treeXML("<Dance/>"), "empty/notes.txt": "", "bad.tmx": "<map"})
	for line, cause := range map[string]string{
		"sim courtyrd":               `did you mean "courtyard"`,
		"play moon":                  "the levels are courtyard",
		"sim bad.tmx":                "bad.tmx",
		"sim empty":                  "empty",
		"sim courtyard ferry":        "one level",
		"play courtyard ferry":       "one level",
		"simm":                       "did you mean sim",
		"dance":                      `unknown command "dance"`,
		"help dance":                 `unknown command "dance"`,
		"levels extra":               "extra",
		"--fly":                      "--fly",
		"sim --fly":                  "--fly",
		"sim --ticks":                "--ticks",
		"sim --ticks many":           "--ticks",
		"sim --ticks -1":             "negative",
		"sim --seed -1":              "--seed",
		"sim --guards -1":            "use 0 to",
		"sim --player human":         "use idle or one of bot, rival",
		"play --player idle":         "use human or one of bot, rival",
		"sim --trees nowhere":        "nowhere",
		"sim --trees empty":          "no .xml files",
		"sim --trees broken":         `patrol.xml:3: unknown node "Dance"`,
		"play --trees broken":        `patrol.xml:3: unknown node "Dance"`,
		"sim --trace nowhere/t.json": "--trace",
	} {
		wantOneLineError(t, line, cause)
	}
}

func TestLevelsListsOneALineNameFirst(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(offguard("levels", noWindow).stdout), "\n")
	for i, name := range levels.Names() {
		if len(lines) != len(levels.Names()) || !strings.HasPrefix(lines[i], name+" ") {
			t.Fatalf("it printed %q", lines)
		}
	}
}

func TestPlayOpensTheLevelThatIsNamedOrElseTheFirst(t *testing.T) {
	for line, want := range map[string]string{"--seed 2": levels.First, "play": levels.First, "play FERRY --player bot": "ferry"} {
		opened := ""
		got := offguard(line, func(s *session.Session, _ string, _ func(any) error) error {
			if opened = s.Sim.World.Level().Name; s.ByBot() != strings.Contains(line, "bot") {
				t.Errorf("offguard %s has the wrong player", line)
			}
			return s.Step(world.Input{})
		})
		if got.code != 0 || opened != want {
			t.Errorf("offguard %s opened %q and gave %+v", line, opened, got)
		}
	}
	wantOneLineError(t, "play", "a window was opened")
}

func TestWithNoLevelOrOptionItOpensTheTitleOrALesson(t *testing.T) {
	for line, want := range map[string]string{"": "", "--status": "", "play --lesson fallback": "fallback"} {
		got := offguard(line, func(s *session.Session, lesson string, _ func(any) error) error {
			if s != nil || lesson != want {
				t.Errorf("offguard %s opened a level, or the lesson %q", line, lesson)
			}
			return errors.New("a window was opened")
		})
		if !strings.Contains(got.stderr, "a window was opened") {
			t.Errorf("offguard %s gave %+v", line, got)
		}
	}
}

func TestVersionNamesTheBuildAndWhatItCanRead(t *testing.T) {
	got := offguard("--version", noWindow)
	for _, want := range []string{"offguard version ", runtime.Version(), runtime.GOARCH, fmt.Sprint("rules ", sim.Rules)} {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("it gave %+v, which lacks %q", got, want)
		}
	}
}

package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"offguard/ai/agenttest"
	"offguard/game/keeping/session"
	"offguard/game/scenario"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

const room = `
-- map --
############
#.......*..#
#.1.....P.a#
#..........#
############
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setOf(text string) (*scenario.Set, error) {
	s, err := scenario.Read("t.scenario", []byte(text), scenario.Alone)
	if err != nil {
		return nil, err
	}
	return s.Set("", nil)
}

// play returns a mistake, or else a failure.
func play(text string) (*agenttest.Failure, error) {
	set, err := setOf(text)
	if err != nil {
		return nil, err
	}
	run, err := set.Start(1)
	if err != nil {
		return nil, err
	}
	return run.Finish(), nil
}

func TestEachFormOfExpectationCanHoldAndCanFail(t *testing.T) {
	for script, problem := range map[string]string{
		"within 1s: tracking":                                      "",
		"within 0.2s: tracking":                                    "still false after 0.20 s: tracking = false",
		"between 0.5s and 1s: tracking":                            "",
		"between 0.9 s and 1s: tracking":                           "true too soon",
		"for 0.5s: !tracking":                                      "",
		"for 1s: !tracking":                                        "it was false after",
		"wait 1s\nalways: health == 5":                             "",
		"wait 1s\nalways: mode == patrol":                          "it was false: mode = 'investigate'",
		"wait 0.3s\nnever: tracking":                               "",
		"never: any.tracking\nwait 1s":                             "it was true",
		"wait 1s\nwhen tracking, within 3s: doing.swing":           "",
		"wait 1s\nwhen tracking, within 0.1s: doing.swing":         "and it was still false",
		"wait 1s\nwhen wounded, within 1s: tracking":               "that never happened",
		"within 1s: in.investigate\nthen within 1s: in.engage":     "",
		"within 1s: in.engage\nthen within 1s: in.investigate":     "still false",
		"wait 5s until tracking\nwithin 0s: tracking && time < 1":  "",
		"wait 1s until down\nwithin 0s: time > 1":                  "",
		"wait 1s to 2s\nwithin 0s: 1.1 < time < 2":                 "",
		"hurt\nwithin 0s: health == 4 && guard1.struck":            "",
		"set wary true\nwithin 0s: wary":                           "",
		"set wary soon\nwithin 0s: wary":                           "was refused",
		"invisible\nwalk a\nwithin 0s: thief.to.a < 0.5":           "",
		"invisible\nstart walk a\nwithin 0s: thief.to.a < 0.5":     "still false",
		"invisible\nwalk 0,0 99,99\nalways: true":                  "could not get there",
		"throw stun a\nthrow stun a\nalways: true":                 "he has run out",
		"tune wind-up 2000\nfor 3s: thief.health == 3":             "",
		"player sprinter\nwait 1s\nnever: thief.to.start > 200000": "",
	} {
		failure, err := play(script + room)
		if err != nil || (failure == nil) != (problem == "") || failure != nil && !strings.Contains(failure.Problem, problem) {
			t.Errorf("%q gave %v, %v; want %q", script, err, failure, problem)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nwithn 1s: tracking" + room:                 `t.scenario:2: a line cannot begin with "withn"; did you mean "within"?`,
		"within 1s: trackng" + room:                   `t.scenario:1: column 1, at "trackng": unknown name "trackng"; did you mean "tracking"?`,
		"within 1s: mode == engag" + room:             `'engag' is not one of`,
		"within 1s: doing.swign" + room:               `did you mean "doing.swing"?`,
		"within 1s: to.z < 1" + room:                  `there is no place called "z"; there are P, a,`,
		"within 1s: guard2.tracking" + room:           `t.scenario:1: column 1`,
		"within 1s: health = 3" + room:                `to compare, write ==`,
		"within 2: tracking" + room:                   `"2" is not a time`,
		"within 99h: tracking" + room:                 `of at most 20 minutes`,
		"within 2s tracking" + room:                   `write it as "within 2s: CONDITION"`,
		"wait 1s" + room:                              `it expects nothing`,
		"never: tracking" + room:                      `nothing in it takes any time`,
		"seeds 0" + room:                              `t.scenario:1: "0" is not a number of seeds`,
		"seeds 2\nseeds 3" + room:                     `t.scenario:2: seeds was already set, on line 1`,
		"player rivl" + room:                          `t.scenario:1: `,
		"player rival\nwalk a" + room:                 `t.scenario:2: the thief cannot be given steps`,
		"\nguard 1 archr" + room:                      `t.scenario:2: guard: `,
		"guard 1 route=a,q" + room:                    `t.scenario:1: a route is characters`,
		"guard 1 patrol=none.xml" + room:              `t.scenario:1: guard: its patrol tree`,
		"guard 1 colour=red" + room:                   `t.scenario:1: guard: it has no property called "colour"`,
		"guard 2 archer" + room:                       `t.scenario:1: there is no 2 on the map`,
		"object * lamp radius=99" + room:              `t.scenario:1: lamp: `,
		"level ferry" + room:                          `t.scenario:1: a scenario has one map, level, replay or start`,
		"level fery":                                  `t.scenario:1: there is no level called "fery"`,
		"wait 1s":                                     `it has nowhere to run`,
		"-- map --\n#1#\n#?#":                         `t.scenario:3: column 2: nothing is drawn as '?'`,
		"-- map --\n#2#":                              `t.scenario:2: there is a guard 2, but no guard 1`,
		"-- map --\n#P#":                              `there is no guard to expect anything of`,
		"-- map --\n" + strings.Repeat("#", 201):      `t.scenario:2: a drawn map is at most 200 tiles`,
		room + "-- mpa --":                            `t.scenario:8: a section cannot be called "mpa"`,
		room + "-- patrol.xml --\n<root><Oops":        `patrol.xml`,
		"-- start --\nAAAA":                           `t.scenario:1: `,
		"\xff\x00":                                    `it is not text in UTF-8`,
		strings.Repeat("wait 1s\n", 2001) + room:      `t.scenario:2001: a scenario has at most 2000 lines`,
		strings.Repeat(" ", scenario.MaxSize+1) + "x": `larger than 8 MiB`,
	} {
		if _, err := play(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %v, and not %s", text, err, want)
		}
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	clean := "# Né.\nGuard 1 Archer facing=East\n\tWithin 0.1s : tracking  # too soon" + room
	want := must(play(clean)).Error()
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":       must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
	} {
		if failure, err := play(text); err != nil || failure.Error() != want {
			t.Errorf("%s gives %v, %v", name, err, failure)
		}
	}
}

func TestAFailureSaysWhatHeDidInsteadAndWhy(t *testing.T) {
	text := must(play("within 1s: tracking\nwithin 1s: mode == retreat" + room)).Error()
	for _, want := range []string{
		"t.scenario:2: within 1s: mode == retreat", "mode = 'engage'", "guard1 was at ", "in combat/engage",
		"why combat/engage: the player came into his cone", "why not retreat: retreat scores 0", "went into the mode combat/engage",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("it lacks %q:\n%s", want, text)
		}
	}
}

func TestTheReplayOfAFailureOpensOnItsTickAndVerifies(t *testing.T) {
	set := must(setOf("chaos\nhurt\nwalk a\nwithin 3s: mode == retreat" + room))
	failure := must(set.Start(3)).Finish()
	run := must(set.Record(3))
	s := must(session.Watch("it", must(run.Replay.Marked(run.Bookmark).Encode())))
	if _, verified := s.Verdict(); s.Sim.World.Tick != failure.Tick || !s.Paused || !verified || !strings.Contains(s.Bookmark().Note, "Line 4") {
		t.Errorf("it failed on tick %d, and opens on %d with %+v, verified %v", failure.Tick, s.Sim.World.Tick, s.Bookmark(), verified)
	}
}

func TestASuiteGathersEverySeedAndKindInOrder(t *testing.T) {
	s := must(scenario.Read("t", []byte("kinds swordsman hound\nseeds 25\ninvisible\nfor 0.5s: !doing.look"+room), scenario.Alone))
	coverage := &agenttest.Coverage{}
	var results []*scenario.Result
	scenario.Suite{Coverage: coverage}.Run([]*scenario.Scenario{s}, func(r *scenario.Result) bool { results = append(results, r); return true })
	if r := results[0]; len(results) != 2 || r.Kind != "swordsman" || r.Runs != 25 || len(r.Failed) < 5 || len(r.Failed) > 20 || r.Failed[len(r.Failed)-1] < 11 {
		t.Errorf("three in five should look around first, and there are %d results, starting with %+v", len(results), r)
	}
	_, nodes := coverage.Parts(agenttest.Nodes)
	_, modes := coverage.Parts(agenttest.Modes)
	if missed := fmt.Sprint(nodes, modes); !strings.Contains(missed, "Relight") || strings.Contains(missed, "Waypoint") ||
		!strings.Contains(missed, "archer 0 patrol") || strings.Contains(missed, "hound 0 patrol") {
		t.Errorf("it missed %s", missed)
	}
}

func TestTheLastSecondsOfARunAreSavedAsAScenarioThatPasses(t *testing.T) {
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Seed: 4, Chaos: true}, true))
	fights := 0
	for s.Sim.World.Tick < 40*world.Second {
		must(0, s.Step(world.Input{}))
		if tick := s.Sim.World.Tick; tick%421 != 1 {
			continue
		}
		chosen := s.Sim.Guards[0]
		for _, g := range s.Sim.Guards {
			if g.InCombat() {
				chosen = g
			}
		}
		text := string(must(scenario.Capture(must(s.Shown()).Past, chosen.BodyID)))
		if failure, err := play(text); err != nil || failure != nil {
			t.Fatalf("%v %v\n%.600s", err, failure, text)
		}
		if !strings.Contains(text, "-- moves --\n") || strings.Count(text, "\n") > 100 {
			t.Errorf("it is not short:\n%.2000s", text)
		}
		if !strings.Contains(text, "doing.swing") {
			continue
		}
		fights++
		harmless := text + "-- engage.xml --\n" + `<root BTCPP_format="4"><BehaviorTree ID="A"><Sleep msec="900"/></BehaviorTree></root>`
		if failure, err := play(harmless); chosen.Kind().Name == "swordsman" && (err != nil || failure == nil) {
			t.Errorf("it passes with a guard who does not fight: %v\n%.600s", err, text)
		}
	}
	if fights == 0 {
		t.Error("no fight was saved")
	}
}

func TestASavedScenarioHasTheFilesThatWereEditedInItsRunAndTheyCanBeMended(t *testing.T) {
	const lazy = `<root BTCPP_format="4"><BehaviorTree ID="A"><Sleep msec="900"/></BehaviorTree></root>` + "\n"
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Seed: 4}, false))
	must(0, s.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: "patrol.xml", Value: lazy}))
	for s.Sim.World.Tick < 12*world.Second {
		must(0, s.Step(world.Input{}))
	}
	_, sections, _ := strings.Cut(string(must(scenario.Capture(must(s.Shown()).Past, 1))), "-- moves --")
	pinned := "within 5s: doing.look\n-- moves --" + sections
	if failure, err := play(pinned); err != nil || failure == nil || !strings.Contains(pinned, lazy) {
		t.Errorf("with the lazy tree: %v, %v\n%.600s", failure, err, pinned)
	}
	if failure, err := play(strings.Replace(pinned, `Sleep msec`, `LookAround msec`, 1)); err != nil || failure != nil {
		t.Errorf("with the mended tree: %v, %v", failure, err)
	}
}

func FuzzAScenario(f *testing.F) {
	f.Add("guard 1 archer route=a,P\nobject F platform width=1 height=1\nthrow smoke a\nstart sneak a\nstrike guard1\nuse lamp\nwhen speaks, for 1s: to.a > 1" + room)
	f.Add("level ferry\nplace b 3,3\nabout guard2\nset wary true\nbetween 0s and 1s: count.in.patrol > raft.to.b")
	f.Add("within 1s: holding\nguard 1 crew=F\n-- map --\n.~~~~~~~.\n1~F~~~F~.\n.~~~~~~~.\n-- a.xml --\n<root/>\n-- moves --\nsneak 1,-2 for 1s, strike, throw stun at east, use\n-- start --\n")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := setOf(text)
		var run *scenario.Run
		if err == nil {
			run, err = set.Start(1)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "t.scenario") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for tick, over := 0, err != nil; !over && tick < world.Second; tick++ {
			over, _ = run.Tick()
		}
	})
}

package dryrun_test

import (
	"cmp"
	"strings"
	"testing"
	"testing/fstest"

	"offguard/ai/btxml"
	"offguard/game/commands/dryrun"
)

// rehearse prepares a main tree whose body starts on line 2, followed by rest.
func rehearse(body, rest, script string) (*dryrun.Rehearsal, error) {
	content := `<root BTCPP_format="4"><BehaviorTree ID="Main">` + "\n" + body + "</BehaviorTree>" + rest + "</root>"
	document, err := btxml.Read(fstest.MapFS{"t.xml": {Data: []byte(content)}}, "t.xml")
	parsed, err2 := dryrun.ParseScript("s.json", []byte(script))
	if err := cmp.Or(err, err2); err != nil {
		return nil, err
	}
	return dryrun.New(document, parsed)
}

func run(t *testing.T, body, rest, script string, options dryrun.Options) string {
	t.Helper()
	r, err := rehearse(body, rest, script)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := r.Run(&out, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestALeafOfNoStatedKindThatNeverRunsIsAnInstant(t *testing.T) {
	const script = `{"Rested": "S", "Salute": "S", "Walk": "R", "stumble": "S"}`
	for check, restarts := range map[string]bool{`<Rested/>`: false, `<Walk name="stumble"/>`: false, `<Action ID="Rested"/>`: true} {
		out := run(t, "<ReactiveSequence>"+check+"<Sequence><Salute/><Walk/></Sequence></ReactiveSequence>", "", script, dryrun.Options{Ticks: 30})
		if strings.Contains(out, "Abort") != restarts || strings.Count(out, "Salute -> ") > 1 != restarts {
			t.Errorf("with %s:\n%s", check, out)
		}
	}
}

func TestTheOldPathClosesBeforeTheNewOneEnters(t *testing.T) {
	wantText(t, run(t, `<ReactiveFallback>
			<Sequence name="Escape"><Condition ID="DangerNearby"/><MoveToSafePoint/></Sequence>
			<Sequence name="Patrol"><MoveTo/></Sequence>
		</ReactiveFallback>`, "", `{"DangerNearby": "FS", "MoveTo": "R", "MoveToSafePoint": "R"}`, dryrun.Options{Ticks: 2}), `
Tick 1  DangerNearby: false
Tick 1  Enter ReactiveFallback
Tick 1  Enter Patrol
Tick 1  Enter Patrol/MoveTo
Tick 1  MoveTo -> Running
Tick 1  Result: Running
Tick 2  DangerNearby: false -> true
Tick 2  Abort Patrol/MoveTo
Tick 2  Abort Patrol
Tick 2  Enter Escape
Tick 2  Enter Escape/MoveToSafePoint
Tick 2  MoveToSafePoint -> Running
Tick 2  Result: Running`)
}

func TestNodesOfOneNameKeepTheirOwnPaths(t *testing.T) {
	out := run(t, `<Parallel><Sequence name="Left"><Go/></Sequence><Sequence name="#1"><Go/></Sequence></Parallel>`,
		"", `{"Go": "RS"}`, dryrun.Options{Ticks: 2})
	for _, want := range []string{"Tick 2  Exit Left/Go (Success)\n", "Tick 2  Exit #1/Go (Success)\n"} {
		if !strings.Contains(out, want) {
			t.Errorf("%s\nlacks %s", out, want)
		}
	}
}

func TestALeafFollowsItsNameBeforeItsIDWhateverItsPorts(t *testing.T) {
	model := `<TreeNodesModel><Condition ID="Near"><input_port name="what"/></Condition></TreeNodesModel>`
	wantText(t, run(t, `<Fallback><Near name="door" what="{door}"/><Near name="wall" range="1;2"/></Fallback>`,
		model, `{"door": "f", "Near": "S"}`, dryrun.Options{Ticks: 1}), `
Tick 1  door: false
Tick 1  wall: true
Tick 1  Result: Success`)
}

func TestAScriptGivesANumberToAKey(t *testing.T) {
	out := run(t, `<SubTree ID="Try" limit="{patience}"/>`, `<BehaviorTree ID="Try"><Timeout msec="{limit}"><Go/></Timeout></BehaviorTree>`,
		`{"Go": "R", "{patience}": 50}`, dryrun.Options{Ticks: 4})
	if want := "Tick 4  Interrupt Timeout/Go: timed out\nTick 4  Abort Timeout/Go\n"; !strings.Contains(out, want) {
		t.Errorf("%s\nlacks %s", out, want)
	}
}

func TestABranchThatKeepsRestartingGetsOneWarning(t *testing.T) {
	out := run(t, `<ReactiveFallback><Action ID="Flee"/><Patrol/></ReactiveFallback>`, "", `{"Flee": "F", "Patrol": "R"}`, dryrun.Options{Ticks: 9})
	if n := strings.Count(out, "Warning: Patrol is thrashing: ReactiveFallback keeps restarting it"); n != 1 {
		t.Errorf("there are %d warnings in\n%s", n, out)
	}
}

func TestTheSeedDecidesRandomChoices(t *testing.T) {
	with := func(seed uint64) string {
		return run(t, `<RandomChoice><A/><B/></RandomChoice>`, "", `{"A": "S", "B": "F"}`, dryrun.Options{Ticks: 30, Seed: seed})
	}
	if first, again, other := with(1), with(1), with(2); first != again || first == other {
		t.Error("runs must be equal if, and only if, their seeds are")
	}
}

func TestAnExceededBudgetNamesThePath(t *testing.T) {
	r, err := rehearse(`<Sequence name="Work"><Action ID="A"/><B/></Sequence>`, "", `{"A": "S", "B": "S"}`)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = r.Run(&out, dryrun.Options{Ticks: 5, Budget: 2})
	if want := "tick 1: t.xml:2: Work/B: the tick exceeded its budget of 2 steps"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if !strings.HasSuffix(out.String(), "Tick 1  Abort Work\n") {
		t.Errorf("the trace does not end by closing the tree:\n%s", &out)
	}
}

func TestAnEntryThatMatchesNothingIsAWarning(t *testing.T) {
	r, err := rehearse(`<Chase name="hunt"/>`, "", `{"Chase": "R", "hunt": "S", "hnut": "S"}`)
	if err != nil || len(r.Warnings) != 1 {
		t.Fatalf("got %+v and %v, want one warning", r, err)
	}
	wantText(t, r.Warnings[0].Error(), `s.json:1: "hnut" matches no scripted leaf; did you mean "hunt"?`)
}

func TestAMistakeInAScriptGivesItsLineAndCause(t *testing.T) {
	for script, want := range map[string]string{
		``:                                   `s.json:1: unexpected end of JSON input`,
		`["S"]`:                              `s.json:1: a script is one JSON object`,
		"{\"Seen\": \"S\"\n]":                `s.json:2: invalid character ']'`,
		"{\n\"Seen\": \"SX\"}":               `s.json:2: "Seen": the letter for tick 2 is 'X'; use S, F or R`,
		`{"Seen": ""}`:                       `s.json:1: "Seen": it needs a string of the letters S, F and R`,
		`{"Seen": true}`:                     `s.json:1: "Seen": it needs a string of the letters S, F and R`,
		`{"{t}": ["soon"]}`:                  `s.json:1: "{t}": a key takes a number, a text`,
		"{\"Seen\": \"S\",\n\"Seen\":\"F\"}": `s.json:2: "Seen" is already scripted on line 1`,
		`{"Seen": "FR", "Chase": "R"}`:       `s.json:1: "Seen" has R for tick 2, but the condition leaf at t.xml:2 is never running`,
		`{"Seen": "S", "Chsae": "R"}`: `t.xml:2: s.json has no results for the leaf "Chase"` + "\n" +
			`s.json:1: "Chsae" matches no scripted leaf; did you mean "Chase"?`,
	} {
		_, err := rehearse(`<Sequence><Condition ID="Seen"/><Chase/></Sequence>`, "", script)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("for %s the error is\n\t%v\nwant\n\t%s", script, err, want)
		}
	}
}

func TestAMistakeInTheTreeIsNotTakenForALeaf(t *testing.T) {
	for body, want := range map[string]string{
		`<Sequense><A/></Sequense>`: `unknown node "Sequense"; did you mean "Sequence"?`,
		`<AlwaysSucess/>`:           `did you mean "AlwaysSuccess"?`,
		`<LoopInt/>`:                `LoopInt is not supported`,
		`<Sleep msec="{t}"/>`:       `Give it a value in the script`,
		`<Sequence><Action ID="A"/><Condition ID="A"/></Sequence>`: `A is written as <Condition> here, but its kind is Action`,
	} {
		if _, err := rehearse(body, "", `{"A": "S"}`); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("for %s the error is %v, want %s", body, err, want)
		}
	}
}

func TestAScriptMayHaveAMarkCommentsAndWindowsLineEnds(t *testing.T) {
	const body = `<Action ID="Go" name="Départ // tôt"/>`
	typed := "\ufeff// dawn\r\n{\r\n  \"Départ // tôt\": \"RS\", /* then done */\r\n}\r\n"
	wantText(t, run(t, body, "", typed, dryrun.Options{Ticks: 2}), run(t, body, "", `{"Go": "RS"}`, dryrun.Options{Ticks: 2}))
}

func FuzzAnyScriptIsRefusedWithItsLineOrRuns(f *testing.F) {
	f.Add(`{"Seen": "FS", /* two */ "Go": "R S", "{wait}": 50}`)
	f.Add("{\n\"Seen\": 1")
	f.Fuzz(func(t *testing.T, script string) {
		r, err := rehearse(`<Timeout msec="{wait}"><Sequence><Condition ID="Seen"/><Go/></Sequence></Timeout>`, "", script)
		if err == nil {
			_ = r.Run(new(strings.Builder), dryrun.Options{Ticks: 4}) // a time may be out of range
		} else if text := err.Error(); !strings.HasPrefix(text, "s.json:") && !strings.HasPrefix(text, "t.xml:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}

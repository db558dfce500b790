package bt_test

import (
	"errors"
	"strings"
	"testing"

	"offguard/ai/bt"
	language "offguard/ai/script"
	"offguard/ai/trace"
)

var (
	code    = bt.Script[*actor]
	holds   = bt.ScriptCondition[*actor]
	set     = bt.SetBlackboard[*actor]
	skipped = act("Never").With(bt.Attr("_skipIf", "true"))
)

// counting runs a node with n = 1 on tick 1, n = 2 on tick 2, and so on.
func counting(n node) node { return bt.ReactiveSequence(bt.RunOnce(code("n := 0")), code("n += 1"), n) }

func with(n node, attribute, text string) node { return n.With(bt.Attr(attribute, text)) }

func TestEachParentTreatsASkippedChildAsBehaviorTreeCPPDoes(t *testing.T) {
	yes, no := bt.AlwaysSuccess[*actor](), bt.AlwaysFailure[*actor]()
	for want, roots := range map[string][]node{
		"skipped": {
			skipped, bt.Sequence(skipped, skipped), bt.Fallback(skipped, bt.ReactiveSequence(skipped)), bt.ReactiveFallback(skipped),
			bt.SequenceWithMemory(skipped, skipped), bt.ParallelAll(skipped, skipped), bt.Parallel(skipped).With(bt.SuccessCount.Is(1)),
			bt.Inverter(skipped), bt.ForceSuccess(skipped), bt.ForceFailure(skipped), bt.Repeat(2, skipped), bt.RetryUntilSuccessful(2, skipped),
			bt.Timeout(threeTicks, skipped), bt.Delay(0, skipped), bt.RunOnce(skipped), bt.SubTree("S", skipped), bt.TryCatch(skipped, no),
			bt.IfThenElse(yes, skipped), bt.WhileDoElse(no, yes, skipped), bt.IfThenElse(skipped, yes), bt.Precondition("0", bt.Skipped, yes),
		},
		"success": {
			bt.Sequence(skipped, yes), bt.Sequence(yes, skipped), bt.Fallback(skipped, yes), bt.ReactiveSequence(bt.Sequence(yes, skipped), skipped),
			bt.SequenceWithMemory(yes, skipped), bt.Parallel(skipped, skipped), bt.Parallel(skipped, yes), bt.ParallelAll(skipped, yes), bt.TryCatch(skipped, yes, no),
		},
		"failure": {bt.Fallback(no, skipped), bt.ReactiveFallback(skipped, no, skipped), bt.Sequence(skipped, no), bt.TryCatch(no, skipped)},
		"running": {bt.KeepRunningUntilFailure(skipped), bt.Parallel(skipped, yes).With(bt.SuccessCount.Is(2))},
	} {
		for _, root := range roots {
			t.Run(want+" "+root.ID(), func(t *testing.T) { newStage(t, root, nil).expect(want, want) })
		}
	}
}

func TestScriptedNodes(t *testing.T) {
	tell(t, []story{
		{
			"_while aborts, and _onHalted runs", counting(bt.Fallback(with(with(act("A"), "_while", "n < 3"), "_onHalted", "n = 10"), holds("n == 10"))),
			script{"A": "R"}, ticks("enter A; running", "running", "abort A; success", "failure"),
		},
		{
			"_skipIf is not asked while it runs", counting(bt.Fallback(with(act("A"), "_skipIf", "n > 1"), cond("C"))),
			script{"A": "RRS", "C": "F"}, ticks("enter A; running", "running", "exit A; success", "failure"),
		},
		{
			"_failureIf comes first, and is followed by _onFailure and _post",
			bt.Fallback(act("A").With(bt.Attr("_post", "s += 'p'"), bt.Attr("_successIf", "1"), bt.Attr("_failureIf", "1"), bt.Attr("_onFailure", "s := 'f'")), holds("s == 'fp'")),
			nil, ticks("success"),
		},
		{
			"a skipped child of a Parallel is asked again", counting(bt.Parallel(with(act("A"), "_skipIf", "n < 2"), act("B"))),
			script{"A": "S", "B": "RRS"}, ticks("enter B; running", "enter A; exit A; running", "exit B; success"),
		},
		{
			"a Switch closes the old case first", counting(bt.Switch("{n}", []string{"1.0", "3"}, act("A"), act("B"), act("C"))),
			script{"A": "R", "B": "S", "C": "R"}, ticks("enter A; running", "abort A; enter C; running", "abort C; enter B; exit B; success"),
		},
		{
			"an action as WhileDoElse's test closes the branch first", bt.WhileDoElse(act("T"), act("A")),
			script{"T": "SRF", "A": "R"}, ticks("enter T; exit T; enter A; running", "abort A; enter T; running", "exit T; failure"),
		},
		{
			"TryCatch fails after its catch", bt.TryCatch(act("A"), act("B"), act("C"), act("Catch")),
			script{"A": "S", "B": "RFS", "C": "S", "Catch": "RRS"},
			ticks("enter A; exit A; enter B; running", "exit B; enter Catch; running", "exit Catch; failure", "enter A; exit A; enter B; exit B; enter C; exit C; success"),
		},
		{
			"catch_on_halt gives the catch one tick, before the new branch",
			bt.ReactiveFallback(bt.Sequence(cond("C"), act("B")), bt.TryCatch(act("A"), act("Catch")).With(bt.CatchOnHalt.Is(true))),
			script{"C": "FSFFS", "A": "RRRF", "B": "S", "Catch": "R"},
			ticks("enter A; running", "abort A; enter Catch; abort Catch; enter B; exit B; success", "enter A; running", "exit A; enter Catch; running", "abort Catch; enter B; exit B; success"),
		},
		{
			"Precondition asks until its child starts", counting(bt.Precondition("n == 2", bt.Running, act("A"))),
			script{"A": "RRRS"}, ticks("running", "enter A; running", "running", "exit A; success", "running"),
		},
		{
			"a key may be made after its reader, and by a port's type", bt.Sequence(with(bt.Sleep[*actor](0).With(bt.Attr("msec", "{wait}")), "_skipIf", "!ready"), code("ready := other"), set("other", "true"), code("wait := 10")),
			nil, ticks("success", "success", "running", "success"),
		},
		{
			"a subtree's scripts see its own keys, remaps and fixed values",
			bt.Sequence(code("n := 1; out := 0"), with(bt.SubTree("S", code("n := 5; result = n + step + @n"), bt.Attr("result", "{out}"), bt.Attr("step", "2")), "_post", "n += 1"), holds("out == 8 && n == 2")),
			nil, ticks("success"),
		},
		{"SetBlackboard makes a text key if any value is text", bt.Sequence(set("k", "1"), set("k", "one"), set("{j}", "{k}"), holds("j == 'one'")), nil, ticks("success")},
	})
}

func TestAnOwnNodeIsEnteredAfterTheOldBranchClosesAndLeavesNoChildRunning(t *testing.T) {
	note := func(hook string) func(*actor, *int, *bt.Call) {
		return func(a *actor, _ *int, call *bt.Call) { a.did(hook + " " + call.Name()) }
	}
	twice := bt.Decorator("Twice", bt.InnerHooks[*actor, int]{
		Enter: note("enter"), Exit: note("exit"), Abort: note("abort"),
		Tick: func(_ *actor, count *int, child bt.Children[*actor], _ *bt.Call) bt.Status {
			if *count++; *count > 2 {
				return bt.Success
			}
			return child.Tick(0)
		},
	})
	newStage(t, bt.ReactiveFallback(twice.Of(bt.Sequence(cond("C"), act("A"))), act("B")), script{"C": "FS", "A": "R", "B": "R"}).expect(
		"enter B; running", "abort B; enter Twice; enter A; running", "running", "abort A; exit Twice; success", "enter Twice; enter A; running")
}

var moods = bt.Options{Scope: language.Names[*actor]{
	"mood":   language.Enum([]string{"calm", "cross"}, func(a *actor) int { return len(a.hooks) % 2 }),
	"health": language.Constant[*actor](3),
}}

func TestMistakesInScriptsAreFoundByBuild(t *testing.T) {
	a := act("A")
	for want, root := range map[string]node{
		`unknown name "helth"; did you mean "health"?`:   holds("helth > 1"),
		`unknown name "cuont"; did you mean "count"?`:    bt.Sequence(code("count := 0"), code("cuont += 1")),
		`unknown name "zebra"`:                           bt.Sequence(holds("first"), code("first := zebra")),
		"remap it into the subtree":                      bt.Sequence(code("n := 0"), bt.SubTree("S", holds("n"))),
		"health is read-only":                            with(a, "_post", "health -= 1"),
		"n holds text, not a number":                     bt.Sequence(code("n := 'a'"), code("n := 1")),
		`case_2: "crass" is not one of calm, cross`:      bt.Switch("{mood}", []string{"calm", "crass"}, a, a, a),
		`{health} holds a number, so it is never "full"`: bt.Switch("{health}", []string{"1", "full"}, a, a, a),
		"write a key in braces":                          bt.Switch("mood", []string{"calm", "cross"}, a, a, a),
		"Switch2 takes three children, not 2":            bt.Switch("{mood}", []string{"calm", "cross"}, a, a),
		"{n} holds a number, not text":                   bt.Sequence(code("n := 0"), set("n", "many")),
		"its first child must change nothing":            bt.When(bt.AbortSelf, with(cond("C"), "_post", "n := 1"), a),
		"the tree has more than 1024 KiB of scripts":     bt.Sequence(repeated(code("n := 1"+strings.Repeat(" ", 8000)), 200)...),
	} {
		_, err := bt.Build(root, moods)
		wantError(t, err, want)
	}
	_, err := bt.Build(holds("1"), bt.Options{Scope: language.Names[int]{}})
	wantError(t, err, "not a script.Scope of this tree's agent")
	_, err = bt.Build(holds("absent"), moods)
	wantEqual(t, errors.Is(err, bt.ErrUnwrittenKey), true)
}

func repeated(n node, count int) (nodes []node) {
	for range count {
		nodes = append(nodes, n)
	}
	return nodes
}

func TestAFaultInAScriptIsAnErrorThatClosesTheTree(t *testing.T) {
	s := newStage(t, counting(bt.Parallel(act("A"), with(act("B"), "_onSuccess", "n = n / (n - 2)"))), script{"A": "R", "B": "RS"})
	s.tick()
	_, err := s.try()
	wantError(t, err, `B: _onSuccess="n = n / (n - 2)"`)
	wantList(t, s.hooks, "exit B", "abort A")
}

func TestAnInterruptByAScriptIsTracedToTheChangeOfItsKey(t *testing.T) {
	s := newStage(t, counting(with(act("A"), "_while", "n < 2")), script{"A": "R"})
	s.tick()
	s.tick()
	var chain []string
	for i, cause := len(s.log.Events)-1, trace.ID(0); i >= 0; i-- {
		if e := s.log.Events[i]; e.Kind == trace.Abort || e.ID == cause {
			chain, cause = append(chain, strings.TrimSpace(string(e.Kind)+" "+e.Fact+" "+e.To)), e.Cause
		}
	}
	wantList(t, chain, "abort", "interrupt", `condition _while="n < 2" false`, "fact n 2")
}

func TestTheHashCoversScriptsAndWhatTheirNamesStandFor(t *testing.T) {
	seen := map[string]bool{}
	for _, n := range []node{
		act("A"), with(act("A"), "_while", "a"), with(act("A"), "_while", "b"), with(act("A"), "_skipIf", "a"),
		bt.SubTree("S", holds("k"), bt.Attr("k", "{a}")), bt.SubTree("S", holds("k"), bt.Attr("k", "{b}")),
		bt.SubTree("S", holds("k"), bt.Attr("k", "1")), bt.SubTree("S", holds("k"), bt.Attr("k", "0")),
	} {
		seen[bt.MustBuild(bt.Sequence(code("a := 0; b := 1"), n), bt.Options{}).Hash()] = true
	}
	wantEqual(t, len(seen), 8)
	wantEqual(t, bt.MustBuild(with(act("A"), "_while", " "), bt.Options{}).Hash(), bt.MustBuild(act("A"), bt.Options{}).Hash())
}

package mind_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/action"
	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

func TestAModeIsChosenThenLeftThenEnteredThenPlannedAndOnlyThenActs(t *testing.T) {
	a := newToy(t, toyConfig(t))
	a.stopTime, a.wants[fight] = 2, 500
	a.run(8)
	a.expect(`choose roused/fight abort idle cancel idle | | cancelled idle
		| mode roused/fight query | adopt admit fight`)
}

func TestANewModeIsPlanningUntilItsPlanIsDelivered(t *testing.T) {
	a := newToy(t, toyConfig(t))
	a.latency, a.wants[fight] = 3, 500
	a.run(5)
	if a.mind.Stage != mind.Planning || !a.mind.Candidate || a.mind.Tree.Tree() != nil {
		t.Errorf("on the tick of delivery the mind is %+v", a.mind)
	}
	a.run(1)
	a.expect("adopt admit fight")
}

func TestAChallengerMustClearTheMargin(t *testing.T) {
	a := newToy(t, toyConfig(t))
	a.wants[fight] = 300
	a.run(5)
	a.expect("")
	a.wants[fight] = 301
	a.run(5)
	a.wants[fight] = 100
	a.run(5)
	if a.expect(""); a.mind.Mode.State != fight {
		t.Errorf("it is in %v", a.mind.Mode.State)
	}
}

func TestAGateThatFailsAfterTheExitMakesUtilityChooseAgain(t *testing.T) {
	for next, story := range map[mode]string{
		flee: "choose roused/flee mode roused/flee query | adopt admit flee",
		idle: "choose calm/idle mode calm/idle query | adopt admit idle",
	} {
		a := newToy(t, toyConfig(t))
		before := a.mind.ModeInstance
		a.stopTime, a.wants[fight] = 3, 900
		a.run(4)
		a.wants[fight], a.wants[next] = 0, 500
		a.run(5)
		if a.expect(story); a.mind.ModeInstance != before+1 {
			t.Errorf("mode instance %d became %d", before, a.mind.ModeInstance)
		}
	}
}

func TestAParentsHooksPairUpAroundMovesAmongItsModes(t *testing.T) {
	a := newToy(t, toyConfig(t))
	for _, next := range []mode{fight, flee, fight, idle} {
		clear(a.wants[:])
		a.wants[next] = 500
		a.run(5)
	}
	if !slices.Equal(a.hooks, []string{"roused", "calmed"}) || a.mind.ModeInstance != 5 {
		t.Errorf("%d modes fired %v", a.mind.ModeInstance, a.hooks)
	}
}

func TestTheFallbackRunsOnFreeResourcesWhileAModeExitsAndPlans(t *testing.T) {
	a := newToy(t, toyConfig(t))
	a.mind.Fallback = using(t, "growl", voice).NewInstance(0)
	a.stopTime, a.latency, a.wants[fight] = 1, 1, 500
	a.run(8)
	a.expect(`choose roused/fight abort idle cancel idle admit growl | cancelled idle
		| mode roused/fight query | | adopt abort growl cancel growl admit fight | cancelled growl`)
}

func TestAnUrgentEventRestartsAnAuthoredTreeInTheSameRound(t *testing.T) {
	a := newToy(t, toyConfig(t))
	before := a.mind
	a.run(0)
	a.round("hurt")
	a.round("")
	a.expect("abort idle cancel idle queue idle cancelled idle | admit idle")
	if a.mind.Generation != before.Generation || a.mind.TreeInstance != before.TreeInstance {
		t.Errorf("%+v became %+v", before, a.mind)
	}
}

func fighting(t *testing.T) *toy {
	t.Helper()
	a := newToy(t, toyConfig(t))
	a.oneShot, a.latency, a.wants[fight] = true, 2, 500
	a.run(10)
	return a
}

func TestAFinishedOrInterruptedPlanIsReplacedWithinTheSameModeInstance(t *testing.T) {
	for name, end := range map[string]func(*toy){
		"finished":    func(a *toy) { a.ledger.Finish(0, a.ledger.Owner(legs).Instance, "") },
		"interrupted": func(a *toy) { a.round("hurt") },
	} {
		a := fighting(t)
		before := a.mind
		end(a)
		a.run(10)
		if a.mind.ModeInstance != before.ModeInstance || a.mind.Generation <= before.Generation || a.mind.TreeInstance != before.TreeInstance+1 {
			t.Errorf("%s: %+v became %+v", name, before, a.mind)
		}
	}
}

func TestAPlanPosedBeforeAHindranceIsNotAdoptedAfterIt(t *testing.T) {
	a := fighting(t)
	a.round("hurt")
	a.hindrance = "stunned"
	a.run(20)
	recovered := a.now
	a.hindrance = ""
	if a.run(10); a.mind.Stage != mind.Acting || a.mind.Plan <= recovered {
		t.Errorf("after tick %d it follows the plan of tick %d", recovered, a.mind.Plan)
	}
}

func TestWithNoPlanItSaysWhyFallsBackAndTriesAgainOnNewFacts(t *testing.T) {
	a := fighting(t)
	a.mind.Fallback, a.hopeless = using(t, "growl", voice).NewInstance(0), true
	a.round("hurt")
	a.run(20)
	if a.expect("no_plan"); a.mind.NoPlan != "hopeless" || a.ledger.Owner(voice) == nil {
		t.Errorf("the mind is %+v", a.mind)
	}
	a.hopeless = false
	a.run(20)
	if a.expect("query | | | adopt abort growl cancel growl admit fight cancelled growl"); a.mind.NoPlan != "" {
		t.Errorf("it still says %q", a.mind.NoPlan)
	}
}

func TestAnAnswerFromBeforeARecoveryIsStale(t *testing.T) {
	a := fighting(t)
	a.round("hurt")
	a.mind.Epoch++
	a.run(10)
	a.expect("stale plan | query | | | adopt admit fight")
}

func TestAModeThatIsLeftWhilePlanningNeverAdoptsItsPlan(t *testing.T) {
	a := fighting(t)
	a.round("hurt")
	a.wants[flee] = 900
	a.run(10)
	a.expect("choose roused/flee mode roused/flee query | | | adopt admit flee")
}

func TestStopClosesEverythingAndTheNextRoundStartsAfresh(t *testing.T) {
	a := fighting(t)
	a.run(0)
	if err := a.scheduler.Stop(a, &a.runner, "despawned"); err != nil {
		t.Fatal(err)
	}
	a.round("")
	a.expect("abort fight cancel fight mode none | timer mode calm/idle cancelled fight")
}

func TestAStandaloneStateRegistersItsActionAndItsEntryWaitsForTheHost(t *testing.T) {
	var link mind.Link
	var run fsm.Run[string, string]
	adapter := mind.Adapter[*toy, struct{}, string, string]{
		Ledger: func(a *toy) (*action.Ledger[struct{}], action.AgentID) { return a.ledger, 0 },
		Link:   func(*toy) *mind.Link { return &link },
		Now:    func(a *toy) int64 { return a.now },
		Done:   "done", Failed: "failed",
	}
	state := func(name string) fsm.State[*toy, string, string] {
		return adapter.State(name, func(a *toy) action.CommandID { return a.ledger.Register(0, name, struct{}{}, action.Needs{legs}) })
	}
	machine := fsm.MustNew(fsm.Config[*toy, string, string]{
		States:      []fsm.State[*toy, string, string]{state("sit"), state("rise"), state("bite")},
		Transitions: []fsm.Transition[*toy, string, string]{{From: "sit", On: "go", To: "rise"}, {From: "bite", On: "done", To: "sit"}},
		Automatic:   []fsm.Automatic[*toy, string]{{From: "rise", To: "bite"}},
		Trace:       func(a *toy) *trace.Log { return &a.log },
	})
	config := toyConfig(t)
	config.Install, config.Standalone = nil, &mind.Standalone[*toy]{
		Update: func(a *toy) error {
			if !run.Active {
				return machine.Start(a, &run)
			}
			return machine.Update(a, &run)
		},
		Stop: func(a *toy, _ string) { machine.Stop(a, &run) },
	}
	a := newToy(t, config)
	a.run(0)
	a.stopTime = 2
	if _, err := machine.Fire(a, &run, "go"); err != nil {
		t.Fatal(err)
	}
	for range 4 {
		a.round("")
	}
	a.expect("state rise cancel sit | queue rise | cancelled sit | admit rise | state bite cancel rise queue bite")

	a.run(5)
	a.ledger.Finish(0, a.ledger.Owner(legs).Instance, "")
	a.run(1)
	a.expect("state sit admit sit")
}

func TestNewSaysWhatIsWrongWithAConfiguration(t *testing.T) {
	type config = mind.Config[*toy, mode, int64]
	for want, spoil := range map[string]func(*config){
		"3 modes and 2 utility options": func(c *config) { c.Utility.Options = c.Utility.Options[:2] },
		"Settle":                        func(c *config) { c.Settle = nil },
		"either Install or Standalone":  func(c *config) { c.Standalone = &mind.Standalone[*toy]{} },
		"Update and Stop":               func(c *config) { c.Install, c.Standalone = nil, &mind.Standalone[*toy]{} },
		"values 0 to 2":                 func(c *config) { c.Groups[0].ID, c.Groups[0].Modes = idle, []mode{calm} },
	} {
		c := toyConfig(t)
		spoil(&c)
		if _, err := mind.New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

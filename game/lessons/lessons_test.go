package lessons

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/assets/art"
)

// reading is a lesson's recording, for a test to question.
type reading struct {
	*Recording
	t *testing.T
}

func read(t *testing.T, lesson Lesson) reading {
	t.Helper()
	recording, err := lesson.Run()
	if err != nil {
		t.Fatal(err)
	}
	return reading{recording, t}
}

// find returns the events whose words, after their guard's name, hold some text.
func (r reading) find(text string) []trace.Event {
	return slices.DeleteFunc(slices.Clone(r.Trace), func(e trace.Event) bool { return !strings.Contains(e.Agent+" "+Words.Describe(&e), text) })
}

// on expects the events that hold text to be on just these ticks.
func (r reading) on(text string, ticks ...int64) {
	r.t.Helper()
	var got []int64
	for _, e := range r.find(text) {
		got = append(got, e.Tick)
	}
	if !slices.Equal(got, ticks) {
		r.t.Errorf("%q is on ticks %v, not %v", text, got, ticks)
	}
}

// tells expects a tick's events to begin with these texts, in order, among others.
func (r reading) tells(tick int64, story ...string) {
	r.t.Helper()
	for _, e := range r.Trace {
		if len(story) > 0 && e.Tick == tick && strings.HasPrefix(Words.Describe(&e), story[0]) {
			story = story[1:]
		}
	}
	if len(story) > 0 {
		r.t.Errorf("tick %d does not go on to %q", tick, story[0])
	}
}

// step returns the state that a caption is shown beside. Steps count from 1.
func (r reading) step(n int) Moment { return r.Moments[r.Steps[n-1].Moment] }

// after returns the state at the end of a tick.
func (r reading) after(tick int64) Moment {
	end := slices.IndexFunc(r.Moments, func(m Moment) bool { return m.Tick > tick })
	if end < 0 {
		end = len(r.Moments)
	}
	return r.Moments[end-1]
}

// owners lists a resource's owner at the end of each of a run of ticks.
func (r reading) owners(resource int, from, to int64) (owners []string) {
	for tick := from; tick <= to; tick++ {
		name := ""
		if owner := r.after(tick).Guards[0].Resources[resource].Owner; owner.Instance != 0 {
			name = fmt.Sprint(owner.Action, "#", owner.Instance)
		}
		owners = append(owners, name)
	}
	return owners
}

func TestEveryLessonRunsAlikeEachTimeAndEachStepMovesOn(t *testing.T) {
	if len(All()) != 13 {
		t.Errorf("there are %d lessons", len(All()))
	}
	for i, lesson := range All() {
		r := read(t, lesson)
		if found, _ := Find(lesson.Name); found != i || !reflect.DeepEqual(r.Trace, read(t, lesson).Trace) {
			t.Errorf("%s is not found by name, or differs from run to run", lesson.Name)
		}
		for i, step := range r.Steps[1:] {
			if step.Moment <= r.Steps[i].Moment {
				t.Errorf("step %d of %s shows nothing new", i+2, lesson.Name)
			}
		}
		if last := r.Steps[len(r.Steps)-1]; last.Moment != len(r.Moments)-1 {
			t.Errorf("%s goes on after its last caption", lesson.Name)
		}
		if errors := r.find("an error"); len(errors) > 0 && lesson.Name != stepBudget.Name {
			t.Errorf("%s: %s", lesson.Name, errors[0].Reason)
		}
	}
}

func TestACaptionForSomethingThatNeverHappensIsAnError(t *testing.T) {
	lesson := threeResults
	lesson.captions = []caption{after("aborted", "Nothing is aborted in this scene.")}
	if _, err := lesson.Run(); err == nil || !strings.Contains(err.Error(), `"aborted"`) {
		t.Errorf("got %v", err)
	}
}

func TestThreeResultsHasAllThreeAndEntersAnActionOnce(t *testing.T) {
	r := read(t, threeResults)
	r.on("entered Approach", 1, 5)
	r.tells(3, "Approach succeeded", "entered Strike")
	r.on("Attack succeeded", 4)
	r.on("Attack failed", 7)
	r.on("entered Strike", 3)
}

func TestFallbackMovesOnWithinATickAndEntersOnlyWhatRuns(t *testing.T) {
	r := read(t, fallback)
	r.on("entered Front")
	r.on("entered UseSide", 1)
	r.tells(4, "UseSide failed", "entered RingBell")
	r.on("aborted")
}

func TestOnlyTheReactiveSequenceAsksAgain(t *testing.T) {
	r := read(t, memoryAndReactive)
	if guards := r.after(5).Guards; !strings.HasSuffix(guards[0].Remark, "tick 1") || !strings.HasSuffix(guards[1].Remark, "tick 5") {
		t.Errorf("one %s, and the other %s", guards[0].Remark, guards[1].Remark)
	}
	r.on("reactive aborted WalkOut", 3)
	r.on("memory WalkOut failed", 5)
}

func TestEachObserverModeAbortsWhatItWatches(t *testing.T) {
	r := read(t, observerAborts)
	r.on("none aborted")
	r.on("self aborted", 8)
	r.on("lower aborted", 3)
	r.on("both aborted Patrol", 3)
	r.on("both aborted Muster", 8)
}

func TestCleanupRunsFromLeafToRootAndTheLateRouteIsRefused(t *testing.T) {
	r := read(t, cleanup)
	r.tells(42, "DangerNearby? became true", "aborted MoveTo", "aborted Whistle", "aborted Stroll", "aborted Patrol", "entered Escape")
	r.on("aborted ReactiveFallback")
	if first := r.step(3).Guards[0]; first.Activity != "Whistle" || first.Fact("heading").Value != "nowhere" {
		t.Errorf("at the caption for the first abort, %q runs and he heads for %v", first.Activity, first.Fact("heading").Value)
	}
	if heading := r.after(44).Guards[0].Fact("heading"); heading.Value != "the crates" {
		t.Errorf("he ends up heading for %v", heading.Value)
	}
}

func TestALostTargetEndsInAnAbortAFailureOrASuccess(t *testing.T) {
	r := read(t, targetLost)
	r.on("recheck aborted Chase", 3)
	r.on("fail Chase failed", 3)
	r.on("pin Chase succeeded", 7)
	r.on("aborted", 3)
}

func TestTheBudgetEndsATickWithAnErrorAndNotAFailure(t *testing.T) {
	r := read(t, stepBudget)
	r.tells(3, "an error in CheckRight: the tick exceeded its budget of 8 steps", "aborted Repeat")
	if guards := r.after(4).Guards; guards[0].Activity != "Repeat" || guards[1].Activity != "" {
		t.Errorf("they run %q and %q", guards[0].Activity, guards[1].Activity)
	}
	r.on("failed")
}

func TestGuardsWhoShareATreeKeepTheirOwnPlaces(t *testing.T) {
	r := read(t, manyGuards)
	guards := r.after(6).Guards
	if &guards[0].Tree.Nodes[0] != &guards[2].Tree.Nodes[0] {
		t.Error("they do not share one tree")
	}
	if doing := []string{guards[0].Activity, guards[1].Activity, guards[2].Activity}; !slices.Equal(doing, []string{"WalkBack", "Rest", "LookAround"}) {
		t.Errorf("they are doing %v", doing)
	}
	r.on("entered Rest", 2, 4)
	r.on("Rest succeeded", 5, 7)
}

func TestTheMachineLeafAvoidsAllThreeTraps(t *testing.T) {
	r := read(t, machineLeaf)
	r.tells(6, "aborted Attack", "the attack machine left Swinging")
	for _, step := range []int{2, 6} { // both captions speak of Idle
		if got := r.step(step).Guards[0].Activity; got != "Attack: Idle" {
			t.Errorf("step %d shows %q", step, got)
		}
	}
	r.on("Attack succeeded", 13)
	r.on("Attack failed: the thief is gone", 16)
}

func TestACommandMovesNothingUntilItIsAdmitted(t *testing.T) {
	r := read(t, admission)
	r.on("entered GoOut", 1)
	r.on("admitted GoOut")
	if r.after(3).Figures[0].At != r.after(0).Figures[0].At {
		t.Error("he moved on a command that was rejected")
	}
	if got := r.owners(0, 3, 11); !slices.Equal(got, []string{"", "Patrol#1", "Patrol#1", "Patrol#1", "", "Chase#2", "", "", "Chase#3"}) {
		t.Errorf("the mover's owners were %q", got)
	}
}

func TestTheLateSuccessFallsOnSnapshots42To44AndSettlesOnlyInstance17(t *testing.T) {
	r := read(t, lateSuccess)
	for text, snapshot := range map[string]uint64{
		"admitted Approach#17": 42, "retreat 0.81 beat engage 0.40": 43, "told Approach#17 to stop": 43,
		"ignored Approach#17": 43, "Approach#17 released mover": 43, "went into the mode combat/retreat": 44,
	} {
		if found := r.find(text); len(found) != 1 || found[0].Snapshot != snapshot || uint64(found[0].Tick) != snapshot {
			t.Errorf("%q should be on snapshot %d: %+v", text, snapshot, found)
		}
	}
	if owner := r.step(3).Guards[0].Resources[0].Owner; owner.Instance != 17 || owner.Phase != action.Cancelling {
		t.Errorf("the caption says that 17 still owns the mover, beside %+v", owner)
	}
	r.on("succeeded")
	r.on("Strike")
	r.on("ignored #17", 46)
	if got := r.owners(0, 42, 46); !slices.Equal(got, []string{"Approach#17", "", "", "MoveToCover#18", "MoveToCover#18"}) {
		t.Errorf("the mover's owners were %q", got)
	}
}

func TestAFaultedCancelKeepsTheMoverWhileHeParries(t *testing.T) {
	r := read(t, cancelTimeout)
	r.on("told Approach#1 to stop", 3)
	r.tells(3+cancelTicks, "Approach#1 is stuck", "MoveToCover was rejected")
	if owners := r.after(8).Guards[0].Resources; owners[0].Owner.Phase != action.Faulted || owners[1].Owner.Action != "Parry" {
		t.Errorf("during the fault the owners are %+v", owners)
	}
	r.on("mover to", 1, 11)
}

func TestTheHoldKeepsTheMoverAndHandWorkStopsWithItsStation(t *testing.T) {
	r := read(t, ferryHold)
	if got := slices.Compact(r.owners(0, 3, 15)); !slices.Equal(got, []string{"Board#1", "Hold#2", ""}) {
		t.Errorf("the mover's owners were %q", got)
	}
	r.on("entered Board", 3)
	r.on("Winch#3 failed", 9)
	if shoved, back := r.after(9), r.after(11); shoved.Props[0].At != back.Props[0].At || shoved.Figures[0].Pose != art.Hurt {
		t.Error("the raft moved while he was off his station")
	}
	if back := r.step(6).Guards[0]; back.Activity != "Winch" || !strings.Contains(back.Remark, "gen 3 held") {
		t.Errorf("the caption says that he is back at work, beside %q and %q", back.Activity, back.Remark)
	}
	r.tells(14, "aborted Crew", "told Hold#2 to stop")
	r.on("went into the mode combat/engage", 16)
}

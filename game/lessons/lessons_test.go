package lessons

import (
	"reflect"
	"slices"
	"strings"
	"testing"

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

func (r reading) find(text string) (lines []Line) {
	for _, line := range r.Lines {
		if strings.Contains(line.Event.Agent+" "+line.Text, text) {
			lines = append(lines, line)
		}
	}
	return lines
}

// on expects the lines that hold text to be on just these ticks.
func (r reading) on(text string, ticks ...int64) {
	r.t.Helper()
	var got []int64
	for _, line := range r.find(text) {
		got = append(got, line.Event.Tick)
	}
	if !slices.Equal(got, ticks) {
		r.t.Errorf("%q is on ticks %v, not %v", text, got, ticks)
	}
}

// tells expects a tick's lines to begin with these texts, in order, among others.
func (r reading) tells(tick int64, story ...string) {
	r.t.Helper()
	for _, line := range r.Lines {
		if len(story) > 0 && line.Event.Tick == tick && strings.HasPrefix(line.Text, story[0]) {
			story = story[1:]
		}
	}
	if len(story) > 0 {
		r.t.Errorf("tick %d does not go on to %q", tick, story[0])
	}
}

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
		owners = append(owners, r.after(tick).Guards[0].Resources[resource].Owner)
	}
	return owners
}

func TestEveryLessonRunsAlikeEachTimeAndEachStepShowsSomethingNew(t *testing.T) {
	if len(All()) != 13 {
		t.Errorf("there are %d lessons", len(All()))
	}
	for i, lesson := range All() {
		r := read(t, lesson)
		if found, _ := Find(lesson.Name); found != i || !reflect.DeepEqual(r.Lines, read(t, lesson).Lines) {
			t.Errorf("%s is not found by name, or differs from run to run", lesson.Name)
		}
		for i, step := range r.Steps[1:] {
			if r.Moments[step.Moment].Lines <= r.Moments[r.Steps[i].Moment].Lines {
				t.Errorf("step %d of %s adds nothing to the trace", i+2, lesson.Name)
			}
		}
		if last := r.Steps[len(r.Steps)-1]; last.Moment != len(r.Moments)-1 {
			t.Errorf("%s goes on after its last caption", lesson.Name)
		}
		if errors := r.find("Error"); len(errors) > 0 && lesson.Name != stepBudget.Name {
			t.Errorf("%s: %s", lesson.Name, errors[0].Text)
		}
	}
}

func TestACaptionForSomethingThatNeverHappensIsAnError(t *testing.T) {
	lesson := threeResults
	lesson.captions = []caption{{"Abort", "Nothing is aborted in this scene."}}
	if _, err := lesson.Run(); err == nil || !strings.Contains(err.Error(), `"Abort"`) {
		t.Errorf("got %v", err)
	}
}

func TestThreeResultsHasAllThreeAndEntersAnActionOnce(t *testing.T) {
	r := read(t, threeResults)
	r.on("Enter Approach", 1, 5)
	r.tells(3, "Exit Approach (Success)", "Strike -> Running")
	r.on("Result: Success", 4)
	r.on("Result: Failure", 7)
	r.on("Enter Strike", 3)
}

func TestFallbackMovesOnWithinATickAndEntersOnlyWhatRuns(t *testing.T) {
	r := read(t, fallback)
	r.on("Enter Front")
	r.tells(1, "FrontOpen: false", "SideOpen: true", "Enter Side/UseSide")
	r.tells(4, "Exit Side/UseSide (Failure", "Enter RingBell")
	r.on("Abort")
}

func TestOnlyTheReactiveSequenceAsksAgain(t *testing.T) {
	r := read(t, memoryAndReactive)
	r.on("memory DoorOpen", 1)
	r.on("reactive DoorOpen", 1, 2, 3, 4, 5)
	r.on("reactive Abort WalkOut", 3)
	r.on("memory Exit WalkOut (Failure", 5)
}

func TestEachObserverModeAbortsWhatItWatches(t *testing.T) {
	r := read(t, observerAborts)
	r.on("none Abort")
	r.on("self Abort", 8)
	r.on("lower Abort", 3)
	r.on("both Abort Patrol", 3)
	r.on("both Abort When/Muster", 8)
}

func TestCleanupRunsFromLeafToRootAndTheLateRouteIsRefused(t *testing.T) {
	r := read(t, cleanup)
	r.tells(42, "DangerNearby: false -> true", "Abort Patrol/Stroll/MoveTo", "Abort Patrol/Stroll/Whistle", "Abort Patrol/Stroll", "Abort Patrol", "Enter Escape")
	r.on("Abort ReactiveFallback")
	if first := r.Moments[r.Steps[2].Moment].Guards[0]; len(first.Aborted) != 1 || first.Doing != "Whistle" {
		t.Errorf("at the caption for the first abort, %v are aborted and %q runs", first.Aborted, first.Doing)
	}
	if heading := r.after(44).Guards[0].Facts[1]; heading.Value != "the crates" {
		t.Errorf("he ends up heading for %v", heading.Value)
	}
}

func TestALostTargetEndsInAnAbortAFailureOrASuccess(t *testing.T) {
	r := read(t, targetLost)
	r.on("recheck Abort ReactiveSequence/Chase", 3)
	r.on("fail Exit Sequence/Chase (Failure", 3)
	r.on("pin Exit Sequence/Chase (Success", 7)
	r.on("Abort", 3)
}

func TestTheBudgetEndsATickWithAnErrorAndNotAFailure(t *testing.T) {
	r := read(t, stepBudget)
	r.on("Pace", 1, 2, 3, 4)
	r.tells(3, "CheckBehind", "Error Round/Listen/Inspect/CheckRight: the tick exceeded its budget of 8 steps", "Abort Repeat")
	r.on("CheckRight -> Success", 4)
	r.on("Failure")
}

func TestGuardsWhoShareATreeKeepTheirOwnPlaces(t *testing.T) {
	r := read(t, manyGuards)
	guards := r.after(6).Guards
	if &guards[0].Nodes[0] != &guards[2].Nodes[0] {
		t.Error("they do not share one tree")
	}
	if doing := []string{guards[0].Doing, guards[1].Doing, guards[2].Doing}; !slices.Equal(doing, []string{"WalkBack", "Rest", "LookAround"}) {
		t.Errorf("they are doing %v", doing)
	}
	r.on("Enter Beat/Rest", 2, 4)
	r.on("Exit Beat/Rest", 5, 7)
}

func TestTheMachineLeafAvoidsAllThreeTraps(t *testing.T) {
	r := read(t, machineLeaf)
	r.tells(1, "State of attack: none -> Idle", "Result: Running")
	r.tells(6, "Abort Fight/Attack", "State of attack: Swinging -> none")
	r.tells(7, "State of attack: none -> Idle")
	r.on("Exit Fight/Attack (Success", 12)
	r.on("Exit Fight/Attack (Failure: the thief is gone", 15)
}

func TestACommandMovesNothingUntilItIsAdmitted(t *testing.T) {
	r := read(t, admission)
	r.on("Enter Rounds/GoOut", 1)
	r.on("Admit C1")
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
		"Admit C17 as Approach#17": 42, "retreat 0.81 beat engage 0.40": 43, "Cancel Approach#17": 43,
		"Stale Approach#17": 43, "Release mover from Approach#17": 43, "Mode combat/engage -> combat/retreat": 44,
	} {
		if lines := r.find(text); len(lines) != 1 || lines[0].Event.Snapshot != snapshot || uint64(lines[0].Event.Tick) != snapshot {
			t.Errorf("%q should be on snapshot %d: %+v", text, snapshot, lines)
		}
	}
	r.on("Done")
	r.on("Strike")
	r.on("Stale #17", 46)
	if got := r.owners(0, 42, 46); !slices.Equal(got, []string{"Approach#17", "", "", "MoveToCover#18", "MoveToCover#18"}) {
		t.Errorf("the mover's owners were %q", got)
	}
}

func TestAFaultedCancelKeepsTheMoverWhileHeParries(t *testing.T) {
	r := read(t, cancelTimeout)
	r.on("Cancel Approach#1", 3)
	r.tells(3+cancelBudget, "Fault Approach#1", "Reject C2")
	if owners := r.after(8).Guards[0].Resources; owners[0].Owner != "Approach#1" || !owners[0].Stopping || owners[1].Owner != "Parry#2" {
		t.Errorf("during the fault the owners are %+v", owners)
	}
	r.on("Acquire mover", 1, 11)
}

func TestTheHoldKeepsTheMoverAndHandWorkStopsWithItsStation(t *testing.T) {
	r := read(t, ferryHold)
	if got := slices.Compact(r.owners(0, 3, 15)); !slices.Equal(got, []string{"Board#1", "Hold#2", ""}) {
		t.Errorf("the mover's owners were %q", got)
	}
	r.on("Enter Aboard/Board", 3)
	r.on("Done Winch#3 (Failure", 9)
	if shoved, back := r.after(9), r.after(11); shoved.Props[0].At != back.Props[0].At || shoved.Figures[0].Pose != art.Hurt {
		t.Error("the raft moved while he was off his station")
	}
	r.tells(14, "Abort Crew", "Cancel Hold#2")
	if mode := r.find("-> combat/engage"); mode[len(mode)-1].Event.Kind != trace.Mode || mode[len(mode)-1].Event.Tick != 16 {
		t.Errorf("the mode changed at %+v", mode)
	}
}

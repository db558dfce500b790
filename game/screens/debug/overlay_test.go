package debug_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay"
	"offguard/overlay/ui"
)

func TestABreakpointStopsAtAnAbortAndExplainsIt(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	status := r.Status()
	want(t, "the hit", status.Hit, "guard1: Walk is aborted")
	want(t, "the tab", status.Tab, "Why")
	want(t, "the origin", status.Origin, "a perception")
	stopped := r.now()

	r.click("play")
	r.play(20)
	story := regexp.MustCompile(`^the player came into his cone on tick \d+ → .*Suspicious\? became true → aborted Walk → cancel of Walk#\d+ took \d+ ticks? → mover to Stare#\d+$`)
	if why := r.Status().Why; !story.MatchString(why) {
		t.Errorf("the chain is %q", why)
	}
	r.click("why.0")
	if want(t, "the event", r.Status().Event, "the player came into his cone"); r.now() >= stopped {
		t.Errorf("the first link is on tick %d, and the abort on %d", r.now(), stopped)
	}
	r.click("tab.Breakpoints", "hit.on")
	want(t, "the tick of the next hit", r.now(), stopped)
}

func TestSteppingByEventWalksTheCleanupWithinOneTick(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	stopped := r.now()
	walk := r.Status().Owners["mover"]
	r.click("event.on")
	want(t, "the next event", r.Status().Event, "told "+walk+" to stop")
	want(t, "the mover's owner", r.Status().Owners["mover"], walk+", stopping")
	r.click("event.on")
	if status := r.Status(); status.Event != "aborted "+status.Node[strings.LastIndex(status.Node, "/")+1:] {
		t.Errorf("the event is %q, and the selected node %q", status.Event, status.Node)
	}
	r.click("event.back", "event.back")
	want(t, "the event", r.Status().Event, "aborted Walk")
	want(t, "the tick", r.now(), stopped)
}

func TestRewindingThenPlayingOnDropsTheFutureFromEveryPanel(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	r.click("tab.Interrupts", "interrupt.0", "tab.Interrupts")
	r.clickAt(r.kit.Controls()["debug.scrub"].Centre())
	if _, listed := r.kit.Controls()["debug.interrupt.0.owner"]; listed || !r.Status().Behind || r.Status().Why == "" {
		t.Fatalf("half-way back, on tick %d: %+v", r.now(), r.Status())
	}
	r.click("playon")
	r.play(1)
	if status := r.Status(); status.Behind || status.Why != "" || r.session.Paused {
		t.Errorf("after playing on: %+v", status)
	}
}

func TestClickingAnIdleNodeSaysWhatBlocksIt(t *testing.T) {
	r := corridor(t)
	r.play(30)
	r.click("open")
	for path, row := range r.Status().Nodes {
		if strings.HasSuffix(path, "/Wonder") {
			r.clickAt(row.Centre())
		}
	}
	status := r.Status()
	want(t, "the tab", status.Tab, "Node")
	want(t, "why not", strings.Join(status.WhyNot, "; "), "Suspicious is false (suspicious = false)")
}

func TestClickingTheTimelineGoesThereAndPicksTheBar(t *testing.T) {
	r := corridor(t)
	r.play(200)
	r.click("open", "dock", "tab.Timeline")
	plot := r.kit.Controls()["debug.timeline"]
	r.clickAt(ui.Pt(plot.X+plot.W*60.5/(10*world.Second), plot.Y+40))
	if want(t, "the tick", r.now(), 60); !strings.Contains(r.Status().Why, "calm/patrol") {
		t.Errorf("the chain is %q", r.Status().Why)
	}
}

func TestTheTraceExportsWhatItsFilterShows(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	r.click("tab.Trace", "trace.filter")
	r.kit.Type("abort walk")
	r.click("trace.export")
	var event trace.Event
	if err := json.Unmarshal(r.exported, &event); err != nil || event.Kind != trace.Abort || event.Tick != r.now() {
		t.Errorf("exported %s: %v", r.exported, err)
	}
}

func TestSlowMotionRunsFewerTicksAndLosesNoPress(t *testing.T) {
	r := corridor(t)
	r.Do(overlay.Slower)
	r.Do(overlay.Slower)
	r.wish(world.Input{Throw: world.Pebble, Aim: geom.Vec{X: 3 * geom.Tile}})
	r.play(1)
	r.wish(world.Input{Aim: geom.Vec{X: 3 * geom.Tile}})
	r.play(3)
	want(t, "the number of pebbles in flight", len(r.session.Sim.World.Missiles.All), 1)
	r.wish(world.Input{})
	r.play(36)
	want(t, "the tick", r.now(), 10)
}

// A reader who clicks everything, and rewinds, must neither crash the overlay nor change the run.
func TestLookingChangesNothing(t *testing.T) {
	const ticks = 1500
	level := must(levels.Open(levels.First))
	options := sim.Options{Seed: 3, Chaos: true}
	unwatched, watched, dice := newRig(t, level, options, true), newRig(t, level, options, true), random.New(1, 1)
	unwatched.play(ticks)
	watched.play(ticks - 300)
	meddles := regexp.MustCompile(`playon|\.step|\.on$|filter|^[^d]`)
	for range 150 {
		watched.draw()
		controls := watched.kit.Controls()
		ids := slices.DeleteFunc(slices.Sorted(maps.Keys(controls)), meddles.MatchString)
		box := controls[ids[dice.Below(len(ids))]]
		watched.clickAt(ui.Pt(box.X+box.W*float64(dice.Between(5, 95))/100, box.Centre().Y))
		watched.Do([]overlay.Command{overlay.Why, overlay.NextTab, overlay.NextTab, overlay.EventBack, overlay.PinNext}[dice.Below(5)])
		watched.Status()
	}
	for watched.now() < ticks {
		watched.session.Paused = false
		watched.play(1)
	}
	want(t, "the hash", must(watched.session.Sim.Hash()), must(unwatched.session.Sim.Hash()))
}

func TestSteppingByEventInAReplayGoesOnlyAsFarAsTheNextOne(t *testing.T) {
	r := newRig(t, must(levels.Open(levels.First)), sim.Options{}, true)
	r.play(200)
	r.ShowTab("Trace")
	r.session = must(session.Watch("run.replay", must(r.session.Replay())))
	r.Show(r.session)
	r.click("event.on")
	if status := r.Status(); r.now() != 1 || status.Event == "" {
		t.Errorf("it is on tick %d, at %q", r.now(), status.Event)
	}
}

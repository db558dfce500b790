package debug_test

import (
	"image"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/inspect"
	"offguard/ai/inspect/history"
	"offguard/ai/inspect/why"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

func (r *rig) meddle(kind sim.MeddleKind, name, value string) {
	r.t.Helper()
	if err := r.session.Meddle(sim.Meddle{Kind: kind, Guard: 1, Name: name, Value: value}); err != nil {
		r.t.Fatal(err)
	}
	r.Observe()
}

// pick clicks the node of the side panel's tree whose path has an ending.
func (r *rig) pick(ending string) {
	r.t.Helper()
	r.draw()
	for path, row := range r.Status().Nodes {
		if strings.HasSuffix(path, ending) {
			r.clickAt(row.Centre())
			return
		}
	}
	r.t.Fatalf("%s is not among %v", ending, r.Status().Nodes)
}

func (r *rig) whyNot() string { return strings.Join(r.Status().WhyNot, "; ") }

func TestWhyNotSaysThatAConditionIsForcedOrAFactPinned(t *testing.T) {
	r := corridor(t)
	r.play(30)
	r.click("open")
	r.meddle(sim.SetFact, "suspicious", "false")
	r.pick("/Wonder")
	want(t, "why not", r.whyNot(), "Suspicious is false (suspicious = false, which is pinned)")
	r.meddle(sim.Force, "Suspicious", "false")
	want(t, "why not", r.whyNot(), "Suspicious is forced to be false")
	if r.click("whynot.0"); !strings.HasPrefix(r.Status().Why, "meddling: force Suspicious false") {
		t.Errorf("the cause is %q", r.Status().Why)
	}

	r.meddle(sim.Force, "Suspicious", "true")
	r.play(30)
	r.pick("/Beat")
	want(t, "why not a lower branch", r.whyNot(), "the higher branch Wonder is running; Suspicious is forced to be true")
}

func TestWhyNotSaysThatHeIsStunnedOrDead(t *testing.T) {
	r := corridor(t)
	r.play(30)
	r.click("open")
	answers := func() string {
		a := session.Inspect(r.Selected(), r.session.Sim.World)
		return why.NotNode(a, a.Tree, 1, r.now())[0].Text + "; " + why.NotMode(a, int(guard.Retreat))[0].Text
	}
	r.meddle(sim.Stun, "", "")
	r.play(10)
	want(t, "why not", answers(), "he is stunned; he is stunned")
	for r.Selected().Body().Alive() {
		r.meddle(sim.Hurt, "", "")
	}
	r.play(10)
	want(t, "why not", answers(), "he is dead; he is dead")
	r.click("dock")
	r.arrows(treeview.Down)
	want(t, "what the Node tab says", r.whyNot(), "he is dead")
}

func TestWhyNotAHoundsStateNamesItsFalseCondition(t *testing.T) {
	r := corridorWith(t, "hound")
	r.click("open")
	r.meddle(sim.SetFact, "lead", "25,1")
	r.play(30)
	r.click("state.Dig")
	want(t, "the answer", r.told, "Why not Dig? Because the move from Track waits for “done or failed” while “saw_him_hide” holds.")
}

func TestPlayStopsAtEveryHitOfOneTick(t *testing.T) {
	r := corridor(t)
	r.play(30)
	r.Do(overlay.BreakOnAbort)
	r.play(20 * world.Second)
	tick := r.now()
	var stops, aborts []string
	for r.now() == tick {
		stops = append(stops, r.Status().Event)
		r.Do(overlay.Pause)
		r.play(1)
	}
	for _, e := range inspect.Events(r.session.Events()).From(tick).Through(tick) {
		if e.Kind == trace.Abort {
			aborts = append(aborts, "aborted "+e.Node)
		}
	}
	if len(aborts) < 2 || !slices.Equal(stops, aborts) {
		t.Errorf("it stopped at %q, of %q", stops, aborts)
	}
}

func TestSteppingByEventInAFightPassesOverTheDriftOfAFact(t *testing.T) {
	r := corridor(t)
	for r.Selected().Mode() != guard.Engage && r.now() < 20*world.Second {
		r.play(1)
	}
	from, seen, last := r.now(), map[string]bool{}, ""
	r.wish(world.Input{Sneak: true, Move: geom.Vec{X: geom.Tile}})
	for steps := 0; r.now() < from+2*world.Second && steps < 500; steps++ {
		r.Do(overlay.EventOn)
		event := r.Status().Event
		if strings.HasPrefix(event, "last_known") && strings.HasPrefix(last, "last_known") {
			t.Fatalf("on tick %d, %q follows %q", r.now(), event, last)
		}
		seen[event], last = true, event
	}
	changes := 0
	for _, e := range inspect.Events(r.session.Events()).From(from + 1).Through(r.now() - 1) {
		if e.Fact == "last_known" {
			changes++
		} else if text := words.Trace.Describe(&e); e.Agent == "guard1" && e.Kind != trace.Fact && !seen[text] {
			t.Errorf("it passed over %q", text)
		}
	}
	if changes < 30 {
		t.Errorf("last_known changed only %d times", changes)
	}
}

func TestNoInterruptsNewOwnerTookNothingThatItReleased(t *testing.T) {
	r := newRig(t, must(levels.Open(levels.First)), sim.Options{Seed: 2, Chaos: true}, true)
	var h history.History
	owners := 0
	for range 2500 {
		r.play(1)
		h.Add(r.session.Sim.Events())
		for _, g := range r.session.Sim.Guards {
			for _, i := range h.Of(g.Name()).Interrupts {
				if e := inspect.Events(r.session.Events()).Event(i.Acquired); e != nil {
					if owners++; !slices.Contains(i.Released, path.Base(e.Resource)) {
						t.Fatalf("%s took %s, after %+v", e.Owner, e.Resource, i)
					}
				}
			}
		}
	}
	if owners == 0 {
		t.Error("no interrupt had a new owner")
	}
}

func TestThePhonesFirstViewFitsAndHasTargetsForFingers(t *testing.T) {
	for _, size := range []image.Point{{390, 844}, {667, 325}} {
		for _, kind := range []string{"swordsman", "hound"} {
			r := corridorWith(t, kind)
			r.target, r.canvas.Touch = ebiten.NewImage(size.X, size.Y), true
			r.play(60)
			for _, button := range []string{"open", "page"} {
				r.click(button)
				free, whole := r.Free(r.canvas.Screen), 0
				for id, box := range r.kit.Controls() {
					if box != box.Inside(r.canvas.Bounds()) || box.Overlaps(free) {
						t.Errorf("at %v, %s is at %v", size, id, box)
					}
					cutOff := box.Bottom() > float64(size.Y)-60 // it may be scrolled partly out of sight
					if box.W >= ui.SmallestTarget && box.H >= ui.SmallestTarget {
						whole++
					} else if !strings.HasSuffix(id, ".bar") && (box.W < ui.SmallestTarget || !cutOff) {
						t.Errorf("at %v, %s is %.0f by %.0f", size, id, box.W, box.H)
					}
				}
				if whole < 7 || free.W*free.H < 0.4*float64(size.X*size.Y) {
					t.Errorf("at %v there are %d controls, and %v is left for the game", size, whole, free)
				}
			}
		}
	}
}

func TestATapOnThePhonesTreeLeadsToWhyNot(t *testing.T) {
	r := corridor(t)
	r.target, r.canvas.Touch = ebiten.NewImage(390, 844), true
	r.play(30)
	r.click("open", "tree")
	r.pick("/Wonder")
	if _, shown := r.kit.Controls()["debug.node.abort"]; !shown || r.whyNot() != "Suspicious is false (suspicious = false)" {
		t.Errorf("it shows %+v", r.Status())
	}
}

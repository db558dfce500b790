package debug_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay"
	"offguard/overlay/treeview"
)

func (r *rig) arrows(keys ...treeview.Command) {
	for _, key := range keys {
		r.draw()
		r.Point(treeview.Input{Command: key})
	}
	r.draw()
}

func (r *rig) enter() {
	r.draw()
	r.Do(overlay.Enter)
	r.draw()
}

// reachable walks the focus every way from where Enter puts it, and returns the controls that it comes to.
func (r *rig) reachable() map[string]bool {
	ways, seen := [][]treeview.Command{nil}, map[string]bool{}
	for i := 0; i < len(ways); i++ {
		r.kit.Blur()
		r.Do(overlay.Enter)
		for _, key := range ways[i] {
			r.Point(treeview.Input{Command: key})
		}
		if focus := r.kit.Focused(); !seen[focus] {
			seen[focus] = true
			for _, key := range []treeview.Command{treeview.Up, treeview.Down, treeview.Fold, treeview.Unfold} {
				ways = append(ways, append(ways[i][:len(ways[i]):len(ways[i])], key))
			}
		}
	}
	return seen
}

func TestTheArrowsReachTheControlsOfEveryTab(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	for tab, controls := range map[string][]string{
		"Interrupts":  {"debug.interrupt.0", "debug.mode.patrol", "debug.owner.mover", "debug.scrub", "debug.speed"},
		"Timeline":    {"debug.timeline.in", "debug.timeline", "debug.timeline.mark.0"},
		"Breakpoints": {"debug.break.fault", "debug.break.anyone", "debug.break.on.Stare", "debug.points.0.remove"},
		"Trace":       {"debug.trace.filter", "debug.trace.export", "debug.trace.0.why"},
		"Meddle":      {"meddle.restart mind", "meddle.fact.lead", "meddle.force.FreshLead.false"},
		"Tune":        {"tune.spread", "tune.retreat"},
		"Edit tree":   {"edit.outline", "edit.Delete", "edit.search", "edit.wrap", "edit.export"},
	} {
		r.ShowTab(tab)
		r.draw()
		seen := r.reachable()
		for _, control := range controls {
			if !seen[control] {
				t.Errorf("on the %s tab, the arrows never come to %s", tab, control)
			}
		}
	}
}

func TestEnterTakesTheArrowsFromTheTreeAndHomeGivesThemBack(t *testing.T) {
	r := corridor(t)
	r.stopAtFirstAbort()
	node := r.Status().Node
	r.ShowTab("Tune")
	r.enter()
	r.arrows(treeview.Unfold, treeview.Up, treeview.Down)
	want(t, "the selected node", r.Status().Node, node)
	r.kit.FocusOn(r.kit.Controls()["tune.apply"])
	if r.enter(); r.session.Sim.Tuning().WindUp <= guard.DefaultTuning.WindUp || r.kit.Focused() == "" {
		t.Errorf("the tuning is %v, and the focus on %q", r.session.Sim.Tuning(), r.kit.Focused())
	}
	r.arrows(treeview.Follow, treeview.Up)
	if r.Status().Node == node {
		t.Error("after Home, Up did not move in the tree")
	}
}

func TestABreakpointOnOneNodeOutlivesAnEditToItsTree(t *testing.T) {
	r := corridor(t)
	r.play(30)
	r.ShowTab("Edit tree")
	r.arrows(treeview.Down) // the running leaf, in the draft too
	r.Do(overlay.BreakOnAbort)
	r.kit.Click("edit.search")
	r.kit.Type("ForceSuccess")
	for _, id := range []string{"edit.wrap", "edit.apply"} {
		r.draw()
		r.kit.Click(id)
	}
	applied := r.now()
	r.Observe() // the edit itself aborts it
	r.session.Paused = false
	r.play(20 * world.Second)
	if status := r.Status(); r.now() == applied || status.Hit != "guard1: Walk in patrol.xml is aborted" || !strings.HasSuffix(status.Node, "/ForceSuccess/Walk") {
		t.Errorf("on tick %d: %+v", r.now(), status)
	}
}

func TestAHeldFullStopStepsOnceAndThenRepeats(t *testing.T) {
	r, key := corridor(t), ebiten.KeyPeriod
	hold := func(from, to int) {
		for updates := from; updates <= to; updates++ {
			d := input.Devices{Keys: input.Buttons[ebiten.Key]{Held: []ebiten.Key{key}}, HeldFor: map[ebiten.Key]int{key: updates}}
			if updates == 1 {
				d.Keys.Pressed = d.Keys.Held
			}
			r.Update(input.Frame{Devices: d})
		}
	}
	if hold(1, 30); r.now() != 1 || !r.session.Paused {
		t.Errorf("half a second of holding ran %d ticks, or did not pause", r.now())
	}
	if hold(31, 40); r.now() != 4 {
		t.Errorf("holding on reached tick %d", r.now())
	}
}

package debug_test

import (
	"regexp"
	"strings"
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay"
	"offguard/overlay/ui"
)

// pace sprints up and down the alley for three seconds, and returns how far that drew the guard.
func (r *rig) pace() float64 {
	post := r.Selected().Body().Pos
	for turn := range 12 {
		r.wish(world.Input{Sprint: true, Move: geom.Vec{X: geom.Tile * geom.Length(1-turn%2*2)}})
		r.play(15)
	}
	r.wish(world.Input{})
	return r.Selected().Body().Pos.Dist(post).Tiles()
}

func TestTheManualsWalkThroughFindsWhyAGuardDithersAndFixesIt(t *testing.T) {
	r := newRig(t, must(levels.Open("../../../docs/dithering/alley.tmx")), sim.Options{Trees: must(guard.OpenTrees("../../../docs/dithering/trees")), Difficulty: world.Easy}, false)
	r.play(world.Second)
	before := r.pace()

	r.click("open", "dock", "tab.Breakpoints", "break.abort", "break.on.GoLook", "hit.back", "tab.Why")
	story := regexp.MustCompile(`sprinting.* → the noise of footsteps → lead became .* → FreshLead\? became true → aborted GoLook → cancel .* → mover to Listen#`)
	if why := r.Status().Why; !story.MatchString(why) {
		t.Errorf("the chain is %q", why)
	}
	for range 10 {
		r.Do(overlay.TickOn)
	}
	r.click("tab.Node")
	want(t, "why not", strings.Join(r.Status().WhyNot, "; "), "its turn comes after Listen, which is running")

	r.click("tab.Breakpoints", "points.0.remove")
	r.clickAt(ui.Pt(r.kit.Controls()["debug.scrub"].X+1, r.kit.Controls()["debug.scrub"].Centre().Y))
	fixed := strings.Replace(r.session.Sim.Trees().Files()["investigate.xml"], `msec="700"`, `msec="100"`, 1)
	if err := r.session.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: "investigate.xml", Value: fixed}); err != nil {
		t.Fatal(err)
	}
	r.click("play")
	r.play(world.Second)
	if after := r.pace(); after < 2*before {
		t.Errorf("he came %.1f tiles before the fix, and %.1f after it", before, after)
	}
}

package scene

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

func TestTheTitleOpensACrowdOfTheChosenSize(t *testing.T) {
	r := newTitle(t)
	r.click("title.crowd")
	r.press(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft)
	status := r.click("crowd.play")
	if guards := len(r.Session().Sim.Guards); status.Level != "crowd" || status.Screen != "intro" || guards != 300 {
		t.Fatalf("three stops below 1,000 gave %s, %s, with %d guards", status.Level, status.Screen, guards)
	}
	if listed := len(status.Guards); listed == 0 || listed >= 300 {
		t.Errorf("the status lists %d of 300 guards", listed)
	}
}

func TestAnyGuardOfACrowdCanBeFoundAndFollowed(t *testing.T) {
	r := newTitle(t)
	r.opener.OpenCrowd(600)
	r.Session().Started, r.Overlay().Open = true, true
	find := func(typed string) Status {
		r.wait(1)
		r.click("debug.find")
		r.kit.Type(typed)
		return r.wait(world.Second)
	}
	if status := find("601"); !strings.HasPrefix(r.kit.Refusal(), "There is no guard") || status.Pinned {
		t.Errorf("a number past the last gave %q", r.kit.Refusal())
	}
	status, far := find("1"), r.Session().Sim.Guard(1)
	if status.Selected != far.Name() || !r.Camera().Sees(far.Body().Pos, 0) || far.Interval() == 1 {
		t.Errorf("%s is selected, and the first guard, who thinks every %d ticks, is not in view", status.Selected, far.Interval())
	}
	r.click("debug.follow")
	if r.wait(world.Second); !r.Camera().Sees(r.Session().Sim.World.Bodies[world.ThiefBody].Pos, 0) {
		t.Error("the camera did not come back to the thief")
	}
}

func TestTheMeterCountsTheWorkOfASecondOfPlay(t *testing.T) {
	r := newRig(t, "courtyard", sim.Options{Seed: 1, Tireless: true}, true)
	r.wait(1)
	r.meter.began = r.meter.began.Add(-time.Second)
	r.wait(1)
	if last := r.meter.last; last.Ticks == 0 || last.Rounds != last.Ticks*len(r.Session().Sim.Guards) {
		t.Errorf("it counted %+v", last)
	}
}

func TestALateUpdateRunsNoTickUnlessThePlayerActs(t *testing.T) {
	r := newRig(t, "courtyard", sim.Options{Seed: 1}, false)
	r.Session().Started, r.late = true, true
	if status := r.wait(5); status.Tick != 0 {
		t.Errorf("it ran %d ticks", status.Tick)
	}
	r.cursor = r.screens.free().Centre()
	if status := r.hold(1, input.Devices{Mouse: down(ebiten.MouseButtonLeft)}); status.Player.Struck != 1 {
		t.Errorf("the strike was lost: %+v", status.Player)
	}
}

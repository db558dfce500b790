package scene

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/save"
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
)

// crashReplay checks that the game has said where a crash's replay is, and returns it.
func (r *rig) crashReplay() *save.Replay {
	r.t.Helper()
	path := filepath.Join(os.Getenv("OFFGUARD_HOME"), "exports", save.CrashFile)
	if s := r.Status(); s.Screen != "title" || !s.says("crashed") || !s.says(path) {
		r.t.Fatalf("the game shows %+v", s)
	}
	return must(save.OpenReplay(must(os.ReadFile(path))))
}

func TestAPanicInATickLeavesAReplayWithThatTicksInputAndASoundAutosave(t *testing.T) {
	r := newRig(t, "courtyard", sim.Options{}, false)
	r.Session().Started = true
	tick := r.wait(100).Tick
	r.Session().Sim.World.Bodies[0].Riding = 99
	if err := r.Play(input.Devices{Keys: down(ebiten.KeyD)}); err != nil {
		t.Fatal(err)
	}
	replay := r.crashReplay()
	if last, _ := replay.InputFor(replay.Last()); replay.Last() != tick+1 || last.Move.X <= 0 || replay.Crash() == nil {
		t.Errorf("it crashed on tick %d, and the replay ends on %d with %+v", tick+1, replay.Last(), last)
	}
	r.wait(1)
	r.click("answer.ok")
	r.shelf.Continue()
	if s := r.wait(2); s.Level != "courtyard" || s.Tick == 0 || s.Tick > tick {
		t.Errorf("Continue gave %+v", s)
	}
}

func TestAPanicInAFrameLeavesAReplayUpToThatFrame(t *testing.T) {
	r := newRig(t, "courtyard", sim.Options{}, true)
	tick := r.wait(50).Tick
	r.Session().Sim.World.Bodies = nil
	r.Draw(r.target)
	if replay := r.crashReplay(); replay.Last() != tick {
		t.Errorf("it crashed after tick %d, and the replay ends on %d", tick, replay.Last())
	}
}

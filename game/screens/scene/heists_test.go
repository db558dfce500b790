package scene

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

// pocketValuable has the thief take the first one.
func (r *rig) pocketValuable() {
	w := r.Session().Sim.World
	for _, pickup := range w.Level().Pickups {
		if pickup.Valuable != "" {
			w.Bodies[world.ThiefBody].Pos = pickup.Pos
			r.act(2, input.Devices{})
			return
		}
	}
}

func TestTodaysHeistIsResumedAndItsWinIsKeptWithItsValuables(t *testing.T) {
	r := newTitle(t)
	today := heist.Heist{Seed: heist.SeedOn(time.Now())}
	r.click("title.heists", "heists."+today.String())
	if s := r.Session(); s.Level().Name != today.String() || s.Options().Seed != today.Seed {
		t.Fatalf("it opened %s with seed %d", s.Level().Name, s.Options().Seed)
	}
	r.walk()
	hash := r.hash()
	r.leaveFor(menu.Heists)
	if r.click("heists." + today.String()); r.hash() != hash {
		t.Error("its card did not resume the run")
	}
	r.press(ebiten.KeyD)
	r.pocketValuable()
	r.reachExit()
	r.wait(2 * world.Second)
	if best, won := r.library.Progress.Won[today.String()]; !won || best.Valuables != 1 || r.library.Best(today.String()).Kind != library.KindReplay {
		t.Errorf("what is kept of the win is %+v", best)
	}
	r.click("results.next")
	if next, ok := heistOf(r.Session().Level().Name); !ok || next == today || next.Size != today.Size {
		t.Errorf("the next is %s", r.Session().Level().Name)
	}
}

func TestARandomHeistThatHasBeenPlayedStaysInTheListAndANewOneTakesItsPlace(t *testing.T) {
	r := newTitle(t)
	r.click("title.heists")
	offered := r.menu.Heists[1].Name
	r.click("heists." + offered)
	r.walk()
	r.leaveFor(menu.Heists)
	if list := r.menu.Heists; list[1].Name == offered || !strings.HasSuffix(list[1].Name, "-small") || list[len(list)-1].Name != offered {
		t.Errorf("after %s the list is %v", offered, list)
	}
}

func TestAHeistIsSharedByItsNameUntilItIsChanged(t *testing.T) {
	const page = "https://example.test/"
	newHome(t)
	r := launch(t, Launch{InPage: true, Page: page})
	r.opener.OpenMission("heist-7-small")
	r.press(ebiten.KeyJ, ebiten.KeyEscape)
	if s := r.click("pause.share"); !s.says("only names it") {
		t.Errorf("the menu asks %q", s.Question)
	}
	r.click("answer.cancel", "pause.resume")
	if link := r.copyLink(nil); link != page+"?level=heist-7-small" {
		t.Errorf("the link is %.80s", link)
	}
	x, y := r.Session().Level().Player.Cell()
	paint := sim.Meddle{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.PaintFloor, Floor: "marble", Blocks: []levels.Block{{x, y, 1, 1}}}}
	if err := r.Session().Meddle(paint); err != nil {
		t.Fatal(err)
	}
	if link := r.copyLink(nil); !levels.IsLink(link) {
		t.Errorf("after an edit the link is %.80s", link)
	}
}

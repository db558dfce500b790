package scene

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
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

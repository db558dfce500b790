package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func TestAKindBesideAMapReloadsWithATreeThatItHasComeToNeed(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) { check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
	write("yard.tmx", string(must(levels.Open("courtyard")).TMX()))
	write("swordsman.toml", "like = 'swordsman'\nhealth = 6")
	s := must(session.New(must(levels.Open(filepath.Join(dir, "yard.tmx"))), sim.Options{}, false))
	s.WatchBeside(filepath.Join(dir, "yard.tmx"))
	write("nap.xml", `<root BTCPP_format="4"><BehaviorTree ID="Nap"><Doze msec="9000"/></BehaviorTree></root>`)
	write("swordsman.toml", "like = 'swordsman'\nhealth = 9\n[modes.patrol]\ntree = 'nap.xml'")
	news := s.ReloadTrees()
	if step(t, s, 30, world.Input{}); s.Sim.Guards[0].Body().Health != 9 || s.Sim.Guards[0].Activity() != "Doze" {
		t.Errorf("after %q he is at %s", news, s.Sim.Guards[0].Activity())
	}
	verified(t, s)
}

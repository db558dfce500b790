package sim_test

import (
	"bytes"

	"regexp"
	"testing"

	"offguard/ai/random"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// A guard who is changed with no WillChange before it makes this fail.
func TestASnapshotThatIsSpreadOverTicksEqualsOneTakenAtOnce(t *testing.T) {
	paired := must(levels.Crowd(120, 3))
	for i := range paired.Guards {
		paired.Guards[i].Kind = [...]string{"partner", "captain", "archer"}[i%8/6+i%8/7]
	}
	for name, level := range map[string]*levels.Level{"a crowd": must(levels.Crowd(300, 1)), "chaos": must(levels.Crowd(60, 2)), "pairs": paired} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, player, dice := must(sim.New(level, sim.Options{Seed: 1, Chaos: name == "chaos"})), bot.New(1), random.New(1, 1)
			for s.World.Tick < 1500 {
				began, want, capture := s.World.Tick, must(s.Snapshot()), s.Capture()
				for range 1 + dice.Below(20) {
					var meddles []sim.Meddle
					if dice.Below(200) == 0 {
						kind := [...]sim.MeddleKind{sim.Stun, sim.RestartMind, sim.JamCancel}[dice.Below(3)]
						meddles = append(meddles, sim.Meddle{Kind: kind, Guard: world.BodyID(1 + dice.Below(len(s.Guards)))})
					}
					if _ = s.Step(player.Input(s), meddles...); dice.Below(20) == 0 { // he may have been down, and the meddling refused
						capture.Advance()
					}
				}
				if !bytes.Equal(must(capture.Snapshot()), want) {
					t.Fatalf("the snapshot of tick %d has something of the ticks up to %d", began, s.World.Tick)
				}
			}
		})
	}
}

func TestABinarySnapshotHasAllThatJSONHas(t *testing.T) {
	for i, name := range levels.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, player := filled(name, crowd, sim.Options{Seed: 1, Chaos: i%2 == 0}), bot.New(1)
			for tick := range 1200 {
				if must(0, s.Step(player.Input(s))); tick%300 != 299 {
					continue
				}
				loaded := must(sim.Load(s.World.Level(), sim.Options{Trees: s.Trees()}, must(s.Snapshot())))
				plain := func(s *sim.Sim) []byte { return emptiness.ReplaceAll(must(s.JSON()), nil) }
				if !bytes.Equal(plain(loaded), plain(s)) {
					t.Fatalf("on tick %d it came back different", s.World.Tick)
				}
			}
		})
	}
}

// emptiness is how JSON may tell an empty list from none.
var emptiness = regexp.MustCompile(`\[\]|null`)

package thief_test

import (
	"encoding/json"
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

var playToWin = []string{thief.Rival, thief.Sprinter, thief.Brawler, thief.Smoker}

func TestEachThiefWinsEveryMissionWhoseKeysAreUnguarded(t *testing.T) {
	for _, mission := range levels.Missions() {
		level := *must(levels.Open(mission.Name))
		level.Pickups = slices.Clone(level.Pickups)
		for _, g := range level.Guards {
			if g.Key != levels.NoKey {
				level.Pickups = append(level.Pickups, levels.Pickup{Pos: g.Pos, Key: g.Key})
			}
		}
		level.Guards = nil
		for _, name := range playToWin {
			if r := must(thief.Play(&level, sim.Options{}, name, 180*world.Second, nil)); r.Outcome != world.Won {
				t.Errorf("the %s on %s: %+v", name, mission.Name, r)
			}
		}
	}
}

func TestARunEndsWhenTheThiefWinsOrLoses(t *testing.T) {
	for _, name := range playToWin {
		last := int64(0)
		r := must(thief.Play(must(levels.Open("courtyard")), sim.Options{Seed: 1}, name, thief.Patience, func(s *sim.Sim, input world.Input) {
			if last = s.World.Tick; input.Respawn {
				t.Errorf("the %s respawned", name)
			}
		}))
		if r.Outcome == world.Playing || r.Ticks != last {
			t.Errorf("the %s stopped on tick %d with %+v", name, last, r)
		}
	}
}

func TestRunsThatArePlayedAtOnceGoAsTheyDoAlone(t *testing.T) {
	level := must(levels.Open("courtyard"))
	for i, together := range playAll(level, thief.Rival, 1, 3) {
		if alone := playAll(level, thief.Rival, uint64(i+1), 1)[0]; alone != together {
			t.Errorf("seed %d gave %+v alone, and %+v with others", i+1, alone, together)
		}
	}
}

func TestAPlayerWhoIsSavedGoesOnAsHeWouldHave(t *testing.T) {
	for i, name := range thief.Names {
		s := must(sim.New(must(levels.Open(levels.Missions()[i].Name)), sim.Options{Seed: 2}))
		player := must(thief.New(name, 2, false))
		var twin *thief.Player
		for s.World.Tick < 40*world.Second {
			if s.World.Tick%97 == 0 {
				var memory thief.Memory
				if err := json.Unmarshal(must(json.Marshal(must(player.Memory()))), &memory); err != nil {
					t.Fatal(err)
				}
				twin = must(memory.Player(true))
			}
			input := player.Input(s)
			if other := twin.Input(s); other != input {
				t.Fatalf("on tick %d the %s gives %+v, and his twin %+v", s.World.Tick, name, input, other)
			}
			if err := s.Step(input); err != nil {
				t.Fatal(err)
			}
		}
	}
}

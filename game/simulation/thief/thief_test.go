package thief_test

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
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

func TestEachThiefTakesTheRaftOverAndBack(t *testing.T) {
	level := &levels.Level{
		Name: "river", Width: 16, Height: 5, Tiles: make([]levels.Tile, 80), Player: geom.Centre(0, 0), Loot: geom.Centre(15, 4), Exit: geom.Centre(0, 4),
		Platforms: []levels.Platform{{Docks: [2]image.Rectangle{image.Rect(5, 1, 7, 3), image.Rect(9, 1, 11, 3)}}},
	}
	for tile := range levels.TilesIn(image.Rect(5, 0, 11, 5)) {
		level.Tiles[tile.Y*level.Width+tile.X] = levels.Tile{Floor: levels.Water, Solid: true}
	}
	for _, name := range playToWin {
		if r := must(thief.Play(level, sim.Options{}, name, 90*world.Second, nil)); r.Outcome != world.Won {
			t.Errorf("the %s: %+v", name, r)
		}
	}
}

func TestAThiefFindsHisWayAgainAfterAnEdit(t *testing.T) {
	for _, name := range playToWin {
		s, player := must(sim.New(must(levels.Blank("room", 24, 12)), sim.Options{})), must(thief.New(name, 1, false))
		for _, text := range []string{`{"op": "resize", "blocks": [[0, 0, 30, 14]]}`, `{"op": "paint-walls", "blocks": [[10, 2, 1, 9]]}`} {
			var edit levels.Edit
			must(0, json.Unmarshal([]byte(text), &edit))
			must(0, s.Step(player.Input(s), sim.Meddle{Kind: sim.EditLevel, Edit: &edit}))
		}
		for s.World.ThiefAbout() && s.World.Tick < 60*world.Second {
			must(0, s.Step(player.Input(s)))
		}
		if s.World.Thief.Outcome != world.Won {
			t.Errorf("the %s is stuck at %v", name, s.World.ThiefPos())
		}
	}
}

func TestTheRivalWinsMostMissionsByStealth(t *testing.T) {
	won, threw, hid, doused := 0, false, false, false
	for _, mission := range levels.Missions() {
		r := must(thief.Play(must(levels.Open(mission.Name)), sim.Options{Seed: 7}, thief.Rival, 400*world.Second, func(s *sim.Sim, input world.Input) {
			if threw = threw || input.Throw == world.Pebble; input.Use {
				hid = hid || s.World.Bodies[world.ThiefBody].Hideout != 0
				doused = doused || slices.ContainsFunc(s.World.Lamps.All, func(l world.Lamp) bool { return l.Out })
			}
		}))
		won += count(r.Outcome == world.Won)
	}
	if won < len(levels.Missions())/2 || !threw || !hid || !doused {
		t.Errorf("he won %d; threw a pebble %t, hid %t, put out a lamp %t", won, threw, hid, doused)
	}
}

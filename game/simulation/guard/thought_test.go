package guard_test

import (
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func TestThoughtlessThievesSeldomWinExceptOnEasy(t *testing.T) {
	wins := func(player string, difficulty world.Difficulty) (count int) {
		for _, mission := range levels.Missions() {
			level, err := levels.Open(mission.Name)
			must(t, err)
			result, err := thief.Play(level, sim.Options{Seed: 1, Difficulty: difficulty, Workers: 1}, player, 120*second, nil)
			if must(t, err); result.Outcome == world.Won {
				count++
			}
		}
		return count
	}
	for _, player := range []string{thief.Sprinter, thief.Brawler, thief.Smoker} {
		if count := wins(player, world.Normal); count > 1 {
			t.Errorf("the %s won %d of the missions", player, count)
		}
	}
	if count := wins(thief.Smoker, world.Easy); count < 4 {
		t.Errorf("on easy, the smoker won only %d", count)
	}
}

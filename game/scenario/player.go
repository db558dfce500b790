package scenario

import (
	"fmt"

	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

func newPlayer(name string, seed uint64) (func(*sim.Sim) world.Input, error) {
	if name != "bot" {
		return nil, fmt.Errorf("there is no player called %.40q", name)
	}
	return bot.New(seed).Input, nil
}

// Solutions remakes every mission's solution with the solve command. It must be run from the top of the repository.
// Its tests check those replays, and that the missions are fair.
package main

import (
	"os"

	"offguard/game/commands/cli"
	"offguard/levels"
)

func main() {
	status := 0
	for _, mission := range levels.Missions() {
		status |= cli.Run([]string{"solve", mission.Name, "--record", "levels/solutions/" + mission.Name + ".replay"}, os.Stdout, os.Stderr, nil)
	}
	os.Exit(status)
}

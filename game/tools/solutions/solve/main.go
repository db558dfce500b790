// Solve turns route files into replays beside them. Without arguments it remakes
// every mission's solution, and must be run from the top of the repository.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"offguard/game/simulation/world"
	"offguard/game/tools/solutions"
	"offguard/levels"
)

func solve(path string) error {
	route, err := solutions.OpenRoute(path)
	if err != nil {
		return err
	}
	s, err := route.Solve()
	if err != nil {
		return err
	}
	replay, err := s.Replay()
	if err != nil {
		return err
	}
	path = strings.TrimSuffix(path, ".route") + ".replay"
	if err := os.WriteFile(path, replay, 0o644); err != nil {
		return err
	}
	fmt.Printf("%s: won unseen in %d s\n", path, s.Sim.World.Tick/world.Second)
	return nil
}

func main() {
	log.SetFlags(0)
	paths := os.Args[1:]
	if len(paths) == 0 {
		for _, mission := range levels.Missions() {
			paths = append(paths, filepath.Join("levels", "solutions", mission.Name+".route"))
		}
	}
	var failures error
	for _, path := range paths {
		failures = errors.Join(failures, solve(path))
	}
	if failures != nil {
		log.Fatal(failures)
	}
}

package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

func TestACrashInSimWritesItsReplayAndSaysWhere(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("OFFGUARD_HOME", "home")
	for record, path := range map[string]string{"": filepath.Join("home", "exports", save.CrashFile), "mine.replay": "mine.replay"} {
		cmd, flags := simCommand(), simFlags{runFlags: runFlags{player: "bot", seed: 1}, ticks: 500, record: record}
		start, run, err := flags.start(cmd, nil)
		if err != nil {
			t.Fatal(err)
		}
		files, err := keep(start, run, flags.save, record)
		if err != nil {
			t.Fatal(err)
		}
		sabotage := func([]trace.Event) error {
			if run.World.Tick == 100 {
				run.World.Bodies[1].Riding = 99
			}
			return nil
		}
		err = flags.simulate(cmd, files, sabotage, flags.ticks, playerOf(files))
		if err == nil || !strings.HasPrefix(err.Error(), "tick 101: the game crashed") || !strings.HasSuffix(err.Error(), path) {
			t.Fatalf("it gave %v", err)
		}
		// Without the sabotage, the replay runs through the tick that crashed.
		got, want := offguard("replay --stack "+path, noWindow), simLine(t, "--player bot --ticks 101 --save run.save")["hash"].(string)
		if got.code != 0 || !strings.Contains(got.stdout, want) || !strings.Contains(got.stderr, "sim.(*Sim).Step") {
			t.Errorf("its replay gave %+v, and should reach %s", got, want)
		}
		if got := offguard("check run.save "+path, noWindow); got.code != 0 || strings.Count(got.stdout, ": ok\n") != 2 {
			t.Errorf("check gave %+v", got)
		}
	}
}

func playerOf(files *keeper) func(*sim.Sim) (world.Input, bool) {
	return func(run *sim.Sim) (world.Input, bool) { return files.player.Input(run), true }
}

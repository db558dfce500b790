package scenario

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

// Capture writes the last 5 to 10 seconds of a run as a scenario. It holds their replay, and
// expects of one guard the modes and actions that he began in them, at about those times.
func Capture(past *save.Replay, of world.BodyID) ([]byte, error) {
	past = past.Since(past.Last() - 5*world.Second)
	if past.Last() == past.First() {
		return nil, errors.New("nothing has happened yet")
	}
	replay, err := past.Encode()
	if err != nil {
		return nil, err
	}
	archive, shipped, files := &txtar.Archive{}, guard.ShippedTrees(), past.Setup.Options.Trees.Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if files[name] != shipped[name] {
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(files[name])})
		}
	}
	archive.Files = append(archive.Files, txtar.File{Name: "replay", Data: wrap(base64.StdEncoding.EncodeToString(replay))})
	head := fmt.Sprintf("# From %s to %s of a run. The replay below moves the thief.\nabout %v\n\n", words.Clock(past.First()), words.Clock(past.Last()), of)
	start := func(script string) (*Run, error) {
		archive.Comment = []byte(head + script + "\n")
		s, err := Read("the scenario", txtar.Format(archive), Alone)
		if err != nil {
			return nil, err
		}
		set, err := s.Set("", nil)
		if err != nil {
			return nil, err
		}
		return set.Start(1)
	}
	run, err := start("wait 20m\nalways: true")
	if err != nil {
		return nil, err
	}
	if run, err = start(describe(run, of, past.Last())); err != nil {
		return nil, err
	}
	if failure := run.Finish(); failure != nil {
		return nil, fmt.Errorf("it would fail as it stands: %s", failure.Problem)
	}
	return txtar.Format(archive), nil
}

func wrap(text string) (lines []byte) {
	for line := range slices.Chunk([]byte(text), 100) {
		lines = append(append(lines, line...), '\n')
	}
	return lines
}

// describe plays up to a tick, and expects each change of a guard's mode, and the first of each sort of action after it.
func describe(run *Run, of world.BodyID, last int64) string {
	const slack = world.Second / 4
	var lines, seen []string
	g, mode, since := run.Sim.Guard(of), "", run.Sim.World.Tick
	var earlier []string // what he was doing on the tick before
	for over := false; !over && run.Sim.World.Tick < last; {
		over, _ = run.Tick() // the next run reports a failure
		var news, doing []string
		if now := run.Mode(g.Name()); now != mode {
			mode, seen, news = now, nil, append(news, fmt.Sprintf("mode == '%s'", now))
		}
		for _, executor := range run.Sim.Agents().Config().Executors {
			if run.Doing(g.Name(), executor.Name) {
				if doing = append(doing, executor.Name); !slices.Contains(seen, executor.Name) && !slices.Contains(earlier, executor.Name) {
					seen, news = append(seen, executor.Name), append(news, "doing."+executor.Name)
				}
			}
		}
		if earlier = doing; len(news) == 0 {
			continue
		}
		elapsed := run.Sim.World.Tick - since
		limit := "within " + tenths(elapsed+slack)
		if elapsed > 2*slack {
			limit = "between " + tenths(elapsed-slack) + " and " + tenths(elapsed+slack)
		}
		lines, since = append(lines, limit+": "+strings.Join(news, " && ")), run.Sim.World.Tick
	}
	if rest := last - since - slack; rest > slack {
		lines = append(lines, fmt.Sprintf("for %s: mode == '%s'", tenths(rest), mode))
	}
	return strings.Join(lines, "\n")
}

func tenths(ticks int64) string { return fmt.Sprintf("%.1fs", float64(ticks)/world.Second) }

package scenario

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"offguard/ai/agenttest"
	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels/geom"
)

// Capture writes the last 5 to 10 seconds of a run as a scenario. It holds the state that they start from and the
// thief's moves, and expects of one guard the modes and actions that he began in them, at about those times.
func Capture(past *save.Replay, of world.BodyID) ([]byte, error) {
	past = past.Since(past.Last() - 5*world.Second)
	if past.Last() == past.First() {
		return nil, errors.New("nothing has happened yet")
	}
	var inputs []world.Input
	lastMeddle := past.First()
	for tick := past.First() + 1; tick <= past.Last(); tick++ {
		input, meddles := past.InputFor(tick)
		if inputs = append(inputs, input); len(meddles) > 0 {
			lastMeddle = tick
		}
	}
	start, err := past.UpTo(lastMeddle).Encode()
	if err != nil {
		return nil, err
	}
	d := draft{head: fmt.Sprintf("# From %s to %s of a run of %q.\nabout %v\n\n", words.Clock(past.First()), words.Clock(past.Last()), past.Setup.Level.Name, of)}
	_, first, err := save.Play(past, nil, false)
	if err != nil {
		return nil, err
	}
	shipped, files := guard.ShippedTrees(), first.Trees().Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if files[name] != shipped[name] {
			d.files = append(d.files, txtar.File{Name: name, Data: []byte(files[name])})
		}
	}
	d.files = append(d.files, txtar.File{Name: "start", Data: base64.StdEncoding.AppendEncode(nil, start)})

	exact := movesOf(inputs, 0)
	run, err := d.start("wait 20m\nalways: true", exact)
	if err != nil {
		return nil, err
	}
	script := describe(run, of, past.Last())
	// The fewest and roundest moves that tell the same story.
	var failure *agenttest.Failure
	for _, slack := range [...]geom.Angle{25 * geom.Degree, 8 * geom.Degree, 1, 0} {
		moves := movesOf(inputs, slack)
		if run, err = d.start(script, moves); err != nil {
			return nil, err
		}
		if failure = run.Finish(); failure == nil {
			return d.text(script, moves), nil
		}
	}
	return nil, fmt.Errorf("it would fail as it stands: %s", failure.Problem)
}

// draft is the parts of a scenario that are settled.
type draft struct {
	head  string
	files []txtar.File
}

func (d draft) text(script string, moves []move) []byte {
	var lines []byte
	for _, m := range moves {
		lines = fmt.Appendln(lines, m)
	}
	return txtar.Format(&txtar.Archive{Comment: []byte(d.head + script + "\n\n"), Files: append([]txtar.File{{Name: "moves", Data: append(lines, '\n')}}, d.files...)})
}

func (d draft) start(script string, moves []move) (*Run, error) {
	s, err := Read("the scenario", d.text(script, moves), Alone)
	if err != nil {
		return nil, err
	}
	set, err := s.Set("", nil)
	if err != nil {
		return nil, err
	}
	return set.Start(1)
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

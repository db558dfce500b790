package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/solve"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// solveTime ends a search on a machine so slow that its budget would outlast a minute.
const solveTime = 55 * time.Second

func solveCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "solve [LEVEL]",
		Short: "Search for a way to win a level unseen",
		Long: `Search for a way to win a level (by default ` + levels.First + `) without being seen.

It plays the win through, and prints the same line of JSON as sim. Without one it
gives up within a minute, says how far it got, and exits non-zero. The same
level and options always give the same win.`,
		Example: `  offguard solve my-keep.tmx --record win.replay
  offguard replay win.replay --watch`,
		Args: atMostOneLevel,
		RunE: flags.solve,
	}
	flags.addTo(cmd, "")
	cmd.Flags().Lookup("player").Hidden = true
	cmd.Flags().StringVar(&flags.record, "record", "", "write the win as a replay to this `file`")
	return cmd
}

func (f *simFlags) solve(cmd *cobra.Command, args []string) error {
	deadline := time.Now().Add(solveTime)
	if f.player != "" {
		return fmt.Errorf("solve takes no --player; to watch the %s play, use sim or play", f.player)
	}
	if err := distinct(map[string]string{"--record": f.record, "--trace": f.tracePath}); err != nil {
		return err
	}
	level, options, err := f.load(cmd, args, "")
	if err != nil {
		return err
	}
	if f.record != "" { // so that a bad name is refused before the search, and not after it
		if _, err := store.OpenFile(f.record, save.KindReplay.Check, false); err != nil {
			return about("--record", err)
		}
	}
	options.Trace = true // the checker reads it
	setup, run, err := save.Begin(level, options)
	if err != nil {
		return err
	}
	warn(cmd, level.Name, run.Warnings())
	inputs, err := searchUntil(deadline, level, setup.Options)
	if err != nil {
		return fmt.Errorf("%s: %w", level.Name, err)
	}
	files, err := keep(&save.Save{Setup: setup, Assisted: true}, run, "", f.record)
	if err != nil {
		return err
	}
	return f.withTrace(func(write func([]trace.Event) error) error {
		return f.simulate(cmd, files, write, int64(len(inputs)), func(run *sim.Sim) (world.Input, bool) { return inputs[run.World.Tick], true })
	})
}

func searchUntil(deadline time.Time, level *levels.Level, options sim.Options) ([]world.Input, error) {
	search, err := solve.New(level, options)
	if err != nil {
		return nil, err
	}
	for !search.Done() && time.Now().Before(deadline) {
		search.Step()
	}
	return search.Result()
}

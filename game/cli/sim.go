package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/bot"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

// report is the line that sim prints.
type report struct {
	Level      string        `json:"level"`
	Tick       int64         `json:"tick"`
	Hash       string        `json:"hash"`
	Outcome    world.Outcome `json:"outcome"`
	Guards     int           `json:"guards"`
	Alert      float64       `json:"alert"`
	Meddled    bool          `json:"meddled"`
	Violations int           `json:"violations"`
	NsPerTick  int64         `json:"ns_per_tick"`

	firstViolation string
}

type simFlags struct {
	runFlags
	ticks int64
	fast  bool
}

func simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim [LEVEL]",
		Short: "Simulate a level without a display, and print one line of JSON",
		Long: `Simulate a shipped level or a Tiled map file (by default ` + levels.First + `) without a display.

It prints one line of JSON: level, tick, hash, outcome, guards, alert, meddled,
violations and ns_per_tick. A broken invariant makes the exit non-zero.`,
		Example: "  offguard sim courtyard --ticks 18000 --player bot --seed 7 --trace run.jsonl",
		Args:    atMostOneLevel,
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags.ticks < 0 {
				return fmt.Errorf("--ticks is %d; it cannot be negative", flags.ticks)
			}
			level, options, err := flags.load(cmd, args, "idle")
			if err != nil {
				return err
			}
			options.Trace = options.Trace || !flags.fast // the checker reads it
			s, err := sim.New(level, options)
			if err != nil {
				return err
			}
			var result report
			if err := flags.withTrace(func(write func([]trace.Event) error) (err error) {
				result, err = flags.simulate(s, write)
				return err
			}); err != nil {
				return err
			}
			if err := json.NewEncoder(cmd.OutOrStdout()).Encode(result); err != nil || result.Violations == 0 {
				return err
			}
			return fmt.Errorf("%d invariant violations; the first was %s", result.Violations, result.firstViolation)
		},
	}
	flags.addTo(cmd, "idle")
	cmd.Flags().Int64Var(&flags.ticks, "ticks", 3600, "ticks to simulate, at 60 a second, won or not")
	cmd.Flags().BoolVar(&flags.fast, "fast", false, "turn the invariant checker off, for timing")
	return cmd
}

func (f *simFlags) simulate(s *sim.Sim, write func([]trace.Event) error) (r report, err error) {
	player, checker := bot.New(f.seed), sim.NewChecker(s)
	var spent time.Duration
	alert := 0
	for range f.ticks {
		var input world.Input
		if f.player == "bot" {
			input = player.Input(s)
		}
		start := time.Now()
		fault := s.Step(input)
		spent += time.Since(start)
		if err := write(s.Events()); err != nil {
			return r, err
		}
		if fault != nil {
			return r, fault
		}
		alert += s.Alert()
		if !f.fast {
			r.count(s.World.Tick, checker.Check(s.Events()))
		}
	}
	ticks := max(1, f.ticks)
	r.Level, r.Tick, r.Outcome, r.Guards = s.World.Level().Name, s.World.Tick, s.World.Thief.Outcome, len(s.Guards)
	r.Alert, r.NsPerTick = math.Round(1000*float64(alert)/float64(ticks))/1000, spent.Nanoseconds()/ticks
	r.Hash, err = s.Hash()
	return r, err
}

func (r *report) count(tick int64, found []string) {
	if r.Violations == 0 && len(found) > 0 {
		r.firstViolation = fmt.Sprintf("on tick %d: %s", tick, found[0])
	}
	r.Violations += len(found)
}

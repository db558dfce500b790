package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

type simFlags struct {
	runFlags
	ticks                int64
	fast                 bool
	record, save, resume string
	state                string
}

func simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim [LEVEL]",
		Short: "Simulate a level without a display, and print one line of JSON",
		Long: `Simulate a shipped level or a Tiled map file (by default ` + levels.First + `) without a display.

It prints one line of JSON: level, tick, hash, outcome, unseen, harmless, ended,
guards, alert, meddled, violations and ns_per_tick. A broken invariant makes the
exit non-zero.

The rival, the sprinter, the brawler and the smoker play to win. Their run ends
when they win or lose, or after 20 minutes unless --ticks says otherwise.`,
		Example: `  offguard sim courtyard --ticks 18000 --player bot --seed 7 --trace run.jsonl
  offguard sim palace --player rival --seed 3
  offguard sim --player bot --record run.replay --save run.save
  offguard sim --resume run.save --ticks 600`,
		Args: atMostOneLevel,
		RunE: flags.run,
	}
	flags.addTo(cmd, "idle")
	set := cmd.Flags()
	set.Int64Var(&flags.ticks, "ticks", 3600, "ticks to simulate, at 60 a second")
	set.BoolVar(&flags.fast, "fast", false, "turn the invariant checker off, for timing")
	set.StringVar(&flags.record, "record", "", "write a replay to this `file`")
	set.StringVar(&flags.save, "save", "", "keep a save in this `file` as the run goes on")
	set.StringVar(&flags.state, "state", "", "write the last tick's whole state to this `file`, as JSON")
	set.StringVar(&flags.resume, "resume", "", "run on from this save `file`, with the options stored in it")
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command, args []string) error {
	if f.ticks < 0 {
		return fmt.Errorf("--ticks is %d; it cannot be negative", f.ticks)
	}
	if err := distinct(map[string]string{"--record": f.record, "--save": f.save, "--state": f.state, "--trace": f.tracePath}); err != nil {
		return err
	}
	start, run, err := f.start(cmd, args)
	if err != nil {
		return err
	}
	warn(cmd, run.World.Level().Name, run.Warnings())
	writeState, err := stateWriter(f.state)
	if err != nil {
		return err
	}
	files, err := keep(start, run, f.save, f.record)
	if err != nil {
		return err
	}
	player, ticks := files.player, f.ticks
	once := player != nil && !player.Respawns()
	if once && !cmd.Flags().Changed("ticks") {
		ticks = thief.Patience
	}
	play := func(run *sim.Sim) (input world.Input, more bool) {
		if player != nil {
			input = player.Input(run)
		}
		return input, !once || run.World.ThiefAbout()
	}
	err = f.withTrace(func(write func([]trace.Event) error) error {
		return f.simulate(cmd, files, reportingRejections(cmd, write), ticks, play)
	})
	if err != nil {
		return err
	}
	return writeState(run)
}

// simulate runs so many ticks, or until play has no more inputs, and prints the report.
func (f *simFlags) simulate(cmd *cobra.Command, files *keeper, write func([]trace.Event) error, ticks int64, play func(*sim.Sim) (world.Input, bool)) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = files.crashed(save.CrashOf(recovered), f.record)
		}
	}()
	m := newMeter(files.run, !f.fast, write)
	for i := int64(0); i < ticks && err == nil; i++ {
		input, more := play(m.run)
		if !more {
			break
		}
		files.recording.Begin(input, nil)
		// A replay is most wanted for the tick that went wrong.
		err = errors.Join(m.step(input, nil), files.add())
	}
	if err := errors.Join(err, files.finish()); err != nil {
		return err
	}
	return m.print(cmd.OutOrStdout())
}

// start returns the run before its first tick, and a save that says how it is played.
func (f *simFlags) start(cmd *cobra.Command, args []string) (*save.Save, *sim.Sim, error) {
	tracing := f.tracePath != "" || !f.fast // the checker reads it
	if f.resume != "" {
		return f.resumed(cmd, args, tracing)
	}
	level, options, err := f.load(cmd, args, "idle")
	if err != nil {
		return nil, nil, err
	}
	options.Trace = tracing
	setup, run, err := save.Begin(level, options)
	start := &save.Save{Setup: setup}
	if err != nil || f.player == "idle" {
		return start, run, err
	}
	player, err := thief.New(f.player, f.seed, false)
	if err == nil {
		start.Assisted = true
		start.Memory, err = player.Memory()
	}
	return start, run, err
}

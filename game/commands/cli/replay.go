package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
)

type replayFlags struct {
	windowFlags
	watch, stack bool
}

func replayCommand(open Window) *cobra.Command {
	flags := replayFlags{windowFlags: windowFlags{open: open}}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a replay again and verify it, or watch it",
		Long: `Run a replay's inputs again, compare its hashes, and print one line of JSON as sim does.
A difference names its first tick, and makes the exit non-zero.

With --trees the same inputs meet other trees, and nothing is verified.`,
		Example: "  offguard replay run.replay\n  offguard replay run.replay --watch --trees mine",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("replay takes one replay file, but was given %d", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	flags.addFilesTo(cmd)
	flags.addStatusTo(cmd)
	cmd.Flags().BoolVar(&flags.watch, "watch", false, "open it in the game")
	cmd.Flags().BoolVar(&flags.stack, "stack", false, "print the Go stack of a crash: the one recorded, and any that happens now")
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, path string) error {
	if err := spareInputs(f.tracePath, path); err != nil {
		return err
	}
	file, err := store.ReadFile(path, save.KindReplay.Check)
	if err != nil {
		return err
	}
	var own *guard.Trees
	if f.treesDir != "" {
		if own, err = guard.OpenTrees(f.treesDir); err != nil {
			return err
		}
	}
	if f.watch {
		s, err := session.WatchWith(path, file, own)
		if err != nil {
			return err
		}
		return f.show(cmd, s, "")
	}
	return f.withTrace(func(write func([]trace.Event) error) error {
		err := save.Catch(func() error { return f.verify(cmd, file, own, write) })
		if crash, ok := errors.AsType[*save.Crash](err); ok && f.stack {
			cmd.PrintErrln(crash.Stack)
		} else if ok {
			err = fmt.Errorf("%w; --stack shows where", err)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
}

func (f *replayFlags) verify(cmd *cobra.Command, file []byte, own *guard.Trees, write func([]trace.Event) error) error {
	replay, err := save.OpenReplay(file)
	if err != nil {
		return err
	}
	if crash := replay.Crash(); crash != nil {
		cmd.PrintErrf("warning: when this was recorded, on tick %d, %s\n", replay.Last(), printable(crash.Error()))
		if f.stack {
			cmd.PrintErrln(printable(crash.Stack))
		}
	}
	playback, run, err := save.Play(replay, own, true)
	if err != nil {
		return err
	}
	var unwritten error
	m := newMeter(run, true, func(events []trace.Event) error { unwritten = write(events); return nil })
	for m.run.World.Tick < playback.Last() && playback.Difference == nil && unwritten == nil {
		// The game goes on past a fault in a tree, so a replay does.
		if fault := m.step(playback.InputFor(m.run.World.Tick + 1)); fault != nil {
			cmd.PrintErrln("warning:", printable(fault.Error()))
		}
		if snapped := playback.Follow(m.run); snapped != m.run {
			m.jump(snapped)
		}
	}
	if err := cmp.Or(unwritten, playback.Difference); err != nil {
		return err
	}
	_, verified := playback.Verdict()
	m.Verified, m.Approximate = &verified, playback.Approximate
	if err := m.print(cmd.OutOrStdout()); err != nil {
		return err
	}
	// Whoever replaces the trees expects no verdict. Anyone else must not take this for a pass.
	if playback.Approximate {
		return fmt.Errorf("it is unverified and approximate, because %s; it was snapped to each state that it stores", playback.Excuse)
	}
	if !verified && own == nil {
		return fmt.Errorf("it is unverified, because %s", playback.Excuse)
	}
	if !verified {
		cmd.PrintErrln("warning: this run is unverified, because", playback.Excuse)
	}
	return nil
}

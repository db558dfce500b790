package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/suggest"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

type whyFlags struct {
	guard    int
	tick     int64
	not      string
	treesDir string
}

func whyCommand() *cobra.Command {
	var flags whyFlags
	cmd := &cobra.Command{
		Use:   "why REPLAY",
		Short: "Say what a guard was doing on one tick of a replay, and why",
		Long: `Run a replay as far as a tick, and say what one guard was doing there, with the chains of
causes that the overlay shows, and why he was in no other mode.

The replay of a failed scenario knows its own guard and tick.`,
		Example: "  offguard why run.replay --guard 3 --tick 1200\n  offguard why run.replay --guard 3 --tick 1200 --not Chase",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("why takes one replay file, but was given %d", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := save.Catch(func() error { return flags.run(cmd, args[0]) }); err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return nil
		},
	}
	set := cmd.Flags()
	set.IntVar(&flags.guard, "guard", 0, "the guard's number `N`, as on his label")
	set.Int64Var(&flags.tick, "tick", 0, "the tick `T` (default: the last)")
	set.StringVar(&flags.not, "not", "", "also say why the `NODE` of that name is not running")
	set.StringVar(&flags.treesDir, "trees", "", "`folder` whose files meet the same inputs, in place of the replay's own")
	return cmd
}

func (f *whyFlags) run(cmd *cobra.Command, path string) error {
	playback, run, err := f.open(path)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("tick") {
		f.tick = playback.Last()
	}
	if mark := playback.Bookmark(); mark != nil && !cmd.Flags().Changed("guard") {
		f.guard = int(mark.Guard)
	} else if !cmd.Flags().Changed("guard") {
		return fmt.Errorf("name a guard with --guard; %s", roster(run))
	}
	if f.tick < playback.First() || f.tick > playback.Last() {
		return fmt.Errorf("--tick is %d, but the replay runs from %d to %d", f.tick, playback.First(), playback.Last())
	}
	var events inspect.Events
	for run.World.Tick < f.tick {
		input, meddles := playback.InputFor(run.World.Tick + 1)
		run.Agents().Unobserved = run.World.Tick+1 < f.tick
		if fault := run.Step(input, meddles...); fault != nil {
			cmd.PrintErrln("warning:", printable(fault.Error()))
		}
		events = session.KeepRecent(events, run.Events())
		if snapped := playback.Follow(run); snapped != run {
			run, events = snapped, nil
		}
		if playback.Difference != nil {
			return playback.Difference
		}
	}
	if playback.Excuse != "" && f.treesDir == "" {
		cmd.PrintErrln("warning: this may not be what happened, because", playback.Excuse)
	}
	if f.guard < 1 || f.guard > len(run.Guards) {
		return fmt.Errorf("--guard is %d, but %s", f.guard, roster(run))
	}
	g := run.Guards[f.guard-1]
	text, err := f.explain(session.Inspect(g, run.World), g.Agenda.Notes, events)
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), printable(text))
	}
	return err
}

func (f *whyFlags) open(path string) (*save.Playback, *sim.Sim, error) {
	file, err := store.ReadFile(path, save.KindReplay.Check)
	if err != nil {
		return nil, nil, cmp.Or(errors.Unwrap(err), err) // the caller names the file
	}
	var own *guard.Trees
	if f.treesDir != "" {
		if own, err = guard.OpenTrees(f.treesDir); err != nil {
			return nil, nil, err
		}
	}
	replay, err := save.OpenReplay(file)
	if err != nil {
		return nil, nil, err
	}
	return save.Play(replay, own, true)
}

func roster(run *sim.Sim) string {
	if len(run.Guards) == 0 {
		return "the run has no guards"
	}
	return fmt.Sprint("the guards are numbered from 1 to ", len(run.Guards))
}

func (f *whyFlags) explain(a *inspect.Agent, notes guard.Notes, events inspect.Events) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, on tick %d (%s)\n", a.Title, f.tick, words.Clock(f.tick))
	for _, d := range a.Doings() {
		fmt.Fprintf(&text, "  %-8s %s\n", d.Name, d.Value)
	}
	for _, note := range notes {
		fmt.Fprintf(&text, "  %-8s %s = %.6g\n", "note", note.Name, note.Value)
	}
	writeAnswers(&text, why.Now(a, events, words.Trace, world.Second))
	heading := "\nWhy not another mode?\n"
	for i := range a.Modes {
		if obstacles := why.NotMode(a, i); len(obstacles) > 0 && a.Halted.Text == "" {
			text.WriteString(heading + "  " + why.Join(obstacles) + "\n")
			heading = ""
		}
	}
	if f.not == "" {
		return text.String(), nil
	}
	trees, nodes := why.Named(a, f.not)
	if nodes == nil {
		var names []string
		for _, tree := range a.Trees() {
			for _, n := range tree.Nodes {
				names = append(names, n.Name)
			}
		}
		return "", fmt.Errorf("%s has no node called %q%s", a.Title, f.not, suggest.Hint(f.not, slices.Compact(slices.Sorted(slices.Values(names)))))
	}
	for i, id := range nodes {
		fmt.Fprintf(&text, "\nWhy not %s?%s\n", trees[i].Path(id), trees[i].Where(id))
		fmt.Fprintf(&text, "  %s\n", cmp.Or(why.Join(why.NotNode(a, trees[i], id, f.tick)), "it is running"))
	}
	return text.String(), nil
}

func writeAnswers(text *strings.Builder, answers []why.Answer) {
	for _, answer := range answers {
		fmt.Fprintf(text, "\n%s It began with %s.\n", answer.Question, answer.Origin)
		for i, link := range answer.Links {
			mark, who := " ", ""
			if i == answer.Focus {
				mark = ">"
			}
			if link.Event.Agent != answer.Links[answer.Focus].Event.Agent && !strings.Contains(link.Text, link.Event.Agent) {
				who = link.Event.Agent + ": "
			}
			fmt.Fprintf(text, "%s tick %-6d %s%s\n", mark, link.Event.Tick, who, link.Text)
		}
	}
}

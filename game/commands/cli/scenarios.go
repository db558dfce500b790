package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"offguard/ai/agenttest"
	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/scenario"
	"offguard/game/simulation/guard"
	"offguard/game/words"
	"offguard/levels/kinds"
)

type testFlags struct {
	treesDir, replays, only string
	seeds                   int
	verbose                 bool

	suite scenario.Suite
	out   io.Writer
}

func testCommand() *cobra.Command {
	var flags testFlags
	cmd := &cobra.Command{
		Use:   "test [FILE or DIR...]",
		Short: "Run scenarios, which say what guards must do",
		Long: `Run scenarios, by default the shipped ones. A folder stands for the ` + scenario.Extension + ` files in and below it.

A failure says what the guard did instead and why, writes a replay that opens on that
tick, and makes the exit 1. The last lines say what no scenario reached.`,
		Example: "  offguard test --trees mine\n  offguard test pebble.scenario --seeds 100\n  offguard test --only archer -v",
		RunE:    flags.run,
	}
	set := cmd.Flags()
	set.StringVar(&flags.treesDir, "trees", "", "`folder` whose trees, machines and kinds replace those of the same name")
	set.IntVar(&flags.seeds, "seeds", 0, "run each scenario on this many seeds (default: its own number)")
	set.StringVar(&flags.only, "only", "", "run only the scenarios whose names have this `text` in them")
	set.StringVar(&flags.replays, "replays", "failures", "`folder` for the replays of failures, or \"\" for none")
	set.BoolVarP(&flags.verbose, "verbose", "v", false, "list the scenarios that pass too, and all that none reached")
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("seeds") && (f.seeds < 1 || f.seeds > scenario.MaxSeeds) {
		return fmt.Errorf("--seeds is %d; it must be from 1 to %d", f.seeds, scenario.MaxSeeds)
	}
	trees, err := guard.OpenTrees(f.treesDir)
	if err != nil {
		return err
	}
	scenarios, err := f.open(args)
	if err != nil {
		return err
	}
	f.out, f.suite = cmd.OutOrStdout(), scenario.Suite{Minds: trees.OwnFiles(), Seeds: f.seeds, Coverage: &agenttest.Coverage{}}
	if err := scenario.CheckNames(trees, scenarios); err != nil {
		return err
	}
	warnings := trees.Misnamed()
	runs, failed, written := 0, map[*scenario.Scenario]bool{}, map[string]bool{}
	f.suite.Run(scenarios, func(r *scenario.Result) bool {
		if !r.Passed() {
			failed[r.Scenario] = true
		}
		if r.Err == nil {
			runs += r.Runs
		}
		for _, w := range r.Warnings {
			if !slices.Contains(warnings, w) {
				warnings = append(warnings, w)
			}
		}
		f.report(r, written)
		return true
	})
	warn(cmd, "", warnings)
	f.printf("%d of %s passed, in %s.\n", len(scenarios)-len(failed), counted(len(scenarios), "scenario"), counted(runs, "run"))
	if f.reportCoverage(f.ownFiles(scenarios)); len(failed) > 0 {
		return fmt.Errorf("%s failed", counted(len(failed), "scenario"))
	}
	return nil
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return words.Thousands(n) + " " + thing + "s"
}

func (f *testFlags) printf(format string, args ...any) {
	_, _ = io.WriteString(f.out, printable(fmt.Sprintf(format, args...)))
}

func (f *testFlags) open(args []string) (scenarios []*scenario.Scenario, err error) {
	if len(args) == 0 {
		scenarios, err = scenario.Shipped()
	}
	for _, arg := range args {
		files, findErr := scenario.Find(arg)
		if findErr != nil {
			return nil, findErr
		}
		for _, file := range files {
			s, openErr := scenario.Open(file)
			scenarios, err = append(scenarios, s), errors.Join(err, openErr)
		}
	}
	if err != nil {
		return nil, err
	}
	scenarios = slices.DeleteFunc(scenarios, func(s *scenario.Scenario) bool {
		return !strings.Contains(strings.ToLower(s.Name()), strings.ToLower(f.only))
	})
	if len(scenarios) == 0 {
		return nil, fmt.Errorf("no scenario has %q in its name", f.only)
	}
	return scenarios, nil
}

func (f *testFlags) report(r *scenario.Result, written map[string]bool) {
	title := r.Scenario.Name()
	if r.Kind != "" {
		title += " (" + r.Kind + ")"
	}
	switch {
	case r.Err != nil:
		f.printf("FAIL %s cannot run\n%v\n\n", title, r.Err)
	case !r.Passed():
		f.printf("FAIL %s on %d of %s, first on seed %d\n%v\n", title, len(r.Failed), counted(r.Runs, "seed"), r.Failed[0], r.Failure)
		if f.replays == "" {
			f.printf("\n")
		} else if path, err := f.writeReplay(r, written); err != nil {
			f.printf("  no replay was written: %v\n\n", err)
		} else {
			f.printf("  to see it: offguard replay --watch %s\n\n", shellWord(path))
		}
	case f.verbose:
		f.printf("ok   %s\n", title)
	}
}

// shellWord quotes a path that a shell would not take as it stands.
func shellWord(path string) string {
	if strings.Trim(strings.ToLower(filepath.ToSlash(path)), "abcdefghijklmnopqrstuvwxyz0123456789-_./:") == "" {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// writeReplay replaces only the replay of an earlier failure.
func (f *testFlags) writeReplay(r *scenario.Result, written map[string]bool) (string, error) {
	set, err := r.Scenario.Set(r.Kind, f.suite.Minds)
	if err != nil {
		return "", err
	}
	run, err := set.Record(r.Failed[0])
	if err != nil {
		return "", err
	}
	data, err := run.Replay.Marked(run.Bookmark).Encode()
	if err := cmp.Or(err, os.MkdirAll(f.replays, 0o777)); err != nil {
		return "", err
	}
	stem := filepath.Join(f.replays, strings.TrimSuffix(r.Scenario.Name()+"-"+r.Kind, "-"))
	path := stem + ".replay"
	for n := 2; written[path]; n++ {
		path = fmt.Sprint(stem, "-", n, ".replay")
	}
	written[path] = true
	file, err := store.OpenFile(path, isFailure, false)
	if err != nil {
		return "", err
	}
	return path, file.Write(data)
}

func isFailure(file []byte) error {
	replay, err := save.OpenReplay(file)
	if err == nil && replay.Bookmark() == nil {
		return errors.New("it is a replay of something else")
	}
	return err
}

// ownFiles lists the user's kinds, trees and machines.
func (f *testFlags) ownFiles(scenarios []*scenario.Scenario) []string {
	files := slices.Collect(maps.Keys(f.suite.Minds))
	for _, s := range scenarios {
		files = append(files, s.Beside()...)
	}
	return files
}

// reportCoverage lists what was missed, by its file, machine or kind. Without -v, a long list is
// cut short, and a user who has files of his own is told only of those.
func (f *testFlags) reportCoverage(own []string) {
	onlyOwn := len(own) > 0 && !f.verbose
	isOthers := func(part agenttest.Part) bool {
		names := []string{part.Owner, part.Owner + kinds.Extension, part.Owner + kinds.MachineExtension}
		return onlyOwn && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(own, name) })
	}
	const mostLines, mostNames = 12, 6
	var reached, lines []string
	for _, sort := range []agenttest.Sort{agenttest.Modes, agenttest.States, agenttest.Nodes} {
		all, missed := f.suite.Coverage.Parts(sort)
		all, missed = slices.DeleteFunc(all, isOthers), slices.DeleteFunc(missed, isOthers)
		reached = append(reached, fmt.Sprintf("%d of %d %s", len(all)-len(missed), len(all), sort))
		for len(missed) > 0 {
			owner, names := missed[0].Owner, []string{}
			for ; len(missed) > 0 && missed[0].Owner == owner; missed = missed[1:] {
				if names = append(names, missed[0].Name); missed[0].Line != 0 {
					names[len(names)-1] += fmt.Sprint(":", missed[0].Line)
				}
			}
			if more := len(names) - mostNames; more > 1 && !f.verbose {
				names = append(names[:mostNames], fmt.Sprintf("and %d more", more))
			}
			lines = append(lines, fmt.Sprintf("  %s of %s: %s\n", sort, owner, strings.Join(names, ", ")))
		}
	}
	summary := "They reached %s, %s and %s.\n"
	if onlyOwn {
		summary = "In your files, they reached %s, %s and %s.\n"
	}
	if f.printf(summary, reached[0], reached[1], reached[2]); len(lines) == 0 {
		return
	}
	if more := len(lines) - mostLines; more > 1 && !f.verbose {
		lines = append(lines[:mostLines], fmt.Sprintf("  and %d more lines, which -v shows\n", more))
	}
	f.printf("None reached these:\n%s", strings.Join(lines, ""))
}

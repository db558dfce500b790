package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"offguard/game/commands/compare"
	reportpage "offguard/game/commands/compare/report"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

type compareFlags struct {
	plan    compare.Plan
	folders []string
	size    heist.Size
	json    bool
	report  string
}

func compareCommand() *cobra.Command {
	var flags compareFlags
	cmd := &cobra.Command{
		Use:   "compare [LEVEL] --trees A [--trees B]",
		Short: "Play two sets of guards on the same seeds, and say whether they differ",
		Long: `Have a thief play a level (by default ` + levels.First + `) against two folders of trees, machines and kinds,
on the same seeds and on all cores. Given one folder, side A is the shipped files.

It prints each figure with its confidence interval, and says whether a difference is
more than noise. The exit is zero either way.`,
		Example: "  offguard compare palace --trees mine\n  offguard compare palace --trees old --trees new --seeds 400 --report report.html",
		Args:    atMostOneLevel,
		RunE:    flags.run,
	}
	set := cmd.Flags()
	set.StringArrayVar(&flags.folders, "trees", nil, "a side's `folder`, whose files replace the shipped ones of the same name; give it once or twice")
	set.IntVar(&flags.plan.Seeds, "seeds", 100, "how many seeds each side plays")
	set.Uint64Var(&flags.plan.First, "seed", 1, "the first of the seeds")
	set.StringVar(&flags.plan.Player, "player", thief.Rival, "who plays: "+strings.Join(thief.Names, ", "))
	set.Int64Var(&flags.plan.Ticks, "ticks", thief.Patience, "the most ticks in one run")
	set.TextVar(&flags.plan.Difficulty, "difficulty", world.Normal, "the `level` of difficulty: easy, normal or hard")
	set.BoolVar(&flags.plan.Chaos, "chaos", false, "inject seeded faults")
	addSizeTo(cmd, &flags.size)
	set.BoolVar(&flags.json, "json", false, "print one JSON object in place of the table")
	set.StringVar(&flags.report, "report", "", "also write a page of charts and maps to this `file`")
	return cmd
}

func (f *compareFlags) check() error {
	switch plan := &f.plan; {
	case len(f.folders) == 0 || len(f.folders) > 2:
		return fmt.Errorf("compare takes --trees once, to set a folder against the shipped files, or twice, not %d times", len(f.folders))
	case plan.Seeds < 1 || plan.Seeds > compare.MaxSeeds:
		return fmt.Errorf("--seeds is %d; it must be from 1 to %d", plan.Seeds, compare.MaxSeeds)
	case plan.First > math.MaxUint64-uint64(plan.Seeds):
		return fmt.Errorf("--seed is %d, which leaves no room for %d seeds", plan.First, plan.Seeds)
	case plan.Ticks < 1:
		return fmt.Errorf("--ticks is %d; use 1 or more", plan.Ticks)
	case !slices.Contains(thief.Names, plan.Player):
		return fmt.Errorf("--player is %q; use one of %s", plan.Player, strings.Join(thief.Names, ", "))
	default:
		return nil
	}
}

func (f *compareFlags) run(cmd *cobra.Command, args []string) (err error) {
	if err := f.check(); err != nil {
		return err
	}
	copy(f.plan.Folders[2-len(f.folders):], f.folders)
	if f.plan.Level, err = f.levels(cmd, append(args, levels.First)[0]); err != nil {
		return err
	}
	var page *store.File
	if f.plan.Maps = f.report != ""; f.plan.Maps { // before the wait, in case it cannot be written
		if page, err = store.OpenFile(f.report, isReport, false); err != nil {
			return err
		}
	}
	bar := progressOn(cmd.ErrOrStderr())
	f.plan.Progress = bar.show
	c, err := compare.Compare(f.plan)
	if bar.clear(); err != nil {
		return err
	}
	f.warnOfFiles(cmd, c.Map)
	var text, html bytes.Buffer
	if f.json {
		err = c.WriteJSON(cmd.OutOrStdout())
	} else if err = c.WriteText(&text); err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), printable(text.String()))
	}
	if err != nil || page == nil {
		return err
	}
	if err := reportpage.Write(&html, c); err != nil {
		return err
	}
	return page.Write(html.Bytes())
}

// warnOfFiles names those that made no difference, since the level does not use them, and those that have slips.
func (f *compareFlags) warnOfFiles(cmd *cobra.Command, level *levels.Level) {
	for _, folder := range f.folders {
		if trees, err := guard.OpenTrees(folder); err == nil { // it has just been played
			if run, err := sim.New(level, sim.Options{Trees: trees}); err == nil {
				warn(cmd, level.Name, slices.Concat(run.Trees().Warnings(level), run.Trees().NoteWarnings(), run.Trees().Slips()))
			}
		}
	}
}

// levels returns what gives each seed its level: a heist of its own, or else the same for all.
func (f *compareFlags) levels(cmd *cobra.Command, name string) (func(seed uint64) (*levels.Level, error), error) {
	if first, err := chooseHeist(cmd, name, heist.Heist{Seed: f.plan.First, Size: f.size}); err != nil || first != name {
		return func(seed uint64) (*levels.Level, error) {
			return levels.Open(heist.Heist{Seed: seed, Size: f.size}.Or(name))
		}, err
	}
	open := sync.OnceValues(func() (*levels.Level, error) { return levels.Open(name) })
	return func(uint64) (*levels.Level, error) { return open() }, nil
}

func isReport(old []byte) error {
	if !reportpage.IsOne(old) {
		return errors.New("it holds something other than a report; delete it, or name another file")
	}
	return nil
}

// progress is a bar on a terminal. Anywhere else it shows nothing.
type progress struct {
	terminal io.Writer
	width    int // of what it last wrote
}

func progressOn(w io.Writer) *progress {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progress{terminal: file}
		}
	}
	return &progress{terminal: io.Discard}
}

func (p *progress) show(done, all int) {
	const cells = 40
	full := cells * done / all
	p.width, _ = fmt.Fprintf(p.terminal, "\r[%s%s] %d of %d runs", strings.Repeat("#", full), strings.Repeat("-", cells-full), done, all)
}

func (p *progress) clear() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width))
	}
}

package scenario

import (
	"cmp"
	"context"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"offguard/ai/agenttest"
	"offguard/game/simulation/guard"
	"offguard/levels"
)

// Suite runs scenarios on all cores.
type Suite struct {
	Minds map[string]string // files that replace the shipped ones and a scenario's own
	Seeds int               // if set, in place of each scenario's own number
	// Coverage, if set, is told what the runs reach of the minds that are no scenario's own.
	Coverage *agenttest.Coverage
}

// Result is how a scenario went with one of its kinds.
type Result struct {
	Scenario *Scenario
	Kind     string
	Runs     int
	Err      error              // a mistake in it, which kept it from running
	Failed   []uint64           // the seeds, in order
	Failure  *agenttest.Failure // on the first of those
	Warnings []levels.Warning   // about the files that it ran
}

// Passed reports whether it ran, and held on every seed.
func (r *Result) Passed() bool { return r.Err == nil && len(r.Failed) == 0 }

// batch is a few seeds of one result, which share their level and their trees.
type batch struct {
	Result
	first uint64
	done  chan struct{}
}

// Run gives report each result, in order, until it returns false.
func (s Suite) Run(scenarios []*Scenario, report func(*Result) bool) {
	const batchSize = 10
	var batches []*batch
	for _, scenario := range scenarios {
		seeds := scenario.Seeds
		if scenario.replay == nil {
			seeds = cmp.Or(s.Seeds, seeds)
		}
		for i := range max(1, len(scenario.Kinds)) {
			for first := 1; first <= seeds; first += batchSize {
				b := &batch{Result{Scenario: scenario, Runs: min(batchSize, seeds+1-first)}, uint64(first), make(chan struct{})}
				if batches = append(batches, b); len(scenario.Kinds) > 0 {
					b.Kind = scenario.Kinds[i]
				}
			}
		}
	}
	defer s.work(batches)()
	var result Result
	for i, b := range batches {
		if <-b.done; b.first == 1 {
			result = b.Result
		} else {
			result.Runs, result.Failed = result.Runs+b.Runs, append(result.Failed, b.Failed...)
			result.Err, result.Failure = cmp.Or(result.Err, b.Err), cmp.Or(result.Failure, b.Failure)
		}
		if whole := result; (i+1 == len(batches) || batches[i+1].first == 1) && !report(&whole) {
			return
		}
	}
}

// work starts on the batches, and returns a function that gives up the rest.
func (s Suite) work(batches []*batch) (stop func()) {
	queue := make(chan *batch, len(batches))
	for _, b := range batches {
		queue <- b
	}
	close(queue)
	wanted, cancel := context.WithCancel(context.Background())
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			cache := compiled{}
			for b := range queue {
				if wanted.Err() == nil {
					b.Err = s.play(b, cache)
				}
				close(b.done)
			}
		})
	}
	return func() { cancel(); workers.Wait() }
}

func (s Suite) play(b *batch, cache compiled) error {
	set, err := b.Scenario.set(b.Kind, s.Minds, cache)
	if err != nil {
		return err
	}
	if s.Coverage != nil {
		set.Coverage = &agenttest.Coverage{}
		defer s.Coverage.Add(set.Coverage, s.shared(b.Scenario))
	}
	for seed := b.first; seed < b.first+uint64(b.Runs); seed++ {
		run, err := set.Start(seed)
		if err != nil {
			return err
		}
		if seed == 1 {
			b.Warnings = append(set.Trees.NoteWarnings(), set.Trees.Slips()...)
		}
		if failure := run.Finish(); failure != nil {
			b.Failed, b.Failure = append(b.Failed, seed), cmp.Or(b.Failure, failure)
		}
	}
	return nil
}

// shared tells the parts of the minds that every scenario has from those of one scenario's own files.
func (s Suite) shared(scenario *Scenario) func(agenttest.Part) bool {
	own := slices.DeleteFunc(slices.Collect(maps.Keys(scenario.Minds)), func(file string) bool { return s.Minds[file] != "" })
	return func(part agenttest.Part) bool {
		return !slices.Contains(own, part.Owner) && !slices.Contains(own, part.Owner+".toml") && !slices.Contains(own, part.Owner+".scxml")
	}
}

// CheckNames catches a file in the user's folder that no scenario names, and whose name is nearly that of a shipped one.
func CheckNames(trees *guard.Trees, scenarios []*Scenario) error {
	for file := range trees.OwnFiles() {
		stem := strings.TrimSuffix(file, path.Ext(file))
		if slices.ContainsFunc(scenarios, func(s *Scenario) bool { return s.Minds[file] != "" || strings.Contains(s.script, "="+stem) }) {
			_, _ = trees.Load(file) // only to say that it is wanted
		}
	}
	return trees.CheckNames()
}

package agent

import (
	"cmp"
	"errors"
	"runtime"
	"time"
)

const (
	// jobsPerWorker is how many make it worth starting a goroutine.
	jobsPerWorker = 24
	// workAlone is how long the caller works before it starts any unasked. Waiting for one may move it to another core, and so cost it its cache.
	workAlone = 500 * time.Microsecond
)

// run solves the tick's jobs.
func (qs *queries[C, O]) run() {
	asked := qs.rt.config.Workers
	workers := func() int {
		return max(1, min(cmp.Or(asked, runtime.GOMAXPROCS(0)), (len(qs.jobs)-int(qs.taken.Load()))/jobsPerWorker))
	}
	if qs.taken.Store(0); asked == 0 && workers() > 1 {
		for start := time.Now(); time.Since(start) < workAlone; {
			if !qs.worker(0).solveNext() {
				return
			}
		}
	}
	count := workers()
	qs.working.Add(count)
	for i := 1; i < count; i++ {
		go qs.worker(i).work()
	}
	qs.worker(0).work()
	qs.working.Wait()
	if cause := qs.panicked.Swap(nil); cause != nil {
		panic(*cause) // here, where the caller can recover
	}
}

// worker has the scratch space of one goroutine.
type worker[C, O any] struct {
	*queries[C, O]
	solvers []func(C) error
	work    func() // solveAll, bound once so that starting it allocates nothing
}

func (qs *queries[C, O]) worker(i int) *worker[C, O] {
	for len(qs.workers) <= i {
		w := &worker[C, O]{queries: qs}
		for _, solver := range qs.rt.config.Solvers {
			w.solvers = append(w.solvers, solver.NewWorker())
		}
		w.work, qs.workers = w.solveAll, append(qs.workers, w)
	}
	return qs.workers[i]
}

func (w *worker[C, O]) solveAll() {
	defer func() {
		if cause := recover(); cause != nil {
			escaping := cause
			w.panicked.Store(&escaping)
		}
		w.working.Done()
	}()
	for w.solveNext() {
	}
}

// solveNext reports whether there was a job left to take.
func (w *worker[C, O]) solveNext() bool {
	i := int(w.taken.Add(1))
	if i > len(w.jobs) {
		return false
	}
	var err error
	j := &w.jobs[i-1]
	if a := j.asker; j.solver == forPlan {
		a.Mind.Plan, err = a.mode().Planner.Solve(a.self)
	} else {
		err = w.solvers[j.solver](a.self)
	}
	*j.answer = answer{!errors.Is(err, ErrLater), err}
	return true
}

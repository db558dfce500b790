package agent

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"offguard/ai/mind"
)

const (
	defaultAnswers  = 16
	agentsPerAnswer = 64
)

// Query is a question that an executor has out with a worker, such as for a path. Keep it in the agent's state.
// Its answer comes on a tick that does not depend on the workers, so their number changes nothing.
type Query struct {
	mind.Query
	answer answer
}

// answer lasts only for the tick on which it was found.
type answer struct {
	ready   bool
	failure error
}

// Solver answers one sort of [Query].
type Solver[C any] struct {
	Name string // for the trace, such as "path"
	// Query finds an agent's query. While it returns nil, the game gives the answer itself, with [Agent.Resolve].
	Query func(C) *Query
	// NewWorker returns a function that answers queries on one goroutine, with scratch space of its own.
	// That may read anything, and write only what is the asker's own: a place for the answer, for one.
	NewWorker func() func(C) error
}

// ErrLater is what a worker returns if it has no answer yet. The query stays out.
var ErrLater = errors.New("the answer needs longer")

// Ask sends a query, as a new attempt, to be answered some ticks from now.
func (a *Agent[C, O]) Ask(q *Query, latency int64) {
	q.Ask(a.Mind.Epoch, a.rt.now+max(1, latency))
	a.markBusy()
}

// Receive is for an executor's Step. It reports whether a query's answer has arrived on this tick and, if so,
// whether it may be used, with the worker's error. One from an older epoch or attempt is traced as stale; ask again.
func (a *Agent[C, O]) Receive(q *Query, what string) (arrived, current bool, failure error) {
	if !a.answered || !q.answer.ready {
		return false, false, nil
	}
	failure, q.answer = q.answer.failure, answer{}
	arrived, current = q.Receive(a.Mind.Epoch, a.rt.now, what, a.rt.log)
	return arrived, current, failure
}

// Resolve answers one of its queries for this tick, as a worker would. Call it before Act.
func (a *Agent[C, O]) Resolve(q *Query, failure error) {
	q.answer, a.answered = answer{true, failure}, true
	a.rt.queries.answered = append(a.rt.queries.answered, job[C, O]{asker: a, answer: &q.answer})
}

// job is one query that is due.
type job[C, O any] struct {
	asker  *Agent[C, O]
	solver int // its place in [Config.Solvers], or forPlan
	answer *answer
	rank   int64
}

const forPlan = -1

// queries holds one tick's queries. It is a cache: the queries themselves are in the agents.
type queries[C, O any] struct {
	rt       *Runtime[C, O]
	askers   []*Agent[C, O] // those that may have one out
	jobs     []job[C, O]
	answered []job[C, O]
	workers  []*worker[C, O]

	taken    atomic.Int32
	working  sync.WaitGroup
	panicked atomic.Pointer[any]
}

// file notes, at the end of an agent's tick, whether it has a query out.
func (qs *queries[C, O]) file(a *Agent[C, O]) bool {
	asking := a.Mind.Query.Pending()
	for i := range qs.rt.config.Solvers {
		q := qs.rt.config.Solvers[i].Query(a.self)
		asking = asking || q == nil || q.Pending()
	}
	if asking {
		qs.askers = append(qs.askers, a)
	}
	return asking
}

func (qs *queries[C, O]) forget() {
	for _, j := range qs.answered {
		*j.answer, j.asker.answered = answer{}, false
	}
	qs.answered = qs.answered[:0]
}

// Askers lists, in ID order, the agents that had a query out at the end of the last tick. It is valid until Answer.
func (rt *Runtime[C, O]) Askers() []*Agent[C, O] { return rt.queries.askers }

// ResetWorkers has them made afresh, as when their scratch space was for a map that has been replaced.
func (rt *Runtime[C, O]) ResetWorkers() { rt.queries.workers = nil }

// Answer solves the queries that are due, as far as the tick's budget goes: those of
// agents that think on every tick first, and then the oldest. It returns how many.
func (rt *Runtime[C, O]) Answer() int {
	qs := &rt.queries
	qs.jobs = qs.jobs[:0]
	for _, a := range qs.askers {
		for i := range rt.config.Solvers {
			if q := rt.config.Solvers[i].Query(a.self); q != nil {
				qs.add(a, i, &q.Query, &q.answer)
			}
		}
		if a.Mind.OneShot && !a.MindIsDown() { // an authored tree needs no worker
			qs.add(a, forPlan, &a.Mind.Query, &a.plan)
		}
	}
	qs.askers = qs.askers[:0]
	if budget := cmp.Or(rt.config.Answers, defaultAnswers) + len(rt.agents)/agentsPerAnswer; len(qs.jobs) > budget {
		slices.SortStableFunc(qs.jobs, func(a, b job[C, O]) int { return cmp.Compare(a.rank, b.rank) })
		qs.jobs = qs.jobs[:budget]
	}
	if len(qs.jobs) > 0 {
		qs.run()
	}
	for _, j := range qs.jobs {
		j.asker.answered = j.asker.answered || j.solver != forPlan && j.answer.ready
	}
	qs.answered = append(qs.answered, qs.jobs...)
	return len(qs.jobs)
}

func (qs *queries[C, O]) add(a *Agent[C, O], solver int, q *mind.Query, into *answer) {
	const afterAllNear = 1 << 60
	if !q.Pending() || q.Due > qs.rt.now {
		return
	}
	j := job[C, O]{a, solver, into, q.Due}
	if a.Interval() != 1 {
		j.rank += afterAllNear
	}
	qs.jobs = append(qs.jobs, j)
}

package guard

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"offguard/ai/mind"
	"offguard/ai/nav"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// A tick answers this many queries, and one more for so many guards. The rest wait.
const (
	leastQueries   = 16
	guardsPerQuery = 64
	// queriesPerWorker is how many make it worth starting a goroutine.
	queriesPerWorker = 24
)

// job is a query for a path or a plan. A worker only reads the world, and writes only the job and its plan.
type job struct {
	g      *Guard
	isPlan bool
	far    bool // he is not one who thinks on every tick
	due    int64

	path []geom.Vec
	err  error
}

// desk holds one tick's queries. It is a cache: the queries themselves are in the guards.
type desk struct {
	askers  []*Guard // those with a query that may be due
	jobs    []job
	workers []func()
	long    longSearches

	taken    atomic.Int32
	working  sync.WaitGroup
	panicked atomic.Pointer[any]
}

func isDue(q *mind.Query, tick int64) bool { return q.Pending() && q.Due <= tick }

// needsPlanner reports whether his mind's query is for a worker. An authored tree needs none.
func (g *Guard) needsPlanner() bool { return g.Mind.OneShot }

// fileQueries notes, at the end of his tick, that he will want an answer on the next.
func (g *Guard) fileQueries() {
	if next := g.now() + 1; isDue(&g.Motion.Query, next) || isDue(&g.Mind.Query, next) {
		g.env.desk.askers = append(g.env.desk.askers, g)
	}
}

// Answer solves the queries that are due, as far as the tick's budget goes: those of guards near the thief
// first, and then the oldest. It uses up to so many goroutines, which changes nothing but its speed.
func (env *Env) Answer(workers int) (answered int) {
	d := &env.desk
	d.jobs = d.jobs[:0]
	for _, g := range d.askers {
		if g.SeeksPath() {
			d.long.waiting = append(d.long.waiting, g)
		} else if isDue(&g.Motion.Query, g.now()) {
			d.add(g, false, g.Motion.Query.Due)
		}
		if isDue(&g.Mind.Query, g.now()) && g.needsPlanner() && !g.MindIsDown() {
			d.add(g, true, g.Mind.Query.Due)
		}
	}
	d.askers = d.askers[:0]
	if budget := leastQueries + len(env.guards)/guardsPerQuery; len(d.jobs) > budget {
		slices.SortStableFunc(d.jobs, func(a, b job) int { return cmp.Compare(a.rank(), b.rank()) })
		d.jobs = d.jobs[:budget]
	}
	d.run(env.World, max(1, min(workers, len(d.jobs)/queriesPerWorker)))
	for i := range d.jobs {
		if j := &d.jobs[i]; j.isPlan {
			j.g.Mind.Plan.failure, j.g.planned = j.err, true
		} else if m := &j.g.Motion; errors.Is(j.err, nav.ErrBudget) {
			m.Search, m.Path = LongSearch{j.g.Body().Pos, m.Goal, firstBudget}, m.Path[:0]
		} else {
			j.g.answer = j
		}
	}
	return len(d.jobs) + d.long.advance(env)
}

func (j *job) rank() int64 {
	const afterAllNear = 1 << 60
	if j.far {
		return j.due + afterAllNear
	}
	return j.due
}

func (d *desk) add(g *Guard, isPlan bool, due int64) {
	d.jobs = slices.Grow(d.jobs, 1)[:len(d.jobs)+1]
	j := &d.jobs[len(d.jobs)-1]
	*j = job{g: g, isPlan: isPlan, far: g.Interval() != everyTick, due: due, path: j.path[:0]}
}

func (d *desk) run(w *world.World, workers int) {
	for len(d.workers) < workers {
		router := w.Paths.NewRouter()
		d.workers = append(d.workers, func() { d.work(router) })
	}
	d.taken.Store(0)
	d.working.Add(workers)
	for _, work := range d.workers[1:workers] {
		go work()
	}
	d.workers[0]()
	d.working.Wait()
	if cause := d.panicked.Swap(nil); cause != nil {
		panic(*cause) // here, where the caller can write a crash report
	}
}

func (d *desk) work(router *world.Router) {
	defer func() {
		if cause := recover(); cause != nil {
			d.panicked.Store(new(cause))
		}
		d.working.Done()
	}()
	for i := int(d.taken.Add(1)); i <= len(d.jobs); i = int(d.taken.Add(1)) {
		if j := &d.jobs[i-1]; j.isPlan {
			j.err = j.g.Mind.Plan.solve()
		} else {
			j.path, j.err = router.Route(j.path, j.g.Body().Pos, j.g.Motion.Goal, firstBudget)
		}
	}
}

package guard

import (
	"cmp"
	"errors"
	"slices"

	"offguard/ai/agent"
	"offguard/ai/nav"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// The budgets of a search for a path, in tiles expanded.
const (
	firstBudget = 1 << 12 // a worker's; a search that needs more is a long one
	sliceBudget = 1 << 13 // what a long search is given at a time
	// A tick gives out this many slices, and one more for so many guards.
	leastSlices    = 3
	guardsPerSlice = 1024
)

// LongSearch is a search for a path that goes on over several ticks. How far it has come is
// a cache in the router: these fields alone decide the answer, and the tick on which it comes.
type LongSearch struct {
	From, To geom.Vec
	Budget   int // what it has been given so far
}

// Seeking reports whether the guard is standing until a long search has found his way.
func (m *Motion) Seeking() bool { return m.Search.Budget > 0 && m.Query.Pending() }

const pathQuery = "path"

// pathSolver finds the paths that a worker can afford, and makes long searches of the rest.
func pathSolver(w *world.World) agent.Solver[*Guard] {
	query := func(g *Guard) *agent.Query {
		if g.Motion.Seeking() {
			return nil
		}
		return &g.Motion.Query
	}
	return agent.Solver[*Guard]{Name: pathQuery, Query: query, NewWorker: func() func(*Guard) error {
		return (&pathWorker{router: w.Paths.NewRouter()}).solve
	}}
}

// pathWorker keeps the paths that it has found on one tick.
type pathWorker struct {
	router      *world.Router
	tick        int64
	path, found []geom.Vec
}

func (p *pathWorker) solve(g *Guard) error {
	m := &g.Motion
	err := p.route(m, g.Body().Pos, m.Goal, firstBudget)
	if errors.Is(err, nav.ErrBudget) {
		m.Search, m.Path = LongSearch{g.Body().Pos, m.Goal, firstBudget}, m.Path[:0]
		return agent.ErrLater
	}
	return err
}

func (p *pathWorker) route(m *Motion, from, to geom.Vec, budget int) (err error) {
	if p.tick != m.g.Now() {
		p.tick, p.found = m.g.Now(), p.found[:0]
	}
	p.path, err = p.router.Route(p.path[:0], from, to, budget)
	p.found = append(p.found, p.path...)
	m.found = p.found[len(p.found)-len(p.path):]
	return err
}

// longSearches takes long searches in turn, so that they share one router's memory. It is a cache.
type longSearches struct {
	pathWorker
	waiting []*Guard // on this tick
}

// advance gives out a tick's slices: to the search that is under way, and then to the oldest.
func (l *longSearches) advance(env *Env) (answered int) {
	if len(l.waiting) == 0 {
		return 0
	}
	if l.router == nil {
		l.router = env.World.Paths.NewRouter()
	}
	slices.SortStableFunc(l.waiting, func(a, b *Guard) int {
		return cmp.Or(cmp.Compare(b.Motion.Search.Budget, a.Motion.Search.Budget), cmp.Compare(a.Motion.Query.Due, b.Motion.Query.Due))
	})
	count := leastSlices + len(env.Guards())/guardsPerSlice
	for ; count > 0 && answered < len(l.waiting); count-- {
		m := &l.waiting[answered].Motion
		m.Search.Budget += sliceBudget
		if err := l.route(m, m.Search.From, m.Search.To, m.Search.Budget); !errors.Is(err, nav.ErrBudget) {
			m.g.Resolve(&m.Query, err)
			answered++
		}
	}
	l.waiting = l.waiting[:0]
	return answered
}

package guard

import (
	"cmp"
	"errors"
	"slices"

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

// SeeksPath reports whether the guard is standing until a long search has found his way.
func (g *Guard) SeeksPath() bool { return g.Motion.Search.Budget > 0 && g.Motion.Query.Pending() }

// longSearches takes long searches in turn, so that they share one router's memory. It is a cache.
type longSearches struct {
	router  *world.Router
	waiting []*Guard // on this tick
	answers []job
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
	count := leastSlices + len(env.guards)/guardsPerSlice
	l.answers = slices.Grow(l.answers[:0], count)[:count]
	for ; count > 0 && answered < len(l.waiting); count-- {
		g, answer := l.waiting[answered], &l.answers[answered]
		search := &g.Motion.Search
		search.Budget += sliceBudget
		answer.path, answer.err = l.router.Route(answer.path[:0], search.From, search.To, search.Budget)
		if !errors.Is(answer.err, nav.ErrBudget) {
			g.answer = answer
			answered++
		}
	}
	l.waiting = l.waiting[:0]
	return answered
}

package debug

import (
	"iter"
	"math"
	"strconv"
	"strings"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

// run is the session on show, as an inspect.Target.
type run struct {
	editable []string // nil for every file
	session  *session.Session
	thief    world.Input // what the player wants of him; a step by hand uses it
}

func (r *run) Now() int64            { return r.session.Sim.World.Tick }
func (r *run) TickRate() int64       { return world.Second }
func (r *run) Events() []trace.Event { return r.session.Events() }

func (r *run) Agents() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, g := range r.session.Sim.Guards {
			if !g.Body().Gone && !yield(g.Name()) {
				return
			}
		}
	}
}

// guard returns the one who has a name, or nil if there is none or he has been removed from the level.
func (r *run) guard(name string) *guard.Guard {
	guards := r.session.Sim.Guards
	number, _ := strconv.Atoi(strings.TrimPrefix(name, "guard"))
	if number < 1 || number > len(guards) || guards[number-1].Body().Gone {
		return nil
	}
	return guards[number-1]
}

// foremost chooses among the thief's neighbours. To take over from the one on show, another must matter clearly more.
func (r *run) foremost(shown string) string {
	const margin = 5
	best, most := shown, math.Inf(-1)
	if g := r.guard(shown); g != nil {
		most = r.importance(g) + margin
	} else {
		for best = range r.Agents() {
			break
		}
	}
	for _, g := range r.session.Sim.Neighbours() {
		if importance := r.importance(g); importance > most {
			best, most = g.Name(), importance
		}
	}
	return best
}

// importance is in tiles: a guard in a fight counts as that much nearer than one on patrol.
func (r *run) importance(g *guard.Guard) float64 {
	if !g.Body().Alive() {
		return -1e6
	}
	urgency := [...]float64{guard.Patrol: 0, guard.Investigate: 10, guard.Search: 14, guard.Retreat: 14, guard.Engage: 30}[g.Mode()]
	if g.Senses.Suspicion > 0 {
		urgency += 8
	}
	return urgency - r.distance(g)
}

func (r *run) distance(g *guard.Guard) float64 {
	return g.Body().Pos.Dist(r.session.Sim.World.ThiefPos()).Tiles()
}

// timeControl is the session as an inspect.Clock and an inspect.Rewinder.
type timeControl struct{ *run }

func (t timeControl) Paused() bool              { return t.session.Paused }
func (t timeControl) SetPaused(paused bool)     { t.session.Paused = paused }
func (t timeControl) Step() error               { return t.session.Step(t.thief) }
func (t timeControl) Span() (first, last int64) { return t.session.Span() }
func (t timeControl) GoTo(tick int64) error     { return t.session.GoTo(tick) }
func (t timeControl) TakeOver()                 { t.session.TakeOver() }
func (t timeControl) Branch() int               { return t.session.Branch() }

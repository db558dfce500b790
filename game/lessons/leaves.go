package lessons

import (
	"image"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/assets/art"
)

type node = bt.Node[*guard]

// Results, for the leaves to return.
var (
	running = bt.Result{Status: bt.Running}
	success = bt.Result{Status: bt.Success}
)

func failure(reason string) bt.Result { return bt.Result{Status: bt.Failure, Reason: reason} }

// condition asks whether a fact is true.
func condition(name, fact string) node {
	return agent.Holds(name, func(g *guard) *flag { return g.fact(fact) })
}

// instant does something at once, and succeeds.
func instant(name string, do func(*guard)) node {
	return bt.Instant(name, func(g *guard, _ *bt.Call) bt.Status {
		do(g)
		return bt.Success
	})
}

// hooks is an action that records a moment when it has been entered or aborted. Only tick is required. S is its state.
type hooks[S any] struct {
	enter, abort func(*guard, *S, *bt.Call)
	tick         func(*guard, *S) bt.Result
}

func (h hooks[S]) named(name string) node {
	recorded := func(hook func(*guard, *S, *bt.Call)) func(*guard, *S, *bt.Call) {
		return func(g *guard, state *S, call *bt.Call) {
			if hook != nil {
				hook(g, state, call)
			}
			g.scene.capture()
		}
	}
	return bt.Action(name, bt.Hooks[*guard, S]{
		Enter: recorded(h.enter), Abort: recorded(h.abort),
		Tick: func(g *guard, state *S, call *bt.Call) bt.Status {
			result := h.tick(g, state)
			if result.Status == bt.Failure {
				return call.Fail(result.Reason)
			}
			return result.Status
		},
	})
}

// act is an action that needs no state.
func act(name string, tick func(*guard) bt.Result) node {
	return hooks[struct{}]{tick: func(g *guard, _ *struct{}) bt.Result { return tick(g) }}.named(name)
}

// timed is Running for some ticks, and succeeds on the next. each is told how many have gone, that last one too.
func timed(name string, ticks int, each func(g *guard, gone int)) node {
	return hooks[int]{tick: func(g *guard, gone *int) bt.Result {
		each(g, *gone)
		if *gone++; *gone > ticks {
			return success
		}
		return running
	}}.named(name)
}

// walk is one tick of a move, which succeeds once he finds himself within reach.
func (g *guard) walk(goal image.Point, reach int) bt.Result {
	if distance(g.At, goal) <= reach {
		return success
	}
	g.stepTo(goal)
	return running
}

// walkAlong is a move to a column of his own row.
func walkAlong(name string, x int) node {
	return act(name, func(g *guard) bt.Result { return g.walk(image.Pt(x, g.At.Y), 0) })
}

// lookAround never ends.
func lookAround() node {
	return act("LookAround", func(g *guard) bt.Result {
		g.Side = [...]art.Side{art.Front, art.Left, art.Back, art.Right}[g.Now()%4]
		return running
	})
}

func (g *guard) watchesFor(thief *body) {
	g.watches("thief_seen", "sight", func() bool { return !thief.Hidden })
}

// vanish has the thief drop a smoke bomb, and be gone.
func vanish(thief *body, smoke *Prop) { thief.Hidden, smoke.At, smoke.Busy = true, thief.At, true }

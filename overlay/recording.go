package overlay

import (
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/inspect/history"
	"offguard/ai/trace"
)

// recording is the run's trace, and what has been learned from it.
type recording struct {
	inspect.Target
	inspect.Rewinder

	branch int // the rewinder's, when it was last looked at
	epoch  int // changes whenever the same IDs may stand for other events

	trees   map[string][]bt.NodeInfo // by hash, for the events of one that has been replaced
	reader  inspect.Reader
	history history.History
}

// unrecorded stands in for the rewinder of a game that has none.
type unrecorded struct{ inspect.Target }

func (u unrecorded) Span() (first, last int64) { return u.Now(), u.Now() }
func (unrecorded) GoTo(int64) error            { return nil }
func (unrecorded) TakeOver()                   {}
func (unrecorded) Branch() int                 { return 0 }

// events is all that is kept, with the recorded future.
func (r *recording) events() inspect.Events { return r.Events() }

func (r *recording) past() inspect.Events { return r.events().Through(r.Now()) }

// traced returns the ticks that the timeline can show. The rest of a replay has no trace until it has been played.
func (r *recording) traced() (first, last int64) {
	first, _ = r.Span()
	if events := r.events(); len(events) > 0 {
		return min(first, events[0].Tick), max(r.Now(), events[len(events)-1].Tick)
	}
	return first, r.Now()
}

// behind reports whether the next tick has already been recorded.
func (r *recording) behind() bool {
	_, last := r.Span()
	return r.Now() < last
}

// sync notices that recorded ticks have been given up.
func (r *recording) sync() {
	if r.branch != r.Branch() {
		r.branch, r.epoch, r.reader = r.Branch(), r.epoch+1, inspect.Reader{}
	}
}

// historyOf returns an agent's history up to now.
func (r *recording) historyOf(agent string) *history.Agent {
	fresh, afresh := r.reader.Next(r.past())
	if afresh {
		r.history = history.History{}
	}
	for events := range fresh.Ticks() {
		r.history.Add(events)
	}
	return r.history.Of(agent)
}

// latest finds the last event of a kind that an agent has had.
func (r *recording) latest(agent string, kind trace.Kind) *trace.Event {
	return r.past().FindLast(func(e *trace.Event) bool { return e.Kind == kind && e.Agent == agent })
}

// learn remembers the trees of an agent, which may be nil.
func (r *recording) learn(a *inspect.Agent) {
	const mostTrees = 512
	if r.trees == nil || len(r.trees) > mostTrees {
		r.trees = map[string][]bt.NodeInfo{}
	}
	if a != nil {
		for _, t := range a.Trees() {
			r.trees[t.Hash] = t.Nodes
		}
	}
}

// nodesOf returns the nodes of an event's tree, or nil if they cannot be found.
func (r *recording) nodesOf(e *trace.Event) []bt.NodeInfo {
	if e.Tree != "" && r.trees[e.Tree] == nil {
		r.learn(r.Inspect(e.Agent))
	}
	return r.trees[e.Tree]
}

package action

import (
	"fmt"
	"slices"

	"offguard/ai/trace"
)

// thrashAfter is how many rejections of one action, with no admission between, are reported as thrashing.
const thrashAfter = 5

// Rejections counts how often one of an agent's actions has been rejected since it was last admitted.
type Rejections struct {
	Action string
	Count  int // it stops at the count that is reported
}

func (l *Ledger[O]) countRejection(agent AgentID, e *Entry[O]) {
	counts := l.Rejections[agent]
	i := slices.IndexFunc(counts, func(r Rejections) bool { return r.Action == e.Action })
	if i < 0 {
		if l.Rejections == nil {
			l.Rejections = map[AgentID][]Rejections{}
		}
		l.Rejections[agent] = append(counts, Rejections{e.Action, 1})
		return
	}
	if counts[i].Count == thrashAfter {
		return
	}
	if counts[i].Count++; counts[i].Count == thrashAfter {
		if event := l.note(e, trace.Thrash, ""); event != nil {
			event.Node, event.Reason = e.Action, fmt.Sprintf("it has been rejected %d times running: %s", thrashAfter, e.Reason)
		}
	}
}

func (l *Ledger[O]) forgetRejections(agent AgentID, action string) {
	if counts := slices.DeleteFunc(l.Rejections[agent], func(r Rejections) bool { return r.Action == action }); len(counts) > 0 {
		l.Rejections[agent] = counts
	} else {
		delete(l.Rejections, agent)
	}
}

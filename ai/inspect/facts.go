package inspect

import (
	"offguard/ai/blackboard"
	"offguard/ai/trace"
)

// Fact is one entry of a blackboard.
type Fact struct {
	Name    string
	Value   any
	Source  string
	Updated int64
	Version uint32
	Event   trace.ID // its last change
	Pinned  bool
}

// FactsOf reads a blackboard, and the number of its latest snapshot.
func FactsOf(board blackboard.AnyBoard) (facts []Fact, snapshot uint64) {
	for name, entry := range board.All() {
		e := entry.View()
		facts = append(facts, Fact{name, e.Value, e.Source, e.Updated, e.Version, e.Event, e.Pinned})
	}
	_, snapshot = board.Contents()
	return facts, snapshot
}

package blackboard_test

import (
	"testing"

	"offguard/ai/blackboard"
)

func TestNoFactCanBeWrittenDuringARoundButACopyCan(t *testing.T) {
	type entry = blackboard.Entry[int]
	var board blackboard.Board[struct {
		Plain  entry
		Nested struct{ Inner entry }
		Row    [2]entry
		List   []struct{ Item entry }
	}]
	f := &board.Facts
	f.List = make([]struct{ Item entry }, 2)
	writes := func(e *entry) (ok bool) {
		defer func() { _ = recover() }()
		return e.Write("fact", e.Value+1, blackboard.Stamp{})
	}
	for i, e := range []*entry{&f.Plain, &f.Nested.Inner, &f.Row[1], &f.List[1].Item} {
		board.BeginRound()
		copied := *e
		if writes(e) || e.Value != 0 || !writes(&copied) {
			t.Errorf("during a round, fact %d became %d and its copy %d", i, e.Value, copied.Value)
		}
		if board.EndRound(); *e != (entry{}) || !writes(e) {
			t.Errorf("after the round, fact %d is %+v", i, *e)
		}
	}
}

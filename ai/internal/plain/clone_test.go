package plain

import (
	"reflect"
	"testing"
)

type counter struct{ n *int }

func (c counter) Clone() counter { n := *c.n; return counter{&n} }

type state struct {
	Rows    [][]int
	ByName  map[string][]int
	Pair    [2]*int
	Counter counter
	Skipped *int `json:"-"`
	link    *int
}

func TestACloneSharesLinksAndNoState(t *testing.T) {
	build := func() state {
		return state{[][]int{{1}}, map[string][]int{"a": {1}}, [2]*int{1: new(int)}, counter{new(int)}, new(int), new(int)}
	}
	original := build()
	clone := Clone(&original)
	original.Rows[0][0], original.ByName["a"][0], *original.Pair[1], *original.Counter.n = 7, 7, 7, 7
	if !reflect.DeepEqual(clone, build()) || clone.link != original.link || clone.Skipped != original.Skipped {
		t.Errorf("the clone is %+v", clone)
	}
}

func TestStateThatLeadsToItsOwnTypeIsRefused(t *testing.T) {
	type wolf struct{ Pack []*wolf }
	if CheckSaved(reflect.TypeFor[wolf]()) == nil || CheckSaved(reflect.TypeFor[state]()) != nil {
		t.Error("only the wolf should be refused")
	}
}

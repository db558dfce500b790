package overlay

import (
	"slices"
	"testing"

	"offguard/ai/bt"
)

func TestFoldingHidesOnlyAsManyIdleBranchesAsItMust(t *testing.T) {
	leaf := bt.AlwaysSuccess[int]()
	branch := bt.Sequence(leaf, leaf)
	nodes := bt.MustBuild(bt.Fallback(branch, branch, branch), bt.Options{}).Nodes()
	active := func(id bt.NodeID) bool { return id == 0 || id == 1 || id == 3 }

	want := []treeRow{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 2}, {7, 0}, {8, 0}, {9, 0}}
	if got := foldTree(nodes, 9, active); !slices.Equal(got, want) {
		t.Errorf("with room for 9 of 10, the rows are %v", got)
	}
	if got := foldTree(nodes, 10, active); len(got) != 10 {
		t.Errorf("with room for all, the rows are %v", got)
	}
}

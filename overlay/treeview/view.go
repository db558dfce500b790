// Package treeview shows a behavior tree of any size as an outline that folds,
// pans, zooms and follows the active path. It knows nothing of whose tree it is.
//
// Give a [View] its [Tree] with Show after every tick and before every frame;
// then call Update with the user's input, and Draw.
package treeview

import (
	"cmp"
	"hash/maphash"
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// defaultLinger is three quarters of a second in the game.
const defaultLinger = 45

// Tree is what a view shows. Only Nodes is required.
type Tree struct {
	Nodes []bt.NodeInfo
	// State gives a node's state. Without it the tree is a still diagram, which folds only by hand.
	State func(bt.NodeID) bt.NodeState
	// Tick is the moment shown. It may go backwards.
	Tick int64
	// Badges gives the marks to draw after a node's name. A badge's Name may be empty.
	Badges func(bt.NodeID) []look.Symbol
}

// View is one reader's place in a tree. The zero value is ready.
type View struct {
	// Linger is the number of ticks for which an abort stays lit. Zero means 45.
	Linger int64
	// RowHeight, if it is more than the usual, is the least height of a row and of a button.
	RowHeight float64

	tree    Tree
	places  []place
	active  []bt.NodeID
	aborts  map[bt.NodeID]int64 // the tick of each abort that is still lit
	chosen  map[key]bool        // the folds and unfolds made by hand
	picked  key                 // the selected node, or zero
	rows    []bt.NodeID
	deepest int // of the rows

	box      ui.Rect
	scroll   ui.Point
	turned   float64 // by the wheel, but not yet by a whole step of zoom
	zoom     int     // steps from the normal size
	roaming  bool
	revealed bool // the selection has been brought into view
	pointer  pointer
}

// key names a node by the way down to it, so that folds and the selection outlive a change of tree.
type key uint64

// place is what the view keeps about one node.
type place struct {
	key    key
	end    bt.NodeID // the node after its last descendant
	row    int       // valid only while it is on show
	needed bool      // there is something to see at or below it
	idle   bool      // it is folded unless the reader has chosen otherwise
}

var keySeed = maphash.MakeSeed()

// Show sets the tree and its moment. Calling it on every tick lets the view catch aborts between frames.
func (v *View) Show(tree Tree) {
	same := len(tree.Nodes) == len(v.tree.Nodes) && (len(tree.Nodes) == 0 || &tree.Nodes[0] == &v.tree.Nodes[0])
	if tree.Tick < v.tree.Tick {
		v.active = v.active[:0]
	}
	if v.tree = tree; !same {
		v.index()
	}
	for _, id := range v.active {
		if v.state(id).Aborted {
			v.Flash(id)
		}
	}
	maps.DeleteFunc(v.aborts, func(id bt.NodeID, _ int64) bool { return v.glow(id) == 0 })

	v.active = v.active[:0]
	for id := bt.NodeID(0); int(id) < len(tree.Nodes); {
		if v.state(id).Active {
			v.active, id = append(v.active, id), id+1
		} else {
			id = v.places[id].end
		}
	}
}

func (v *View) index() {
	type step struct {
		parent key
		name   string
		twins  int // earlier siblings of the same name
	}
	nodes, seen := v.tree.Nodes, map[step]int{}
	v.places, v.active, v.rows, v.aborts = make([]place, len(nodes)), v.active[:0], v.rows[:0], map[bt.NodeID]int64{}
	for id := range nodes {
		s := step{name: nodes[id].Name}
		if id > 0 {
			s.parent = v.places[nodes[id].Parent].key
		}
		v.places[id] = place{key: key(maphash.Comparable(keySeed, step{s.parent, s.name, seen[s]})), end: bt.NodeID(id + 1)}
		seen[s]++
	}
	for id := len(nodes) - 1; id > 0; id-- {
		parent := &v.places[nodes[id].Parent]
		parent.end = max(parent.end, v.places[id].end)
	}
	v.foldIdle()
}

func (v *View) state(id bt.NodeID) bt.NodeState {
	if v.tree.State == nil {
		return bt.NodeState{}
	}
	return v.tree.State(id)
}

func (v *View) has(id bt.NodeID) bool { return id >= 0 && int(id) < len(v.places) }

// Flash lights a node as aborted on the tick shown. Show finds aborts by itself,
// but for those of a node that was ticked again within the same tick.
func (v *View) Flash(id bt.NodeID) {
	if v.has(id) {
		v.aborts[id] = v.tree.Tick
	}
}

// glow falls from 1 to 0 as a node's abort grows old, and is 0 once the node runs again.
func (v *View) glow(id bt.NodeID) float64 {
	tick, lit := v.aborts[id]
	if !lit || tick > v.tree.Tick || v.state(id).Active {
		return 0
	}
	return max(0, 1-float64(v.tree.Tick-tick)/float64(cmp.Or(v.Linger, defaultLinger)))
}

// Selected returns the selected node, or [bt.NoNode].
func (v *View) Selected() bt.NodeID {
	if v.picked == 0 {
		return bt.NoNode
	}
	return bt.NodeID(slices.IndexFunc(v.places, func(p place) bool { return p.key == v.picked }))
}

// Select selects a node of the tree last shown, and brings it into view. [bt.NoNode] selects nothing.
func (v *View) Select(id bt.NodeID) {
	if v.picked = 0; !v.has(id) {
		return
	}
	v.picked, v.revealed = v.places[id].key, false
	for id = v.tree.Nodes[id].Parent; id != bt.NoNode; id = v.tree.Nodes[id].Parent {
		if v.isFolded(id) {
			v.choose(id, false)
		}
	}
}

// Following reports whether the view keeps the active path in sight. It does until the reader moves it.
func (v *View) Following() bool { return !v.roaming }

// Follow goes back to the active path, and forgets the folds made by hand.
func (v *View) Follow() {
	v.roaming, v.revealed = false, true
	clear(v.chosen)
}

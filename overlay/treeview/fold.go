package treeview

import "offguard/ai/bt"

// isFolded reports whether a node's children are hidden.
func (v *View) isFolded(id bt.NodeID) bool {
	if v.below(id) == 0 {
		return false
	}
	if folded, chosen := v.chosen[v.places[id].key]; chosen {
		return folded
	}
	return v.places[id].idle
}

// below counts a node's descendants.
func (v *View) below(id bt.NodeID) int { return int(v.places[id].end - id - 1) }

func (v *View) choose(id bt.NodeID, folded bool) {
	if v.chosen == nil {
		v.chosen = map[key]bool{}
	}
	v.chosen[v.places[id].key] = folded
}

// fold folds or unfolds by hand. If that overfills the box, following stops, or it would scroll the branch away.
func (v *View) fold(id bt.NodeID, folded bool) {
	v.choose(id, folded)
	v.listRows()
	v.roaming = v.roaming || !folded && len(v.rows) > v.room()
}

// foldIdle folds branches in which nothing is going on, from the top, until the rest fit.
func (v *View) foldIdle() {
	for id := range v.places {
		v.places[id].needed = false
	}
	for _, id := range v.active {
		v.need(id)
	}
	for id := range v.aborts {
		v.need(id)
	}
	if id := v.Selected(); id != bt.NoNode {
		v.need(v.tree.Nodes[id].Parent)
	}

	room := v.room()
	excess, foldedUntil := len(v.places)-room, bt.NodeID(1)
	for id := bt.NodeID(1); v.has(id); id++ {
		if v.isClosedMachine(id) {
			excess, id = excess-v.below(id), v.places[id].end-1
		}
	}
	for id := bt.NodeID(1); v.has(id); id++ {
		p := &v.places[id]
		switch {
		case v.isClosedMachine(id):
			p.idle, foldedUntil = true, max(foldedUntil, p.end)
		case v.tree.State == nil || p.needed || v.below(id) == 0:
			p.idle = false
		case id < foldedUntil:
			p.idle = v.below(id) > room/2 // so that a large branch opens a level at a time
		default:
			if p.idle = excess > 0 && !v.state(id).Thrashing; p.idle {
				excess, foldedUntil = excess-v.below(id), p.end
			}
		}
	}
}

// isClosedMachine reports whether a running tree's node is a machine, which reads as one leaf until something in it is selected.
func (v *View) isClosedMachine(id bt.NodeID) bool {
	selected := v.Selected()
	return v.tree.State != nil && v.tree.Nodes[id].Chart != nil && (selected == bt.NoNode || selected <= id || selected >= v.places[id].end)
}

func (v *View) need(id bt.NodeID) {
	for ; id != bt.NoNode && !v.places[id].needed; id = v.tree.Nodes[id].Parent {
		v.places[id].needed = true
	}
}

func (v *View) listRows() {
	v.rows, v.deepest = v.rows[:0], 0
	for id := bt.NodeID(0); v.has(id); {
		v.places[id].row, v.rows = len(v.rows), append(v.rows, id)
		v.deepest = max(v.deepest, v.tree.Nodes[id].Depth)
		if v.isFolded(id) {
			id = v.places[id].end
		} else {
			id++
		}
	}
}

// standIn returns a node if it has a row, or else the folded ancestor that hides it.
func (v *View) standIn(id bt.NodeID) bt.NodeID {
	for id != bt.NoNode && !v.hasRow(id) {
		id = v.tree.Nodes[id].Parent
	}
	return id
}

func (v *View) hasRow(id bt.NodeID) bool {
	row := v.places[id].row
	return row < len(v.rows) && v.rows[row] == id
}

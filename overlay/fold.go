package overlay

import "offguard/ai/bt"

// treeRow is a node on show, and the number of nodes below it that are folded away.
type treeRow struct {
	id     bt.NodeID
	hidden int
}

// foldTree lists a tree's rows, folding idle branches from the top until they fit in room.
func foldTree(nodes []bt.NodeInfo, room int, active func(bt.NodeID) bool) (rows []treeRow) {
	excess := len(nodes) - room
	for id := 0; id < len(nodes); id++ {
		row := treeRow{id: bt.NodeID(id)}
		if id > 0 && excess > 0 && !active(row.id) {
			for ; id+1 < len(nodes) && nodes[id+1].Depth > nodes[row.id].Depth; id++ {
				row.hidden++
			}
		}
		rows, excess = append(rows, row), excess-row.hidden
	}
	return rows
}

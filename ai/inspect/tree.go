package inspect

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/bt"
)

// Tree is a behavior tree, with an agent's state in it if it has any.
type Tree struct {
	Hash     string
	Nodes    []bt.NodeInfo
	States   []bt.NodeState       // by node; nil unless the tree is installed
	Machines map[bt.NodeID]string // the state of each machine leaf that is running
	Instance uint32               // counts the trees that the agent has had installed
}

// ShapeOf reads a tree that is not installed. A nil tree gives the zero Tree.
func ShapeOf[C any](tree *bt.Tree[C]) Tree {
	if tree == nil {
		return Tree{}
	}
	return Tree{Hash: tree.Hash(), Nodes: tree.Nodes()}
}

// TreeOf reads an instance.
func TreeOf[C any](in bt.Instance[C]) Tree {
	t := ShapeOf(in.Tree())
	for id := range bt.NodeID(len(t.Nodes)) {
		t.States = append(t.States, in.Node(id))
		if state := in.MachineState(id); state != "" {
			if t.Machines == nil {
				t.Machines = map[bt.NodeID]string{}
			}
			t.Machines[id] = state
		}
	}
	return t
}

// Machine returns the one that a node is, or nil.
func (t Tree) Machine(id bt.NodeID) *Machine {
	if int(id) >= len(t.Nodes) || t.Nodes[id].Chart == nil {
		return nil
	}
	return &Machine{Chart: *t.Nodes[id].Chart, State: t.Machines[id], Tree: t, Node: id}
}

// IsFile reports whether a node was written in a file, whose folder its source may begin with.
func IsFile(source bt.Source, file string) bool {
	return source.File == file || strings.HasSuffix(filepath.ToSlash(source.File), "/"+file)
}

// Quote returns the line of a file on which a node was written, or "".
func Quote(files fs.FS, source bt.Source) string {
	text, _ := fs.ReadFile(files, source.File) // one that cannot be read has no line to quote
	if lines := strings.Split(string(text), "\n"); source.Line >= 1 && source.Line <= len(lines) {
		return strings.TrimSpace(lines[source.Line-1])
	}
	return ""
}

// Running reports whether any of the tree is entered.
func (t Tree) Running() bool { return len(t.States) > 0 && t.States[0].Active }

// Path joins the names from the root down to a node with "/".
func (t Tree) Path(id bt.NodeID) string {
	var names []string
	for ; id != bt.NoNode; id = t.Nodes[id].Parent {
		names = append(names, t.Nodes[id].Name)
	}
	slices.Reverse(names)
	return strings.Join(names, "/")
}

package bench

import (
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/simulation/guard"
	"offguard/overlay/bench/draft"
)

type node = bt.Node[*guard.Guard]

// sheet is the draft of one tree file.
type sheet struct {
	*draft.Draft[*guard.Guard]
	file  string
	live  string // the hash of the tree that the guards run
	hash  string // the draft's, or "" if it is invalid
	fault error

	treeID string          // what the file calls its main tree
	edited bool            // the draft is the user's work
	run    map[string]bool // the hashes of the trees that the guards have run
}

func newSheet(trees *guard.Trees, file string, live *bt.Tree[*guard.Guard]) *sheet {
	s := &sheet{Draft: draft.New(live.Root()), file: file, live: live.Hash(), hash: live.Hash(), run: map[string]bool{}}
	if document, err := btxml.Read(trees.FS(), file); err == nil {
		s.treeID, _ = document.Main() // it has loaded before
	}
	return s
}

// follow notes the tree that the guards now run. A draft with nothing left to apply becomes that tree,
// unless that would lose an edit to a rewind or to another level, which bring an older tree back.
func (s *sheet) follow(live *bt.Tree[*guard.Guard]) {
	if s.hash == s.live && s.hash != live.Hash() && (!s.edited || !s.run[live.Hash()]) {
		s.Reset(live.Root())
		s.hash, s.edited = live.Hash(), false
	}
	s.live, s.run[live.Hash()] = live.Hash(), true
}

// check follows each edit.
func (s *sheet) check() {
	var tree *bt.Tree[*guard.Guard]
	s.edited = true
	if tree, s.fault = bt.Build(s.Root, guard.TreeOptions()); s.fault == nil {
		_, s.fault = s.xml()
	}
	if s.hash = ""; s.fault == nil {
		s.hash = tree.Hash()
	}
}

func (s *sheet) xml() (string, error) {
	var text strings.Builder
	err := btxml.Write(&text, s.treeID, s.Root, guard.Leaves()...)
	return text.String(), err
}

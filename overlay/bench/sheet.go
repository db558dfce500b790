package bench

import (
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/guard"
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
}

func newSheet(file string, live *bt.Tree[*guard.Guard]) *sheet {
	return &sheet{Draft: draft.New(live.Root()), file: file, live: live.Hash(), hash: live.Hash()}
}

// follow notes the tree that the guards now run. A draft with nothing left to apply becomes that tree.
func (s *sheet) follow(live *bt.Tree[*guard.Guard]) {
	if s.hash == s.live && s.hash != live.Hash() {
		s.Reset(live.Root())
		s.hash = live.Hash()
	}
	s.live = live.Hash()
}

// check follows each edit.
func (s *sheet) check() {
	var tree *bt.Tree[*guard.Guard]
	if tree, s.fault = bt.Build(s.Root, guard.TreeOptions()); s.fault == nil {
		_, s.fault = s.xml()
	}
	if s.hash = ""; s.fault == nil {
		s.hash = tree.Hash()
	}
}

func (s *sheet) xml() (string, error) {
	var text strings.Builder
	err := btxml.Write(&text, "", s.Root, guard.Leaves()...)
	return text.String(), err
}

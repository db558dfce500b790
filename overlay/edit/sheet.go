package edit

import (
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/overlay/edit/draft"
)

// sheet is the draft of one tree file.
type sheet[C any] struct {
	*draft.Draft[C]
	files  *folder[C]
	file   string
	treeID string // what the file calls its main tree
	live   string // the hash of the tree that the agents run
	hash   string // the draft's, or "" if it is invalid
	fault  error
	edited bool // the draft is the user's work

	// run has each tree that the agents have run, by hash, with the identity in the draft of each of its nodes.
	run map[string][]draft.Identity
}

func newSheet[C any](files *folder[C], file string) *sheet[C] {
	live := files.tree(file)
	return &sheet[C]{Draft: draft.New(live.Root()), files: files, file: file, treeID: files.ids[file], live: live.Hash(), hash: live.Hash(), run: map[string][]draft.Identity{}}
}

// follow notes the tree that the agents now run. A draft with nothing left to apply becomes that tree,
// unless that would lose an edit to a rewind or to another level, which bring an older tree back.
func (s *sheet[C]) follow() {
	live := s.files.tree(s.file)
	_, known := s.run[live.Hash()]
	if s.hash == s.live && s.hash != live.Hash() && (!s.edited || !known) {
		s.Reset(live.Root())
		s.hash, s.edited = live.Hash(), false
	}
	if s.live = live.Hash(); s.hash == s.live {
		s.run[s.live] = s.Identities
	} else if !known {
		s.run[s.live] = nil // it came from elsewhere while the draft had edits, so they share no node
	}
}

// find returns the place in the draft of a node of a tree that the agents have run, or bt.NoNode.
func (s *sheet[C]) find(hash string, id bt.NodeID) bt.NodeID {
	if identities := s.run[hash]; int(id) < len(identities) {
		return bt.NodeID(slices.Index(s.Identities, identities[id]))
	}
	return bt.NoNode
}

// check follows each edit.
func (s *sheet[C]) check() {
	var tree *bt.Tree[C]
	s.edited = true
	if tree, s.fault = bt.Build(s.Root, s.files.Trees().Options()); s.fault == nil {
		_, s.fault = s.xml()
	}
	if s.hash = ""; s.fault == nil {
		s.hash = tree.Hash()
	}
}

func (s *sheet[C]) xml() (string, error) {
	var text strings.Builder
	err := btxml.Write(&text, s.treeID, s.Root, s.files.Trees().Leaves()...)
	return text.String(), err
}

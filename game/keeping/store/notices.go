package store

import (
	"fmt"
	"slices"
	"sync"
)

// notices is what the player has been told, and has yet to be.
type notices struct {
	mu    sync.Mutex
	texts []string
	told  int
}

func (n *notices) add(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !slices.Contains(n.texts, text) {
		n.texts = append(n.texts, text)
	}
}

func (n *notices) next() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.told == len(n.texts) {
		return ""
	}
	n.told++
	return n.texts[n.told-1]
}

func notSaved(cause error) string {
	return fmt.Sprintf("Not saving: %v. You can play on, and what you save will be stored as soon as it can be.", cause)
}

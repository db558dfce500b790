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
	return fmt.Sprintf("Not saving: %v. You can play on, but new saves last only until you leave.", cause)
}

// unavailable is a medium that cannot be written, for one lasting reason.
type unavailable struct{ cause error }

// inMemory tells the player why nothing will be saved, and returns a medium that saves nothing.
func inMemory(cause error, notify func(string)) medium {
	notify(notSaved(cause))
	return unavailable{cause}
}

func (u unavailable) write(Slot, pair) error              { return u.cause }
func (u unavailable) keep(string, []byte) (string, error) { return "", u.cause }
func (unavailable) close() error                          { return nil }

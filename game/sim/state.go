package sim

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/game/guard"
	"offguard/game/world"
)

// state is everything that a run changes. G is a guard, or his JSON.
type state[G any] struct {
	World     *world.World
	Ledger    *action.Ledger[guard.Order]
	Chaos     *guard.Chaos
	LastEvent *trace.ID
	Guards    []G
}

// Snapshot encodes the whole simulated state.
func (s *Sim) Snapshot() ([]byte, error) {
	return json.Marshal(state[*guard.Guard]{s.World, s.env.Ledger, s.env.Chaos, &s.log.Last, s.Guards})
}

// Restore turns a new run, of the same level and trees, into the one that a snapshot was taken from.
// After an error the run is unusable.
func (s *Sim) Restore(snapshot []byte) error {
	saved := state[json.RawMessage]{World: s.World, Ledger: s.env.Ledger, LastEvent: &s.log.Last}
	if err := json.Unmarshal(snapshot, &saved); err != nil {
		return err
	}
	if len(saved.Guards) != len(s.Guards) {
		return fmt.Errorf("the snapshot has %d guards, but the level has %d", len(saved.Guards), len(s.Guards))
	}
	if w, level := s.World, s.World.Level(); len(w.Doors) != len(level.Doors) || len(w.Platforms) != len(level.Platforms) {
		return fmt.Errorf("the snapshot is not of level %s", level.Name)
	}
	s.env.Chaos = saved.Chaos
	s.World.Refresh()
	for i, g := range s.Guards {
		if err := g.Restore(saved.Guards[i]); err != nil {
			return fmt.Errorf("%s: %w", g.Name(), err)
		}
	}
	return nil
}

// Hash identifies the simulated state.
func (s *Sim) Hash() (string, error) {
	snapshot, err := s.Snapshot()
	sum := sha256.Sum256(snapshot)
	return fmt.Sprintf("%x", sum[:8]), err
}

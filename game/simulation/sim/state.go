package sim

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// state is everything that a run changes.
type state struct {
	Edited  string `json:",omitempty"`
	Meddled *bool
	World   *world.World
	Shared  *guard.Shared
	Agents  *guard.Snapshot
}

// Snapshot encodes the whole simulated state as JSON.
func (s *Sim) Snapshot() ([]byte, error) {
	return json.Marshal(state{s.edited, &s.Meddled, s.World, &s.env.Shared, s.env.Agents.View()})
}

// Load returns the run that a snapshot was taken from, given what it began with. options.Trees must be set.
func Load(level *levels.Level, options Options, snapshot []byte) (*Sim, error) {
	var outline struct{ Edited string }
	var err error
	if level, options.Trees, err = takeFiles(level, options.Trees); err != nil {
		return nil, err
	}
	if bytes.Contains(snapshot, []byte(`"Edited"`)) { // decoding is slow, and most runs are not edited
		err = json.Unmarshal(snapshot, &outline)
	}
	if err == nil && outline.Edited != "" {
		level, err = levels.Parse(level.Name, []byte(outline.Edited))
	}
	if err != nil {
		return nil, err
	}
	options.Chaos, options.Tireless = false, false // the snapshot says
	s := withoutGuards(level, options)
	saved := state{Meddled: &s.Meddled, World: s.World, Shared: &s.env.Shared}
	if err = json.Unmarshal(snapshot, &saved); err == nil && saved.Agents == nil {
		saved.Agents, err = s.env.Migrate(snapshot)
	}
	if err != nil {
		return nil, err
	}
	w := s.World
	if len(w.Doors.All) != len(level.Doors) || len(w.Platforms.All) != len(level.Platforms) || len(s.env.Shared.Covers) != len(level.Covers) ||
		len(w.Lamps.All) != len(level.Lamps) || len(w.Pickups) != len(level.Pickups) ||
		len(saved.Agents.Agents) < len(level.Guards) || len(w.Bodies) != len(saved.Agents.Agents)+1 || saved.Agents.Tick != w.Tick {
		return nil, fmt.Errorf("the snapshot is not of level %s", level.Name)
	}
	w.Refresh()
	err = s.env.Restore(saved.Agents)
	s.Guards, s.edited = s.env.Guards(), saved.Edited
	return s, err
}

// Hash identifies the simulated state.
func (s *Sim) Hash() (string, error) {
	snapshot, err := s.Snapshot()
	return HashOf(snapshot), err
}

// HashOf is the [Sim.Hash] of the run that a snapshot was taken from.
func HashOf(snapshot []byte) string {
	sum := sha256.Sum256(snapshot)
	return fmt.Sprintf("%x", sum[:8])
}

// Pulse is a one-byte digest of the bodies and of how much has happened, cheap enough for every tick.
func (s *Sim) Pulse() byte {
	const prime = 1099511628211
	sum := uint64(s.log.Last)
	for i := range s.World.Bodies {
		body := &s.World.Bodies[i]
		sum = (sum*prime+uint64(body.Pos.X))*prime + uint64(body.Pos.Y)<<16 + uint64(body.Facing)
	}
	return byte(sum * 0x9e3779b97f4a7c15 >> 56)
}

package sim

import (
	"bytes"
	"encoding/json"
	"fmt"

	"offguard/ai/agent"
	"offguard/ai/codec"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// state is everything that a run changes, besides the outline.
type state struct {
	Meddled *bool
	World   *world.World
	Shared  *guard.Shared
	Agents  *guard.Snapshot
}

// outline is what must be known before the state can be read.
type outline struct {
	Edited string `json:",omitempty"`
}

// encoding is what a run keeps from one snapshot to the next.
type encoding struct {
	bodies codec.List[world.Body]
	size   int
}

// Capture is a snapshot that is being made while the run goes on.
type Capture struct {
	w    *codec.Writer
	size *int
}

// Capture begins a snapshot of this tick. Any earlier one is finished first.
func (s *Sim) Capture() *Capture {
	const least, leastForEach = 8 << 10, 450 // bytes, once the guards have begun to move
	s.encoding.bodies.Finish()
	s.encoding.size = max(s.encoding.size, least+leastForEach*len(s.Guards))
	w, rest := codec.NewWriter(s.encoding.size), *s.World
	rest.Bodies = nil
	w.Write(&outline{s.edited})
	w.Write(&s.Meddled)
	w.Write(&rest)
	w.Write(&s.env.Shared)
	s.env.Agents.Encode(w)
	s.encoding.bodies.Copy(w, s.World.Bodies)
	return &Capture{w, &s.encoding.size}
}

// Advance does a tick's share of the work, and reports whether it is all done. A mission's takes one call, and a crowd's about 40.
func (c *Capture) Advance() bool { return c.w.Advance(max(64<<10, *c.size/40)) }

// Snapshot does what is left, and returns what [Sim.Snapshot] would have on the tick that it began.
func (c *Capture) Snapshot() ([]byte, error) {
	snapshot, err := c.w.Finish()
	*c.size = len(snapshot)
	return snapshot, err
}

// Snapshot encodes the whole simulated state, with package codec.
func (s *Sim) Snapshot() ([]byte, error) { return s.Capture().Snapshot() }

// JSON is a snapshot that people can read and change. [Load] takes it too.
func (s *Sim) JSON() ([]byte, error) {
	return json.Marshal(struct {
		outline
		state
	}{outline{s.edited}, state{&s.Meddled, s.World, &s.env.Shared, s.env.Agents.View()}})
}

// IsJSON reports whether a snapshot is in JSON, as those of rules 1 all are.
func IsJSON(snapshot []byte) bool { return bytes.HasPrefix(snapshot, []byte("{")) }

// Load returns the run that a snapshot was taken from, given what it began with. options.Trees must be set.
func Load(level *levels.Level, options Options, snapshot []byte) (*Sim, error) {
	var head outline
	var err error
	if level, options.Trees, err = takeFiles(level, options.Trees); err != nil {
		return nil, err
	}
	r := codec.NewReader(snapshot)
	if IsJSON(snapshot) {
		err = json.Unmarshal(snapshot, &head)
	} else {
		r.Read(&head)
	}
	if err == nil && head.Edited != "" {
		level, err = levels.Parse(level.Name, []byte(head.Edited))
	}
	if err != nil {
		return nil, err
	}
	options.Chaos, options.Tireless = false, false // the snapshot says
	s := withoutGuards(level, options)
	var agents *guard.Snapshot
	if s.edited = head.Edited; IsJSON(snapshot) {
		agents, err = s.readJSON(snapshot)
	} else {
		agents, err = s.read(r)
		s.encoding.size = len(snapshot)
	}
	if err != nil {
		return nil, err
	}
	w := s.World
	if len(w.Doors.All) != len(level.Doors) || len(w.Platforms.All) != len(level.Platforms) || len(s.env.Shared.Covers) != len(level.Covers) ||
		len(w.Lamps.All) != len(level.Lamps) || len(w.Pickups) != len(level.Pickups) ||
		len(agents.Agents) < len(level.Guards) || len(w.Bodies) != len(agents.Agents)+1 || agents.Tick != w.Tick {
		return nil, fmt.Errorf("the snapshot is not of level %s", level.Name)
	}
	w.Refresh()
	err = s.env.Restore(agents)
	s.Guards = s.env.Guards()
	return s, err
}

func (s *Sim) read(r *codec.Reader) (*guard.Snapshot, error) {
	r.Read(&s.Meddled)
	r.Read(s.World)
	r.Read(&s.env.Shared)
	agents := agent.Decode[*guard.Guard, guard.Order](r, nil)
	r.Read(&s.World.Bodies)
	if err := r.Close(); err != nil {
		return nil, fmt.Errorf("its state cannot be read: %w", err)
	}
	return agents, nil
}

func (s *Sim) readJSON(snapshot []byte) (*guard.Snapshot, error) {
	saved := state{Meddled: &s.Meddled, World: s.World, Shared: &s.env.Shared}
	if err := json.Unmarshal(snapshot, &saved); err != nil || saved.Agents != nil {
		return saved.Agents, err
	}
	return s.env.Migrate(snapshot)
}

// Hash identifies the simulated state.
func (s *Sim) Hash() (string, error) {
	snapshot, err := s.Snapshot()
	return HashOf(snapshot), err
}

// HashOf is the [Sim.Hash] of the run that a snapshot was taken from.
func HashOf(snapshot []byte) string { return codec.Hash(snapshot) }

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

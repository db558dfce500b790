package guard

import "offguard/levels/kinds"

// Mode is one of the five standard modes. Every mode of every kind is one of them, or counts as one.
type Mode uint8

// The standard modes, in the order of [kinds.StandardModes].
const (
	Patrol Mode = iota
	Investigate
	Engage
	Search
	Retreat

	// ModeCount is how many there are.
	ModeCount
)

func (m Mode) String() string { return kinds.StandardModes[m] }

// Mode returns the standard mode that the guard is in, or that his counts as.
func (g *Guard) Mode() Mode { return g.kind.counts[g.Agent.Mode()] }

// ModeName names his mode, without its group.
func (g *Guard) ModeName() string { return g.kind.mind.Modes[g.Agent.Mode()].Name }

// ModePath names it with its group, such as "combat/engage".
func (g *Guard) ModePath() string { return g.Agent.ModePath(g.Agent.Mode()) }

// InCombat reports whether his mode is engage, search or retreat, or counts as one.
func (g *Guard) InCombat() bool { return g.Mind.Mode.Active && g.Mode() >= Engage }

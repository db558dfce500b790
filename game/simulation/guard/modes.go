package guard

// Mode is a state of the guard's mode machine.
type Mode uint8

// The five modes, and then their two parents.
const (
	Patrol Mode = iota
	Investigate
	Engage
	Search
	Retreat
	Calm
	Combat

	modeCount = Retreat + 1
)

func (m Mode) String() string {
	return [...]string{"patrol", "investigate", "engage", "search", "retreat", "calm", "combat"}[m]
}

func (m Mode) group() Mode {
	if m < Engage {
		return Calm
	}
	return Combat
}

// Path names the mode with its parent, such as "combat/engage".
func (m Mode) Path() string { return paths[m] }

var paths = func() (paths [modeCount]string) {
	for m := range modeCount {
		paths[m] = m.group().String() + "/" + m.String()
	}
	return paths
}()

// Mode returns the guard's innermost mode.
func (g *Guard) Mode() Mode { return Mode(g.Agent.Mode()) }

// ModeName names his mode, without its group.
func (g *Guard) ModeName() string { return g.Mode().String() }

// ModePath names it with its group, such as "combat/engage".
func (g *Guard) ModePath() string { return g.Agent.ModePath(g.Agent.Mode()) }

// InCombat reports whether the guard is in one of the combat modes.
func (g *Guard) InCombat() bool { return g.Mind.Mode.Active && g.Mode().group() == Combat }

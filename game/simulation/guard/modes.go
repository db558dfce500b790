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

// Path names the mode with its parent, such as "combat/engage".
func (m Mode) Path() string { return Swordsman.scheduler.Modes().Path(m) }

// Mode returns the guard's innermost mode.
func (g *Guard) Mode() Mode { return g.Mind.Mode.State }

// InCombat reports whether the guard is in one of the combat modes.
func (g *Guard) InCombat() bool { return g.kind.scheduler.Modes().In(&g.Mind.Mode, Combat) }

// NextMode returns the mode that the guard will enter once his actions have stopped, if he is waiting to.
func (g *Guard) NextMode() (Mode, bool) { return g.kind.scheduler.Modes().Heading(&g.Mind.Mode) }

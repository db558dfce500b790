package sim

// Phase is a part of a tick.
type Phase uint8

// The phases, in order.
const (
	Deciding  Phase = iota // the player's input, senses and minds
	Answering              // paths and plans
	Acting                 // the ledger and the executors
	Moving                 // bodies, collisions, doors and bolts

	PhaseCount
)

func (p Phase) String() string {
	return [...]string{"senses and minds", "paths and plans", "ledger and executors", "bodies"}[p]
}

// Work is how much work a tick did.
type Work struct {
	Rounds  int // guards who thought
	Queries int // paths and plans that were answered
}

func (s *Sim) finished(phase Phase) {
	if s.OnPhase != nil {
		s.OnPhase(phase)
	}
}

package blackboard

// Board keeps an agent's facts still while it decides on them. F is a struct of
// [Entry] fields. Perception writes between rounds; a round reads one numbered
// snapshot. The snapshot is a phase and not a copy, so it costs nothing.
type Board[F any] struct {
	Facts    F
	Snapshot uint64 // the number of the current or latest round
	deciding bool
}

// Edit returns the facts for perception to write. It panics during a round.
func (b *Board[F]) Edit() *F {
	if b.deciding {
		panic("blackboard: facts are read-only during a round")
	}
	return &b.Facts
}

// BeginRound freezes the facts as the next snapshot.
func (b *Board[F]) BeginRound() {
	b.Snapshot++
	b.deciding = true
}

// EndRound lets perception write again.
func (b *Board[F]) EndRound() { b.deciding = false }

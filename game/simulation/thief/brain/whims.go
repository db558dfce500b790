package brain

import (
	"offguard/ai/random"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Whims are the ways in which one careful thief differs from another.
type Whims struct {
	Caution, Limit int32    // see [way.Problem], while he is patient
	Patience       int64    // the ticks for which he is stuck before he tries a trick
	Fancy          uint64   // decides which of two good places he throws to
	Rough          bool     `json:",omitempty"` // he knocks out a guard whom he cannot get past
	Dread          geom.Vec `json:",omitzero"`  // a place that he is about to put a toll on
}

// NewWhims draws some.
func NewWhims(dice *random.Stream) Whims {
	return Whims{
		Caution: int32(dice.Between(384, 1536)), Limit: int32(dice.Between(200, 1400)),
		Patience: int64(dice.Between(2*world.Second, 12*world.Second)), Fancy: dice.Uint64(),
	}
}

// Reconsider gives him other whims, and has him choose his way afresh.
func (b *Brain) Reconsider(whims Whims) {
	t := b.Thief()
	t.Whims, t.Errand.Until, t.Course = whims, 0, Course{}
}

// fancy is a number below n that follows from his whims, the tick and a salt. It changes nothing.
func (t *Thief) fancy(salt, n int) int {
	dice := random.New(t.Whims.Fancy+uint64(t.view.Tick), uint64(salt))
	return dice.Below(n)
}

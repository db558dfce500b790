package solve

import (
	"errors"
	"fmt"
	"math/bits"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// ErrNotFound is in the error of a search that has given up. There may still be a way.
var ErrNotFound = errors.New("no unseen win was found")

// Progress is how far a search has got.
type Progress struct {
	Work     int // of the [Budget]
	Attempts int // that have failed
	Furthest Setback
}

// Setback is the end of a failed attempt.
type Setback struct {
	Tick    int64
	Place   geom.Vec
	HasLoot bool
	Keys    int
	Errand  brain.Purpose
	Left    int          // tiles of the way to that errand's place, or -1 if there was no way
	Spotter world.BodyID // zero if he could get no further
}

func (p *Progress) note(run *sim.Sim, mind *brain.Thief, spotter world.BodyID) {
	w := run.World
	setback := Setback{w.Tick, w.ThiefPos(), w.Thief.HasLoot, bits.OnesCount8(uint8(w.Thief.Keys)), mind.Errand.Purpose, mind.TilesLeft(), spotter}
	if p.Attempts++; p.Attempts == 1 || setback.merit() > p.Furthest.merit() {
		p.Furthest = setback
	}
}

// merit puts the loot first, then keys, and then nearness to the next of them.
func (s Setback) merit() int {
	merit := s.Keys << 20
	if s.HasLoot {
		merit += 1 << 24
	}
	if s.Errand.Essential() && s.Left >= 0 {
		merit += 1<<19 - s.Left
	}
	return merit
}

// String says it in a sentence, without the full stop.
func (p Progress) String() string {
	s := p.Furthest
	if p.Attempts == 0 {
		return "the first attempt had not ended"
	}
	best := "the only attempt"
	if p.Attempts > 1 {
		best = fmt.Sprintf("the best of %d attempts", p.Attempts)
	}
	has := "without the loot"
	if s.HasLoot {
		has = "with the loot"
	}
	if s.Keys > 0 {
		has += fmt.Sprintf(" and with %d of the keys", s.Keys)
	}
	x, y := s.Place.Cell()
	reached := fmt.Sprintf("%s got to tile %d,%d after %d s, %s", best, x, y, s.Tick/world.Second, has)
	switch {
	case s.Errand == brain.StandBy || s.Left < 0:
		return reached + ", and no way led on from there"
	case s.Spotter != 0:
		return fmt.Sprintf("%s; %s spotted him there, %d tiles from where he meant to %s", reached, s.Spotter, s.Left, s.Errand)
	}
	return fmt.Sprintf("%s; he found no way past the guards, %d tiles from where he meant to %s", reached, s.Left, s.Errand)
}

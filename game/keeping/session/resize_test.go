package session_test

import (
	"testing"

	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func TestARunOutlivesAResizeAndItsUndoing(t *testing.T) {
	for _, bounds := range []levels.Block{{0, 0, 90, 70}, {-30, -20, 90, 70}} {
		s := must(session.New(must(levels.Open("ferry")), sim.Options{Seed: 3, Chaos: true}, true))
		edit := levels.Edit{Op: levels.Resize, Blocks: []levels.Block{bounds}}
		_, undo, err := s.Level().Edited(edit)
		check(t, err)
		for _, edit := range []*levels.Edit{nil, &edit, &undo} {
			if edit != nil {
				check(t, s.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: edit}))
			}
			resumed := must(session.Resume(must(s.Save())))
			for range 5 * world.Second {
				check(t, s.Step(world.Input{}))
				check(t, resumed.Step(world.Input{}))
			}
			if must(resumed.Sim.Hash()) != must(s.Sim.Hash()) {
				t.Fatalf("after %+v a resumed run differs", bounds)
			}
		}
		if !s.Level().IsShipped() {
			t.Errorf("%v was not undone", bounds)
		}
	}
}

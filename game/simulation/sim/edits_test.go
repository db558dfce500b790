package sim_test

import (
	"fmt"
	"testing"

	"offguard/ai/random"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// underfoot makes an edit at or beside a guard's feet, or deletes something from the level.
func underfoot(s *sim.Sim, dice *random.Stream) *levels.Edit {
	x, y := s.Guards[dice.Below(len(s.Guards))].Body().Pos.Cell()
	blocks := []levels.Block{{x - dice.Below(2), y - dice.Below(2), 1 + dice.Below(2), 1 + dice.Below(2)}}
	return &[]levels.Edit{
		{Op: levels.PaintWalls, Blocks: blocks},
		{Op: levels.PaintFloor, Blocks: blocks, Floor: "water"},
		{Op: levels.EraseWalls, Blocks: blocks},
		{Op: levels.DeleteObject, ID: 1 + dice.Below(s.World.Level().NextID())},
	}[dice.Below(4)]
}

func TestGuardsKeepTheRulesWhileTheLevelIsEditedUnderTheirFeet(t *testing.T) {
	for seed := range *seeds {
		name := levels.Names()[int(seed)%len(levels.Names())]
		t.Run(fmt.Sprint(name, " seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := must(sim.New(must(levels.Open(name)), sim.Options{Seed: seed, Trace: true}))
			player, checker, dice := bot.New(seed), sim.NewChecker(s), random.New(seed, 1)
			for range 4000 {
				var meddles []sim.Meddle
				if s.World.Tick%world.Second == 0 {
					edit := underfoot(s, &dice)
					if _, _, err := s.World.Level().Edited(*edit); err == nil { // some would spoil the level
						meddles = append(meddles, sim.Meddle{Kind: sim.EditLevel, Edit: edit})
					}
				}
				if err := s.Step(player.Input(s), meddles...); err != nil {
					t.Fatal(err)
				}
				if found := checker.Check(s.Events()); len(found) > 0 {
					t.Fatalf("tick %d: %v", s.World.Tick, found)
				}
			}
			if s.World.Edits < 10 {
				t.Errorf("only %d edits were made", s.World.Edits)
			}
		})
	}
}

func TestChaosDoesNotBringBackADeletedGuard(t *testing.T) {
	level := must(levels.Open("courtyard"))
	s := must(sim.New(level, sim.Options{Seed: 1, Chaos: true}))
	if err := s.Step(world.Input{}, sim.Meddle{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.DeleteObject, ID: level.Guards[0].Object}}); err != nil {
		t.Fatal(err)
	}
	for range 400 * world.Second { // a guard is rebuilt about every 100 seconds
		if err := s.Step(world.Input{}); err != nil || s.Guards[0].Body().Alive() {
			t.Fatalf("on tick %d he is on his feet, or there is an error: %v", s.World.Tick, err)
		}
	}
}

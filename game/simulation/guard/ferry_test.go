package guard_test

import (
	"fmt"
	"testing"

	"offguard/ai/agent"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func ferry(t *testing.T) *stage {
	t.Helper()
	level := draw(`
		...111~~~~~~~~~~~~222..#P
		.s.111~~~~~~~~~~~~222..##
		...111~~~~~~~~~~~~222....`)
	level.Guards[0].Crew = 1
	return playLevel(t, level, nil)
}

func TestAMoveHandsTheMoverToAHoldWithNoTickUnowned(t *testing.T) {
	s := ferry(t)
	board := s.await("admit action=Board")
	handoff := s.await("handoff resource=guard1/mover action=Hold")
	s.expect(handoff.From == fmt.Sprint("Board#", board.Instance), "it came from %s", handoff.From)
	hold := s.g.Hold.Station
	s.until("the ferry had crossed", func() bool { return s.World.Platforms.All[0].Docked && s.World.Platforms.All[0].Dock == 1 })
	s.never(board, "release resource=guard1/mover")
	s.never(handoff, "acquire resource=guard1/mover")
	s.expect(s.g.Hold.Station == hold && s.g.Body().Pos.X > 18*geom.Tile, "he is at %v with the hold %v", s.g.Body().Pos, s.g.Hold.Station)
	s.expect(len(s.all("effect resource=guard1/hands reason=winch")) > 5*second, "he hardly worked the winch")
}

func TestAShoveStopsTheWinchThatTickAndHeRegainsHisStationUnderANewGeneration(t *testing.T) {
	s := ferry(t)
	s.await("effect reason=winch")
	before, turns := s.g.Hold.Station, s.World.Platforms.All[0].Turns
	s.World.Shove(s.g.BodyID, geom.Vec{Y: 1})
	s.wait(1)
	s.expect(s.World.Platforms.All[0].Turns == turns, "the winch turned on the tick of the shove")
	lost, regained := s.await("station status=lost"), s.await("station status=regained")
	s.expect(s.World.Platforms.All[0].Turns == turns, "the winch turned while he was off station")
	s.expect(lost.Generation == before.Generation+1 && regained.Generation == before.Generation+2 && s.g.Hold.Hold == before.Hold,
		"%v became %v", before, s.g.Hold.Station)
	s.await("admit action=Winch", "effect reason=winch")
	s.expect(s.g.Doing(guard.TaskWinch).Order.Station == s.g.Hold.Station, "the work is bound to an old generation")
}

func TestHandWorkDecidedOnAnOldStationIsRejected(t *testing.T) {
	s := ferry(t)
	s.await("handoff")
	s.g.DelayAdmissions(s.World.Tick + 5)
	s.await("command action=Winch")
	s.g.Hold.Generation += 2 // lost and regained before the host looked
	s.await("reject action=Winch station", "admit action=Winch")
}

func TestLeavingTheModeSettlesTheHold(t *testing.T) {
	s := ferry(t)
	s.await("effect reason=winch")
	before := s.g.Hold.Station
	s.stab(s.g)
	ended := s.await("choose to=combat/engage", "cancel action=Hold", "station status=ended")
	s.await("cancelled action=Hold", "mode to=combat/engage")
	s.never(ended, "effect reason=winch")
	s.expect(s.g.Hold.Station == agent.Station{Generation: before.Generation + 1}, "%v became %+v", before, s.g.Hold.Station)
}

func TestAStunLeavesTheHoldToTheModeAndHeGoesBackToWork(t *testing.T) {
	s := ferry(t)
	s.await("effect reason=winch")
	s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{Y: geom.Tile}))
	stun := s.await("stun")
	winch := s.await("effect reason=winch")
	s.never(stun, "cancel action=Hold")
	s.expect(winch.Tick >= stun.Tick+world.StunTime, "he worked while stunned")
}

func TestAFerrymanBoardsAgainUnderANewHoldAfterAnAlarm(t *testing.T) {
	s := ferry(t)
	first := s.await("handoff")
	s.await("effect reason=winch")
	s.stab(s.g)
	s.vanish()
	again := s.await("mode to=calm/patrol", "handoff")
	s.expect(again.Instance != first.Instance, "it is the same hold")
	s.await("effect reason=winch")
}

package guard_test

import (
	"fmt"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/levels/geom"
)

// hall has a lit thief five tiles in front of a swordsman, and cover behind him.
const hall = `
	...#..................
	.o.#..................
	.......s....P.........
	......................
	..........*...........`

func TestAHurtGuardGivesUpHisApproachAndRetreatsOnSnapshots42To44(t *testing.T) {
	approach := func(s *stage) trace.Event { return s.await("admit action=Approach") }
	// A rehearsal tells how to set the counter, so that the approach falls on 42.
	rehearsal := approach(play(t, hall, still))
	s := play(t, hall, still)
	s.g.Body().Health = 3
	s.wait(int(rehearsal.Tick) - 10)
	s.g.Board.Snapshot = 32

	admitted := approach(s)
	old := fmt.Sprint(" instance=", admitted.Instance)
	s.g.Body().Velocity = geom.Vec{} // as if he had arrived
	s.g.DeliverLate(s.g.Owner(guard.Mover).Instance, "", s.World.Tick+1)
	s.stab(s.g)
	on := func(snapshot uint64, e trace.Event) {
		t.Helper()
		s.expect(e.Snapshot == snapshot, "%s is on snapshot %d, not %d", describe(e), e.Snapshot, snapshot)
	}
	on(42, admitted)
	for _, pattern := range []string{
		"fact fact=wounded to=true", "choose from=combat/engage to=combat/retreat",
		"abort node=Approach", "cancel" + old, "abort node=Attack", "abort node=Engage",
		"stale" + old, "release resource=guard1/mover" + old, "cancelled" + old,
	} {
		on(43, s.await(pattern))
	}
	on(44, s.await("mode from=combat/engage to=combat/retreat"))

	adopted := s.await("adopt retreat")
	s.expect(adopted.Snapshot > 44, "the plan was adopted on snapshot %d", adopted.Snapshot)
	s.await("acquire resource=guard1/mover action=GiveGround")
	owners := s.since(s.events[admitted.ID], "acquire resource=guard1/mover")
	s.expect(len(owners) == 1, "the mover went to %s before the retreat", describe(owners[0]))
	s.never(admitted, "done"+old)
	s.never(admitted, "state to=Swinging")
}

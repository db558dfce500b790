package guard_test

import (
	"image"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// crossroads has two guards who see the thief where the ways part, and a sealed cell at 16,0.
const crossroads = `
	.......#.......#.
	.......#.......##
	######.#.########
	#######...#######
	ss....P*..#######
	#######...#######
	######...########
	...............##
	...............##`

func hunting(t *testing.T, picture string) *stage {
	t.Helper()
	s := play(t, picture, still)
	s.await("mode to=combat/engage")
	s.vanish()
	s.until("there was a search", func() bool { return s.g.Searcher.Hunt() != nil })
	return s
}

func leads(h *guard.Hunt) (suspect, cleared map[image.Point]bool) {
	suspect, cleared = map[image.Point]bool{}, map[image.Point]bool{}
	for lead := range h.Leads() {
		if lead.Cleared {
			cleared[lead.Tile] = true
		} else {
			suspect[lead.Tile] = true
		}
	}
	return suspect, cleared
}

func TestASearchSpreadsRoundCornersAndClearsOnlyWhatWasLookedAt(t *testing.T) {
	s := hunting(t, crossroads)
	north, south := image.Pt(12, 0), image.Pt(2, 8)
	suspect, looked := leads(s.g.Searcher.Hunt())
	s.expect(!suspect[north] && !suspect[south], "it began too far out")
	for range 3 * second {
		s.wait(1)
		_, cleared := leads(s.g.Searcher.Hunt())
		for tile := range cleared {
			p := geom.Centre(tile.X, tile.Y)
			for _, g := range s.Guards {
				looked[tile] = looked[tile] || s.World.Terrain.InSight(g.Body().Pos, p) || p.Within(g.Body().Pos, 2*geom.Tile)
			}
			s.expect(looked[tile], "%v was cleared unseen", tile)
		}
	}
	suspect, cleared := leads(s.g.Searcher.Hunt())
	s.expect(suspect[north] && suspect[south] && cleared[image.Pt(6, 4)], "it suspects %v", suspect)
	s.expect(!suspect[image.Pt(16, 0)] && !suspect[image.Pt(5, 0)], "it has gone through a wall")
}

func TestTwoSearchersShareOneSearchAndGoDifferentWays(t *testing.T) {
	s := hunting(t, crossroads)
	first := s.named(s.await("admit action=GoCheck").Agent)
	place := first.Owner(guard.Mover).Order.Place
	other := s.Guards[2-first.BodyID]
	s.await(other.Name() + " admit action=GoCheck")
	s.expect(first.Searcher.Hunt() == other.Searcher.Hunt(), "each has his own search")
	s.expect(!place.Within(other.Owner(guard.Mover).Order.Place, 4*geom.Tile), "both go to %v", place)
	s.until("they stood down", func() bool { return s.Alert() == 0 })
}

func TestASearcherSometimesTurnsOutAHidingPlace(t *testing.T) {
	found := 0
	const runs = 12
	for seed := range uint64(runs) {
		s := playWith(t, draw("s.....P. ....*... ######.. #####U.."), sim.Options{Seed: seed, Trace: true})
		s.await("mode to=combat/engage")
		s.put(6, 3)
		s.wait(1)
		s.use(world.Hide)
		s.await("mode to=combat/search")
		s.until("the search ended", func() bool { return s.g.Mode() != guard.Search })
		s.never(trace.Event{}, "fact fact=hideout")
		found += len(s.all("rummage"))
	}
	if found == 0 || found == runs {
		t.Errorf("he was found in %d of %d runs", found, runs)
	}
}

func TestGuardsTakeTurnsToSwing(t *testing.T) {
	for difficulty, allowed := range map[world.Difficulty]int{world.Normal: 1, world.Hard: 2} {
		s := play(t, "s.......S ....P.... s...*...H", still)
		s.World.Difficulty, s.pinned = difficulty, s.level.Player
		most := 0
		for range 20 * second {
			s.wait(1)
			swinging := 0
			for _, g := range s.Guards {
				if g.Doing(guard.TaskSwing) != nil {
					swinging++
				}
			}
			most = max(most, swinging)
		}
		s.expect(most == allowed, "on %s, %d swung at once", difficulty, most)
		for _, g := range s.Guards {
			s.expect(len(s.all(g.Name()+" acquire resource=turn1"))+len(s.all(g.Name()+" acquire resource=turn2")) > 0, "%s never had a turn", g.Name())
		}
		s.await("admit action=AwaitTurn")
		s.never(trace.Event{}, "reject action=Swing")
	}
}

func TestAGuardGoesRoundAWallThatIsBuiltInHisWay(t *testing.T) {
	level, edited := draw("s.........#P ..........##"), draw("s.#..#....#P ..........##")
	level.Guards[0].Route = []geom.Vec{geom.Centre(9, 0)}
	s := playLevel(t, level, nil)
	s.until("he was where a wall will be", func() bool { return s.g.Body().Pos.X > 2*geom.Tile })
	s.World.Rebase(edited)
	s.await("done action=Walk status=success")
	s.expect(s.g.Body().Pos.Within(geom.Centre(9, 0), geom.Tile/2), "he ended at %v", s.g.Body().Pos)
	s.never(trace.Event{}, "done status=failure")
}

func TestPlannersSayWhatTheyAreAboutToDo(t *testing.T) {
	play(t, garrison, still).await("guard4 admit action=GoToBell", "guard4 say bell!")
	play(t, butts, still).await("admit action=Reload", "say reason=Reloading!")
}

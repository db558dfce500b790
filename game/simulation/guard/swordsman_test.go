package guard_test

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func TestHeSeesExactlyInsideHisCone(t *testing.T) {
	const field = `
		..........
		..........
		..........
		..........
		..s.......
		.....#....
		..........
		P....*....`
	for _, c := range []struct {
		where string
		x, y  int
		seen  bool
	}{
		{"at the limit of his sight", 8, 4, true}, {"just inside its edge", 6, 1, true},
		{"too far", 9, 2, false}, {"just outside its edge", 5, 0, false}, {"behind him", 0, 4, false}, {"behind a pillar", 8, 6, false},
	} {
		s := play(t, field, still)
		s.put(c.x, c.y)
		drawn := s.World.Terrain.Covers(s.g.Cone(), s.thief().Pos)
		s.wait(2 * second)
		if seen := s.g.Senses.Suspicion > 0; seen != c.seen || drawn != c.seen {
			t.Errorf("%s: seen %v, and in the cone %v", c.where, seen, drawn)
		}
	}
}

func TestAnAttackGoesThroughItsStatesAndWindsUpLongEnoughToRead(t *testing.T) {
	s := play(t, yard, still)
	swing := s.await("state to=Approaching", "state to=Swinging", "admit action=Swing")
	s.expect(s.World.Terrain.Covers(s.g.Arms.Ground, s.thief().Pos), "the marked ground misses a thief who stands still")
	hit := s.await("hit to=player")
	s.expect(hit.Tick-swing.Tick >= second*4/10, "the wind-up took %d ticks", hit.Tick-swing.Tick)
	cooling, idle := s.await("state to=Cooldown"), s.await("state to=Ready")
	s.expect(idle.Tick-cooling.Tick >= second-1, "the cooldown took %d ticks", idle.Tick-cooling.Tick)
	s.await("exit node=Attack status=success")
}

func TestAWindUpHitsOnlyTheMarkedGroundAndCanBeDodged(t *testing.T) {
	for name, way := range map[string]geom.Vec{"aside": {X: -1, Y: 3}, "back": {X: 1}} {
		s := play(t, yard, still)
		swing := s.await("admit action=Swing")
		marked := s.g.Arms.Ground
		s.wait(second / 6) // the time that it takes to react
		for len(s.since(swing, "effect reason=strike")) == 0 {
			s.step(world.Input{Move: way, Sprint: true})
		}
		s.expect(s.g.Arms.Ground == marked, "the mark followed a dodge %s", name)
		s.never(swing, "hit to=player")
	}
}

func TestAHitOrAStunInterruptsAWindUpWithoutSkippingTheCooldown(t *testing.T) {
	for name, interrupt := range map[string]func(*stage){
		"hit":  func(s *stage) { s.stab(s.g) },
		"stun": func(s *stage) { s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{X: geom.Tile})) },
	} {
		t.Run(name, func(t *testing.T) {
			s := play(t, yard, trees{"patrol": still["patrol"], "engage": `<Attack engage_range="7"/>`})
			swing := s.await("admit action=Swing")
			s.wait(guard.WindUpTime - 1)
			interrupt(s)
			aborted := s.await("cancel action=Swing", "state from=Swinging to=none", "abort node=Attack")
			next := s.await("admit action=Reel", "admit action=Swing")
			s.never(swing, "effect reason=strike")
			s.expect(next.Tick-aborted.Tick >= second, "he swung again after %d ticks", next.Tick-aborted.Tick)
		})
	}
}

func TestHeDoesNotSwingAtAThiefWhomHeNoLongerSees(t *testing.T) {
	s := play(t, yard, still)
	approach := s.await("admit action=Approach")
	s.vanish()
	s.await("mode to=combat/search")
	s.never(approach, "admit action=Swing")
}

func TestHeSearchesWhereHeLostYouThenHiddenPlacesAndReturnsToHisRoute(t *testing.T) {
	level := draw(`
		.........#.....#....#.
		.........#.....#....##
		.........###.###......
		.....s.....P......#...
		.........*........#...
		......####..####..#...
		.........#.....#......
		.........#.....#......`)
	level.Guards[0].Route = []geom.Vec{geom.Centre(6, 3), geom.Centre(1, 3)}
	s := playLevel(t, level, nil)
	s.await("mode to=combat/engage")
	s.vanish()
	s.await("mode to=combat/search", "done action=LastSeen status=success")
	s.expect(s.g.Body().Pos.Within(geom.Centre(11, 3), geom.Tile), "he went to %v", s.g.Body().Pos)
	var checked []geom.Vec
	for range 3 {
		s.await("admit action=GoCheck")
		nook := s.g.Owner(guard.Mover).Order.Place
		s.expect(!s.World.Terrain.InSight(s.g.Body().Pos, nook), "he can already see %v", nook)
		for _, earlier := range checked {
			s.expect(!nook.Within(earlier, 2*geom.Tile), "he checks %v twice", nook)
		}
		checked = append(checked, nook)
		s.await("done action=GoCheck status=success")
	}
	s.await("mode from=combat/search to=calm/patrol", "done action=Walk status=success")
	s.expect(s.g.Body().Pos.X < 7*geom.Tile, "he ended at %v", s.g.Body().Pos)
}

func TestSmokeTakesTheTargetAway(t *testing.T) {
	s := play(t, yard, still)
	s.await("admit action=Chase")
	s.step(world.Input{Throw: world.Smoke, Aim: geom.Vec{X: -1}})
	smoke, lost := s.await("smoke"), s.await("fact fact=tracking to=false source=smoke")
	s.expect(lost.Tick == smoke.Tick, "he kept track for %d ticks", lost.Tick-smoke.Tick)
	s.await("choose smoke:", "mode to=combat/search")
}

// twoWays has a short way east through a door, and a long way round.
const twoWays = `
	s......D....#P
	.......#....##
	.......#......
	..............`

func walking(picture string, to geom.Vec) func(*testing.T) *stage {
	return func(t *testing.T) *stage {
		t.Helper()
		level := draw(picture)
		level.Guards[0].Route = []geom.Vec{to}
		return playLevel(t, level, nil)
	}
}

var walkingEast = walking(twoWays, geom.Centre(10, 0))

func TestADoorBarredOnHisWayCancelsTheMoveAndHeGoesRound(t *testing.T) {
	s := walkingEast(t)
	s.wait(second)
	s.World.Doors.Set(0, world.Barred)
	door, cancel := s.await("door to=barred"), s.await("cancel action=Walk barred")
	s.expect(cancel.Cause == door.ID, "the cancel does not follow from the door")
	s.await("cancelled action=Walk", "exit node=Walk status=failure", "done action=Walk status=success")
	s.expect(s.g.Body().Pos.Within(geom.Centre(10, 0), geom.Tile/2), "he ended at %v", s.g.Body().Pos)
}

func TestTwoGuardsGetPastEachOtherInALongPassage(t *testing.T) {
	level := draw("s...........S#P")
	level.Guards[0].Route, level.Guards[1].Route = []geom.Vec{level.Guards[1].Pos}, []geom.Vec{level.Guards[0].Pos}
	s := playLevel(t, level, nil)
	s.wait(10 * second) // a guard alone takes seven and a half
	for i, g := range s.Guards {
		s.expect(g.Body().Pos.Within(level.Guards[i].Route[0], geom.Tile), "%s is still at %v", g.Name(), g.Body().Pos)
	}
}

func TestADozenGuardsPassADoorwayFromBothSides(t *testing.T) {
	for name, wall := range map[string]string{"thin wall": "...#...", "thick wall": ".#####."} {
		t.Run(name, func(t *testing.T) {
			level := draw("ss." + wall + ".SS#P ss.........SS## ss." + wall + ".SS##")
			for i, post := range level.Guards {
				level.Guards[i].Route = []geom.Vec{{X: 13*geom.Tile - post.Pos.X, Y: post.Pos.Y}}
			}
			s := playLevel(t, level, nil)
			s.wait(12 * second) // a guard alone takes seven
			for i, g := range s.Guards {
				s.expect(g.Body().Pos.Within(level.Guards[i].Route[0], 2*geom.Tile), "%s is still at %v", g.Name(), g.Body().Pos)
			}
			s.never(trace.Event{}, "done status=failure")
		})
	}
}

func TestGuardsWhoWantOneSpotSettleBesideItAndDoNotCircle(t *testing.T) {
	level := draw("s.......S#P .........## .........##")
	for i := range level.Guards {
		level.Guards[i].Route = []geom.Vec{geom.Centre(4, 1)}
	}
	s := playLevel(t, level, trees{"patrol": `<Sequence><Waypoint place="{p}"/><MoveTo to="{p}" pace="run"/><Sleep msec="15000"/></Sequence>`})
	s.wait(3 * second)
	for _, g := range s.Guards {
		s.expect(g.Activity() == "Sleep", "%s is still in %s", g.Name(), g.Activity())
	}
}

func TestASearchingSwordsmanDoesNotFetchBolts(t *testing.T) {
	s := play(t, "s...P#. .r..*##", nil)
	s.await("mode to=combat/engage")
	s.vanish()
	s.await("mode to=combat/search", "mode to=calm/patrol")
	s.never(trace.Event{}, "enter node=GoFetch")
}

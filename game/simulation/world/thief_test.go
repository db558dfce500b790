package world

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels/geom"
)

func TestTheThiefWinsByTakingTheLootToTheExit(t *testing.T) {
	w := drawn("P.X..$")
	if w.run(2*Second, Input{Move: east}); !w.Thief.HasLoot || w.Thief.Outcome != Playing || w.Thief.Goal() != w.level.Exit {
		t.Fatalf("after passing the exit and reaching the loot: %+v", w.Thief)
	}
	if w.run(2*Second, Input{Move: west}); w.Thief.Outcome != Won || w.Thief.Vulnerable() || w.thiefPos().X < 2*geom.Tile {
		t.Fatalf("back at the exit, at %v: %+v", w.thiefPos(), w.Thief)
	}
}

func TestLootCannotBeTakenRoundACorner(t *testing.T) {
	w := drawn("P#", "#$")
	w.level.Loot = geom.Vec{X: geom.Tile + 9, Y: geom.Tile + 9}
	if w.run(Second, Input{Move: geom.Vec{X: 1, Y: 1}}); w.Thief.HasLoot {
		t.Error("he reached through the wall")
	}
}

func TestTheThiefLosesAtNoHealthAndRespawnsWhole(t *testing.T) {
	w := drawn("P$...")
	guard := w.AddBody(geom.Centre(4, 0), 0, 1)
	w.run(20, Input{Move: east})
	for hit := 1; hit <= ThiefHealth; hit++ {
		w.Hurt(ThiefBody, guard, 1)
		if w.run(1, Input{}); w.Thief.Vulnerable() || (w.Thief.Outcome == Lost) != (hit == ThiefHealth) {
			t.Fatalf("after hit %d he is %s, and open to another is %t", hit, w.Thief.Outcome, w.Thief.Vulnerable())
		}
	}
	w.run(1, Input{Respawn: true})
	if !w.Thief.Vulnerable() || w.Thief.HasLoot || w.thiefPos() != w.level.Player || w.Bodies[ThiefBody].Health != ThiefHealth {
		t.Errorf("he respawned as %+v", w.Thief)
	}
}

func TestFasterGaitsAreLouderAndSneakingIsSilent(t *testing.T) {
	var lastX, lastRadius geom.Length
	for _, input := range []Input{{Move: east, Sneak: true}, {Move: east}, {Move: east, Sprint: true}} {
		w := drawn("P........")
		w.run(Second, input)
		var radius geom.Length
		for _, noise := range w.Noises.All {
			radius = noise.Radius
		}
		if w.thiefPos().X <= lastX || radius <= lastRadius != input.Sneak {
			t.Errorf("%s got him to %v, heard %d away", w.Thief.Gait, w.thiefPos(), radius)
		}
		lastX, lastRadius = w.thiefPos().X, radius
	}
}

func TestAStabHurtsMoreFromBehindAndCanBeParried(t *testing.T) {
	for _, c := range []struct {
		facing   geom.Angle
		parrying bool
		damage   int
	}{{geom.West, false, 1}, {geom.East, false, 2}, {geom.West, true, 0}, {geom.East, true, 2}} {
		w := drawn(".P...")
		behind := w.AddBody(geom.Centre(0, 0), 0, 5)
		guard := &w.Bodies[w.AddBody(geom.Centre(2, 0), c.facing, 5)]
		guard.Parrying = c.parrying
		if w.run(3, Input{Strike: true, Aim: east}); 5-guard.Health != c.damage || w.Bodies[behind].Health != 5 {
			t.Errorf("%+v left him %d of 5, and the guard behind %d", c, guard.Health, w.Bodies[behind].Health)
		}
	}
}

func TestAThrowLandsWhereItWasPreviewed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(t)
		w.Bodies[ThiefBody].Pos = randomSpot(t, w)
		input := Input{Move: randomVec(t, 1), Aim: randomVec(t, 20*geom.Tile), Throw: Pebble, Sprint: true}
		from, preview := w.thiefPos(), w.Missiles.Landing(w.Thief.AimOf(input))
		if !from.Within(preview, throwRange+2) || w.Terrain.blocksAt(preview.Cell())&opaque != 0 {
			t.Fatalf("from %#v the preview is %#v", from, preview)
		}
		w.run(1, input)
		w.run(Second, Input{Move: input.Move})
		if !slices.ContainsFunc(w.Noises.All, func(n Noise) bool { return n.Sound == Clatter && n.Pos == preview && n.Radius == Pebble.Radius() }) {
			t.Fatalf("the preview was %v, and the noises are %v", preview, w.Noises.All)
		}
	})
}

func TestNothingIsThrownDuringACooldownOrForAnUnknownItem(t *testing.T) {
	w := drawn("P........")
	w.run(1, Input{Throw: itemCount})
	if w.run(5, Input{Throw: Pebble, Aim: east}); len(w.Missiles.All) != 1 {
		t.Errorf("%d missiles are in the air", len(w.Missiles.All))
	}
}

func TestAFlashStunsOnlyTheGuardsNearItAndInSight(t *testing.T) {
	w := drawn("P.......", "########", "........")
	near, far, sheltered := w.AddBody(geom.Centre(4, 0), 0, 1), w.AddBody(geom.Centre(7, 0), 0, 1), w.AddBody(geom.Centre(3, 2), 0, 1)
	w.run(1, Input{Throw: Flash, Aim: east.Scale(3, 1)})
	if w.run(Second, Input{}); !w.IsStunned(near) || w.IsStunned(far) || w.IsStunned(sheltered) {
		t.Errorf("stunned: near %t, far %t, sheltered %t", w.IsStunned(near), w.IsStunned(far), w.IsStunned(sheltered))
	}
}

func TestABoltHitsInsideItsLaneAndNowhereElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(t)
		origin := randomSpot(t, w)
		archer := w.AddBody(origin, 0, 0) // fallen, since the bolt flies on without him
		for range 10 {
			w.Thief.respawn()
			thief := randomSpot(t, w)
			w.Bodies[ThiefBody].Pos = thief
			reach := geom.Length(rapid.IntRange(1, 10).Draw(t, "reach")) * geom.Tile
			lane := Sector{Origin: origin, Facing: thief.Add(randomVec(t, geom.Tile)).Sub(origin).Angle(), Reach: reach}
			// How far he is inside the rectangle that is marked on the ground.
			ahead, offset := lane.Facing.Vec(geom.Tile), thief.Sub(origin)
			along, aside := geom.Length(ahead.Dot(offset)/int64(geom.Tile)), geom.Length(ahead.Cross(offset)/int64(geom.Tile))
			depth := min(along, origin.Dist(w.Terrain.LaneEnd(lane))-along, BoltWidth-aside, BoltWidth+aside)
			w.Bolts.Loose(archer, lane)
			w.run(Second, Input{})
			hit := w.Bodies[ThiefBody].Health < ThiefHealth
			if hit && depth < -pixel/4 || !hit && depth > pixel/4 || len(w.Bolts.All) > 0 {
				t.Fatalf("%d inside %#v, hit is %t, with %d bolts left", depth, lane, hit, len(w.Bolts.All))
			}
		}
	})
}

func TestNobodyCanSprintThroughABolt(t *testing.T) {
	for start := range geom.Length(32) {
		w := drawn("P.........")
		origin := geom.Centre(9, 0).Sub(geom.Vec{X: start * geom.Tile / 64})
		w.Bolts.Loose(w.AddBody(origin, 0, 1), Sector{Origin: origin, Facing: geom.West, Reach: 10 * geom.Tile})
		if w.run(Second, Input{Move: east, Sprint: true}); w.Bodies[ThiefBody].Health != ThiefHealth-1 {
			t.Errorf("a bolt from %#v left him %d health", origin, w.Bodies[ThiefBody].Health)
		}
	}
}

func TestADoorShutInTimeStopsABolt(t *testing.T) {
	w := drawn("Pd......")
	w.Bolts.Loose(w.AddBody(geom.Centre(7, 0), 0, 1), Sector{Origin: geom.Centre(7, 0), Facing: geom.West, Reach: 9 * geom.Tile})
	w.run(1, Input{Use: true})
	if w.run(Second, Input{}); w.Bodies[ThiefBody].Health != ThiefHealth || len(w.Bolts.All) > 0 {
		t.Error("the bolt did not stop at the door")
	}
}

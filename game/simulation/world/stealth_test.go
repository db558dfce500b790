package world

import (
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

// press uses what is at hand, which must be what the test expects.
func (w *World) press(t *testing.T, want Act) {
	t.Helper()
	if h := w.Hands.AtHand(); h.Act != want {
		t.Fatalf("at %v Use would do %+v, want %q", w.thiefPos(), h, want)
	}
	w.run(1, Input{Use: true})
}

func TestALampIsPutOutAndLitByHandUnlessItIsLasting(t *testing.T) {
	w := drawn("P*....")
	if w.press(t, Douse); w.Thief.Light != 0 {
		t.Errorf("his light is %d with the lamp out", w.Thief.Light)
	}
	if w.press(t, Kindle); w.Thief.Light == 0 {
		t.Error("the lamp gives no light once it is lit again")
	}
	w.level.Lamps[0].Lasting = true
	w.press(t, NoAct)
}

func TestOnlyAnUnwaryBackOrAStunnedGuardCanBeTakenDown(t *testing.T) {
	for _, c := range []struct {
		facing         geom.Angle
		alert, stunned bool
		want           Act
	}{{geom.East, false, false, TakeDown}, {geom.West, false, false, NoAct}, {geom.East, true, false, NoAct}, {geom.West, true, true, TakeDown}} {
		w := drawn("P....")
		id := w.AddBody(geom.Centre(1, 0), c.facing, 5)
		if w.Bodies[id].Alert = c.alert; c.stunned {
			w.Stun(id)
		}
		w.press(t, c.want)
		if down := c.want == TakeDown; w.Bodies[id].Lying() != down || w.Rating().Harmless == down || len(w.Noises.All) > 0 {
			t.Errorf("%+v left %+v, rated %+v, with noises %v", c, w.Bodies[id], w.Rating(), w.Noises.All)
		}
	}
}

func TestABodyIsDraggedSlowlyStowedAndFoundByRummaging(t *testing.T) {
	w := drawn("H...P..")
	id := w.AddBody(geom.Centre(5, 0), geom.East, 5)
	w.press(t, TakeDown)
	w.run(TakedownTime, Input{})
	w.press(t, Drag)
	if w.run(Second, Input{Move: west, Sprint: true}); w.Thief.Gait != Sneaking || !w.Bodies[id].Pos.Within(w.thiefPos(), geom.Tile) {
		t.Fatalf("he is %s at %v, and the body is at %v", w.Thief.Gait, w.thiefPos(), w.Bodies[id].Pos)
	}
	w.run(Second, Input{Move: west})
	if w.press(t, Stow); w.Bodies[id].Lying() {
		t.Error("the body is still in view")
	}
	w.press(t, NoAct) // there is no room for two
	if found, ok := w.Hideouts.Rummage(0); !ok || found != id || !w.Bodies[id].Lying() {
		t.Errorf("rummaging found %v, %t", found, ok)
	}
}

func TestAHiddenThiefCannotBeSeenHurtOrMoved(t *testing.T) {
	w := drawn("HP...")
	w.press(t, Hide)
	if w.run(Second, Input{Move: east, Throw: Pebble}); w.Thief.Exposed() || w.Thief.Vulnerable() || w.thiefPos() != w.level.Player || len(w.Noises.All) > 0 {
		t.Errorf("in hiding he is at %v, with noises %v", w.thiefPos(), w.Noises.All)
	}
	if w.press(t, Emerge); !w.Thief.Exposed() {
		t.Error("he is still hidden")
	}
}

func TestALockedDoorNeedsItsKeyFromTheFloorOrABelt(t *testing.T) {
	for name, fetch := range map[string]func(*World){
		"the floor": func(w *World) { w.run(2*Second, Input{Move: west}) },
		"a belt": func(w *World) {
			w.Bodies[w.AddBody(geom.Centre(2, 0), geom.West, 5)].Key = levels.Brass
			w.run(Second/4, Input{Move: west})
			w.press(t, LiftKey)
		},
	} {
		w := drawn("k..PL..")
		w.run(Second, Input{Move: east})
		w.press(t, Rattle)
		if _, err := w.Paths.ForThief(nil, w.thiefPos(), geom.Centre(6, 0), 99); err == nil || w.Doors.All[0].State != Shut {
			t.Fatalf("without a key the door is %v, and a path gives %v", w.Doors.All[0].State, err)
		}
		fetch(w)
		if w.run(3*Second, Input{Move: east}); w.thiefPos().X < 5*geom.Tile || w.Doors.All[0].Locked || !w.Rating().Harmless {
			t.Errorf("with the key from %s he got to %v", name, w.thiefPos())
		}
	}
}

func TestALockedDoorClosesBehindAGuardAndABarOnlyDelaysHim(t *testing.T) {
	w := drawn(".L...d..", "########", "P.......")
	id := w.AddBody(geom.Centre(0, 0), 0, 5)
	w.Doors.Set(1, Barred)
	w.Bodies[id].Velocity = east.Resize(30 * Tenth)
	if w.run(4*Second, Input{}); w.Doors.All[0].State != Shut || !w.Doors.All[0].Locked || w.Doors.All[1].State != Barred || w.Bodies[id].Pos.X < 4*geom.Tile {
		t.Fatalf("he is at %v, and the doors are %+v", w.Bodies[id].Pos, w.Doors.All)
	}
	if w.run(BarTime, Input{}); w.Bodies[id].Pos.X < 6*geom.Tile {
		t.Errorf("he is still at %v", w.Bodies[id].Pos)
	}
}

func TestThrowsRunOutAndPickupsRestockThem(t *testing.T) {
	w := drawn("P..o")
	if w.run(10*Second, Input{Throw: Pebble}); w.Thief.Stock[Pebble] != 0 || len(w.Missiles.All)+len(w.Noises.All) > 0 {
		t.Fatalf("he has %v, and has just thrown %v", w.Thief.Stock, w.Missiles.All)
	}
	if w.run(2*Second, Input{Move: east}); w.Thief.Stock[Pebble] != 3 || !w.Pickups[0].Taken {
		t.Errorf("over the pickup he has %v", w.Thief.Stock)
	}
}

func TestSprintingRunsOutOfBreathUntilHeHasRested(t *testing.T) {
	w := drawn("P..")
	for i, want := range []Gait{Sprinting, Walking, Walking, Sprinting} {
		if w.run([]int{2, 2, 1, 2}[i]*Second, Input{Move: east, Sprint: true}); w.Thief.Gait != want {
			t.Errorf("on tick %d he is %s", w.Tick, w.Thief.Gait)
		}
	}
}

func TestInvisibleLeavesNoTraceAndInvulnerableTakesNoBolt(t *testing.T) {
	w := drawn("P.........")
	w.Invisible, w.Invulnerable = true, true
	w.Bolts.Loose(w.AddBody(geom.Centre(9, 0), 0, 1), Sector{Origin: geom.Centre(9, 0), Facing: geom.West, Reach: 10 * geom.Tile})
	w.run(Second, Input{Move: east, Sprint: true})
	if w.Thief.Exposed() || len(w.Noises.All)+len(w.Scents) > 0 || w.Bodies[ThiefBody].Health != ThiefHealth {
		t.Errorf("he has %d health, and left %v and %v", w.Bodies[ThiefBody].Health, w.Noises.All, w.Scents)
	}
}

func TestTheRatingStopsItsClockAtTheExit(t *testing.T) {
	w := drawn("P$X")
	w.run(2*Second, Input{Move: east})
	if w.Thief.NoteSpotted(); w.Thief.Outcome != Won || !w.Rating().Unseen || w.Rating().Ticks == 0 || w.Rating().Ticks > Second {
		t.Errorf("he has %s, rated %+v", w.Thief.Outcome, w.Rating())
	}
}

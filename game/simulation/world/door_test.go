package world

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
)

func TestTheThiefShutsBarsAndOpensADoorAtHand(t *testing.T) {
	w := drawn("Pd..d")
	for _, want := range []DoorState{Shut, Barred, Open} {
		w.run(1, Input{Use: true})
		_, err := w.Paths.Find(nil, w.thiefPos(), geom.Centre(3, 0), 100)
		if w.Doors.All[0].State != want || w.Doors.All[1].State != Open {
			t.Fatalf("the doors are %v, want the first %v", w.Doors.All, want)
		}
		if (err != nil) != (want == Barred) || w.Terrain.InSight(w.thiefPos(), geom.Centre(3, 0)) != (want == Open) {
			t.Errorf("a door that is %v has the wrong effect on paths (%v) or sight", want, err)
		}
	}
	if w.Bars != 2 {
		t.Errorf("the bars' version is %d after barring and unbarring", w.Bars)
	}
}

func TestWalkingOpensAShutDoorButNotABarredOne(t *testing.T) {
	for state, passes := range map[DoorState]bool{Shut: true, Barred: false} {
		w := drawn("P.d....d.")
		guard := w.AddBody(geom.Centre(8, 0), 0, 1)
		w.Doors.Set(0, state)
		w.Doors.Set(1, state)
		w.Bodies[guard].Velocity = west.Resize(20 * Tenth)
		w.run(90, Input{Move: east})
		if w.thiefPos().X > 3*geom.Tile != passes || w.Bodies[guard].Pos.X < 7*geom.Tile != passes {
			t.Errorf("with %v doors the thief got to %v and the guard to %v", state, w.thiefPos(), w.Bodies[guard].Pos)
		}
	}
}

func TestStandingAtADoorOrBrushingPastLeavesItShut(t *testing.T) {
	for _, input := range []Input{{}, {Move: east, Sneak: true}} {
		w := drawn("#D##", "P...")
		w.Bodies[ThiefBody].Pos.Y = geom.Tile + BodyRadius
		if w.run(2*Second, input); w.Doors.All[0].State != Shut {
			t.Errorf("%+v opened the door", input)
		}
	}
}

func TestADoorNeverClosesOnAnyone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawn("P.#..", "..d..", "..#..")
		pos := geom.Centre(2, 1).Add(geom.Vec{X: geom.Length(rapid.IntRange(-20, 20).Draw(t, "x")) * geom.Tile / 20})
		body := &w.Bodies[w.AddBody(pos, 0, rapid.IntRange(0, 1).Draw(t, "health"))]
		w.Doors.Set(0, rapid.SampledFrom([]DoorState{Shut, Barred}).Draw(t, "state"))
		if w.overlapsSolid(body.Pos) || !body.Pos.Within(pos, BodyRadius/2) {
			t.Fatalf("the door is %v, and he went from %#v to %#v", w.Doors.All[0].State, pos, body.Pos)
		}
	})
}

func TestEveryOneOfMoreDoorsThanSixteenBitsCountMufflesSound(t *testing.T) {
	const side = 300
	level := &levels.Level{Name: "doors", Width: side, Height: side, Tiles: make([]levels.Tile, side*side), Player: geom.Centre(0, 0)}
	for i := range 60_000 {
		level.Doors = append(level.Doors, levels.Door{Tiles: image.Rect(0, 0, 1, 1).Add(image.Pt(i%side, 100+i/side)), Shut: true})
	}
	last := geom.Centre(side-1, side-1)
	if hears := New(level, nil).Noises.WouldHear(last, 5*geom.Tile); !hears(geom.Centre(side-2, side-1)) || hears(geom.Centre(side-3, side-1)) {
		t.Error("the last doors do not muffle sound")
	}
}

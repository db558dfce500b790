package world

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/trace"
	"offguard/levels/geom"
)

func TestAnEditKeepsStateByObjectAndFreesBodiesFromNewWalls(t *testing.T) {
	w := drawn("*.P*.d..", "........")
	guard := w.AddBody(geom.Centre(7, 0), 0, 1)
	w.press(t, Douse)
	w.Doors.Set(0, Barred)
	w.Rebase(drawn("P##*.d#", "##....#").level)
	if len(w.Lamps.All) != 1 || !w.Lamps.All[0].Out || w.Doors.All[0].State != Barred || !w.Terrain.Solid(geom.Centre(5, 0)) {
		t.Errorf("the lamps are %+v, and the doors %+v", w.Lamps.All, w.Doors.All)
	}
	if w.overlapsSolid(w.thiefPos()) || !w.thiefPos().Within(geom.Centre(2, 0), geom.Tile) || w.Bodies[guard].Pos != geom.Centre(5, 1) {
		t.Errorf("the thief is at %v, and the guard at %v", w.thiefPos(), w.Bodies[guard].Pos)
	}
}

func TestDeletingAHidingPlaceTurnsTheThiefOut(t *testing.T) {
	w := drawn("HP")
	w.press(t, Hide)
	if w.Rebase(drawn(".P").level); !w.Thief.Exposed() {
		t.Error("he is hiding in nothing")
	}
}

func TestARemovedBodyIsInNobodysWay(t *testing.T) {
	w := drawn("Pd.")
	w.RemoveBody(w.AddBody(geom.Centre(1, 0), 0, 5))
	if w.press(t, ShutDoor); w.Doors.All[0].State != Shut {
		t.Error("the door would not shut")
	}
}

// cluttered has one of everything within the thief's reach.
func cluttered(log *trace.Log) *World {
	w := New(drawn("k*.#.", "HP.d$", "o..L.").level, log)
	w.AddBody(geom.Centre(2, 1), geom.East, 2)
	return w
}

func randomInputs(t *rapid.T) []Input {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Input {
		buttons := rapid.IntRange(0, 31).Draw(t, "buttons")
		return Input{Move: randomVec(t, 1), Use: buttons%2 == 0, Sprint: buttons%3 == 0, Strike: buttons%7 == 6, Throw: Item(buttons % 8)}
	}), 30, 30).Draw(t, "inputs")
}

func (w *World) play(inputs []Input) {
	for _, input := range inputs {
		w.run(1, input)
		w.run(9, Input{Move: input.Move})
	}
}

func TestADecodedWorldHasTheSameFuture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, copied, inputs := cluttered(nil), cluttered(nil), randomInputs(t)
		w.play(inputs[:15])
		saved, err := json.Marshal(w)
		if err != nil || json.Unmarshal(saved, copied) != nil {
			t.Fatalf("it does not survive JSON: %v", err)
		}
		copied.Refresh()
		w.play(inputs[15:])
		copied.play(inputs[15:])
		want, _ := json.Marshal(w)
		if got, _ := json.Marshal(copied); !slices.Equal(got, want) {
			t.Fatalf("got %s\nwant %s", got, want)
		}
	})
}

func TestAllThatThePlayerCausesDescendsFromAnInput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		log := &trace.Log{Recording: true}
		cluttered(log).play(randomInputs(t))
		for _, e := range log.Events {
			if e.Cause == 0 && (e.Kind != trace.Input || e.Reason == "") {
				t.Fatalf("%+v has no cause", e)
			}
		}
	})
}

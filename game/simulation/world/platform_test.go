package world

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
)

func ferry(t *testing.T) *levels.Level {
	t.Helper()
	level, err := levels.Open("ferry")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// walkTo steers the thief by ordinary inputs, and reports whether there was a way and he arrived.
func (w *World) walkTo(goal geom.Vec) bool {
	path, err := w.Paths.Find(nil, w.thiefPos(), goal, 1<<16)
	for limit := w.Tick + 120*Second; len(path) > 0 && w.Tick < limit && w.ThiefAbout(); {
		if w.run(1, Input{Move: path[0].Sub(w.thiefPos())}); w.thiefPos().Within(path[0], geom.Tile/4) {
			path = path[1:]
		}
	}
	return err == nil && (len(path) == 0 || w.Thief.Outcome == Won)
}

func TestTheThiefCanBoardRideAndLeaveTheFerry(t *testing.T) {
	w := New(ferry(t), nil)
	raft, body := &w.Platforms.All[0], &w.Bodies[ThiefBody]
	waitUntil := func(done func() bool, input Input) {
		for limit := w.Tick + 120*Second; !done(); w.run(1, input) {
			if w.Tick > limit {
				t.Fatalf("he is at %v, and the ferry is %+v", body.Pos, raft)
			}
		}
	}
	path, _ := w.Paths.Find(nil, body.Pos, w.Platforms.Winch(0), 1<<16)
	quay := w.Platforms.Winch(0)
	for w.Platforms.OnDeck(0, quay) {
		quay = quay.Add(path[len(path)-2].Sub(w.Platforms.Winch(0)).Resize(geom.Tile))
	}
	if !w.walkTo(quay) {
		t.Fatalf("he did not reach the quay at %v", quay)
	}
	waitUntil(func() bool { return raft.Docked && raft.Dock == 0 && raft.Leaves-w.Tick > 3*Second }, Input{})
	if !w.walkTo(w.Platforms.Winch(0)) {
		t.Fatal("he could not board")
	}
	waitUntil(func() bool { return body.Riding == 1 }, Input{})
	waitUntil(func() bool { return raft.Docked }, Input{Move: east, Sprint: true}) // he cannot run off it
	if raft.Dock != 1 || !w.Platforms.OnDeck(0, body.Pos) {
		t.Fatalf("the ferry docked at %v, and he is at %v", raft.Pos, body.Pos)
	}
	if !w.walkTo(w.level.Loot) || !w.walkTo(w.level.Exit) || w.Thief.Outcome != Won {
		t.Errorf("he got from the ferry to %v: %+v", body.Pos, w.Thief)
	}
}

func TestNobodyEndsInTheWaterHoweverTheyJostleAtTheDock(t *testing.T) {
	level := ferry(t)
	rapid.Check(t, func(t *rapid.T) {
		w := New(level, nil)
		for range 10 {
			w.AddBody(w.Paths.Standable(w.Platforms.Winch(0).Add(randomVec(t, 2*geom.Tile))), 0, rapid.IntRange(0, 3).Draw(t, "health"))
		}
		w.Platforms.All[0].Leaves = 20
		for range 12 * Second {
			w.Begin(Input{})
			if w.Platforms.WorkWinch(0); w.Tick%10 == 0 {
				id := BodyID(rapid.IntRange(1, 10).Draw(t, "body"))
				w.Bodies[id].Velocity = randomVec(t, SprintSpeed)
				w.Shove(id, randomVec(t, 1))
			}
			w.End()
			for id, body := range w.Bodies {
				if body.Riding != 0 && !w.Platforms.OnDeck(0, body.Pos) || body.Riding == 0 && w.overlapsSolid(body.Pos) {
					t.Fatalf("on tick %d body %d is in the water at %#v", w.Tick, id, body.Pos)
				}
			}
		}
	})
}

func TestTheWinchSpeedsTheCrossing(t *testing.T) {
	level := ferry(t)
	crossing := func(winched bool) int64 {
		w := New(level, nil)
		for image.Pt(w.Platforms.All[0].Pos.Cell()) != level.Platforms[0].Docks[1].Min {
			if w.Begin(Input{}); winched {
				w.Platforms.WorkWinch(0)
			}
			w.End()
		}
		return w.Tick - dockTime
	}
	if worked, adrift := crossing(true), crossing(false); 2*worked > adrift {
		t.Errorf("it takes %d ticks with the winch and %d without", worked, adrift)
	}
}

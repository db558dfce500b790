package guard_test

import (
	"image"
	"testing"

	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// pillars is the largest map, full of pillars, and split down the middle by a barrier with a gap at its far end.
func pillars(barrier levels.Tile, gap int) *levels.Level {
	const side = 1024
	level := &levels.Level{Name: "pillars", Width: side, Height: side, Player: geom.Centre(0, 0), Tiles: make([]levels.Tile, side*side)}
	for i := range level.Tiles {
		if x, y := i%side, i/side; x == side/2 && y < side-gap {
			level.Tiles[i] = barrier
		} else if x%3 == 1 && y%3 == 1 {
			level.Tiles[i] = wall
		}
	}
	level.Guards = []levels.Guard{{Kind: "swordsman", Pos: geom.Centre(510, 3), Route: []geom.Vec{geom.Centre(516, 3)}}}
	return level
}

var (
	wall   = levels.Tile{Wall: true, Solid: true, Opaque: true}
	across = trees{"patrol": `<Sequence><Waypoint place="{goal}"/><MoveTo to="{goal}" pace="run"/><Sleep msec="9000"/></Sequence>`}
)

func TestALongSearchGoesOnOverSeveralTicksAndAcrossASave(t *testing.T) {
	s := playLevel(t, pillars(wall, 2), across)
	s.until("he was seeking a path", s.g.Motion.Seeking)
	s.wait(2)
	resumed, began := s.reload(), s.World.Tick
	for s.g.Motion.Seeking() {
		s.wait(1)
		must(t, resumed.Step(world.Input{}))
	}
	s.expect(s.World.Tick > began+2 && len(s.g.Motion.Path) > 100, "after %d ticks his path has %d corners", s.World.Tick-began, len(s.g.Motion.Path))
	s.expect(s.hash() == resumed.hash(), "the run that was resumed in mid-search differs")
	for s.World.Tick < 15*60*second && !s.g.Body().Pos.Within(geom.Centre(516, 3), geom.Tile) {
		s.wait(1)
	}
	s.expect(s.g.Body().Pos.Within(geom.Centre(516, 3), geom.Tile), "he got only as far as %s", s.g.Body().Pos)
	s.expect(len(s.all("done status=failure")) == 0, "a move failed on the way")
}

func TestALongSearchGoesThroughABarredDoor(t *testing.T) {
	level := pillars(wall, 1)
	level.Doors = []levels.Door{{Tiles: image.Rect(512, 1023, 513, 1024), Sideways: true}}
	s := playLevel(t, level, across)
	s.World.Doors.Set(0, world.Barred)
	s.until("he had a path", func() bool { return len(s.g.Motion.Path) > 100 })
}

func TestAGoalAcrossARiverNeedsNoLongSearch(t *testing.T) {
	s := playLevel(t, pillars(levels.Tile{Floor: levels.Water, Solid: true}, 0), across)
	asked := s.await("admit action=MoveTo")
	failed := s.await("done status=failure")
	s.expect(failed.Reason == "there is no path" && failed.Tick <= asked.Tick+2 && s.g.Motion.Search.Budget == 0, "got %s", describe(failed))
}

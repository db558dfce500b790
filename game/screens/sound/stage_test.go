package sound

import (
	"image"
	"slices"
	"testing"

	synth "offguard/assets/sound"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// drawn builds a level from rows of # wall, " grass, P thief, $ loot, X exit, * lamp, D shut door,
// L locked door, k key, and < and > for a swordsman who faces that way.
func drawn(rows ...string) *levels.Level {
	nowhere := geom.Centre(-9, -9)
	level := &levels.Level{Width: len(rows[0]), Height: len(rows), Loot: nowhere, Exit: nowhere}
	for y, row := range rows {
		for x, letter := range row {
			tile, centre := levels.Tile{}, geom.Centre(x, y)
			switch letter {
			case '#':
				tile = levels.Tile{Wall: true, Solid: true, Opaque: true}
			case '"':
				tile.Floor = levels.Grass
			case 'P':
				level.Player = centre
			case '$':
				level.Loot = centre
			case 'X':
				level.Exit = centre
			case '*':
				level.Lamps = append(level.Lamps, levels.Lamp{Pos: centre, Radius: 6 * geom.Tile})
			case 'D', 'L':
				lock := map[rune]levels.Key{'L': levels.Brass}[letter]
				level.Doors = append(level.Doors, levels.Door{Tiles: image.Rect(x, y, x+1, y+1), Sideways: true, Shut: true, Lock: lock})
			case 'k':
				level.Pickups = append(level.Pickups, levels.Pickup{Pos: centre, Key: levels.Brass})
			case '<', '>':
				facing := map[rune]geom.Vec{'<': west, '>': east}[letter].Angle()
				level.Guards = append(level.Guards, levels.Guard{Kind: "swordsman", Pos: centre, Facing: facing})
			}
			level.Tiles = append(level.Tiles, tile)
		}
	}
	return level
}

var east, west = geom.Vec{X: geom.Tile}, geom.Vec{X: -geom.Tile}

// stage is a run that a director follows.
type stage struct {
	*testing.T
	*Director
	sim   *sim.Sim
	heard []*synth.Effect
}

func newStage(t *testing.T, level *levels.Level) *stage {
	t.Helper()
	run, err := sim.New(level, sim.Options{Seed: 1, Trace: true})
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{T: t, Director: New(), sim: run}
	s.Follow(run)
	return s
}

// step runs a tick that the director does not see.
func (s *stage) step(input world.Input) {
	s.Helper()
	if err := s.sim.Step(input); err != nil {
		s.Fatal(err)
	}
}

// play runs ticks, and notes their cues in place of mixing them.
func (s *stage) play(ticks int, input world.Input) {
	s.Helper()
	for range ticks {
		s.step(input)
		s.Follow(s.sim)
		for _, c := range s.mixer.waiting {
			s.heard = append(s.heard, c.effect)
		}
		s.mixer.waiting = s.mixer.waiting[:0]
	}
}

// expect checks that effects have been heard in this order, among others.
func (s *stage) expect(effects ...*synth.Effect) {
	s.Helper()
	rest := s.heard
	for _, effect := range effects {
		i := slices.Index(rest, effect)
		if i < 0 {
			var names []string
			for _, e := range s.heard {
				names = slices.Compact(append(names, e.Name))
			}
			s.Fatalf("%q is missing from, or out of order in, %q", effect.Name, names)
		}
		rest = rest[i+1:]
	}
}

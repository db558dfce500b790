package thief_test

import (
	"go/build"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// field is open ground, with the loot far to the east of the thief.
func field(guards ...levels.Guard) *levels.Level {
	return &levels.Level{
		Name: "field", Width: 120, Height: 40, Tiles: make([]levels.Tile, 120*40), Guards: guards,
		Player: geom.Centre(2, 5), Loot: geom.Centre(117, 5), Exit: geom.Centre(117, 30),
	}
}

// inputsOf plays the rival for some ticks, and calls before ahead of each.
func inputsOf(level *levels.Level, ticks int, before func(*sim.Sim)) (inputs []world.Input) {
	s, rival := must(sim.New(level, sim.Options{Seed: 1})), must(thief.New(thief.Rival, 1, false))
	for range ticks {
		before(s)
		inputs = append(inputs, rival.Input(s))
		must(0, s.Step(inputs[len(inputs)-1]))
	}
	return inputs
}

func firstDifference(a, b []world.Input) int {
	for i := range a {
		if a[i] != b[i] {
			return i
		}
	}
	return -1
}

func TestTheRivalKnowsNothingOfAGuardUntilHeIsOnScreen(t *testing.T) {
	const ticks = 25 * world.Second
	sentry := levels.Guard{Kind: "swordsman", Pos: geom.Centre(60, 5), Facing: geom.West}
	onScreen := 0
	watched := inputsOf(field(sentry), ticks, func(s *sim.Sim) {
		if s.World.ThiefPos().X < sentry.Pos.X-20*geom.Tile {
			onScreen = int(s.World.Tick)
		}
	})
	if parted := firstDifference(watched, inputsOf(field(), ticks, func(*sim.Sim) {})); parted < onScreen+thief.ReactionTime {
		t.Errorf("the sentry came on screen on tick %d, and changed the rival's input on tick %d", onScreen, parted)
	}
}

func TestTheRivalTakesTimeToReact(t *testing.T) {
	level := field(levels.Guard{Kind: "swordsman", Pos: geom.Centre(60, 38), Facing: geom.West})
	undisturbed := inputsOf(level, 200, func(*sim.Sim) {})
	for appears := int64(100); appears < 105; appears++ {
		parted := int64(firstDifference(undisturbed, inputsOf(level, 200, func(s *sim.Sim) {
			if w := s.World; w.Tick == appears {
				w.ResetBody(1, w.ThiefPos().Add(geom.Vec{X: 3 * geom.Tile}), geom.West, 5)
			}
		})))
		if parted < appears+thief.ReactionTime || parted > appears+world.Second {
			t.Errorf("a guard appeared before him on tick %d, and he reacted on tick %d", appears, parted)
		}
	}
}

func TestTheRivalsViewHoldsNoRoutesAndNoGuardsOffScreen(t *testing.T) {
	s := must(sim.New(must(levels.Open("palace")), sim.Options{}))
	view := new(thief.Eyes).Look(s)
	offScreen := func(g brain.Sighting) bool { return !image.Pt(g.Pos().Cell()).In(view.Glance.Screen) }
	if len(view.Map.Guards) > 0 || view.Foresight != nil || view.Patrolled != nil || slices.ContainsFunc(view.Glance.Guards, offScreen) {
		t.Errorf("he is given %d guards' posts, foresight or %+v", len(view.Map.Guards), view.Glance)
	}
}

func TestABrainCanReachNoGuardButThroughItsGlance(t *testing.T) {
	for _, dir := range []string{"brain", "way"} {
		for _, path := range must(build.ImportDir(dir, 0)).Imports {
			if strings.HasSuffix(path, "/guard") || strings.HasSuffix(path, "/sim") {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		if seen[typ] {
			return
		}
		switch seen[typ] = true; typ.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			visit(typ.Elem())
		case reflect.Struct:
			for _, field := range reflect.VisibleFields(typ) {
				if field.IsExported() {
					visit(field.Type)
				}
			}
		default:
		}
	}
	if visit(reflect.TypeFor[brain.View]()); seen[reflect.TypeFor[world.Body]()] || seen[reflect.TypeFor[world.World]()] || !seen[reflect.TypeFor[brain.Sighting]()] {
		t.Error("the bodies can be reached from a view, or the sightings cannot")
	}
}

package way_test

import (
	"image"
	"slices"
	"testing"

	"offguard/ai/random"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestAFieldsAnswersDoNotDependOnTheOrderOfTheQuestions(t *testing.T) {
	const side = 14
	for seed := range uint64(30) {
		dice, chart := random.New(seed, 0), way.Chart{Width: side, Tolls: make([]way.Toll, side*side)}
		for i := range chart.Tolls {
			chart.Tolls[i] = []way.Toll{0, 0, 9, 120, way.Closed}[dice.Below(5)]
		}
		var inOrder, atRandom way.Field
		goal := image.Pt(dice.Below(side), dice.Below(side))
		inOrder.Aim(&chart, goal)
		for tile := range levels.TilesIn(image.Rect(0, 0, side, side)) {
			inOrder.Cost(tile)
		}
		for range 20 {
			atRandom.Aim(&chart, goal)
			from := image.Pt(dice.Below(side), dice.Below(side))
			path := slices.Collect(atRandom.From(from))
			if atRandom.Cost(from) != inOrder.Cost(from) || !slices.Equal(path, slices.Collect(inOrder.From(from))) {
				t.Fatalf("seed %d: the ways from %v differ", seed, from)
			}
			for _, tile := range path {
				if tile != goal && (chart.Toll(tile) == way.Closed || chart.Toll(image.Pt(tile.X, from.Y)) == way.Closed || chart.Toll(image.Pt(from.X, tile.Y)) == way.Closed) {
					t.Fatalf("seed %d: the step from %v to %v enters a wall or cuts its corner", seed, from, tile)
				}
				from = tile
			}
		}
	}
}

// lit is open ground in full light.
type lit struct{}

func (lit) Light(image.Point) int               { return world.FullLight }
func (lit) Footing(geom.Vec) world.Footing      { return world.Plain }
func (lit) Seen(geom.Vec, geom.Vec, int32) bool { return true }
func (lit) Firm(image.Point, int32) bool        { return true }
func (lit) Shut(image.Point) bool               { return false }
func (lit) Shelter(image.Point) bool            { return false }

func TestAPlanWaitsUntilTheGuardLooksAwayAndSneaksInHisEarshot(t *testing.T) {
	const turns = 8 // the beat on which he does
	chart, forecast := way.Chart{Width: 12, Tolls: make([]way.Toll, 12)}, make(way.Forecast, 40)
	guard := way.Watcher{Pos: geom.Centre(6, 2), Reach: 5 * geom.Tile, Facing: geom.North, Spread: 70 * geom.Degree, Keenness: 16}
	for beat := range forecast {
		if beat == turns {
			guard.Facing = geom.South
		}
		guard.Bearing = guard.Facing
		forecast[beat] = []way.Watcher{guard}
	}
	var field way.Field
	field.Aim(&chart, image.Pt(11, 0))
	plan := new(way.Planner).Plan(nil, &way.Problem{From: geom.Centre(0, 0), Field: &field, Ground: lit{}, Forecast: forecast, Caution: 512, Budget: 5000})
	for _, step := range plan {
		if step.Place.Within(guard.Pos, guard.Reach) && step.Until < (turns-1)*way.Beat {
			t.Errorf("he is in view at %v on tick %d", step.Place, step.Until)
		}
		if step.Place.Within(guard.Pos, geom.Tile*5/2) && step.Gait != world.Sneaking {
			t.Errorf("he is %s at %v", step.Gait, step.Place)
		}
	}
	if len(plan) == 0 || plan[len(plan)-1].Place != geom.Centre(11, 0) {
		t.Errorf("the plan does not reach the goal: %v", plan)
	}
}

func TestAPlanHoldsUntilAGuardLooksAtIt(t *testing.T) {
	chart := way.Chart{Width: 12, Tolls: make([]way.Toll, 12)}
	var field way.Field
	field.Aim(&chart, image.Pt(11, 0))
	facing := func(angle geom.Angle) *way.Problem {
		guard := way.Watcher{Pos: geom.Centre(8, 3), Reach: 5 * geom.Tile, Facing: angle, Bearing: angle, Spread: 45 * geom.Degree, Keenness: 16}
		return &way.Problem{From: geom.Centre(0, 0), Field: &field, Ground: lit{}, Forecast: slices.Repeat(way.Forecast{{guard}}, 40), Caution: 512, Budget: 5000}
	}
	var planner way.Planner
	plan := planner.Plan(nil, facing(geom.South))
	if away, at := planner.Holds(plan[1:], 20, facing(geom.South)), planner.Holds(plan[1:], 20, facing(geom.North)); !away || at {
		t.Errorf("it holds with his back turned: %v; and when he faces it: %v", away, at)
	}
}

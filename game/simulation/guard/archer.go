package guard

import (
	"fmt"
	"slices"

	"offguard/ai/goap"
	"offguard/levels/geom"
)

// The distances at which an archer shoots.
const (
	shortestShot = geom.Tile * 5 / 2
	idealRange   = 5 * geom.Tile
	longestShot  = geom.Tile * 13 / 2
)

// What an archer's planner reasons about.
const (
	hasShot goap.State = 1 << iota
	inCover
	atSupply
	hasBolts
	loaded
	drawn
	aimed
	harmed
)

var archerFacts = []string{"a clear shot", "cover", "a supply of bolts", "bolts", "a loaded bow", "a drawn bow", "an aim", "a hit"}

// Skirmish is an archer's planning problem.
type Skirmish struct {
	Start               goap.State
	Pos                 geom.Vec
	Cover, Open, Supply Place
	CoverGeneration     uint32 // of the reservation, when he chose that cover
	TooFar, WithinReach bool
	Avoid               []string // steps that have lately failed
}

// poseSkirmish writes down the archer's problem.
func poseSkirmish(g *Guard) Plan {
	facts, pos := g.Facts(), g.Body().Pos
	target := facts.LastKnown.Value.Pos
	s := &Skirmish{
		Pos: pos, Open: openGround(g, target), Supply: Place{true, supply(g)}, Avoid: g.Plans.stepsToAvoid(),
		TooFar: !hasShotFrom(g, pos) && !g.targetWithin(idealRange), WithinReach: g.targetWithin(3 * geom.Tile),
	}
	s.Cover, s.CoverGeneration = firingCover(g)
	for fact, holds := range map[goap.State]bool{hasShot: hasShotFrom(g, pos), hasBolts: facts.Bolts.Value > 0, loaded: facts.Loaded.Value} {
		if holds {
			s.Start |= fact
		}
	}
	return Plan{Archer: s}
}

func (s *Skirmish) solve() ([]Step, string, error) {
	var actions []goap.Action
	var places []geom.Vec
	offer := func(possible bool, place geom.Vec, a goap.Action) {
		if possible && !slices.Contains(s.Avoid, a.Name) {
			actions, places = append(actions, a), append(places, place)
		}
	}
	needs := func(facts goap.State) goap.Condition { return goap.Condition{True: facts} }
	walk := func(to Place) int { return 1 + int(s.Pos.Dist(to.Pos)/geom.Tile) }
	const moved = hasShot | inCover | atSupply | drawn | aimed

	offer(s.Cover.Known, s.Cover.Pos, goap.Action{Name: stepTakeCover, Sets: hasShot | inCover, Clears: moved &^ (hasShot | inCover), Cost: walk(s.Cover)})
	offer(s.Open.Known, s.Open.Pos, goap.Action{Name: stepKeepRange, Sets: hasShot, Clears: moved &^ hasShot, Cost: walk(s.Open)})
	offer(s.TooFar, s.Pos, goap.Action{Name: stepCloseIn, Sets: hasShot, Clears: moved &^ hasShot, Cost: 3})
	offer(true, s.Supply.Pos, goap.Action{Name: stepGoFetch, Sets: atSupply, Clears: moved &^ atSupply, Cost: walk(s.Supply)})
	offer(true, s.Pos, goap.Action{Name: stepRestock, Needs: needs(atSupply), Sets: hasBolts, Cost: 1})
	// He reloads once he is in position, and not under the thief's nose.
	offer(true, s.Pos, goap.Action{Name: stepReload, Needs: needs(hasBolts | hasShot), Sets: loaded, Cost: 2})
	offer(true, s.Pos, goap.Action{Name: stepDraw, Needs: needs(loaded | hasShot), Sets: drawn, Cost: 1})
	offer(true, s.Pos, goap.Action{Name: stepAim, Needs: needs(drawn), Sets: aimed, Cost: 1})
	// The plain shot comes first, so that it is the one to explain why there is no plan.
	offer(true, s.Pos, goap.Action{Name: stepLoose, Needs: needs(aimed), Sets: harmed, Cost: 8})
	offer(true, s.Pos, goap.Action{Name: stepLoose, Needs: needs(aimed | inCover), Sets: harmed, Cost: 1})
	offer(s.WithinReach, s.Pos, goap.Action{Name: stepKnife, Sets: harmed, Cost: 24})

	chosen, err := goap.Solve(goap.Problem{Facts: archerFacts, Actions: actions, Start: s.Start, Goal: needs(harmed), Budget: planBudget})
	steps, cost := make([]Step, len(chosen)), 0
	for i, a := range chosen {
		steps[i], cost = Step{Name: actions[a].Name, Place: places[a]}, cost+actions[a].Cost
	}
	return steps, fmt.Sprint("cost ", cost), err
}

func hasShotFrom(g *Guard, pos geom.Vec) bool {
	target := g.Facts().LastKnown.Value.Pos
	return pos.Within(target, longestShot) && !pos.Within(target, shortestShot) && g.env.World.Terrain.InSight(pos, target)
}

// firingCover is the nearest cover point with a shot that nobody else has reserved.
func firingCover(g *Guard) (best Place, generation uint32) {
	pos, nearest := g.Body().Pos, 7*geom.Tile
	for i, cover := range g.env.World.Level().Covers {
		if d := pos.Dist(cover); d < nearest && coverIsFree(g, i) && hasShotFrom(g, cover) {
			best, generation, nearest = Place{true, cover}, g.env.Agents.Ledger.Slot(g.env.Shared.Covers[i]).Generation, d
		}
	}
	return best, generation
}

// openGround is the nearest place with a shot from a comfortable distance, on his own
// side of the target. Failing that, it is where he stands, if he has a shot from there.
func openGround(g *Guard, target geom.Vec) Place {
	pos := g.Body().Pos
	for tile := range g.env.World.Paths.Around(pos, 6*geom.Tile) {
		if !tile.Within(target, idealRange-geom.Tile/2) && tile.Sub(target).Dot(pos.Sub(target)) > 0 && hasShotFrom(g, tile) {
			return Place{true, tile}
		}
	}
	return Place{hasShotFrom(g, pos), pos}
}

// supply is where he can get more bolts: the nearest weapon rack, or else his post.
func supply(g *Guard) geom.Vec {
	pos, best := g.Body().Pos, g.post.Pos
	for _, prop := range g.env.World.Level().Props {
		if rack := geom.Centre(prop.Tiles.Min.X, prop.Tiles.Min.Y); prop.Kind == "rack" && pos.Dist(rack) < pos.Dist(best) {
			best = rack
		}
	}
	return best
}

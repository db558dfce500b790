package sim_test

import (
	"image"
	"slices"
	"testing"

	"offguard/game/geom"
	"offguard/game/guard"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

// beat is the ticks allowed for sneaking from one tile to the next.
const beat = 36

// forecast is where the guards will look during the next beat, if the thief keeps out of their way.
type forecast struct{ *sim.Sim }

func newForecast(s *sim.Sim) forecast {
	f := forecast{must(sim.New(s.World.Level(), sim.Options{}))}
	if err := f.Restore(must(s.Snapshot())); err != nil {
		panic(err)
	}
	f.World.Thief.Outcome = world.Won // nobody sees him now
	return f
}

// nextBeat returns the tiles that are watched or walked on.
func (f forecast) nextBeat() map[image.Point]bool {
	unsafe := map[image.Point]bool{}
	for tick := range beat {
		if err := f.Step(world.Input{}); err != nil {
			panic(err)
		}
		for _, g := range f.Guards {
			cone := g.Cone()
			side, home := 2*int(cone.Reach/geom.Tile)+1, image.Pt(cone.Origin.Cell())
			for i := 0; i < side*side && tick%12 == 11; i++ {
				tile := home.Add(image.Pt(i%side-side/2, i/side-side/2))
				if p := geom.Centre(tile.X, tile.Y); p.Within(cone.Origin, 3*geom.Tile/2) || f.World.Covers(cone, p) {
					unsafe[tile] = true
				}
			}
		}
	}
	return unsafe
}

// unseenWay searches space and time for a way to the thief's goal, and gives a tile for each beat.
func unseenWay(s *sim.Sim) []image.Point {
	level, f := s.World.Level(), newForecast(s)
	start, goal := image.Pt(s.World.Bodies[world.ThiefBody].Pos.Cell()), image.Pt(s.World.Goal().Cell())
	var cameFrom []map[image.Point]image.Point
	for reached := []image.Point{start}; len(reached) > 0 && len(cameFrom) < 400; {
		unsafe, from := f.nextBeat(), map[image.Point]image.Point{}
		var next []image.Point
		for _, step := range []image.Point{{}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			for _, tile := range reached {
				to := tile.Add(step)
				if _, known := from[to]; !known && !unsafe[tile] && !unsafe[to] && !level.At(to.X, to.Y).Solid {
					from[to], next = tile, append(next, to)
				}
			}
		}
		cameFrom, reached = append(cameFrom, from), next
		if _, arrived := from[goal]; arrived {
			way := []image.Point{goal}
			for _, from := range slices.Backward(cameFrom[1:]) {
				way = append(way, from[way[len(way)-1]])
			}
			slices.Reverse(way)
			return way
		}
	}
	return nil
}

func winsUnspotted(t *testing.T, s *sim.Sim) bool {
	const trusted = 12 // beats, after which a door or a scent may have changed the forecast
	w := s.World
	spotted := func(g *guard.Guard) bool { return g.Senses.Spotting.Happened }
	for w.ThiefAbout() && w.Tick < 300*world.Second && !slices.ContainsFunc(s.Guards, spotted) {
		way := unseenWay(s)
		if way == nil {
			way = []image.Point{image.Pt(w.Bodies[world.ThiefBody].Pos.Cell())} // crouch, and hope
		}
		for _, tile := range way[:min(trusted, len(way))] {
			for range beat {
				input := world.Input{Sneak: true, Move: geom.Centre(tile.X, tile.Y).Sub(w.Bodies[world.ThiefBody].Pos)}
				if input.Move.Within(geom.Vec{}, geom.Tile/16) {
					input.Move = geom.Vec{}
				}
				if err := s.Step(input); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	return w.Thief.Outcome == world.Won && !slices.ContainsFunc(s.Guards, spotted)
}

// The way is searched for afresh, so tuning breaks this only by leaving none.
func TestEveryShippedLevelCanBeWonBySneakingAlone(t *testing.T) {
	for _, name := range levels.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(20) {
				s := must(sim.New(must(levels.Open(name)), sim.Options{Seed: seed + 1}))
				won := winsUnspotted(t, s)
				t.Logf("seed %d: won unspotted is %t after %d seconds", seed+1, won, s.World.Tick/world.Second)
				if won {
					return
				}
			}
			t.Error("no seed had a way")
		})
	}
}

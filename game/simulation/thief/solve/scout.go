package solve

import (
	"slices"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

const (
	foresight   = 36 * way.Beat // ticks
	sampleEvery = way.Beat / 3
)

// scout is a copy of a run with no thief in it, which stays some seconds ahead. It tells
// the future for as long as the real thief disturbs nobody.
type scout struct {
	run     *sim.Sim
	samples []sample // from about the present on
	future  [][]brain.Sighting
}

type sample struct {
	tick   int64
	guards []brain.Sighting // by ID, from 1
}

// absent takes the thief out of a run: he can be neither sensed nor bumped into.
func absent(run *sim.Sim) {
	run.World.Invisible, run.World.Bodies[world.ThiefBody].Health = true, 0
}

// start sends the scout ahead in a copy that is its own.
func (sc *scout) start(copied *sim.Sim) {
	absent(copied)
	sc.run, sc.samples = copied, sc.samples[:0]
	sc.note()
}

func (sc *scout) note() {
	guards := make([]brain.Sighting, len(sc.run.Guards))
	for i, g := range sc.run.Guards {
		guards[i] = thief.Sight(sc.run, g.BodyID)
	}
	sc.samples = append(sc.samples, sample{sc.run.World.Tick, guards})
}

func (sc *scout) behind(actual *sim.Sim) bool { return sc.run.World.Tick < actual.World.Tick+foresight }

// step goes one tick further. Guards near the thief think more often, so his absent body keeps up with him.
func (sc *scout) step(actual *sim.Sim) {
	sc.run.World.Bodies[world.ThiefBody].Pos = actual.World.ThiefPos()
	_ = sc.run.Step(world.Input{}) // a fault in a tree counts only if it happens in the real run
	if sc.run.World.Tick%sampleEvery == 0 {
		sc.note()
	}
}

// holds forgets the past, and reports whether the guards near the thief are where they were foreseen to be.
func (sc *scout) holds(actual *sim.Sim) bool {
	const concern, astray, askew = 14 * geom.Tile, geom.Tile / 2, 30 * geom.Degree
	now := actual.World.Tick
	past := slices.IndexFunc(sc.samples, func(s sample) bool { return s.tick >= now })
	if sc.samples = sc.samples[max(0, past):]; sc.samples[0].tick != now {
		return past >= 0
	}
	for id := range actual.World.Near(actual.World.ThiefPos(), concern) {
		if id == world.ThiefBody {
			continue
		}
		is, foreseen := thief.Sight(actual, id), &sc.samples[0].guards[id-1]
		if !is.Pos().Within(foreseen.Pos(), astray) || is.Cone.Facing.Gap(foreseen.Cone.Facing) > askew || is.Temper != foreseen.Temper || is.Fallen != foreseen.Fallen {
			return false
		}
	}
	return true
}

// foresee lists, for each beat from now on, the guards who could then be near the thief.
func (sc *scout) foresee(actual *sim.Sim) [][]brain.Sighting {
	const beats = foresight/way.Beat + 1
	sc.future = slices.Grow(sc.future[:0], beats)[:beats]
	next, me := 0, actual.World.ThiefPos()
	for beat := range sc.future {
		for next+1 < len(sc.samples) && sc.samples[next].tick < actual.World.Tick+int64(beat)*way.Beat-sampleEvery/2 {
			next++
		}
		sc.future[beat] = sc.future[beat][:0]
		for _, g := range sc.samples[next].guards {
			if g.Pos().Within(me, g.Cone.Reach+min(20*geom.Tile, 8*geom.Tile+geom.Length(beat)*way.Beat*world.WalkSpeed)) {
				if actual.Guard(g.ID).Senses.Suspicion > 0 { // he will not calm down while he goes on seeing the thief
					g.Suspicion = thief.Sight(actual, g.ID).Suspicion
				}
				sc.future[beat] = append(sc.future[beat], g)
			}
		}
	}
	return sc.future
}

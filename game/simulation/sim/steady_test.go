package sim_test

import (
	"fmt"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// gait is what an onlooker has seen of one guard lately.
type gait struct {
	pos, step geom.Vec // as of his last visible move
	facing    geom.Angle
	turn      int16
	// The ticks of his last few about-turns, of feet and of head, oldest first.
	stumbles, twitches [5]int64
	anchor             geom.Vec
	pushing            int // ticks for which he has meant to move, and stayed near anchor
	merged             int // ticks for which he has been inside another guard
}

// flurry notes a reversal, and reports whether it is one too many for a second.
func flurry(ticks *[5]int64, now int64) bool {
	oldest := ticks[0]
	copy(ticks[:], ticks[1:])
	ticks[len(ticks)-1] = now
	return oldest != 0 && now-oldest < world.Second
}

// watch returns what is wrong with how a guard has moved on this tick, or "".
func (g *gait) watch(w *world.World, id world.BodyID) (fault string) {
	const visible = geom.Tile / 16 // a pixel
	body := &w.Bodies[id]
	jostled := !body.Knock.IsZero() || body.Pos.Within(w.Bodies[world.ThiefBody].Pos, geom.Tile) // the thief's doing
	step, turn := body.Pos.Sub(g.pos), int16(body.Facing-g.facing)
	if !step.Within(geom.Vec{}, visible) {
		if !jostled && step.Dot(g.step) < 0 && flurry(&g.stumbles, w.Tick) {
			fault = "jitters"
		}
		g.pos, g.step = body.Pos, step
	}
	if body.Facing.Gap(g.facing) > 8*geom.Degree {
		if !jostled && int(turn)*int(g.turn) < 0 && flurry(&g.twitches, w.Tick) {
			fault = "twitches"
		}
		g.facing, g.turn = body.Facing, turn
	}

	battering := w.Terrain.CrossesBar(body.Pos, body.Pos.Add(body.Velocity.Resize(2*geom.Tile)))
	if g.pushing++; body.Velocity.IsZero() || battering || jostled || !body.Pos.Within(g.anchor, geom.Tile/2) {
		g.anchor, g.pushing = body.Pos, 0
	} else if g.pushing > 2*world.Second {
		fault = "is stuck"
	}
	for other := world.ThiefBody + 1; other < id; other++ {
		if body.Alive() && w.Bodies[other].Alive() && body.Pos.Within(w.Bodies[other].Pos, world.BodyRadius) {
			if g.merged++; g.merged > 3 { // a man who is woken gets a moment to step clear
				fault = "is walking through " + other.String()
			}
			return fault
		}
	}
	g.merged = 0
	return fault
}

func TestNoGuardSticksJittersOrWalksThroughAnotherOnAnyMission(t *testing.T) {
	for _, mission := range levels.Missions() {
		name := mission.Name
		for seed := range *seeds {
			t.Run(fmt.Sprint(name, " seed ", seed), func(t *testing.T) {
				t.Parallel()
				s, player := must(sim.New(must(levels.Open(name)), sim.Options{Seed: seed, Trace: true})), bot.New(seed)
				gaits := make([]gait, len(s.Guards))
				for range 18000 {
					if err := s.Step(player.Input(s)); err != nil {
						t.Fatal(err)
					}
					for i, g := range s.Guards {
						if fault := gaits[i].watch(s.World, g.BodyID); fault != "" {
							t.Fatalf("tick %d: %s %s at %v in %s", s.World.Tick, g.Name(), fault, g.Body().Pos, g.Activity())
						}
					}
					for _, e := range s.Events() {
						if e.Kind == trace.Done && e.Reason == guard.Blocked {
							t.Fatalf("tick %d: %s gave up on %s", e.Tick, e.Agent, e.Action)
						}
					}
				}
			})
		}
	}
}

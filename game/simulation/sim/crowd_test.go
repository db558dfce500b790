package sim_test

import (
	"errors"
	"slices"
	"testing"

	"offguard/ai/action"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func town(guards int, options sim.Options) *sim.Sim {
	return must(sim.New(must(levels.Crowd(guards, options.Seed)), options))
}

func idle(t *testing.T, s *sim.Sim, ticks int) {
	t.Helper()
	for range ticks {
		if err := s.Step(world.Input{}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheCrowdGrowsAtOneDensity(t *testing.T) {
	for _, guards := range []int{0, 1, 7, 500, 4001} {
		level := must(levels.Crowd(guards, 2))
		room := level.Width * level.Height / max(1, guards)
		if len(level.Guards) != guards || guards >= 500 && (room < 32 || room > 34) {
			t.Errorf("%d guards were asked for; it has %d, with %d tiles each", guards, len(level.Guards), room)
		}
	}
	if _, err := levels.Crowd(levels.MaxCrowd+1, 1); err == nil {
		t.Error("a crowd past the limit was made")
	}
}

func TestATenthOfTheCrowdIsAlertAndEveryKindJoinsIn(t *testing.T) {
	const guards, ticks = 600, 1800
	s, player := town(guards, sim.Options{Seed: 4, Trace: true}), bot.New(4)
	alert, modes := 0, map[string]map[guard.Mode]bool{"swordsman": {}, "archer": {}, "captain": {}, "hound": {}}
	for range ticks / 30 {
		play(t, s, player, 30, nil)
		alert += 30 * s.Alert()
		for _, g := range s.Guards {
			modes[g.Kind().Name][g.Mode()] = true
		}
	}
	if alert/ticks < guards/10 {
		t.Errorf("a mean of %d were alert", alert/ticks)
	}
	for kind, seen := range modes {
		if !seen[guard.Patrol] || !seen[guard.Investigate] || !seen[guard.Search] {
			t.Errorf("a %s was only in %v", kind, seen)
		}
	}
}

func TestAnyNumberOfWorkersGivesOneHashWithinTheBudget(t *testing.T) {
	const guards = 4000
	var hashes []string
	for _, workers := range []int{0, 1, 2, 7} {
		s, busiest := town(guards, sim.Options{Seed: 1, Workers: workers}), 0
		idle(t, s, 2)
		for i := 0; i < guards; i += 8 { // an alarm in every district at once
			at := s.Guards[i].Body().Pos
			s.World.Noises.Make(world.Cry, at, 16*geom.Tile, world.Word{Speaker: world.Townsman, Place: at, Seen: 2})
		}
		for range 90 {
			idle(t, s, 1)
			busiest = max(busiest, s.Work.Queries)
		}
		if hashes = append(hashes, must(s.Hash())); busiest != 16+guards/64 {
			t.Errorf("the busiest tick answered %d queries", busiest)
		}
		if slices.ContainsFunc(s.Guards, func(g *guard.Guard) bool { return g.Motion.Query.Pending() && g.Motion.Query.Due < 40 }) {
			t.Error("a query is never answered")
		}
	}
	if len(slices.Compact(hashes)) != 1 {
		t.Errorf("the hashes are %v", hashes)
	}
}

func TestAFarCalmGuardThinksSeldomButWakesOnTheSameTick(t *testing.T) {
	for name, disturb := range map[string]func(*sim.Sim, *guard.Guard) bool{
		"a blow": func(s *sim.Sim, g *guard.Guard) bool {
			return s.Step(world.Input{}, sim.Meddle{Kind: sim.Hurt, Guard: g.BodyID}) == nil && g.Facts().Struck.Value
		},
		"a noise": func(s *sim.Sim, g *guard.Guard) bool {
			s.World.Noises.Make(world.Clatter, g.Body().Pos, geom.Tile, world.Word{})
			return s.Step(world.Input{}) == nil && g.Facts().Lead.Value.Known
		},
	} {
		s := town(1000, sim.Options{Seed: 1})
		idle(t, s, 40)
		near := s.Guards[slices.IndexFunc(s.Guards, func(g *guard.Guard) bool {
			return g.Body().Pos.Within(s.World.Level().Player, 20*geom.Tile)
		})]
		far := s.Guards[slices.IndexFunc(s.Guards, func(g *guard.Guard) bool { return g.Interval() == 16 && (41+g.BodyID)%16 != 0 })]
		if near.Board.Snapshot != 40 || far.Board.Snapshot > 4 || s.Work.Rounds > 400 {
			t.Errorf("in 40 ticks a near guard had %d rounds and a far one %d", near.Board.Snapshot, far.Board.Snapshot)
		}
		if !disturb(s, far) {
			t.Errorf("%s did not wake him", name)
		}
	}
	s := town(1000, sim.Options{Seed: 1, Tireless: true})
	if idle(t, s, 20); s.Work.Rounds != 1000 {
		t.Errorf("only %d tireless guards thought", s.Work.Rounds)
	}
}

// A tick is steady when no guard changes mode or plan, which makes a tree instance.
func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, mission := range levels.Missions() {
		s := must(sim.New(must(levels.Open(mission.Name)), sim.Options{}))
		idle(t, s, 10*60*world.Second) // buffers reach their size
		if count := testing.AllocsPerRun(5, func() { idle(t, s, 10*world.Second) }); count != 0 {
			t.Errorf("%s: %v allocations in ten seconds", mission.Name, count)
		}
	}
}

func TestCoastingChangesNothing(t *testing.T) {
	for seed := range *seeds / 3 {
		options := sim.Options{Seed: seed, Trace: true}
		coasting, thorough, player := town(300, options), town(300, options), bot.New(seed)
		thorough.Agents().Config().Coast = nil
		config, coasted := coasting.Agents().Config(), 0
		coast := config.Coast
		config.Coast = func(id action.AgentID) bool {
			coasted++
			return coast(id)
		}
		for tick := range 1500 {
			input := player.Input(coasting)
			if err := errors.Join(coasting.Step(input), thorough.Step(input)); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(coasting.Events(), thorough.Events()) || coasting.Pulse() != thorough.Pulse() {
				t.Fatalf("seed %d: they part on tick %d", seed, tick+1)
			}
		}
		if must(coasting.Hash()) != must(thorough.Hash()) || coasted < 300*1500/10 {
			t.Errorf("seed %d: the hashes differ, or guards coasted only %d times", seed, coasted)
		}
	}
}

func TestSleepingChangesNoDecision(t *testing.T) {
	for seed := range *seeds {
		const ticks = 1500
		options, level := sim.Options{Seed: seed, Trace: true, Chaos: seed%3 == 2, Difficulty: world.Difficulty(seed / 2 % 3)}, must(levels.Crowd(160, seed))
		if missions := levels.Missions(); seed%2 == 1 {
			level = must(sim.OpenWith(missions[seed/2%uint64(len(missions))].Name, 12, seed))
		}
		sleepy, wakeful, player := must(sim.New(level, options)), must(sim.New(level, options)), bot.New(seed)
		options.Trace = false // so that no sleeper's round is rehearsed
		unwatched, slept := must(sim.New(level, options)), 0
		wakeful.Agents().Config().Sleeper, sleepy.Agents().Unobserved = nil, false
		for tick := range ticks {
			input := player.Input(sleepy)
			if err := errors.Join(sleepy.Step(input), wakeful.Step(input), unwatched.Step(input)); err != nil {
				t.Fatal(err)
			}
			got, want := sleepy.Events(), wakeful.Events()
			for i := range max(len(got), len(want)) {
				if i == min(len(got), len(want)) || got[i] != want[i] {
					t.Fatalf("seed %d, tick %d: asleep, %+v; awake, %+v", seed, tick+1, got[i:min(len(got), i+1)], want[i:min(len(want), i+1)])
				}
			}
			if sleepy.Pulse() != wakeful.Pulse() || unwatched.Pulse() != wakeful.Pulse() {
				t.Fatalf("seed %d: they part on tick %d", seed, tick+1)
			}
			alert := 0
			for _, g := range sleepy.Guards {
				if g.Asleep() {
					slept++
				}
				if g.Mind.Mode.Active && g.Mode() != guard.Patrol {
					alert++
				}
			}
			if alert != sleepy.Alert() {
				t.Fatalf("seed %d, tick %d: %d are alert, and %d were counted", seed, tick+1, alert, sleepy.Alert())
			}
		}
		if must(sleepy.Hash()) != must(unwatched.Hash()) || slept < ticks*len(level.Guards)/4 {
			t.Errorf("seed %d: the trace changes the hash, or guards slept for only %d ticks", seed, slept)
		}
	}
}

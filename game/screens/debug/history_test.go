package debug_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/inspect/history"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func start(t *testing.T, level *levels.Level, chaos bool) *sim.Sim {
	t.Helper()
	s, err := sim.New(level, sim.Options{Trace: true, Chaos: chaos})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func step(t *testing.T, s *sim.Sim, h *history.History, input world.Input) {
	t.Helper()
	if err := s.Step(input); err != nil {
		t.Fatal(err)
	}
	h.Add(s.Events())
}

func TestAnInterruptIsFollowedFromItsCauseToTheNewOwner(t *testing.T) {
	s := start(t, &levels.Level{
		Width: 30, Height: 3, Tiles: make([]levels.Tile, 90), Player: geom.Centre(1, 1), Loot: geom.Centre(29, 1),
		Guards: []levels.Guard{{Kind: "swordsman", Pos: geom.Centre(12, 1), Facing: geom.West, Route: []geom.Vec{geom.Centre(2, 1), geom.Centre(12, 1)}}},
	}, false)
	var h history.History
	var path []string
	var walk uint64
	g := s.Guards[0]
	agent := h.Of(g.Name())
	suspicious := func(i *history.Interrupt) bool { return i.Cause == "Suspicious became true" }
	for !slices.ContainsFunc(agent.Interrupts, suspicious) {
		if s.World.Tick > 20*world.Second {
			t.Fatal("he never noticed the thief")
		}
		if mover := g.Owner(guard.Mover); mover != nil && g.Mind.Tree.Tree() != nil {
			walk, path = uint64(mover.Instance), nil
			for id := range g.Mind.Tree.Active() {
				path = append(path, g.Mind.Tree.Tree().Nodes()[id].Name)
			}
		}
		step(t, s, &h, world.Input{})
	}
	got := agent.Interrupts[0]
	slices.Reverse(path)
	if want := path[:len(path)-1]; !slices.Equal(got.Aborts, want) || got.Tick != s.World.Tick {
		t.Errorf("on tick %d it aborted %v, want %v", got.Tick, got.Aborts, want)
	}
	if !slices.Equal(got.Cancels, []history.Cancel{{Instance: walk}}) || got.Released != nil || got.NewOwner != "" {
		t.Errorf("while he is still halting: %+v", got)
	}
	for range 12 {
		step(t, s, &h, world.Input{})
	}
	cancel, wait := got.Cancels[0], agent.Waits["mover"]
	if !cancel.Complete || cancel.Took == 0 || !slices.Equal(got.Released, []string{"mover"}) || got.NewOwner != g.Owner(guard.Mover).Owner() {
		t.Errorf("once he has halted: %+v", got)
	}
	if wait.Action != "Stare" || wait.Ticks < cancel.Took || wait.Until != got.Tick+wait.Ticks {
		t.Errorf("the wait was %+v, for the cancel %+v", wait, cancel)
	}
}

func TestEveryListedCancelCompletesEvenUnderChaos(t *testing.T) {
	level, err := levels.Open(levels.First)
	if err != nil {
		t.Fatal(err)
	}
	s, player, faulted := start(t, level, true), bot.New(1), false
	var h history.History
	for range 20000 {
		step(t, s, &h, player.Input(s))
		for _, g := range s.Guards {
			for _, i := range h.Of(g.Name()).Interrupts {
				if i.Cause == "" || len(i.Aborts) == 0 || strings.Contains(strings.Join(i.Released, ""), "/") {
					t.Fatalf("%s: %+v", g.Name(), i)
				}
				for _, cancel := range i.Cancels {
					stopping := false
					for _, e := range g.Commands() {
						stopping = stopping || uint64(e.Instance) == cancel.Instance && e.Phase.Stopping()
					}
					if faulted = faulted || cancel.Faulted; cancel.Complete == stopping {
						t.Fatalf("%s on tick %d: the ledger disagrees with %+v", g.Name(), s.World.Tick, i)
					}
				}
			}
		}
	}
	if !faulted {
		t.Error("no stuck cancel was listed")
	}
}

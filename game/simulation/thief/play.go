package thief

import (
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// Patience is the usual limit of a run, in ticks: twenty minutes.
const Patience = 20 * 60 * world.Second

// Result is how a run went.
type Result struct {
	Outcome world.Outcome // Playing if time ran out
	world.Rating
	Spotted int // times that a guard became sure of him
}

// Play has a named player play a level until he wins or loses, or for limit ticks. watch, which may be nil, is
// called after each tick with its input. Any number of goroutines may play at once. An error may be a fault in a guard's tree.
func Play(level *levels.Level, options sim.Options, name string, limit int64, watch func(*sim.Sim, world.Input)) (Result, error) {
	player, err := New(name, options.Seed, false)
	if err != nil {
		return Result{}, err
	}
	s, err := sim.New(level, options)
	if err != nil {
		return Result{}, err
	}
	w := s.World
	for err == nil && w.ThiefAbout() && w.Tick < limit {
		input := player.Input(s)
		if err = s.Step(input); watch != nil {
			watch(s, input)
		}
	}
	return Result{w.Thief.Outcome, w.Rating(), w.Thief.Record.Spotted}, err
}

package main

import (
	"encoding/json"
	"log"
	"os"
	"runtime"
	"time"

	"offguard/game/keeping/session"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// This file and the clocks are also compiled against the released game, so they use only what it has too.

// setting is a level with so many guards, which the bot plays.
type setting struct {
	Level    string
	Guards   int
	Seed     uint64
	Recorded bool // it is traced, and keeps its rewind and its replay, as in the window
	Fight    bool // the thief cannot fall, so the guards never stop
	WarmUp   int  // ticks
	Lap      int  // likewise
}

// lapResult is per guard, and per tick where that applies.
type lapResult struct {
	Processor, Wall                   float64 // ns
	Alert, Moving, Thinking, Fighting float64
	Heap, LevelHeap                   float64 // bytes, after the warm-up
	Pulse                             byte
}

// runLaps reads a setting from standard input, and then runs a lap for each value that follows.
func runLaps() {
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	var s setting
	check(requests.Decode(&s))
	empty := memory().HeapAlloc
	level := must(sim.OpenWith(s.Level, s.Guards, s.Seed))
	levelHeap, options := memory().HeapAlloc-empty, sim.Options{Seed: s.Seed}
	var run *sim.Sim
	var step func() error
	if s.Recorded {
		sitting := must(session.New(level, options, true))
		run, step = sitting.Sim, func() error { return sitting.Step(world.Input{}) }
	} else {
		player := bot.New(s.Seed)
		run = must(sim.New(level, options))
		step = func() error { return run.Step(player.Input(run)) }
	}
	run.World.Invulnerable = s.Fight
	for range s.WarmUp {
		check(step())
	}
	guards := float64(s.Guards)
	result := lapResult{Heap: float64(memory().HeapAlloc-empty) / guards, LevelHeap: float64(levelHeap) / guards}
	// The processor's time runs on between laps, so that work which a lap leaves to another goroutine is counted.
	for used := processorTime(); replies.Encode(result) == nil && requests.Decode(new(any)) == nil; {
		start, rounds, guardTicks := time.Now(), 0, guards*float64(s.Lap)
		for range s.Lap {
			check(step())
			rounds += run.Work.Rounds
		}
		result.Wall, result.Processor = float64(time.Since(start))/guardTicks, float64(processorTime()-used)/guardTicks
		result.Thinking, result.Alert, result.Moving, result.Fighting = float64(rounds)/guardTicks, float64(run.Alert())/guards, 0, 0
		for _, g := range run.Guards {
			if !g.Body().Velocity.IsZero() {
				result.Moving += 1 / guards
			}
			if g.Mode().String() == "engage" && g.Body().Alive() {
				result.Fighting += 1 / guards
			}
		}
		result.Pulse, used = run.Pulse(), processorTime()
	}
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"offguard/ai/random"
	"offguard/game/keeping/library"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// A lap is as long as from one stored state to the next, which is six checkpoints, and nine make over a minute.
const ticksInAKeptLap, keptLaps = 6 * 72, 9

// kept is a crowd that the bot plays and the library keeps on disk, as in the window.
type kept struct {
	library *library.Library
	run     *library.Run
}

func openLibrary() *library.Library { return library.Open(store.Open, func(string) {}, func() {}) }

// firstMeddle makes the bot's run one that the library keeps.
var firstMeddle = sim.Meddle{Kind: sim.Invulnerable, Value: "false"}

func startCrowd(guards int, seed uint64) *session.Session {
	return must(session.New(must(levels.Crowd(guards, seed)), sim.Options{Seed: seed, Workers: 1}, true))
}

func (k kept) frame() {
	check(k.run.Session.Step(world.Input{}))
	k.library.Update()
}

// timed returns the processor time of some work, in ms, with that of collecting its garbage as it goes.
func timed(work func()) float64 {
	start := processorTime()
	work()
	return milliseconds(processorTime() - start)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// each appends the time on this thread of each of some frames, in ms, and returns the whole process's for them all.
func each(times *[]float64, count int, frame func()) float64 {
	return timed(func() {
		for range count {
			start := threadTime()
			frame()
			*times = append(*times, milliseconds(threadTime()-start))
		}
	})
}

func reportKeeping(guards int, seed uint64) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home := must(os.MkdirTemp("", "offguard"))
	defer os.RemoveAll(home)
	check(os.Setenv("OFFGUARD_HOME", home))

	k, s := kept{library: openLibrary()}, startCrowd(guards, seed)
	k.run = k.library.Follow(s, library.PlaceOf(s))
	check(s.Meddle(firstMeddle))
	bare, player := must(sim.New(s.Level(), sim.Options{Seed: seed, Workers: 1})), bot.New(seed)
	check(bare.Step(player.Input(bare), firstMeddle))
	tick := func() { check(bare.Step(player.Input(bare))) }
	for range crowdWarmUp {
		k.frame()
		tick()
	}
	var frames, ticks, costs []float64
	for range keptLaps {
		with := each(&frames, ticksInAKeptLap, k.frame) + timed(func() { check(k.library.Flush()) })
		without := each(&ticks, ticksInAKeptLap, tick)
		costs = append(costs, (with-without)*1e6/float64(ticksInAKeptLap*guards))
	}
	if must(bare.Hash()) != must(s.Sim.Hash()) {
		check(fmt.Errorf("the run that was kept has parted from the bare one"))
	}
	frame := quantile(frames, 0.5)
	fmt.Printf("\nKeeping %d guards, for %d s of play. A frame here is a tick and its keeping, without the drawing.\n\n", guards, len(frames)/world.Second)
	for _, row := range []struct {
		name  string
		times []float64
	}{{"A frame, saving and keeping rewind (goal 2x)", frames}, {"A bare tick of the same run", ticks}} {
		median := quantile(row.times, 0.5)
		fmt.Printf("%-48s median %.2f ms, slowest in 100 %.2fx, worst %.2fx\n", row.name, median, quantile(row.times, 0.99)/median, slices.Max(row.times)/median)
	}
	fmt.Printf("%-48s %.0f ns (%.0f-%.0f) for each guard and tick, on any core\n", "Keeping and tracing, over the bare tick",
		quantile(costs, 0.5), quantile(costs, 0.25), quantile(costs, 0.75))
	reportSeeks(s, frame, seed)
	reportResuming(k, guards, seed)
}

func reportSeeks(s *session.Session, frame float64, seed uint64) {
	_, last := s.Span()
	var seeks []float64
	dice := random.New(seed, 1)
	for i := range 10 {
		// Every other one is to the tick of a checkpoint, which is played from the one before.
		to := last - int64(dice.Below(60*world.Second))
		to -= to % save.SnapshotInterval(s.Sim) * int64(1-i%2)
		each(&seeks, 1, func() { check(s.GoTo(to)) })
	}
	check(s.GoTo(last))
	fmt.Printf("%-48s median %.0fx a frame, worst %.0fx, with %d MB of live heap (goal 120x, 512 MB)\n", "A seek within the last minute",
		quantile(seeks, 0.5)/frame, slices.Max(seeks)/frame, memory().HeapAlloc/1e6)
}

func reportResuming(k kept, guards int, seed uint64) {
	resume := func(l *library.Library) *session.Session {
		return must(l.Resume(l.Unfinished(library.Anywhere))).Session
	}
	// Ending without leaving the run is a crash. The worst moment is just before inputs are stored, while the newest state has yet to be.
	const half = world.Second / 2
	s := k.run.Session
	for tick := &s.Sim.World.Tick; *tick%ticksInAKeptLap/half != 3 || *tick%half != half-1; {
		k.frame()
	}
	check(k.library.Flush())
	var recovered *session.Session
	recovery := timed(func() { recovered = resume(k.library) })
	lost := float64(s.Sim.World.Tick-recovered.Sim.World.Tick) / world.Second

	k.run.Leave()
	check(k.library.Flush())
	level := s.Level().TMX()
	var fresh, parsed, resumed lane
	for range 7 {
		for _, entrant := range []struct {
			*lane
			open func()
		}{
			{&fresh, func() { startCrowd(guards, seed) }},
			{&parsed, func() { must(session.New(must(levels.Parse("crowd", level)), sim.Options{Seed: seed}, true)) }},
			{&resumed, func() { resume(k.library) }},
		} {
			runtime.GC()
			entrant.times = append(entrant.times, timed(entrant.open))
		}
	}
	check(k.library.Close())
	fmt.Printf("%-48s %.0f ms, %s starting afresh (goal 2x), and %s opening its map\n", "Resuming its save", resumed.median(), ratio(&resumed, &fresh), ratio(&resumed, &parsed))
	fmt.Printf("%-48s %.2f s of play lost (goal 1 s); resuming takes %.1fx starting afresh\n", "A crash, at the worst moment", lost, recovery/fresh.median())
}

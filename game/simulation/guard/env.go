package guard

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
)

// Env is what all the guards of one world share. Its exported fields hold state.
type Env struct {
	World  *world.World
	Ledger *action.Ledger[Order]
	Shared Shared

	log      *trace.Log
	trees    *Trees
	seed     uint64
	guards   []*Guard
	amissNow amiss
	desk     desk
	fetched  int // keeps the compiler from dropping the reads of [Env.fetch]
	runner   bt.Runner[*Guard]
}

// Shared is the guards' state that belongs to none of them. It is plain data.
type Shared struct {
	Chaos     *Chaos              // nil unless faults are being injected
	Covers    []action.ResourceID // one for each of the level's cover points
	Turns     Turns
	Hunts     []Hunt
	Intervals []uint8 // by guard; see [Guard.Interval]
	Tireless  bool    // every guard thinks on every tick
	Tuning    Tuning
	TreeEdits map[string]string // the texts that have replaced tree files, by name
}

// NewEnv returns an Env with no guards.
func NewEnv(w *world.World, trees *Trees, seed uint64, log *trace.Log) *Env {
	env := &Env{World: w, Ledger: action.NewLedger[Order](cancelTimeout, log), log: log, trees: trees.For(w.Level()), seed: seed}
	env.Shared = Shared{Tuning: DefaultTuning, TreeEdits: map[string]string{}}
	env.runner.Trace = log
	for i := range w.Level().Covers {
		env.Shared.Covers = append(env.Shared.Covers, env.Ledger.AddResource(fmt.Sprint("cover", i+1)))
	}
	for i := range env.Shared.Turns.Slots {
		env.Shared.Turns.Slots[i] = env.Ledger.AddResource(fmt.Sprint("turn", i+1))
	}
	return env
}

// Guards lists the guards in ID order, the fallen and the deleted included.
func (env *Env) Guards() []*Guard { return env.guards }

// A Change is meddling that has been checked. It takes the log's cause as its own. An error is a fault in a tree.
type Change func() error

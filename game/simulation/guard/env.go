package guard

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Env is what all the guards of one world share. Give it guards with [Env.Populate] or [Env.Restore].
type Env struct {
	World  *world.World
	Agents *agent.Runtime[*Guard, Order]
	Shared Shared

	settings Settings
	parrying []world.BodyID // at least those who are
	alert    alertness
	amiss    disturbances
	scenes   scenes
	leeway   leeway // of the round that is under way
	fadesAt  int64  // likewise: when the first of his memories fades
	long     longSearches
	courses  []course // by agent
	walks    []walk   // likewise
}

// Settings are what an [Env] is given, and does not change.
type Settings struct {
	Trees   *Trees
	Seed    uint64
	Workers int // the most goroutines for paths and plans, or 0 for one a core
	Log     *trace.Log
}

// Shared is the guards' state that belongs to none of them. It is plain data.
type Shared struct {
	Chaotic  bool                `json:",omitempty"` // faults are being injected
	Tireless bool                `json:",omitempty"` // every guard thinks on every tick
	Covers   []action.ResourceID // one for each of the level's cover points
	Turns    Turns
	Hunts    []Hunt
	Tuning   Tuning
	Tethers  []Tether // by agent
	// Nearest is, by agent, the shortest that the rest of his way has been; 0 before the first check of headway.
	Nearest []geom.Length
}

// NewEnv returns an Env with no guards.
func NewEnv(w *world.World, settings Settings) *Env {
	return &Env{World: w, Shared: Shared{Tuning: DefaultTuning}, settings: settings}
}

// Populate puts a guard at each of the level's posts.
func (env *Env) Populate() error {
	env.start()
	level, ledger := env.World.Level(), env.Agents.Ledger
	for i := range level.Covers {
		env.Shared.Covers = append(env.Shared.Covers, ledger.AddResource(fmt.Sprint("cover", i+1)))
	}
	for i := range env.Shared.Turns.Slots {
		env.Shared.Turns.Slots[i] = ledger.AddResource(fmt.Sprint("turn", i+1))
	}
	for post := range level.Guards {
		if err := env.recruit(post); err != nil {
			return err
		}
	}
	return nil
}

// Guards lists the guards in ID order, the fallen and the deleted included.
func (env *Env) Guards() []*Guard { return env.Agents.Members() }

func (env *Env) guard(id world.BodyID) *Guard { return env.Guards()[id-1] }

// Trees returns the kinds, trees and machines as they now are.
func (env *Env) Trees() *Trees { return env.Agents.Trees().(minds).Trees }

// Think gives a round to each guard whose turn it is, or who has been disturbed, and returns how many that was.
func (env *Env) Think() (rounds int, faults error) {
	w := env.World
	for id := range w.Noises.Listeners() {
		if id != world.ThiefBody {
			env.guard(id).heardOn = w.Tick
			env.guard(id).Rouse()
		}
	}
	for _, id := range w.Jolted() {
		if id != world.ThiefBody {
			env.guard(id).Rouse()
		}
	}
	for _, id := range env.parrying {
		w.Bodies[id].Parrying = false // until an executor says so again
	}
	env.parrying = env.parrying[:0]
	env.amiss.survey(env)
	env.scenes.known = false
	return env.Agents.Think()
}

// Answer solves the paths and plans that are due, and returns how many.
func (env *Env) Answer() int {
	for _, asker := range env.Agents.Askers() {
		if g := asker.Self(); g.Motion.Seeking() {
			env.long.waiting = append(env.long.waiting, g)
		}
	}
	return env.Agents.Answer() + env.long.advance(env)
}

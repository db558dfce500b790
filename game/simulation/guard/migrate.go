package guard

import (
	"cmp"
	"encoding/json"
	"errors"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/mind"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/levels/kinds"
)

// Snapshots of rules 1 kept each guard's mind among his own fields. This file is all that knows their layout.

// oldTasks names the tasks by the numbers that their orders had.
var oldTasks = []Task{
	TaskMove, TaskPursue, TaskFace, TaskLook, TaskMenace, TaskSwing, TaskParry, TaskReel, TaskRecover, TaskReserve, TaskShout, TaskRing,
	TaskRestock, TaskReload, TaskDraw, TaskAim, TaskLoose, TaskBoard, TaskHold, TaskWinch, TaskRelight, TaskTend, TaskRummage,
}

type oldSnapshot struct {
	LastEvent trace.ID
	Ledger    json.RawMessage
	Shared    struct {
		Chaos     *struct{ Random random.Stream }
		Intervals []uint8
		TreeEdits map[string]string
	}
	Guards []oldGuard
}

type oldGuard struct {
	Instance  uint32
	Post      int
	BodyID    world.BodyID
	Agent     action.AgentID
	Resources [4]action.ResourceID
	Random    random.Stream

	Motion struct {
		Motion
		Nearest geom.Length
	}
	Hold   agent.Hold
	Delays agent.Delays
	Mail   agent.Mail
	Mind   struct {
		mind.State[*Guard, agent.ModeID, string]
		Plan Plan
	}
	Board  blackboard.Board[Facts]
	Senses Senses
	Work   struct {
		Agenda
		Hunt      uint32
		HuntSlot  int
		Spoiled   [2]FailedStep
		Installed Plan
	}
	Fault    string
	Forcings []agent.Forcing
	Arms     struct {
		Arms
		Orders Calls
	}
	Speech Speech
}

// Migrate reads the guards from a whole snapshot of rules 1, for [Env.Restore]. Restore the world and Shared from it first.
func (env *Env) Migrate(snapshot []byte) (*Snapshot, error) {
	var old oldSnapshot
	if err := json.Unmarshal(snapshot, &old); err != nil {
		return nil, err
	}
	s := &Snapshot{Tick: env.World.Tick, LastEvent: old.LastEvent, Resources: resourceNames, Executors: oldTasks, Edits: old.Shared.TreeEdits}
	if env.Shared.Chaotic = old.Shared.Chaos != nil; env.Shared.Chaotic {
		s.Dice = old.Shared.Chaos.Random
	}
	for _, interval := range old.Shared.Intervals {
		s.Intervals = append(s.Intervals, uint16(interval))
	}
	for i := range old.Guards {
		s.Agents = append(s.Agents, env.migrateGuard(&old.Guards[i]))
		env.Shared.Nearest = append(env.Shared.Nearest, old.Guards[i].Motion.Nearest)
	}
	var err error
	s.Ledger, err = migrateLedger(old.Ledger)
	return s, err
}

// migrateLedger moves each order's task, and its mark of the fallback tree, to its entry.
func migrateLedger(data []byte) (*action.Ledger[Order], error) {
	var ledger action.Ledger[Order]
	var moved action.Ledger[struct {
		Task     uint16
		Fallback bool
	}]
	if err := errors.Join(json.Unmarshal(data, &ledger), json.Unmarshal(data, &moved)); err != nil {
		return nil, err
	}
	for agent, entries := range moved.Entries {
		for i, old := range entries {
			ledger.Entries[agent][i].Executor, ledger.Entries[agent][i].Fallback = old.Order.Task, old.Order.Fallback
		}
	}
	return &ledger, nil
}

func (env *Env) migrateGuard(old *oldGuard) agent.Saved[*Guard] {
	kind := kinds.Shipped[0] // as one who had been deleted was taken to be
	if posts := env.World.Level().Guards; uint(old.Post) < uint(len(posts)) {
		kind = posts[old.Post].Kind
	}
	state := &agent.State[*Guard]{
		Identity: agent.Identity{ID: old.Agent, Resources: old.Resources[0], Name: old.BodyID.String(), Instance: old.Instance, Kind: kind},
		Fault:    old.Fault, Random: old.Random, Mind: old.Mind.State,
		Mail: old.Mail, Hold: old.Hold, Delays: old.Delays, Forcings: old.Forcings,
	}
	state.Mind.Plan, state.Mind.Tree = old.Mind.Plan.String(), state.Mind.Tree.Numbered(uint32(state.Mind.TreeInstance))
	state.Mind.Scores = state.Mind.Scores[:min(len(state.Mind.Scores), int(ModeCount))] // there was room for eight
	if k, err := env.settings.Trees.Kind(kind); err == nil && state.Mind.Mode.Deferred > int32(ModeCount) {
		state.Mind.Mode.Deferred += int32(len(k.Whole.Modes)) - int32(ModeCount) // each group has a transition to each mode
	}
	if !state.Mind.OneShot {
		state.Mind.Plan = "as authored for " + Mode(state.Mind.Mode.State%agent.ModeID(ModeCount)).String()
	}
	g := &Guard{
		BodyID: old.BodyID, Post: old.Post, Motion: old.Motion.Motion, Board: old.Board, Senses: old.Senses, Agenda: old.Work.Agenda,
		Searcher: Searcher{Serial: old.Work.Hunt, Slot: old.Work.HuntSlot}, Arms: old.Arms.Arms, Speech: old.Speech,
	}
	g.Speech.Calls, g.Arms.WindUp = old.Arms.Orders, cmp.Or(g.Arms.WindUp, inTicks(env.Shared.Tuning.WindUp))
	if plans := (Plans{Posed: old.Mind.Plan, Adopted: old.Work.Installed, Failed: old.Work.Spoiled}); state.Mind.OneShot || plans.Failed[0].Name != "" {
		g.Plans = &plans
	}
	if state.Mind.OneShot && !state.Mind.Candidate { // problems are posed differently now, so he poses his again
		state.Mind.Query.Withdraw()
	}
	return agent.Saved[*Guard]{State: state, Own: g}
}

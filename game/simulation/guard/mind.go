package guard

import (
	"errors"
	"fmt"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
)

// Think gives a round to each guard whose turn it is, or who has been roused, and returns how many that was.
func (env *Env) Think() (rounds int, faults error) {
	w := env.World
	for id := range w.Noises.Listeners() {
		if id != world.ThiefBody {
			env.guards[id-1].Rouse()
			env.guards[id-1].listening = true
		}
	}
	for i, interval := range env.Shared.Intervals {
		// Their turns are staggered, so that every tick has the same share.
		if body := &w.Bodies[i+1]; (w.Tick+int64(i+1))&int64(interval-1) != 0 && body.LastHit.Tick != w.Tick && body.Stunned != w.Tick {
			continue
		}
		g := env.guards[i]
		if err := g.think(); err != nil {
			faults = errors.Join(faults, err)
		}
		env.Shared.Intervals[i], g.listening = g.chooseInterval(), false
		rounds++
	}
	return rounds, faults
}

// newScheduler returns the combined configuration or, given a machine to drive, the standalone one.
func newScheduler(standalone *mind.Standalone[*Guard]) *mind.Scheduler[*Guard, Mode, Plan] {
	config := mind.Config[*Guard, Mode, Plan]{
		Groups: []mind.Group[*Guard, Mode]{
			{ID: Calm, Modes: []Mode{Patrol, Investigate}},
			{ID: Combat, Modes: []Mode{Engage, Search, Retreat}},
		},
		Utility:    weighted(desires),
		State:      func(g *Guard) *mind.State[*Guard, Mode, Plan] { return &g.Mind },
		Log:        func(g *Guard) *trace.Log { return g.env.log },
		Now:        (*Guard).now,
		Motive:     (*Guard).motive,
		Entered:    func(g *Guard) { g.Work.TakenLead = 0 },
		Settle:     (*Guard).settle,
		Hindered:   (*Guard).hindrance,
		Pose:       (*Guard).pose,
		Solve:      func(p *Plan) error { return p.failure }, // a worker has already solved it
		Finished:   (*Guard).reviewPlan,
		Standalone: standalone,
	}
	if standalone == nil {
		config.Install = (*Guard).install
	}
	scheduler, err := mind.New(config)
	if err != nil {
		panic(err) // the configuration is fixed in code
	}
	return scheduler
}

// think runs one round of the guard's mind. An error names the node at fault;
// everything that he had open is then closed, and he does nothing more.
func (g *Guard) think() error {
	if g.Fault != "" {
		return nil
	}
	scheduler, runner := g.kind.scheduler, g.runner()
	g.env.log.Begin(g.now(), g.name)
	var err error
	if g.Body().Alive() {
		g.env.log.OnSnapshot(g.Board.Snapshot + 1) // what he perceives now is part of the coming one
		urgent := g.perceive()
		if g.MindIsDown() && g.awaitRecovery(&urgent) {
			return nil
		}
		g.Mail.Outbox.Acknowledge(g.Mail.Inbox.Received)
		g.Board.BeginRound()
		err = scheduler.Round(g, runner, urgent)
		g.Board.EndRound()
	} else if g.Mind.Mode.Active {
		g.env.log.Because(g.Body().LastHit.Event)
		g.Senses.Suspicion, g.Body().Alert = 0, false
		reason := "struck down"
		if g.Body().KnockedOut {
			reason = "knocked out"
		}
		err = scheduler.Stop(g, runner, reason)
	}
	if err == nil {
		return nil
	}
	g.Fault = err.Error()
	_ = scheduler.Stop(g, runner, "error") // the first error is the one to show
	return fmt.Errorf("%s on tick %d: %w", g.name, g.now(), err)
}

// settle ends the mode's hold, and reports whether all that the mode started has stopped.
func (g *Guard) settle() bool {
	g.endHold()
	return !slices.ContainsFunc(g.Commands(), func(e entry) bool { return e.Phase < action.Succeeded && !e.Order.Fallback })
}

// hindrance says why only the fallback tree can run.
func (g *Guard) hindrance() string {
	if g.Facts().Staggered.Value {
		g.Facts().Staggered.Read(g.env.log)
		return "off balance"
	}
	if stuck := g.stuckCancel(); stuck != nil {
		g.env.log.Because(stuck.Event)
		return "a cancel is stuck"
	}
	if staggered := &g.Facts().Staggered; staggered.Updated == g.now() {
		staggered.Read(g.env.log) // that is why the fallback ends
	}
	return ""
}

func (g *Guard) stuckCancel() *entry {
	if i := slices.IndexFunc(g.Commands(), func(e entry) bool { return e.Phase == action.Faulted }); i >= 0 {
		return &g.Commands()[i]
	}
	return nil
}

// Activity names what the guard is doing: his running leaf, with its machine's state if it has one.
func (g *Guard) Activity() string {
	for _, tree := range [...]bt.Instance[*Guard]{g.Mind.Fallback, g.Mind.Tree} {
		leaf, running := RunningLeaf(tree)
		if !running {
			continue
		}
		if state := tree.MachineState(leaf); state != "" {
			return tree.Tree().Nodes()[leaf].Name + ": " + state
		}
		return tree.Tree().Nodes()[leaf].Name
	}
	if g.Hound.Run.Active {
		return string(g.Hound.Run.State)
	}
	return ""
}

// RunningLeaf returns the last of a tree's entered nodes, if it has any.
func RunningLeaf(tree bt.Instance[*Guard]) (leaf bt.NodeID, running bool) {
	for id := range tree.Active() {
		leaf, running = id, true
	}
	return leaf, running
}

package lessons

import (
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
	"offguard/assets/art"
)

type attackRun = fsm.Run[string, string]

// attack is a melee attack on a thief, as a machine in a leaf.
func attack(thief *body) node {
	const engageRange, swingTicks, cooldownTicks = 4, 2, 2
	var began int64 // the tick on which the present state was entered
	state := func(name string, update func(g *guard, age int64) (done bool)) fsm.State[*guard, string, string] {
		return fsm.State[*guard, string, string]{
			ID:    name,
			Enter: func(g *guard, _ *attackRun) { began = g.Now() },
			Update: func(g *guard, run *attackRun) {
				if update(g, g.Now()-began) {
					run.Raise("done")
				}
			},
		}
	}
	machine := fsm.MustNew(fsm.Config[*guard, string, string]{
		Name: "attack", Trace: func(g *guard) *trace.Log { return g.Log() },
		States: []fsm.State[*guard, string, string]{
			state("Idle", func(g *guard, _ int64) bool { return distance(g.At, thief.At) <= engageRange }),
			state("Approaching", func(g *guard, _ int64) bool { return g.walk(thief.At, 1) == success }),
			state("Swinging", func(g *guard, age int64) bool {
				if g.Pose = art.WindUp; age == swingTicks {
					g.Pose, thief.Pose = art.Strike, art.Hurt
				}
				return age == swingTicks
			}),
			state("Cooldown", func(_ *guard, age int64) bool { return age == cooldownTicks }),
		},
		Transitions: []fsm.Transition[*guard, string, string]{
			{From: "Idle", On: "done", To: "Approaching"},
			{From: "Approaching", On: "done", To: "Swinging", Action: func(g *guard, _ *attackRun) { g.Pose = art.WindUp }},
			{From: "Swinging", On: "done", To: "Cooldown"},
			{From: "Cooldown", On: "done", To: "Idle"},
		},
	})
	return bt.Machine("Attack", machine, bt.Ending[*guard, string, string]{
		Failed: func(g *guard, _ *attackRun) string {
			if !g.believes("thief_seen") {
				return "the thief is gone"
			}
			return ""
		},
		Done: func(_ *guard, run *attackRun) bool { return run.State == "Idle" && run.Moves > 0 },
	})
}

var machineLeaf = Lesson{
	Name: "machine-leaf", Title: "A machine as a leaf",
	Point: "The tree decides whether to attack; a state machine knows how",
	stage: func(s *scene) {
		thief, smoke, stunned := s.thief(11, 3), s.prop(Smoke, 0, 0), false
		stagger := act("Stagger", func(g *guard) bt.Result {
			g.Pose = art.Hurt
			return running
		})
		g := s.guard("guard", 3, 3, build(bt.ReactiveFallback(
			bt.ReactiveSequence(condition("Stunned", "stunned"), stagger).Named("Reel"),
			bt.Fallback(attack(thief), lookAround()).Named("Fight"),
		)))
		g.watchesFor(thief)
		g.watches("stunned", "a blow", func() bool { return stunned })
		s.script[2] = func() { thief.runTo(6, 3, 4) }
		s.script[6] = func() {
			stunned, thief.Pose = true, art.Strike
			thief.runTo(11, 3, 3) // out of range, so that the new attack is seen to wait in Idle
		}
		s.script[7] = func() { stunned = false }
		s.script[8] = func() { thief.runTo(6, 3, 5) }
		s.script[14] = func() { thief.runTo(9, 3, 3) }
		s.script[16] = func() { vanish(thief, smoke) }
	},
	opening: "A tree is good at choosing, and a state machine at stepping through phases. Here the Attack leaf is a whole machine. " +
		"Joining the two has three traps, and this guard avoids them all.",
	captions: []caption{
		onTick(1, "Entering the leaf starts the machine in Idle. The first trap is to call Idle \"done\", as the attack also ends there. "+
			"This leaf is done only after it has moved, so it answers Running."),
		after("went into Approaching", "The thief comes within range. Each tick of the leaf updates the machine once; the tree sees only Running."),
		after("went into Swinging", "Within reach, he winds up."),
		after("left Swinging", "The thief stuns him, and the tree aborts Attack. The second trap is to leave the machine in Swinging. "+
			"Here the abort exits the current state, so the blow never lands."),
		after("went into Idle", "He recovers and the leaf is entered again. The machine starts from Idle, not from the middle of the old swing, and waits there for the thief to come back within range."),
		after("Attack succeeded", "This time it has gone all the way round: Swinging, Cooldown and back to Idle. Only now does the tree hear Success, and the machine stops with its leaf."),
		after("Attack failed", "The third trap is never to notice the target vanish. This leaf asks whether it has failed before anything else, "+
			"so it stops in mid-approach and the tree moves on."),
	},
}

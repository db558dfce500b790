package lessons

import (
	"offguard/ai/bt"
	"offguard/assets/art"
)

var lateSuccess = Lesson{
	Name: "late-success", Title: "The late success",
	Point: "Snapshots 42 to 44: a result that comes after its cancel settles only the old instance",
	stage: func(s *scene) {
		s.Clock, s.now = "Snapshot", 39
		s.ledger.LastCommand, s.ledger.LastInstance = 16, 16
		cover, thief, wounded := s.cover(), s.thief(8, 3), false
		// The move's report is delayed by one round, and then sent a second time.
		approach := command("Approach", "mover", func(g *guard) order {
			walk := g.moveOrder(&thief.At, 1)
			return order{run: func(e *entry) bt.Result {
				if walk.run(e) == success {
					report := func() { s.ledger.Finish(g.agent, e.Instance, "") }
					g.mail[s.now+1], g.mail[s.now+4] = report, report
					g.say(e.Owner() + " has arrived, but its report is delayed")
				}
				return running
			}}
		})
		strike := command("Strike", "weapon", func(g *guard) order {
			return order{run: func(*entry) bt.Result {
				g.Pose, thief.Pose = art.Strike, art.Hurt
				return success
			}}
		})
		trees := map[mode]*bt.Tree[*guard]{
			patrol:  build(lookAround()),
			engage:  build(bt.Sequence(approach, strike).Named("Engage")),
			retreat: build(bt.Sequence(move("MoveToCover", &cover, 0), lookAround()).Named("Retreat")),
		}
		g := s.guard("guard", 6, 3, trees[engage])
		g.thinker = &thinker{trees: trees}
		g.watchesFor(thief)
		g.watches("wounded", "a blow", func() bool { return wounded })
		g.owns("mover", "weapon")
		s.script[43] = func() { wounded, g.Pose, thief.Pose = true, art.Hurt, art.Strike }
	},
	opening: "This guard has a whole mind: utility picks a mode, and the mode installs a tree. Each round decides on one numbered snapshot of the facts. " +
		"He is about to change his mind just as his last order comes good.",
	captions: []caption{
		{"Admit C17 as Approach#17", "Snapshot 42. He is in engage, and its tree registers C17, which is admitted as instance 17. " +
			"He reaches the thief, but the report of that success is still on its way."},
		{"Cancel Approach#17", "Snapshot 43. He is wounded, and retreat now outscores engage. The tree is aborted and instance 17 is told to stop. " +
			"The mode cannot change yet, because 17 still owns the mover."},
		{"Cancelled Approach#17", "Now the success arrives. Matched by name, it would finish Approach and start a Strike that he no longer wants. " +
			"It is addressed to instance 17, so it is marked stale and only completes that cancel."},
		{"Mode combat/engage -> combat/retreat", "Snapshot 44. Everything that engage began has stopped. Retreat's gate is checked again on these newer facts, " +
			"and only then is the mode entered. It has no plan yet, so it asks for one."},
		{"Admit C18 as MoveToCover#18", "A round later the plan is adopted and its tree installed. MoveToCover#18 is the mover's next owner, with a new generation."},
		{"Stale #17", "A second copy of the old report turns up. Instance 17 is gone, so nothing changes: " +
			"an old action can neither finish the new one nor empty its slot."},
	},
}
